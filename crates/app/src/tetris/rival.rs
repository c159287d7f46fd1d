//! The computer's side of versus. It thinks on its own thread and then presses a person's buttons.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use teahouse_bots::tetris::{Level, Plan, choose};
use teahouse_rules::tetris::{self as rules, Button, Player};

use super::game::{Action, Rival, Tetris};
use super::play::Playing;
use crate::kit::prelude::*;

/// A piece's time is spent as this many even beats: some thought, then a stroke on each.
const BEATS: u64 = 6;
/// The most time that it makes up for, after falling behind its pace.
const MOST_LAG_MS: u64 = 3000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.after(Playing).in_set(GameSystems::Simulate));
}

#[derive(Component, Default)]
pub(super) struct Computer {
    /// The round and the count of pieces that the times are about.
    piece: (u32, u32),
    thinking: Option<Job<VecDeque<Plan>>>,
    plans: VecDeque<Plan>,
    /// On the round's play time: when the next stroke is due, and when the piece may lock.
    next_stroke: u64,
    next_lock: u64,
}

impl Computer {
    /// Starts a piece's time where the last one's was due to end, so that slow frames do not add up.
    fn begin_piece(&mut self, piece: (u32, u32), now: u64, per_piece: u64) {
        if piece.0 != self.piece.0 {
            *self = Self::default();
        }
        let began = self.next_lock.clamp(now.saturating_sub(MOST_LAG_MS), now);
        self.plans.pop_front();
        (self.piece, self.next_stroke, self.next_lock) =
            (piece, began + per_piece / BEATS, began + per_piece);
    }

    /// The next stroke on this field, if one is due.
    fn due_stroke(&mut self, game: &rules::Game, per_piece: u64) -> Option<Vec<rules::Action>> {
        // Finding a stroke is a search, so it waits until one can be due.
        if game.play_ms() < self.next_stroke.min(self.next_lock) {
            return None;
        }
        let Some(stroke) = self.plans.front()?.next_stroke(game) else {
            self.plans.clear();
            return None;
        };
        if stroke.contains(&rules::Action::Press(Button::HardDrop)) {
            self.next_stroke = self.next_lock;
        }
        if stroke.is_empty() || game.play_ms() < self.next_stroke {
            return None;
        }
        self.next_stroke += (per_piece / BEATS).clamp(1, 200);
        Some(stroke)
    }
}

fn play(
    table: Single<(&mut Session<Tetris>, &mut Computer), With<Live>>,
    dialogs: Res<Dialogs>,
    (jobs, time): (Jobs, Res<Time<Now>>),
) {
    let (mut session, mut computer) = table.into_inner();
    let (Some(&Rival::Computer { level, pace }), Some(standing), false) =
        (session.start().rival(), session.standing(), dialogs.any())
    else {
        return;
    };
    let per_piece = (60_000 / u64::from(pace.max(1))).max(1);
    if let Some(plans) = Job::finish(&mut computer.thinking) {
        computer.plans = plans;
    }
    // A slow frame may owe several strokes, or several pieces.
    while session.field(Player::Two).ending().is_none() {
        let game = session.field(Player::Two);
        let piece = (standing.round, game.stats().pieces);
        if computer.piece != piece {
            computer.begin_piece(piece, game.play_ms(), per_piece);
        }
        let Some(stroke) = computer.due_stroke(game, per_piece) else { break };
        for action in stroke {
            let _ = session.act(Action::Two(action));
        }
    }
    let game = session.field(Player::Two);
    if computer.thinking.is_none() && game.ending().is_none() {
        // An answer is seen a frame later, so it covers every piece that is due by then.
        let by_next_frame = game.play_ms() + time.delta().as_millis() as u64;
        let wanted = (by_next_frame + 2 * per_piece).saturating_sub(computer.next_lock) / per_piece;
        if computer.plans.is_empty() || wanted > 2 && wanted > computer.plans.len() as u64 {
            let (game, level) = (game.clone(), Level::ALL[level.get() as usize - 1]);
            let (count, time) = (wanted.clamp(1, 16), Duration::from_millis(per_piece / BEATS));
            computer.plans.clear();
            computer.thinking = Some(jobs.spawn(move |worker| {
                plan_ahead(game, count, |game| {
                    choose(game, level, standing.round.into(), &worker.stop_after(time))
                })
            }));
        }
    }
}

/// The plans for the next `count` pieces, each made on the field that the one before leaves.
fn plan_ahead(
    mut game: rules::Game,
    count: u64,
    choose: impl Fn(&rules::Game) -> Option<Plan>,
) -> VecDeque<Plan> {
    let _ = game.advance(game.now_ms() + game.countdown_ms());
    let plans = (0..count).map_while(|_| {
        let plan = choose(&game)?;
        while let Some(stroke) = plan.next_stroke(&game)
            && !stroke.is_empty()
            && stroke.iter().all(|action| game.play(game.now_ms(), action).is_ok())
        {}
        Some(plan)
    });
    plans.collect()
}
