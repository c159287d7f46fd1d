//! Games, seats, refusals and endings in the player's language.

use teahouse_rules::siguo::{
    Action, Ending, Fight, Illegal, Kind, Misplaced, OutCause, Seat, Variant, View,
};

use super::start::{Player, Players};
use crate::army::{in_sentence, person_name, short_name};
use crate::kit::prelude::*;
use crate::kit::ui::player_name;

/// The keys of a game's name, and of a line about it.
fn variant_keys(variant: Variant) -> [&'static str; 2] {
    match variant {
        Variant::Hidden => ["siguo-hidden", "siguo-hidden-note"],
        Variant::Open => ["siguo-open", "siguo-open-note"],
        Variant::FourHidden => ["siguo-four-hidden", "siguo-four-hidden-note"],
        Variant::AlliesOpen => ["siguo-allies-open", "siguo-allies-open-note"],
        Variant::FourOpen => ["siguo-four-open", "siguo-four-open-note"],
        _ => ["siguo-duel", "siguo-duel-note"],
    }
}

pub(super) fn variant(variant: Variant) -> &'static str {
    variant_keys(variant)[0]
}

pub(super) fn about(variant: Variant) -> &'static str {
    variant_keys(variant)[1]
}

pub(super) fn seat(seat: Seat) -> &'static str {
    ["siguo-south", "siguo-east", "siguo-north", "siguo-west"][seat.index()]
}

/// A seat's number at an online table.
pub(super) fn number(variant: Variant, seat: Seat) -> usize {
    variant.seats().iter().take_while(|it| **it != seat).count()
}

/// One letter or character.
pub(super) fn initial(seat: Seat) -> &'static str {
    ["siguo-s", "siguo-e", "siguo-n", "siguo-w"][seat.index()]
}

pub(super) fn player(players: &Players, at: Seat) -> Phrase {
    match players.at(at) {
        Player::Here(name) if name.is_empty() && players.you().is_some() => "kit-you".into(),
        Player::Here(name) => person_name(name, players.here().take_while(|it| *it != at).count()),
        Player::Computer(level) => {
            phrase!("kit-pair", first = "kit-computer", second = level.name())
        }
        Player::Elsewhere(name) if name.is_empty() => seat(at).into(),
        Player::Elsewhere(name) => player_name(name),
    }
}

/// A name that tells the seats apart, as three computers' own would not.
pub(super) fn short_player(players: &Players, at: Seat) -> Phrase {
    match players.at(at) {
        Player::Here(_) if players.you().is_none() => player(players, at),
        _ => seat(at).into(),
    }
}

/// The name and the idea of one of Teahouse's own layouts.
pub(super) fn library_layout(name: &str) -> [&'static str; 2] {
    match name {
        "spearhead" => ["siguo-layout-spearhead", "siguo-layout-spearhead-note"],
        "ambush" => ["siguo-layout-ambush", "siguo-layout-ambush-note"],
        "fortress" => ["siguo-layout-fortress", "siguo-layout-fortress-note"],
        "decoy" => ["siguo-layout-decoy", "siguo-layout-decoy-note"],
        "two-wings" => ["siguo-layout-two-wings", "siguo-layout-two-wings-note"],
        _ => ["siguo-layout-balanced", "siguo-layout-balanced-note"],
    }
}

pub(super) fn action(action: Action) -> Phrase {
    match action {
        Action::Move { from, to } => format!("{from}–{to}").into(),
        Action::Skip => "siguo-skips".into(),
        Action::TimeOut => "army-out-of-time".into(),
        Action::Resign(_) => "army-resigns".into(),
        Action::Leave(_) => "siguo-leaves".into(),
        _ => "army-draw-agreed".into(),
    }
}

/// What came of an attack, with the defender's name if the viewer sees it.
pub(super) fn fight(fight: Fight, [attacker, defender]: [Option<Kind>; 2]) -> Phrase {
    let key = match (fight, defender) {
        (Fight::DefenderFell, None) => return "siguo-takes".into(),
        (Fight::BothFell, None) => return "siguo-trades".into(),
        (Fight::AttackerFell, None) => return "siguo-falls".into(),
        (Fight::AttackerFell, _) => "siguo-falls-to",
        (_, Some(Kind::Flag)) => "army-takes-flag",
        (Fight::DefenderFell, Some(Kind::Mine)) => "army-digs-mine",
        (Fight::DefenderFell, _) => "army-takes",
        (Fight::BothFell, _) if attacker == Some(Kind::Bomb) => "army-bombs",
        (Fight::BothFell, _) => "army-trades",
    };
    defender.map_or(key.into(), |kind| phrase!(key, kind = short_name(kind)))
}

/// The rule of layouts that a piece would break, as part of a sentence.
pub(super) fn rule(cause: Misplaced) -> &'static str {
    match cause {
        Misplaced::FlagOutsideHeadquarters => "siguo-rule-flag",
        Misplaced::MineTooFarForward => "siguo-rule-mine",
        Misplaced::BombInFrontRow => "siguo-rule-bomb",
        _ => "siguo-rule-camp",
    }
}

pub(super) fn misplaced(cause: Misplaced) -> Phrase {
    phrase!("siguo-no-swap", rule = rule(cause))
}

pub(super) fn refusal(illegal: Illegal) -> Phrase {
    let key = match illegal {
        Illegal::TooEarlyToResign { turns_left } => {
            return phrase!("siguo-no-resigning", count = turns_left);
        }
        Illegal::NeverMoves { kind } => {
            return phrase!("army-no-never-moves", kind = in_sentence(kind));
        }
        Illegal::GameOver => "army-no-game-over",
        Illegal::NotInPlay => "siguo-no-out",
        Illegal::NotYourTurn | Illegal::NotYourDecision => "army-no-turn",
        Illegal::NoPiece => "army-no-piece",
        Illegal::NotYourPiece => "army-no-not-yours",
        Illegal::InHeadquarters => "siguo-no-headquarters",
        Illegal::Blocked => "army-no-blocked",
        Illegal::OnlyEngineerTurns => "army-no-corner",
        Illegal::OwnPiece => "army-no-own-piece",
        Illegal::AllyPiece => "siguo-no-ally",
        Illegal::OccupiedCamp => "army-no-camp",
        _ => "army-no-route",
    };
    key.into()
}

pub(super) fn out_cause(cause: OutCause) -> &'static str {
    match cause {
        OutCause::FlagFell => "siguo-out-flag",
        OutCause::NoMove => "siguo-out-no-move",
        OutCause::Skips => "siguo-out-skips",
        OutCause::Resigned => "siguo-out-resigned",
        _ => "siguo-out-left",
    }
}

/// The names of a side.
pub(super) fn side(variant: Variant, players: &Players, seat: Seat) -> Phrase {
    let name = |seat| short_player(players, seat);
    match variant.same_side(seat, seat.opposite()) {
        true => phrase!("siguo-and", first = name(seat), second = name(seat.opposite())),
        false => name(seat),
    }
}

/// Who won, and why. It is told to `you`, if there is one such player.
pub(super) fn ending(
    view: &View,
    players: &Players,
    you: Option<Seat>,
) -> Option<(Phrase, Phrase)> {
    Some(match view.ending()? {
        Ending::Won(winner) => {
            let verdict = match you {
                Some(you) if view.has_won(you) => "army-you-win".into(),
                Some(_) => "army-you-lose".into(),
                None => phrase!("kit-winner", name = side(view.variant(), players, winner)),
            };
            let (loser, cause) = *view.history().last()?.out.last()?;
            let loser = short_player(players, loser);
            (verdict, phrase!("siguo-seat-is-out", seat = loser, cause = out_cause(cause)))
        }
        Ending::QuietLimit => ("army-drawn".into(), "army-by-limit".into()),
        _ => ("army-drawn".into(), "army-by-agreement".into()),
    })
}
