//! What a game tells the kit about itself, in three parts on top of its rules.

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use teahouse_rules::Playable;

use super::attachment::Attachment;
use super::status::Controller;
use crate::kit::allowed::Allowed;
use crate::kit::dialog::Dialog;
use crate::kit::text::Phrase;

/// A value that can go into a file and to another thread.
pub trait Stored: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// An action and its time. Without an action it marks that the game ran until then.
pub type Entry<A> = (u64, Option<A>);

/// Who plays a game, and what it tells them.
// This and the next are `pub` because public types are generic over them. They are not exported.
pub trait Played:
    Playable<Start: Stored, Action: Stored, Refusal: Send + Sync> + TypePath + Send + Sync
{
    /// Something that the screen shows once, such as a capture.
    type Event: Send + Sync;
    /// The position as a host may see it.
    type Position;
    /// What a host hears when the game ends.
    type Result: Clone + Send + Sync;

    fn position(&self) -> &Self::Position;

    /// The result of the game that had this start, once it is over.
    fn result(&self, start: &Self::Start) -> Option<Self::Result>;

    /// Who controls each seat.
    fn seats(start: &Self::Start) -> Vec<Controller>;

    /// Whether the action is one that this seat may take now.
    fn is_for(&self, _seat: usize, _action: &Self::Action) -> bool {
        true
    }

    /// Whether the host lets a player take this action.
    fn is_allowed(_action: &Self::Action, _allowed: Allowed) -> bool {
        true
    }

    /// What has happened since the last call.
    fn take_events(&mut self) -> Vec<Self::Event> {
        Vec::new()
    }
}

/// What is kept of a game, and how it is replayed.
pub trait Recorded: Played {
    /// The game's name in files and folders.
    const ID: &str;

    /// What the records keep of a finished game.
    type Summary: Stored;

    fn summary(&self) -> Option<Self::Summary>;

    /// A few words on where an unfinished game stands.
    fn describe(&self, start: &Self::Start) -> Phrase;

    /// A new game replaces the unfinished one in the same slot, and no other.
    fn slot(_start: &Self::Start) -> &'static str {
        ""
    }

    /// Whether a game with this start is saved at all.
    fn is_kept(_start: &Self::Start) -> bool {
        true
    }

    /// The action that ends this game if it is left as it stands, where it cannot be continued.
    fn when_left(&self) -> Option<Self::Action> {
        None
    }

    /// Takes note of a part of the start that has been amended.
    fn amend(&mut self, _start: &Self::Start) {}

    /// A file that the game needs beside its actions.
    fn attachment(_start: &Self::Start) -> Option<&Attachment> {
        None
    }

    /// Whether the time of this event is recorded, because it can come about with no action.
    fn marks_time(_event: &Self::Event) -> bool {
        false
    }

    /// What a replay of this game shows, given all that happened in it.
    fn replay_entries(&self, log: &[Entry<Self::Action>]) -> Vec<Entry<Self::Action>> {
        log.to_vec()
    }

    /// Whether a replay's step buttons stop at this entry.
    fn is_step(action: Option<&Self::Action>) -> bool {
        action.is_some()
    }
}

/// How a game is offered to the player.
pub(crate) trait Offered: Recorded {
    const CARD: Card;

    /// What the screens show of all the records. It is worked out off the frame's thread.
    type Statistics: Default + Send + Sync;

    /// A new game as the player's settings have it.
    fn deal(world: &World, seed: u64) -> Self::Start;

    /// The game that opens when nothing else is asked for.
    fn usual(world: &World, seed: u64) -> Self::Start {
        Self::deal(world, seed)
    }

    /// `start` for a second try.
    fn again(start: &Self::Start) -> Self::Start {
        start.clone()
    }

    /// The game that Restart leads to from this one, which had `start`.
    fn restart(&self, world: &World, start: &Self::Start, seed: u64) -> Self::Start;

    fn statistics(records: &[Record<Self::Summary>]) -> Self::Statistics;

    /// The label and figure on the launcher's card.
    fn headline(statistics: &Self::Statistics) -> (Phrase, Phrase);
}

/// How a game appears in the launcher, the top bar and the help. Text is given by its keys.
#[derive(Debug)]
pub(crate) struct Card {
    /// The same as [`Recorded::ID`].
    pub id: &'static str,
    pub title: &'static str,
    pub subtitle: &'static str,
    pub blurb: &'static str,
    /// Headings with their paragraphs.
    pub help: &'static [(&'static str, &'static str)],
    /// The dialog that sets up a new game, if there is anything to choose.
    pub setup: Option<Dialog>,
    /// The dialog of the game's own settings.
    pub settings: Option<Dialog>,
    /// Whether the game pauses when the window loses the focus.
    pub needs_focus: bool,
    /// False if, on a phone, the game shows its score in the top bar.
    pub has_room_in_bar: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Record<S> {
    /// The name among the finished games; `None` when storage is off.
    pub file: Option<String>,
    /// In Unix milliseconds.
    pub started: i64,
    pub summary: S,
}
