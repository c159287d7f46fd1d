//! What the player wants, whether by a key, the pointer or a button.

use bevy::prelude::*;
use teahouse_rules::junqi::{self as rules, Point};

use crate::kit::prelude::*;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    /// A click on this point.
    Click(Point),
    /// A drag between these points.
    Drag(Point, Point),
    Play(rules::Action),
    Undo,
    Redo,
    Hint,
    OfferDraw,
    /// Online, asks the other player to let one's last move be taken back.
    AskTakeBack,
    Answer {
        offer: Offer,
        accept: bool,
    },
}

/// What the other player at an online table may ask.
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
pub(super) enum Offer {
    Draw,
    TakeBack,
}

/// What the player is in the middle of.
#[derive(Component, Reflect, Clone, Default)]
#[reflect(opaque, Component)]
pub(super) struct PlayerInput {
    pub selected: Option<Point>,
    /// The keyboard's place, shown while the keyboard is in use.
    pub cursor: Option<Point>,
    pub hovered: Option<Point>,
    /// The piece being dragged, and where it is.
    pub dragged: Option<(Point, Vec2)>,
    /// Why the last try did nothing.
    pub remark: Option<Phrase>,
    /// Where the pointer went down.
    pub pressed: Option<Vec2>,
}
