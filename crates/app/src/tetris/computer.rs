//! The computer as a player. It thinks in a job, and then presses a person's buttons.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use teahouse_bots::tetris::{Level, Plan};
use teahouse_rules::tetris::{self as rules, Button, Player};

use super::game::{Tetris, act};
use super::searches::PlanAhead;
use super::start::Rival;
use crate::kit::play::{self, Controller, Seats};
use crate::kit::prelude::*;

/// A piece's time is spent as this many even beats: some thought, then a stroke on each.
const BEATS: u64 = 6;
/// The most time that it makes up for, after falling behind its pace.
const MOST_LAG_MS: u64 = 3000;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Tetris>, Computers>()
        .add_systems(Update, take_turns.run_if(exists::<Tetris>).in_set(GameSystems::Simulate));
}

/// One for each seat.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
struct Computers(#[reflect(ignore)] [Computer; 2]);

#[derive(Default)]
struct Computer {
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

    /// The actions that are due on this field. A slow frame may owe several strokes, or several
    /// pieces, so they are tried on a copy, which is given too.
    fn due_actions(
        &mut self,
        field: &rules::Game,
        round: u32,
        per_piece: u64,
    ) -> (Vec<rules::Action>, Option<rules::Game>) {
        if let Some(plans) = Job::finish(&mut self.thinking) {
            self.plans = plans;
        }
        let (mut actions, mut copy) = (Vec::new(), None);
        while let game = copy.as_ref().unwrap_or(field)
            && game.ending().is_none()
        {
            if self.piece != (round, game.stats().pieces) {
                self.begin_piece((round, game.stats().pieces), game.play_ms(), per_piece);
            }
            let Some(stroke) = self.due_stroke(game, per_piece) else { break };
            let game = copy.get_or_insert_with(|| field.clone());
            actions.extend(
                stroke.into_iter().filter(|action| game.play(game.now_ms(), action).is_ok()),
            );
        }
        (actions, copy)
    }

    /// How many pieces to plan now. An answer is seen a frame later, so it covers all that are due by then.
    fn pieces_to_plan(&self, next_frame_ms: u64, per_piece: u64) -> u64 {
        let wanted = (next_frame_ms + 2 * per_piece).saturating_sub(self.next_lock) / per_piece;
        let is_short = self.plans.is_empty() || wanted > 2 && wanted > self.plans.len() as u64;
        if is_short && self.thinking.is_none() { wanted.clamp(1, 16) } else { 0 }
    }
}

fn take_turns(
    mut commands: Commands,
    mut games: Query<
        (Entity, &Session<Tetris>, &Seats, Option<&play::Computer>, &mut Computers),
        (With<Live>, Without<Paused>),
    >,
    (jobs, time): (Jobs, Res<Time<Now>>),
) {
    for (game, session, seats, hosts, mut computers) in &mut games {
        let (level, pace) = match (hosts, session.start().rival()) {
            (Some(computer), _) => (computer.level.into(), computer.pace),
            (None, Some(Rival::Computer { level, pace })) => (level.get(), *pace),
            (None, _) => continue,
        };
        let round = session.standing().map_or(1, |standing| standing.round);
        let (level, per_piece) =
            (Level::ALL[level as usize - 1], (60_000 / u64::from(pace.max(1))).max(1));
        for seat in seats.of(Controller::Bot) {
            let (computer, player) = (&mut computers.0[seat], Player::BOTH[seat]);
            let (actions, after) = computer.due_actions(session.game_of(player), round, per_piece);
            actions.into_iter().for_each(|action| commands.trigger(act(game, player, action)));

            let field = after.as_ref().unwrap_or(session.game_of(player));
            let count = computer
                .pieces_to_plan(field.play_ms() + time.delta().as_millis() as u64, per_piece);
            if count > 0 && field.ending().is_none() {
                let (game, time_each) = (field.clone(), Duration::from_millis(per_piece / BEATS));
                let search = PlanAhead { game, count, level, seed: round.into(), time_each };
                computer.plans.clear();
                computer.thinking = Some(jobs.search(search));
            }
        }
    }
}
