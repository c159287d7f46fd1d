//! The games and duels of `teahouse_rules::tetris`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_rules::tetris::{
    Action, Batch, Button, Cell, Cells, Chain, CheeseRows, Clear, ClearedRow, Duel, DuelStart,
    Ending, Event, Field, FirstTo, FumenError, Game, Handling, Lock, Mode, OneTo, OutOfRange,
    Piece, Player, Queue, Refusal, Remaining, RemoteRound, RotationSystem, RoundResult, Route,
    Setup, SoftDrop, Split, Start, StartLevel, Stats, Stroke,
};

use super::AutoTraits;

fn outside_any_type() {
    let _: fn(Batch) -> OneTo<40> = |same| same;
    let _: fn(CheeseRows) -> OneTo<100> = |same| same;
    let _: fn(FirstTo) -> OneTo<99> = |same| same;
    let _: fn(StartLevel) -> OneTo<20> = |same| same;
}

fn action(it: Action) {
    implements!(Action: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits);
    let _: fn(Button) -> Action = Action::Press;
    let _: fn(Button) -> Action = Action::Release;
    let _: fn(Handling) -> Action = Action::SetHandling;
    let _ = |x: i32, y: i32, cell: Cell| Action::Paint { x, y, cell };
    let _: fn(Queue) -> Action = Action::SetQueue;
    let _: fn(bool) -> Action = Action::SetGravity;
    let _: fn(Box<Setup>) -> Action = Action::Load;
    let _: fn(Batch) -> Action = Action::Incoming;
    let _ = [Action::Resume, Action::Wait, Action::Undo, Action::Resign];
    match it {
        Action::Press(_)
        | Action::Release(_)
        | Action::Resume
        | Action::Wait
        | Action::SetHandling(_)
        | Action::Undo
        | Action::Paint { .. }
        | Action::SetQueue(_)
        | Action::SetGravity(_)
        | Action::Load(_)
        | Action::Incoming(_)
        | Action::Resign => {}
        _ => {}
    }
}

fn button(it: Button) {
    implements!(Button:
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, DeserializeOwned,
        AutoTraits
    );
    numbered!(Button from 0: Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Half, Hold);
    match it {
        Button::Left
        | Button::Right
        | Button::SoftDrop
        | Button::HardDrop
        | Button::Clockwise
        | Button::Anticlockwise
        | Button::Half
        | Button::Hold => {}
        _ => {}
    }
}

fn cleared_row() {
    implements!(ClearedRow: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _ = |y: i32, cells: [Cell; 10]| ClearedRow { y, cells };
}

fn duel() {
    implements!(Duel: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(DuelStart) -> Duel = Duel::new;
    let _: fn(&mut Duel, u64, Player, &Action) -> Result<(), Refusal> = Duel::play;
    let _: fn(&mut Duel, u64) -> Result<(), Refusal> = Duel::advance;
    let _: fn(&Duel) -> &DuelStart = Duel::start;
    let _: fn(&Duel) -> u64 = Duel::now_ms;
    let _: fn(&Duel, Player) -> &Game = Duel::game;
    let _: fn(&Duel) -> u32 = Duel::round;
    let _: fn(&Duel, Player) -> u32 = Duel::rounds_won;
    let _: fn(&Duel) -> Option<u64> = Duel::break_ms;
    let _: fn(&Duel) -> Option<Player> = Duel::winner;
    let _: fn(&Duel) -> Option<Player> = Duel::resigned;
    fn drain_events(it: &mut Duel, player: Player) -> impl Iterator<Item = Event> + Send + Sync {
        Duel::drain_events(it, player)
    }
}

fn duel_start(it: DuelStart) {
    implements!(DuelStart: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits);
    let _: FirstTo = it.first_to;
    let _: u64 = it.seed;
    let _: [Handling; 2] = it.handling;
    let _: RotationSystem = it.rotation;
    let _: bool = it.half_turns;
    let _: fn(FirstTo, u64) -> DuelStart = DuelStart::new;
    let _: fn(&DuelStart, u32, Player) -> Start = DuelStart::of_round;
}

fn ending(it: Ending) {
    implements!(Ending: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    numbered!(Ending from 0: GoalReached, TimeUp, ToppedOut, Outlasted, Resigned);
    match it {
        Ending::GoalReached
        | Ending::TimeUp
        | Ending::ToppedOut
        | Ending::Outlasted
        | Ending::Resigned => {}
        _ => {}
    }
}

fn event(it: Event) {
    implements!(Event: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(u32) -> Event = Event::Countdown;
    let _ =
        |piece: Piece, cells: Cells, distance: u32| Event::HardDropped { piece, cells, distance };
    let _: fn(Lock) -> Event = Event::Locked;
    let _ = |pressed: u32, shorter: Vec<Stroke>| Event::FinesseFault { pressed, shorter };
    let _: fn(u32) -> Event = Event::Rose;
    let _: fn(u32) -> Event = Event::Incoming;
    let _ = |cancelled: u32, sent: u32| Event::Attacked { cancelled, sent };
    let _: fn(u32) -> Event = Event::LevelUp;
    let _: fn(Ending) -> Event = Event::Ended;
    let _ = [Event::Shifted, Event::Turned, Event::Held];
    match it {
        Event::Countdown(_)
        | Event::Shifted
        | Event::Turned
        | Event::Held
        | Event::HardDropped { .. }
        | Event::Locked(_)
        | Event::FinesseFault { .. }
        | Event::Rose(_)
        | Event::Incoming(_)
        | Event::Attacked { .. }
        | Event::LevelUp(_)
        | Event::Ended(_) => {}
        _ => {}
    }
}

fn game() {
    implements!(Game: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(&mut Game, u64) -> Result<(), Refusal> = Game::advance;
    let _: fn(&Game) -> bool = Game::has_gravity;
    let _: fn(&Game) -> bool = Game::can_undo;
    let _: fn(&Game) -> Setup = Game::setup;
    let _: fn(&Game) -> &[Batch] = Game::sent;
    let _: fn(&Game) -> &Start = Game::start;
    let _: fn(&Game) -> Handling = Game::handling;
    let _: fn(&Game, Button) -> bool = Game::has_button;
    let _: fn(&Game) -> u64 = Game::now_ms;
    let _: fn(&Game) -> u64 = Game::play_ms;
    let _: fn(&Game) -> u64 = Game::countdown_ms;
    let _: fn(&Game) -> i32 = Game::visible_height;
    let _: fn(&Game) -> &Field = Game::field;
    let _: fn(&Game) -> Option<(Piece, Cells)> = Game::active;
    let _: fn(&Game) -> Option<Cells> = Game::ghost;
    let _: fn(&Game) -> Vec<Route> = Game::routes;
    let _: fn(&Game) -> Option<Piece> = Game::hold;
    let _: fn(&Game) -> bool = Game::hold_spent;
    let _: fn(&Game) -> Chain = Game::chain;
    let _: fn(&Game) -> &Stats = Game::stats;
    let _: fn(&Game) -> u32 = Game::level;
    let _: fn(&Game) -> Option<u32> = Game::lines_to_next_level;
    let _: fn(&Game) -> Option<Remaining> = Game::remaining;
    let _: fn(&Game) -> Option<Ending> = Game::ending;
    let _: fn(&Game) -> &[Split] = Game::history;
    const _: u64 = Game::MAX_MS;
    let _: fn(Start) -> Game = Game::new;
    let _: fn(&mut Game, u64, &Action) -> Result<(), Refusal> = Game::play;
    fn incoming(it: &Game) -> impl Iterator<Item = u32> + Send + Sync {
        Game::incoming(it)
    }
    fn previews(it: &Game) -> impl Iterator<Item = Piece> + Send + Sync {
        Game::previews(it)
    }
    fn known_pieces(it: &Game) -> impl Iterator<Item = Piece> + Send + Sync {
        Game::known_pieces(it)
    }
    fn drain_events(it: &mut Game) -> impl Iterator<Item = Event> + Send + Sync {
        Game::drain_events(it)
    }
}

fn handling(it: Handling) {
    implements!(Handling:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Default, AutoTraits
    );
    let _: u16 = it.das_ms;
    let _: u16 = it.arr_ms;
    let _: SoftDrop = it.soft_drop;
    let _: u16 = it.drop_guard_ms;
}

fn lock(it: Lock) {
    implements!(Lock: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: Piece = it.piece;
    let _: Cells = it.cells;
    let _: Vec<ClearedRow> = it.rows;
    let _: Clear = it.clear;
}

fn mode(it: Mode) {
    implements!(Mode: Clone, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits);
    let _ = |level: StartLevel, endless: bool| Mode::Marathon { level, endless };
    let _ = |rows: CheeseRows| Mode::Dig { rows };
    let _: fn(Box<Setup>) -> Mode = Mode::Practice;
    let _ = [Mode::Sprint, Mode::Ultra, Mode::Classic, Mode::Versus];
    match it {
        Mode::Marathon { .. }
        | Mode::Sprint
        | Mode::Ultra
        | Mode::Dig { .. }
        | Mode::Classic
        | Mode::Practice(_)
        | Mode::Versus => {}
        _ => {}
    }
}

fn one_to() {
    implements!(OneTo<7>:
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, DeserializeOwned,
        TryFrom<u32, Error = OutOfRange>, AutoTraits
    );
    implements!(u32: From<OneTo<7>>);
    const _: RangeInclusive<u32> = OneTo::<7>::RANGE;
    let _: fn(u32) -> OneTo<7> = OneTo::<7>::clamped;
    let _: fn(OneTo<7>) -> u32 = OneTo::<7>::get;
}

fn out_of_range(it: OutOfRange) {
    implements!(OutOfRange: Clone, Copy, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: u32 = it.value;
    let _: u32 = it.max;
}

fn player(it: Player) {
    implements!(Player:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    numbered!(Player from 0: One, Two);
    match it {
        Player::One | Player::Two => {}
    }
    const _: [Player; 2] = Player::BOTH;
    let _: fn(Player) -> Player = Player::other;
}

fn refusal(it: Refusal) {
    implements!(Refusal: Clone, Copy, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _ = |now_ms: u64, at_ms: u64| Refusal::TimeGoesBack { now_ms, at_ms };
    let _: fn(u64) -> Refusal = Refusal::TooLate;
    let _: fn(Button) -> Refusal = Refusal::NoSuchButton;
    let _ = |x: i32, y: i32| Refusal::OutsideField { x, y };
    let _ = [
        Refusal::Ended,
        Refusal::NotPractice,
        Refusal::NothingToUndo,
        Refusal::AlreadyPainted,
        Refusal::NotVersus,
        Refusal::NotSent,
        Refusal::NoPause,
    ];
    match it {
        Refusal::TimeGoesBack { .. }
        | Refusal::TooLate(_)
        | Refusal::Ended
        | Refusal::NoSuchButton(_)
        | Refusal::NotPractice
        | Refusal::NothingToUndo
        | Refusal::OutsideField { .. }
        | Refusal::AlreadyPainted
        | Refusal::NotVersus
        | Refusal::NotSent
        | Refusal::NoPause => {}
        _ => {}
    }
}

fn remaining(it: Remaining) {
    implements!(Remaining: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(u32) -> Remaining = Remaining::Lines;
    let _: fn(u64) -> Remaining = Remaining::Millis;
    let _: fn(u32) -> Remaining = Remaining::CheeseRows;
    match it {
        Remaining::Lines(_) | Remaining::Millis(_) | Remaining::CheeseRows(_) => {}
        _ => {}
    }
}

fn remote_round() {
    implements!(RemoteRound: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(&DuelStart, u32) -> RemoteRound = RemoteRound::new;
    let _: fn(&mut RemoteRound, u64, Player, &Action) -> Result<(), Refusal> = RemoteRound::play;
    let _: fn(&RemoteRound, Player) -> Option<Batch> = RemoteRound::owed;
    let _: fn(&RemoteRound, Player) -> &Game = RemoteRound::game;
    let _: fn(&RemoteRound) -> Option<RoundResult> = RemoteRound::result;
    fn drain_events(
        it: &mut RemoteRound,
        player: Player,
    ) -> impl Iterator<Item = Event> + Send + Sync {
        RemoteRound::drain_events(it, player)
    }
}

fn round_result(it: RoundResult) {
    implements!(RoundResult: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(Player) -> RoundResult = RoundResult::Won;
    let _ = [RoundResult::Drawn];
    match it {
        RoundResult::Won(_) | RoundResult::Drawn => {}
    }
}

fn setup(it: Setup) {
    implements!(Setup:
        Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    let _: Field = it.field;
    let _: Option<Piece> = it.hold;
    let _: Queue = it.queue;
    let _: bool = it.gravity;
    let _: fn(&Setup) -> Result<String, FumenError> = Setup::to_fumen;
}

fn soft_drop(it: SoftDrop) {
    implements!(SoftDrop:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    let _: fn(NonZeroU8) -> SoftDrop = SoftDrop::Times;
    let _ = [SoftDrop::Instant];
    match it {
        SoftDrop::Instant | SoftDrop::Times(_) => {}
    }
}

fn split(it: Split) {
    implements!(Split: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: u64 = it.play_ms;
    let _: u32 = it.lines;
    let _: u64 = it.score;
}

fn start(it: Start) {
    implements!(Start: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits);
    let _: Mode = it.mode;
    let _: u64 = it.seed;
    let _: Handling = it.handling;
    let _: RotationSystem = it.rotation;
    let _: bool = it.half_turns;
    let _: fn(Mode, u64) -> Start = Start::new;
}

fn stats(it: Stats) {
    implements!(Stats: Clone, Copy, Debug, Default, PartialEq, Eq, AutoTraits);
    let _: u64 = it.score;
    let _: u32 = it.lines;
    let _: u32 = it.pieces;
    let _: u32 = it.keys;
    let _: u32 = it.finesse_faults;
    let _: [u32; 4] = it.clears;
    let _: u32 = it.t_spins;
    let _: u32 = it.mini_t_spins;
    let _: u32 = it.back_to_backs;
    let _: u32 = it.perfect_clears;
    let _: u32 = it.best_combo;
    let _: u32 = it.attack;
}
