//! Pieces, refusals and endings in the player's language.

use teahouse_rules::junqi::{
    Action, Colour, Ending, FightResult, Illegal, Kind, Outcome, Piece, Point,
};

use super::game::Junqi;
use super::start::Opponent;
use crate::kit::prelude::*;

/// The keys of each kind's full name and of the short one on its piece, in the order of [`Kind`].
const KINDS: [(&str, &str); 12] = [
    ("junqi-commander", "junqi-commander-short"),
    ("junqi-general", "junqi-general-short"),
    ("junqi-major-general", "junqi-major-general-short"),
    ("junqi-brigadier", "junqi-brigadier-short"),
    ("junqi-colonel", "junqi-colonel-short"),
    ("junqi-major", "junqi-major-short"),
    ("junqi-captain", "junqi-captain-short"),
    ("junqi-lieutenant", "junqi-lieutenant-short"),
    ("junqi-engineer", "junqi-engineer-short"),
    ("junqi-mine", "junqi-mine"),
    ("junqi-bomb", "junqi-bomb"),
    ("junqi-flag", "junqi-flag"),
];

pub(super) fn full(kind: Kind) -> &'static str {
    KINDS[kind as usize].0
}

pub(super) fn short(kind: Kind) -> &'static str {
    KINDS[kind as usize].1
}

pub(super) fn colour(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "junqi-red",
        Colour::Blue => "junqi-blue",
    }
}

pub(super) fn piece(piece: Piece, name: fn(Kind) -> &'static str) -> Phrase {
    phrase!("junqi-piece", colour = colour(piece.colour), kind = name(piece.kind))
}

pub(super) fn action(action: Action) -> Phrase {
    match action {
        Action::Flip(point) => phrase!("junqi-flip-at", point = point.to_string()),
        Action::Move { from, to } => format!("{from} – {to}").into(),
        Action::Resign(_) => "junqi-resigns".into(),
        Action::TimeOut(_) => "junqi-out-of-time".into(),
        _ => "junqi-draw-agreed".into(),
    }
}

/// The full name of the piece on a point, if it is known.
pub(super) fn at(game: &Junqi, point: Point) -> Option<Phrase> {
    Some(piece(game.view().at(point).piece().or(game.revealed(point))?, full))
}

/// What came of an action, for the move list.
pub(super) fn consequence(outcome: &Outcome) -> Option<Phrase> {
    let Some(fight) = outcome.fight else { return outcome.turned_up.map(|it| piece(it, short)) };
    let is_bomb = outcome.moved.is_some_and(|piece| piece.kind == Kind::Bomb);
    // Chinese has a word of its own for each of the first four.
    let key = match fight.result {
        FightResult::DefenderFell | FightResult::BothFell if fight.defender.kind == Kind::Flag => {
            "junqi-takes-flag"
        }
        FightResult::DefenderFell if fight.defender.kind == Kind::Mine => "junqi-digs-mine",
        FightResult::BothFell if is_bomb && fight.defender.kind == Kind::Mine => "junqi-bombs-mine",
        FightResult::BothFell if is_bomb => "junqi-bombs",
        FightResult::DefenderFell => "junqi-takes",
        FightResult::BothFell => "junqi-trades",
        FightResult::AttackerFell => "junqi-falls",
        FightResult::AttackerStayed => return Some(piece(fight.defender, short)),
    };
    Some(phrase!(key, kind = short(fight.defender.kind)))
}

pub(super) fn refusal(illegal: Illegal) -> Phrase {
    match illegal {
        Illegal::GameOver => "junqi-no-game-over".into(),
        Illegal::NoPiece => "junqi-no-piece".into(),
        Illegal::StillFaceDown | Illegal::TargetFaceDown => "junqi-no-face-down".into(),
        Illegal::ColoursNotSettled => "junqi-no-colours".into(),
        Illegal::NotYourPiece => "junqi-no-not-yours".into(),
        Illegal::NeverMoves { kind } => phrase!("junqi-no-never-moves", kind = full(kind)),
        Illegal::Blocked => "junqi-no-blocked".into(),
        Illegal::OnlyEngineerTurns => "junqi-no-corner".into(),
        Illegal::OwnPiece => "junqi-no-own-piece".into(),
        Illegal::OccupiedCamp => "junqi-no-camp".into(),
        Illegal::HigherRank { attacker, defender } => {
            phrase!("junqi-no-higher", attacker = full(attacker), defender = full(defender))
        }
        Illegal::MineNeedsEngineerOrBomb => "junqi-no-mine".into(),
        Illegal::FlagHasMines { mines } => phrase!("junqi-no-flag-mines", count = mines),
        Illegal::FlagNeedsEngineer => "junqi-no-flag-engineer".into(),
        Illegal::FlagNeedsLowestRank { .. } => "junqi-no-flag-lowest".into(),
        _ => "junqi-no-route".into(),
    }
}

/// Who won, and why.
pub(super) fn ending(ending: Ending, opponent: &Opponent) -> (Phrase, Phrase) {
    let verdict = match ending.winner() {
        None => "junqi-drawn".into(),
        Some(seat) if opponent.is_you(seat) => "junqi-you-win".into(),
        Some(seat) if opponent.is_you(seat.other()) => "junqi-you-lose".into(),
        Some(seat) => phrase!("junqi-wins", name = opponent.name(seat)),
    };
    // A reason is told from the loser's side only to the loser.
    let has_lost = ending.winner().is_some_and(|seat| opponent.is_you(seat.other()));
    let told = |to_winner, to_loser| if has_lost { to_loser } else { to_winner };
    let reason = match ending {
        Ending::FlagTaken { .. } => told("junqi-won-by-flag", "junqi-by-flag"),
        Ending::NoAction { .. } => told("junqi-won-by-no-move", "junqi-by-no-move"),
        Ending::Resignation { .. } => told("junqi-won-by-resignation", "junqi-by-resignation"),
        Ending::TimeOut { .. } => told("junqi-won-by-time", "junqi-by-time"),
        Ending::DrawLimit => "junqi-by-limit",
        Ending::Repetition => "junqi-by-repetition",
        _ => "junqi-by-agreement",
    };
    (verdict, reason.into())
}
