//! The computer's side of versus. It thinks on its own thread and then presses a person's buttons.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_bots::tetris::{Level, Plan, choose};
use teahouse_rules::tetris::{self as rules, Button, Player};

use super::game::{Action, Rival, Tetris};
use super::play::Playing;
use crate::kit::prelude::*;

/// A piece's time is spent as this many even beats: some thought, then a stroke on each.
const BEATS: u64 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.after(Playing).in_set(GameSystems::Simulate));
}

#[derive(Component, Default)]
pub(super) struct Computer {
    /// The round and the count of pieces that the rest is about.
    piece: (u32, u32),
    thinking: Option<Job<Option<Plan>>>,
    plan: Option<Plan>,
    /// On the round's play time: when the next stroke is due, and when the piece may lock.
    next_stroke: u64,
    next_lock: u64,
}

fn play(
    table: Single<(&mut Session<Tetris>, &mut Computer), With<Live>>,
    dialogs: Res<Dialogs>,
    jobs: Jobs,
) {
    let (mut session, mut computer) = table.into_inner();
    let (Some(&Rival::Computer { level, pace }), Some(standing)) =
        (session.start().rival(), session.standing())
    else {
        return;
    };
    let per_piece = 60_000 / u64::from(pace.max(1));
    // A slow frame may owe several strokes.
    while !dialogs.any() && session.field(Player::Two).ending().is_none() {
        let game = session.field(Player::Two);
        let (piece, now) = ((standing.round, game.stats().pieces), game.play_ms());
        if computer.piece != piece || computer.next_lock == 0 {
            let next_stroke = now + per_piece / BEATS;
            *computer = Computer { piece, next_stroke, next_lock: now + per_piece, ..default() };
        }
        if let Some(plan) = Job::finish(&mut computer.thinking) {
            computer.plan = plan;
        }
        // Finding a stroke is a search, so it waits until one can be due.
        if computer.plan.is_some() && now < computer.next_stroke.min(computer.next_lock) {
            return;
        }
        let Some(stroke) = computer.plan.and_then(|plan| plan.next_stroke(game)) else {
            if computer.thinking.is_none() {
                let (game, level) = (game.clone(), Level::ALL[level.get() as usize - 1]);
                let time = Duration::from_millis(per_piece / BEATS);
                computer.plan = None;
                computer.thinking = Some(jobs.spawn(move |worker| {
                    choose(&game, level, piece.0.into(), &worker.stop_after(time))
                }));
            }
            return;
        };
        let locks = stroke.contains(&rules::Action::Press(Button::HardDrop));
        if locks {
            computer.next_stroke = computer.next_lock;
        }
        if stroke.is_empty() || now < computer.next_stroke {
            return;
        }
        computer.next_stroke += (per_piece / BEATS).clamp(1, 200);
        for action in stroke {
            let _ = session.act(Action::Two(action));
        }
        if locks {
            return;
        }
    }
}
