//! The referee, on a clock that the test sets.

#[path = "../../../tests/net/stacker.rs"]
mod stacker;

use std::time::{Duration, Instant};

use teahouse_rules::tetris::{
    Action, Batch, Button, DuelStart, FirstTo, Handling, Player, RemoteRound, RoundResult,
};

use super::{Forfeit, Versus, VersusReferee};
use crate::games::{Play, Referee, RoundTime, Step};
use crate::protocol::Refusal;

const ANN: usize = 0;
const BO: usize = 1;

struct Scene {
    referee: VersusReferee,
    mirror: Versus,
    now: u64,
}

impl Scene {
    fn new() -> Self {
        let start = DuelStart::new(FirstTo::clamped(3), 7);
        let time = RoundTime::new(Instant::now(), 0);
        let mirror = Versus::new(start.clone(), time);
        Self { referee: VersusReferee::new(start, time), mirror, now: 0 }
    }

    fn take(&mut self, step: &Step) {
        self.referee.apply(step).unwrap();
        self.mirror.apply(step).unwrap();
    }

    fn play(&mut self, seat: usize, play: Play) -> Result<(), Refusal> {
        let event = self.referee.judge(seat, play, self.now)?;
        self.take(&Step { at: self.now, seat, event });
        Ok(())
    }

    fn send(&mut self, seat: usize, ms: u64, actions: &[Action]) -> Result<(), Refusal> {
        let inputs = actions.iter().map(|action| (ms, action.clone())).collect();
        self.play(seat, Play::Tetris { round: self.mirror.round().number, inputs })
    }

    /// Lets time pass until `end`, or a forfeit. `clocks` gives what each player reports at a time.
    fn run(&mut self, end: u64, clocks: impl Fn(u64) -> [Option<u64>; 2]) {
        while self.now < end && self.mirror.winner.is_none() {
            self.now += 100;
            if let Some(step) = self.referee.overdue(self.now) {
                return self.take(&step);
            }
            for (seat, clock) in clocks(self.now).into_iter().enumerate() {
                clock.inspect(|&ms| self.send(seat, ms, &[Action::Wait]).unwrap());
            }
        }
    }

    /// Ann sends Bo some rows, at 2,000 ms.
    fn attack(&mut self) -> Batch {
        self.run(2_000, on_time);
        let mut round = RemoteRound::new(&self.mirror.start, 1);
        round.play(2_000, Player::One, &Action::Wait).unwrap();
        loop {
            let actions = stacker::place(round.game(Player::One));
            actions.iter().for_each(|action| round.play(2_000, Player::One, action).unwrap());
            self.send(ANN, 2_000, &actions).unwrap();
            if let Some(batch) = round.owed(Player::Two) {
                return batch;
            }
        }
    }

    fn top_out(&mut self, seat: usize, ms: u64) {
        self.send(seat, ms, &vec![Action::Press(Button::HardDrop); 30]).unwrap();
    }

    fn assert_bo_forfeited_at(&self, at: u64) {
        let Versus { winner, forfeit, .. } = self.mirror;
        assert_eq!((winner, forfeit, self.now), (Some(Player::One), Some(Forfeit::Late), at));
    }
}

fn on_time(now: u64) -> [Option<u64>; 2] {
    [Some(now); 2]
}

#[test]
fn a_silent_player_forfeits_after_a_second_of_slack_and_ten_of_grace() {
    let mut scene = Scene::new();
    scene.run(60_000, |now| [Some(now), (now <= 5_000).then_some(now)]);
    scene.assert_bo_forfeited_at(16_000);
}

#[test]
fn a_steady_delay_within_the_slack_costs_nothing() {
    let mut scene = Scene::new();
    scene.run(60_000, |now| [now.checked_sub(900); 2]);
    assert_eq!(scene.mirror.winner, None);
}

#[test]
fn a_slow_clock_uses_up_the_grace_though_its_player_is_never_silent() {
    let mut scene = Scene::new();
    scene.run(60_000, |now| [Some(now), Some(now.min(now / 2 + 500))]);
    scene.assert_bo_forfeited_at(13_000);
}

#[test]
fn a_clock_may_not_run_ahead() {
    let mut scene = Scene::new();
    assert!(matches!(scene.send(BO, 251, &[Action::Wait]), Err(Refusal::Illegal { .. })));
    scene.send(BO, 250, &[Action::Wait]).unwrap();
}

#[test]
fn rows_left_untaken_use_up_the_grace() {
    let mut scene = Scene::new();
    scene.attack();
    scene.run(60_000, on_time);
    scene.assert_bo_forfeited_at(13_000);
}

#[test]
fn rows_are_taken_once_and_as_they_were_sent() {
    let mut scene = Scene::new();
    let batch = scene.attack();
    let other = Batch::clamped(batch.get() + 1);
    assert!(scene.send(BO, 2_000, &[Action::Incoming(other)]).is_err());
    assert!(scene.send(ANN, 2_000, &[Action::Incoming(batch)]).is_err());
    scene.send(BO, 2_000, &[Action::Incoming(batch)]).unwrap();
    assert!(scene.send(BO, 2_000, &[Action::Incoming(batch)]).is_err());
    scene.run(30_000, on_time);
    assert_eq!(scene.mirror.winner, None);
}

#[test]
fn the_grace_lasts_for_the_match_and_a_new_round_gives_a_second_back() {
    let mut scene = Scene::new();
    scene.run(7_000, |now| [Some(now), (now == 7_000).then_some(now)]);
    scene.top_out(ANN, 7_000);
    scene.send(BO, 7_001, &[Action::Wait]).unwrap();
    scene.run(60_000, |now| [now.checked_sub(9_500), None]);
    scene.assert_bo_forfeited_at(9_500 + 1_000 + 4_000 + 1_000);
}

#[test]
fn who_topped_out_first_goes_by_the_clocks_and_not_by_arrival() {
    for (bos_end, result) in [(1_900, RoundResult::Won(Player::One)), (2_000, RoundResult::Drawn)] {
        let mut scene = Scene::new();
        scene.now = 2_000;
        scene.top_out(ANN, 2_000);
        assert_eq!(scene.mirror.round().result, None);
        scene.top_out(BO, bos_end);
        assert_eq!(scene.mirror.rounds[0].result, Some(result));
        assert_eq!(scene.mirror.round().number, 2);
    }
}

#[test]
fn a_resignation_in_a_break_leaves_the_score_and_survives_a_recap() {
    let mut scene = Scene::new();
    scene.now = 2_000;
    scene.top_out(ANN, 1_900);
    scene.send(BO, 2_000, &[Action::Wait]).unwrap();
    scene.play(BO, Play::Resign).unwrap();
    let mut late = Scene::new().mirror;
    scene.referee.recap(9_000).steps.iter().for_each(|step| late.apply(step).unwrap());
    for versus in [&scene.mirror, &late] {
        assert_eq!((versus.winner, versus.won), (Some(Player::One), [0, 1]));
    }
}

#[test]
fn inputs_are_limited_by_the_time_so_far_and_for_the_whole_match() {
    let mut scene = Scene::new();
    scene.send(BO, 0, &vec![Action::SetHandling(Handling::default()); 250]).unwrap();
    assert_eq!(scene.send(BO, 0, &[Action::Wait]), Err(Refusal::TooManyMoves { limit: 1_000 }));
    scene.now = 5;
    scene.send(BO, 0, &[Action::Wait]).unwrap();
    scene.now = 10_000_000;
    let flood = vec![Action::Wait; 250_000];
    assert_eq!(scene.send(BO, 0, &flood), Err(Refusal::TooManyMoves { limit: 250_000 }));
}

#[test]
fn the_next_round_is_timed_by_the_quickest_step() {
    let Scene { mut mirror, referee, .. } = Scene::new();
    let zero = mirror.round().starts_at;
    for (at, delay) in [(100, 400), (200, 50), (300, 900)] {
        let wait = Play::Tetris { round: 1, inputs: vec![(at, Action::Wait)] };
        mirror.sync_clock(at, zero + Duration::from_millis(at + delay));
        mirror
            .apply(&Step { at, seat: ANN, event: referee.judge(ANN, wait, at).unwrap() })
            .unwrap();
    }
    mirror.apply(&referee.after_restart(300).unwrap()).unwrap();
    assert_eq!(mirror.round().starts_at - zero, Duration::from_millis(300 + 5_000 + 50));
}

#[test]
fn a_stall_of_the_server_costs_no_grace_and_neither_does_catching_up() {
    let mut scene = Scene::new();
    scene.run(5_000, on_time);
    scene.now = scene.referee.excuse(5_000, 17_000);
    scene.run(30_000, |now| [Some(now.min(5_000 + (now - 17_000) * 2)); 2]);
    scene.run(60_000, |now| [Some(now), None]);
    scene.assert_bo_forfeited_at(30_000 + 1_000 + 10_000);
}
