//! What goes into a game, and what comes out.
//!
//! Devices, bots, the network and the host all trigger an [`Act`]. It is an event and not a
//! buffered message, so that each of several clicks in one frame sees what the last one did.

use bevy::prelude::*;

use super::traits::Played;

/// Asks a game for an action. [`Applied`] or [`Refused`] follows at once.
#[derive(EntityEvent)]
pub struct Act<G: Played> {
    #[event_target]
    pub(super) game: Entity,
    /// `None` is the referee: a clock that has run out, or news from the server.
    pub(super) seat: Option<usize>,
    pub(super) action: G::Action,
}

impl<G: Played> Act<G> {
    /// An action for the player in `seat`. Seats count from 0.
    pub fn new(game: Entity, seat: usize, action: G::Action) -> Self {
        Self { game, seat: Some(seat), action }
    }

    pub(crate) fn by_referee(game: Entity, action: G::Action) -> Self {
        Self { game, seat: None, action }
    }
}

/// An action has been played, by anybody.
#[derive(EntityEvent)]
#[non_exhaustive]
pub struct Applied<G: Played> {
    /// The game's entity.
    #[event_target]
    pub game: Entity,
    /// Whose action it was. `None` is the referee, as when a clock runs out.
    pub seat: Option<usize>,
    /// What was played.
    pub action: G::Action,
}

/// An action has changed nothing.
#[derive(EntityEvent)]
#[non_exhaustive]
pub struct Refused<G: Played> {
    /// The game's entity.
    #[event_target]
    pub game: Entity,
    /// What was asked for. `None` is a click that makes no action at all.
    pub action: Option<G::Action>,
    /// Why not.
    pub reason: Reason<G::Refusal>,
}

/// Why an action was [`Refused`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason<R> {
    /// The game is over, or is a replay.
    NotLive,
    /// It is not for this seat to take.
    WrongSeat,
    /// The host has not [allowed](crate::Allowed) it.
    NotAllowed,
    /// It breaks the game's rules.
    Rules(R),
}

/// An action is for the server to carry out.
#[derive(EntityEvent)]
pub(crate) struct Proposed<G: Played> {
    #[event_target]
    pub game: Entity,
    pub action: G::Action,
}

/// One of the game's own events, from an action, the passing of time or a replay.
#[derive(EntityEvent)]
#[non_exhaustive]
pub struct Happened<G: Played> {
    /// The game's entity.
    #[event_target]
    pub game: Entity,
    /// What happened.
    pub event: G::Event,
}

/// A game has been played to its end.
#[derive(EntityEvent)]
#[non_exhaustive]
pub struct Finished<G: Played> {
    /// The game's entity.
    #[event_target]
    pub game: Entity,
    /// How it went, and how it had begun.
    pub result: G::Result,
}
