//! What a game tells the kit about itself.

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::exchange::Attachment;
use super::recording::Entry;
use super::records::Record;
use crate::kit::dialog::Dialog;
use crate::kit::text::Phrase;

/// A value that can go into a file and to another thread.
pub(crate) trait Stored:
    Clone + Serialize + DeserializeOwned + Send + Sync + 'static
{
}
impl<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// How a game appears in the launcher, the top bar and the help. Text is given by its keys.
pub(crate) struct Card {
    /// The game's name in files and folders.
    pub id: &'static str,
    pub title: &'static str,
    pub subtitle: &'static str,
    pub blurb: &'static str,
    /// Headings with their paragraphs.
    pub help: &'static [(&'static str, &'static str)],
    /// The dialog that sets up a new game.
    pub setup: Dialog,
    /// The dialog of the game's own settings.
    pub settings: Option<Dialog>,
    /// The dialog that opens an online table for it.
    pub table_setup: Dialog,
    /// Whether the game pauses when the window loses the focus.
    pub needs_focus: bool,
}

/// One game in progress: a pure function of its start and its timed actions.
pub(crate) trait Game: Clone + Send + Sync + 'static {
    const CARD: Card;

    type Start: Stored;
    type Action: Stored;
    /// Why an action was refused.
    type Refusal;
    /// What the records keep of a finished game.
    type Summary: Stored;
    /// What the screens show of all the records. It is worked out off the frame thread.
    type Digest: Default + Send + Sync + 'static;
    /// The game's own components on the entity of each session.
    type Parts: Bundle + Default;
    /// The public message for a finished game.
    type Finished: Message;

    /// A new game as the player's settings have it.
    fn deal(world: &World, seed: u64) -> Self::Start;

    /// The game that opens when nothing else is asked for.
    fn usual(world: &World, seed: u64) -> Self::Start {
        Self::deal(world, seed)
    }

    /// The game that Restart leads to from `start`.
    fn redeal(&self, world: &World, start: &Self::Start, seed: u64) -> Self::Start;

    fn begin(start: &Self::Start) -> Self;

    /// Lets the clock run on to `now`, in milliseconds of unpaused time.
    fn advance(&mut self, now: u64);

    /// Applies an action at the time last advanced to. A refusal changes nothing.
    fn play(&mut self, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// The result, once there is one.
    fn result(&self) -> Option<(Self::Summary, Self::Finished)>;

    /// A few words on where an unfinished game stands.
    fn describe(&self, start: &Self::Start) -> Phrase;

    fn digest(records: &[Record<Self::Summary>]) -> Self::Digest;

    /// The label and figure on the launcher's card.
    fn headline(digest: &Self::Digest) -> (Phrase, Phrase);

    /// A new game replaces the unfinished one in the same slot, and no other.
    fn slot(_start: &Self::Start) -> &'static str {
        ""
    }

    /// A file that the game needs beside its actions.
    fn attachment(_start: &Self::Start) -> Option<&Attachment> {
        None
    }

    /// What a replay of this game shows, given all that happened in it.
    fn storyline(&self, log: &[Entry<Self::Action>]) -> Vec<Entry<Self::Action>> {
        log.to_vec()
    }

    /// Whether a replay's step buttons stop at this entry.
    fn is_step(action: Option<&Self::Action>) -> bool {
        action.is_some()
    }

    /// Forgets effects that are waiting to be shown, after a jump in time.
    fn settle(&mut self) {}
}
