//! Pieces, refusals and endings in the player's language.

use teahouse_bots::junqi::Reason;
use teahouse_rules::junqi::{
    Action, Colour, Ending, FightResult, Illegal, Kind, Outcome, Piece, Point,
};

use super::game::Junqi;
use crate::army::{full_name, in_sentence, short_name};
use crate::kit::prelude::*;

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
        Action::Resign(_) => "army-resigns".into(),
        Action::TimeOut(_) => "army-out-of-time".into(),
        _ => "army-draw-agreed".into(),
    }
}

/// The full name of the piece on a point, if it is known.
pub(super) fn at(game: &Junqi, point: Point) -> Option<Phrase> {
    Some(piece(game.view().at(point).piece().or(game.revealed(point))?, full_name))
}

/// What came of an action, for the move list.
pub(super) fn consequence(outcome: &Outcome) -> Option<Phrase> {
    let Some(fight) = outcome.fight else {
        return outcome.turned_up.map(|it| piece(it, short_name));
    };
    let is_bomb = outcome.moved.is_some_and(|piece| piece.kind == Kind::Bomb);
    // Chinese has a word of its own for each of the first four.
    let key = match fight.result {
        FightResult::DefenderFell | FightResult::BothFell if fight.defender.kind == Kind::Flag => {
            "army-takes-flag"
        }
        FightResult::DefenderFell if fight.defender.kind == Kind::Mine => "army-digs-mine",
        FightResult::BothFell if is_bomb && fight.defender.kind == Kind::Mine => "junqi-bombs-mine",
        FightResult::BothFell if is_bomb => "army-bombs",
        FightResult::DefenderFell => "army-takes",
        FightResult::BothFell => "army-trades",
        FightResult::AttackerFell => "junqi-falls",
        FightResult::AttackerStayed => return Some(piece(fight.defender, short_name)),
    };
    Some(phrase!(key, kind = short_name(fight.defender.kind)))
}

pub(super) fn refusal(illegal: Illegal) -> Phrase {
    match illegal {
        Illegal::GameOver => "army-no-game-over".into(),
        Illegal::NoPiece => "army-no-piece".into(),
        Illegal::StillFaceDown | Illegal::TargetFaceDown => "junqi-no-face-down".into(),
        Illegal::ColoursNotSettled => "junqi-no-colours".into(),
        Illegal::NotYourPiece => "army-no-not-yours".into(),
        Illegal::NeverMoves { kind } => phrase!("army-no-never-moves", kind = in_sentence(kind)),
        Illegal::Blocked => "army-no-blocked".into(),
        Illegal::OnlyEngineerTurns => "army-no-corner".into(),
        Illegal::OwnPiece => "army-no-own-piece".into(),
        Illegal::OccupiedCamp => "army-no-camp".into(),
        Illegal::HigherRank { attacker, defender } => {
            phrase!(
                "junqi-no-higher",
                attacker = full_name(attacker),
                defender = full_name(defender)
            )
        }
        Illegal::MineNeedsEngineerOrBomb => "junqi-no-mine".into(),
        Illegal::FlagHasMines { mines } => phrase!("junqi-no-flag-mines", count = mines),
        Illegal::FlagNeedsEngineer => "junqi-no-flag-engineer".into(),
        Illegal::FlagNeedsLowestRank { .. } => "junqi-no-flag-lowest".into(),
        _ => "army-no-route".into(),
    }
}

/// Who won, and why.
pub(super) fn ending(ending: Ending, game: &Junqi) -> (Phrase, Phrase) {
    let opponent = &game.opponent;
    let verdict = match ending.winner() {
        None => "army-drawn".into(),
        Some(seat) if opponent.is_you(seat) => "army-you-win".into(),
        Some(seat) if opponent.is_you(seat.other()) => "army-you-lose".into(),
        Some(seat) => phrase!("kit-winner", name = game.name(seat)),
    };
    // Only a winner who is alone at the screen has "the opponent".
    let has_won = ending.winner().is_some_and(|seat| opponent.is_you(seat));
    let told = |to_winner, to_others| if has_won { to_winner } else { to_others };
    let reason = match ending {
        Ending::FlagTaken { .. } => told("junqi-won-by-flag", "junqi-by-flag"),
        Ending::NoAction { .. } => told("junqi-won-by-no-move", "junqi-by-no-move"),
        Ending::Resignation { .. } => told("junqi-won-by-resignation", "junqi-by-resignation"),
        Ending::TimeOut { .. } => told("junqi-won-by-time", "junqi-by-time"),
        Ending::DrawLimit => "army-by-limit",
        Ending::Repetition => "junqi-by-repetition",
        _ => "army-by-agreement",
    };
    (verdict, reason.into())
}

/// What is wrong with a move, said to the player who made it.
pub(super) fn mistake(reason: Option<Reason>) -> Phrase {
    let fight = |key, own, enemy| phrase!(key, own = in_sentence(own), enemy = in_sentence(enemy));
    match reason {
        Some(Reason::LosesFlag) => "junqi-why-flag".into(),
        Some(Reason::Leaves { own, enemy }) => fight("junqi-why-leaves", own, enemy),
        Some(Reason::BadAttack { own, enemy }) => fight("junqi-why-attack", own, enemy),
        Some(Reason::Misses { own, enemy }) => fight("junqi-why-misses", own, enemy),
        Some(Reason::FlipRisks { own }) => phrase!("junqi-why-flip-risks", own = in_sentence(own)),
        Some(Reason::FlipFeeds { enemy }) => {
            phrase!("junqi-why-flip-feeds", enemy = in_sentence(enemy))
        }
        _ => "junqi-why-position".into(),
    }
}
