//! The trait of a game from another crate, and the kit's traits in terms of it.

use bevy::prelude::*;
use teahouse_rules::Playable;

use super::panel::Panel;
use crate::kit::play::{Card, Controller, NewGame, Offered, Played, Record, Recorded, Stored};
use crate::kit::text::{Phrase, format, phrase};

/// A game for one player, written outside Teahouse. Its start and its actions are saved with serde,
/// so they are `Clone`, `Serialize` and `Deserialize`.
///
/// The game spawns its sprites on [`DrawBoard`](crate::DrawBoard), and turns
/// [`BoardPointer`](crate::BoardPointer) and [`GameButton`](crate::GameButton) into
/// [`Act`](crate::Act)s. Its position is the type itself, and its result an [`OwnResult`].
///
/// The constants that are text are keys of [its translations](crate::OwnGamePlugin::with_text).
pub trait OwnGame:
    Playable<Start: Stored, Action: Stored, Refusal: Send + Sync> + TypePath + Send + Sync
{
    /// Its name in files and folders, of a to z, digits and `-`. Saves are found by it.
    const ID: &str;
    /// Its name.
    const TITLE: &str;
    /// A line on its card.
    const BLURB: &str;
    /// How to play: headings with their paragraphs.
    const HELP: &[(&str, &str)];
    /// What [`Self::score`] counts.
    const SCORE: &str;
    /// Whether the best score is the lowest, as of moves.
    const LOWER_IS_BETTER: bool;
    /// The size of its board, in the units of its sprites. Each side is at most 2000.
    const BOARD: Vec2;

    /// A new game's start. The same seed gives the same one.
    fn deal(seed: u64) -> Self::Start;

    /// The score so far. The records keep that of a finished game.
    fn score(&self) -> u64;

    /// Adds to the panel, which has the clock and the score already.
    fn panel(&self, _panel: &mut Panel<Self::Action>) {}
}

/// How an [`OwnGame`] went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OwnResult<Start> {
    /// How it had begun.
    pub start: Start,
    /// Its last score.
    pub score: u64,
}

impl<G: OwnGame> NewGame<G> {
    /// A game from another crate, with this start.
    pub fn own(start: G::Start) -> Self {
        Self(start)
    }
}

impl<G: OwnGame> Played for G {
    type Event = ();
    type Position = Self;
    type Result = OwnResult<G::Start>;

    fn position(&self) -> &Self {
        self
    }

    fn result(&self, start: &G::Start) -> Option<Self::Result> {
        self.is_over().then(|| OwnResult { start: start.clone(), score: self.score() })
    }

    fn seats(_: &G::Start) -> Vec<Controller> {
        vec![Controller::Local]
    }

    fn is_for(&self, seat: usize, _: &G::Action) -> bool {
        seat == 0
    }
}

impl<G: OwnGame> Recorded for G {
    const ID: &str = <G as OwnGame>::ID;

    type Summary = u64;

    fn summary(&self) -> Option<u64> {
        self.is_over().then(|| self.score())
    }

    fn describe(&self, _: &G::Start) -> Phrase {
        phrase!("kit-pair", first = G::SCORE, second = self.score())
    }
}

impl<G: OwnGame> Offered for G {
    const CARD: Card = Card {
        id: <G as OwnGame>::ID,
        title: G::TITLE,
        subtitle: "",
        blurb: G::BLURB,
        help: G::HELP,
        setup: None,
        settings: None,
        needs_focus: false,
        has_room_in_bar: true,
    };

    /// The best score.
    type Statistics = Option<u64>;

    fn deal(_: &World, seed: u64) -> G::Start {
        <G as OwnGame>::deal(seed)
    }

    fn restart(&self, _: &World, start: &G::Start, _: u64) -> G::Start {
        start.clone()
    }

    fn statistics(records: &[Record<u64>]) -> Option<u64> {
        let scores = records.iter().map(|record| record.summary);
        if G::LOWER_IS_BETTER { scores.min() } else { scores.max() }
    }

    fn headline(best: &Option<u64>) -> (Phrase, Phrase) {
        (
            phrase!("kit-pair", first = "kit-best-score", second = G::SCORE),
            format::or_dash(best.map(format::grouped)).into(),
        )
    }
}
