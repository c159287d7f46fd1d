//! The components that say how a game stands, whichever game it is.

use std::time::Duration;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

/// The game takes actions: it is neither over nor a replay.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Live;

/// The game's clock stands still, and the computer waits.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Paused;

/// The game was played to its end.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Ended;

/// The time for which the game has run, without its pauses.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(crate) struct GameClock(pub(super) Duration);

impl GameClock {
    pub(super) fn ms(&self) -> u64 {
        self.0.as_millis() as u64
    }
}

/// The game is at an online table, where the server is the referee and time does not stop.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Remote {
    /// The table's number, and its round's.
    pub round: (u32, u32),
    /// Whether the game goes into the records when it ends.
    pub kept: bool,
    /// A seat's action is only proposed, because only the server knows what comes of it.
    pub waits_for_server: bool,
}

/// Where a seat's actions come from.
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Controller {
    /// The devices of this screen, or the host in their place.
    Local,
    Bot,
    Remote,
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Seats(pub(super) Vec<Controller>);

impl Seats {
    pub(crate) fn is(&self, seat: usize, controller: Controller) -> bool {
        self.0.get(seat) == Some(&controller)
    }

    pub(crate) fn of(&self, controller: Controller) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |seat| self.is(*seat, controller))
    }
}

/// The markers above as one value.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Playing,
    Paused,
    Finished,
    Replaying,
}

#[derive(QueryData)]
pub(crate) struct StatusOf {
    live: Has<Live>,
    paused: Has<Paused>,
    ended: Has<Ended>,
}

impl StatusOfItem<'_, '_> {
    pub(crate) fn get(&self) -> Status {
        match (self.live, self.paused, self.ended) {
            (true, false, _) => Status::Playing,
            (true, true, _) => Status::Paused,
            (false, _, true) => Status::Finished,
            (false, _, false) => Status::Replaying,
        }
    }
}
