//! What the player wants, whether by a key, the pointer or a button.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::siguo::{Action, Layout, Point};

use super::guess::Guess;
use crate::kit::prelude::*;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    /// A click on this point.
    Click(Point),
    /// A drag between these points.
    Drag(Point, Point),
    /// Puts down what is picked up, and closes the guesses.
    Cancel,
    Play(Action),
    Hint,
    /// The next person has the screen, and wants their pieces shown.
    TakeOver,
    /// Everybody at this screen is about to look at it.
    HidePieces,
    /// Puts this layout on the board, while laying out.
    Use(Layout),
    Ready,
    /// Labels the piece that began on this point, or takes its label off.
    Mark(Point, Option<Guess>),
    OfferDraw,
    /// Online, answers another seat's offer.
    AnswerDraw(bool),
    /// Every person is out, and wants the result.
    FastForward,
}

/// What the player is in the middle of.
#[derive(Component, Reflect, Clone, Default)]
#[reflect(opaque, Component)]
pub(super) struct PlayerInput {
    pub selected: Option<Point>,
    /// The keyboard's place, shown while the keyboard is in use.
    pub cursor: Option<Point>,
    /// The piece being dragged, and where it is.
    pub dragged: Option<(Point, Vec2)>,
    /// Where the piece began whose guesses are open.
    pub inspected: Option<Point>,
    /// Why the last try did nothing.
    pub remark: Option<Phrase>,
}

/// The layout on the board, until its player is ready.
#[derive(Component, Reflect, Clone, Default, PartialEq)]
#[reflect(opaque, Component)]
pub(super) struct Draft(pub Option<Layout>);

/// What the mouse rests on, and since when.
#[derive(Component, Reflect, Clone, Default)]
#[reflect(opaque, Component)]
pub(super) struct Hovered {
    pub point: Option<Point>,
    pub since: Option<Duration>,
}
