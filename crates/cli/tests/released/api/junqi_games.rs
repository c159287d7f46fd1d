//! The games and house rules of `teahouse_rules::junqi`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_rules::junqi::{
    Action, ActionError, Colour, ColourRule, DrawLimit, DrawLimitError, Ending, Fight, FightResult,
    FlagRule, Game, Illegal, Kind, Occupant, Outcome, Piece, Point, PointError, PositionError,
    Rules, Seat, Start, View,
};

use super::AutoTraits;

fn action(it: Action) {
    implements!(Action:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Display,
        FromStr<Err = ActionError>, TryFrom<String, Error = ActionError>, AutoTraits
    );
    implements!(String: From<Action>);
    let _: fn(Point) -> Action = Action::Flip;
    let _ = |from: Point, to: Point| Action::Move { from, to };
    let _: fn(Seat) -> Action = Action::Resign;
    let _: fn(Seat) -> Action = Action::TimeOut;
    let _ = [Action::AgreeDraw];
    match it {
        Action::Flip(_)
        | Action::Move { .. }
        | Action::Resign(_)
        | Action::TimeOut(_)
        | Action::AgreeDraw => {}
        _ => {}
    }
}

fn action_error(it: ActionError) {
    implements!(ActionError:
        Clone, Debug, PartialEq, Eq, Error, Display, From<PointError>, AutoTraits
    );
    let _: fn(PointError) -> ActionError = ActionError::Point;
    let _: fn(String) -> ActionError = ActionError::Unknown;
    match it {
        ActionError::Point(_) | ActionError::Unknown(_) => {}
        _ => {}
    }
}

fn colour_rule(it: ColourRule) {
    implements!(ColourRule:
        Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    numbered!(ColourRule from 0: OwnPreviousFlip, PreviousFlip, FirstFlip);
    match it {
        ColourRule::OwnPreviousFlip | ColourRule::PreviousFlip | ColourRule::FirstFlip => {}
        _ => {}
    }
    const _: &[ColourRule] = ColourRule::ALL;
}

fn draw_limit() {
    implements!(DrawLimit:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Default,
        TryFrom<u16, Error = DrawLimitError>, AutoTraits
    );
    implements!(u16: From<DrawLimit>);
    const _: u16 = DrawLimit::MIN;
    const _: u16 = DrawLimit::MAX;
    let _: fn(u16) -> Result<DrawLimit, DrawLimitError> = DrawLimit::new;
    const fn plies(it: DrawLimit) -> u16 {
        DrawLimit::plies(it)
    }
}

fn draw_limit_error(it: DrawLimitError) {
    implements!(DrawLimitError: Clone, Copy, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: u16 = it.plies;
}

fn ending(it: Ending) {
    implements!(Ending: Clone, Copy, Debug, PartialEq, Eq, Hash, Display, AutoTraits);
    let _ = |winner: Seat| Ending::FlagTaken { winner };
    let _ = |winner: Seat| Ending::NoAction { winner };
    let _ = |winner: Seat| Ending::Resignation { winner };
    let _ = |winner: Seat| Ending::TimeOut { winner };
    let _ = [Ending::DrawLimit, Ending::Repetition, Ending::Agreement];
    match it {
        Ending::FlagTaken { .. }
        | Ending::NoAction { .. }
        | Ending::Resignation { .. }
        | Ending::TimeOut { .. }
        | Ending::DrawLimit
        | Ending::Repetition
        | Ending::Agreement => {}
        _ => {}
    }
    const fn winner(it: Ending) -> Option<Seat> {
        Ending::winner(it)
    }
}

fn fight(it: Fight) {
    implements!(Fight: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: Piece = it.defender;
    let _: FightResult = it.result;
}

fn fight_result(it: FightResult) {
    implements!(FightResult: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    numbered!(FightResult from 0: DefenderFell, AttackerFell, BothFell, AttackerStayed);
    match it {
        FightResult::DefenderFell
        | FightResult::AttackerFell
        | FightResult::BothFell
        | FightResult::AttackerStayed => {}
    }
}

fn flag_rule(it: FlagRule) {
    implements!(FlagRule:
        Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    numbered!(FlagRule from 0: AnyPiece, Engineer, LowestRank);
    match it {
        FlagRule::AnyPiece | FlagRule::Engineer | FlagRule::LowestRank => {}
        _ => {}
    }
    const _: &[FlagRule] = FlagRule::ALL;
}

fn game() {
    implements!(Game: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(Start) -> Game = Game::new;
    let _: fn(View, u64) -> Game = Game::from_view;
    let _: fn(&Game) -> &View = Game::view;
    let _: fn(&mut Game, Action) -> Result<Outcome, Illegal> = Game::play;
    let _: fn(&Game, Point) -> Option<Piece> = Game::revealed;
}

fn illegal(it: Illegal) {
    implements!(Illegal: Clone, Copy, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _ = |kind: Kind| Illegal::NeverMoves { kind };
    let _ = |attacker: Kind, defender: Kind| Illegal::HigherRank { attacker, defender };
    let _ = |mines: u8| Illegal::FlagHasMines { mines };
    let _ = |lowest: Option<Kind>| Illegal::FlagNeedsLowestRank { lowest };
    let _ = [
        Illegal::GameOver,
        Illegal::NoPiece,
        Illegal::AlreadyFaceUp,
        Illegal::StillFaceDown,
        Illegal::ColoursNotSettled,
        Illegal::NotYourPiece,
        Illegal::NoRoute,
        Illegal::Blocked,
        Illegal::OnlyEngineerTurns,
        Illegal::OwnPiece,
        Illegal::OccupiedCamp,
        Illegal::TargetFaceDown,
        Illegal::MineNeedsEngineerOrBomb,
        Illegal::FlagNeedsEngineer,
        Illegal::WrongPieceTurnedUp,
    ];
    match it {
        Illegal::GameOver
        | Illegal::NoPiece
        | Illegal::AlreadyFaceUp
        | Illegal::StillFaceDown
        | Illegal::ColoursNotSettled
        | Illegal::NotYourPiece
        | Illegal::NeverMoves { .. }
        | Illegal::NoRoute
        | Illegal::Blocked
        | Illegal::OnlyEngineerTurns
        | Illegal::OwnPiece
        | Illegal::OccupiedCamp
        | Illegal::TargetFaceDown
        | Illegal::HigherRank { .. }
        | Illegal::MineNeedsEngineerOrBomb
        | Illegal::FlagHasMines { .. }
        | Illegal::FlagNeedsEngineer
        | Illegal::FlagNeedsLowestRank { .. }
        | Illegal::WrongPieceTurnedUp => {}
        _ => {}
    }
}

fn occupant(it: Occupant) {
    implements!(Occupant: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    let _: fn(Piece) -> Occupant = Occupant::FaceUp;
    let _ = [Occupant::Empty, Occupant::FaceDown];
    match it {
        Occupant::Empty | Occupant::FaceDown | Occupant::FaceUp(_) => {}
    }
    const fn piece(it: Occupant) -> Option<Piece> {
        Occupant::piece(it)
    }
}

fn outcome(it: Outcome) {
    implements!(Outcome: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: Seat = it.seat;
    let _: Action = it.action;
    let _: Option<Piece> = it.moved;
    let _: Option<Piece> = it.turned_up;
    let _: Vec<Point> = it.route;
    let _: Option<Fight> = it.fight;
}

fn position_error(it: PositionError) {
    implements!(PositionError: Clone, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: fn(usize) -> PositionError = PositionError::Fields;
    let _: fn(usize) -> PositionError = PositionError::Ranks;
    let _ = |rank: u8, found: usize| PositionError::Files { rank, found };
    let _: fn(char) -> PositionError = PositionError::Letter;
    let _: fn(String) -> PositionError = PositionError::ToMove;
    let _ = |text: String, limit: u16| PositionError::QuietPlies { text, limit };
    let _ = |points: usize, listed: usize| PositionError::FaceDownCount { points, listed };
    let _: fn(Piece) -> PositionError = PositionError::TooMany;
    let _: fn(Point) -> PositionError = PositionError::ImmobileInCamp;
    let _: fn(Colour) -> PositionError = PositionError::FlagGoneBeforeMines;
    let _ =
        [PositionError::NoFlags, PositionError::MovedBeforeColours, PositionError::ColoursOverdue];
    match it {
        PositionError::Fields(_)
        | PositionError::Ranks(_)
        | PositionError::Files { .. }
        | PositionError::Letter(_)
        | PositionError::ToMove(_)
        | PositionError::QuietPlies { .. }
        | PositionError::FaceDownCount { .. }
        | PositionError::TooMany(_)
        | PositionError::ImmobileInCamp(_)
        | PositionError::FlagGoneBeforeMines(_)
        | PositionError::NoFlags
        | PositionError::MovedBeforeColours
        | PositionError::ColoursOverdue => {}
        _ => {}
    }
}

fn rules(it: Rules) {
    implements!(Rules:
        Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    let _: ColourRule = it.colours;
    let _: bool = it.attack_face_down;
    let _: bool = it.attack_higher_rank;
    let _: bool = it.any_piece_attacks_mines;
    let _: FlagRule = it.flag;
    let _: DrawLimit = it.draw_limit;
    let _: fn() -> Rules = Rules::standard;
    let _: fn() -> Rules = Rules::blind;
}

fn start() {
    implements!(Start: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits);
    let _: fn(u64, Rules) -> Start = Start::new;
    let _: fn(Start, Seat) -> Start = Start::with_first;
    let _: fn(&Start) -> Rules = Start::rules;
    let _: fn(&Start) -> Seat = Start::first;
}

fn view() {
    implements!(View:
        FromStr<Err = PositionError>, Display, Clone, Debug, PartialEq, Eq, AutoTraits
    );
    let _: fn(&mut View, Action, Option<Piece>) -> Result<Outcome, Illegal> = View::apply;
    let _: fn(&View) -> Vec<Action> = View::legal_actions;
    let _: fn(&View, Action) -> Result<(), Illegal> = View::check;
    let _: fn(&View, Point) -> Result<Piece, Illegal> = View::movable;
    let _: fn(&str, Rules) -> Result<View, PositionError> = View::parse;
    let _: fn(Rules, Seat) -> View = View::opening;
    let _: fn(&View) -> Rules = View::rules;
    let _: fn(&View, Point) -> Occupant = View::at;
    let _: fn(&View) -> Seat = View::to_move;
    let _: fn(&View, Seat) -> Option<Colour> = View::colour;
    let _: fn(&View, Seat, Colour) -> bool = View::would_take;
    let _: fn(&View, Piece) -> u8 = View::face_down;
    let _: fn(&View, Piece) -> u8 = View::captured;
    let _: fn(&View) -> u32 = View::plies;
    let _: fn(&View) -> u16 = View::quiet_plies;
    let _: fn(&View) -> &[Action] = View::quiet_moves;
    let _: fn(&View) -> usize = View::occurrences;
    let _: fn(&View) -> Option<Ending> = View::ending;
}
