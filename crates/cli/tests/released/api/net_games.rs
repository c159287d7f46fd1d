//! The games of `teahouse_net`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_net::{
    Finish, Forfeit, Game, Junqi, Play, Race, Racer, State, TimeControl, Versus, VersusRound,
};
use teahouse_rules::{junqi, puzzle, tetris};

use super::AutoTraits;

fn finish(it: Finish) {
    implements!(Finish: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: Duration = it.time;
    let _: usize = it.place;
}

fn forfeit(it: Forfeit) {
    implements!(Forfeit:
        Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits
    );
    numbered!(Forfeit from 0: Resigned, Late);
    match it {
        Forfeit::Resigned | Forfeit::Late => {}
        _ => {}
    }
}

fn game(it: Game) {
    implements!(Game: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits);
    match it {
        Game::Junqi { rules, clock, .. } => {
            let _: junqi::Rules = rules;
            let _: Option<TimeControl> = clock;
        }
        Game::Race { size, .. } => {
            let _: puzzle::Size = size;
        }
        Game::Versus { first_to, rotation, half_turns, .. } => {
            let _: tetris::FirstTo = first_to;
            let _: tetris::RotationSystem = rotation;
            let _: bool = half_turns;
        }
        _ => {}
    }
    let _: fn(junqi::Rules, Option<TimeControl>) -> Game = Game::junqi;
    let _: fn(puzzle::Size) -> Game = Game::race;
    let _: fn(tetris::FirstTo, tetris::RotationSystem, bool) -> Game = Game::versus;
    let _: fn(&Game) -> usize = Game::capacity;
}

fn junqi(it: Junqi) {
    implements!(Junqi: Clone, Debug, AutoTraits);
    let _: junqi::Seat = it.first;
    let _: Vec<junqi::Outcome> = it.outcomes;
    let _: junqi::View = it.view;
    let _: Option<junqi::Seat> = it.draw_offer;
    let _: Option<junqi::Start> = it.start;
    let _: fn(&Junqi, junqi::Seat, Instant) -> Option<Duration> = Junqi::time_left;
    fn actions(it: &Junqi) -> impl Iterator<Item = junqi::Action> + Send + Sync {
        Junqi::actions(it)
    }
}

fn play(it: Play) {
    implements!(Play: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits);
    let _: fn(junqi::Action) -> Play = Play::Junqi;
    let _: fn(puzzle::Moves) -> Play = Play::Slide;
    let _ = |round: u32, inputs: Vec<(u64, tetris::Action)>| Play::Tetris { round, inputs };
    let _ = [Play::Resign, Play::OfferDraw, Play::AcceptDraw, Play::DeclineDraw];
    match it {
        Play::Resign
        | Play::Junqi(_)
        | Play::OfferDraw
        | Play::AcceptDraw
        | Play::DeclineDraw
        | Play::Slide(_)
        | Play::Tetris { .. } => {}
        _ => {}
    }
}

fn race(it: Race) {
    implements!(Race: Clone, Debug, AutoTraits);
    let _: puzzle::Board = it.shuffle;
    let _: Instant = it.starts_at;
    let _: Vec<Racer> = it.racers;
    let _: Option<Racer> = it.own;
}

fn racer(it: Racer) {
    implements!(Racer: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: puzzle::Board = it.board;
    let _: Vec<puzzle::Direction> = it.moves;
    let _: Option<Finish> = it.finish;
    let _: bool = it.gave_up;
}

fn state(it: State) {
    implements!(State: Clone, Debug, AutoTraits);
    let _: fn(Box<Junqi>) -> State = State::Junqi;
    let _: fn(Box<Race>) -> State = State::Race;
    let _: fn(Box<Versus>) -> State = State::Versus;
    match it {
        State::Junqi(_) | State::Race(_) | State::Versus(_) => {}
        _ => {}
    }
    let _: fn(&State) -> bool = State::is_over;
}

fn time_control() {
    implements!(TimeControl:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    const fn new(minutes: u16, increment: u16) -> Option<TimeControl> {
        TimeControl::new(minutes, increment)
    }
    const fn minutes(it: TimeControl) -> u16 {
        TimeControl::minutes(it)
    }
    const fn increment(it: TimeControl) -> u16 {
        TimeControl::increment(it)
    }
}

fn versus(it: Versus) {
    implements!(Versus: Clone, Debug, AutoTraits);
    let _: tetris::DuelStart = it.start;
    let _: Vec<Arc<VersusRound>> = it.rounds;
    let _: [u32; 2] = it.won;
    let _: Option<tetris::Player> = it.winner;
    let _: Option<Forfeit> = it.forfeit;
    let _: fn(&Versus) -> &VersusRound = Versus::round;
}

fn versus_round(it: VersusRound) {
    implements!(VersusRound: Clone, Debug, AutoTraits);
    let _: u32 = it.number;
    let _: Instant = it.starts_at;
    let _: Vec<(u64, tetris::Player, tetris::Action)> = it.inputs;
    let _: Option<tetris::RoundResult> = it.result;
    let _: bool = it.void;
}
