//! Stars, and the timing of the moment in which a puzzle is solved.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Mesh, Pos2, Shape, Stroke, Vec2};

use crate::kit::play::Ended;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::puzzle::game::Puzzle;

/// In seconds from the last move: the picture becomes whole, the column slides in, stars land.
pub(super) const COLUMN_AT: f32 = 0.6;
pub(super) const COLUMN_TAKES: f32 = 0.24;
const STARS_APART: f32 = 0.18;
const STAR_TAKES: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_systems(Update, chime.in_set(GameSystems::Present));
}

/// A casual game has just been solved.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Solved {
    at: Duration,
    stars_heard: usize,
}

impl Solved {
    pub(super) fn age(&self, time: &Time<Now>) -> f32 {
        (time.elapsed() - self.at).as_secs_f32()
    }
}

fn begin(
    ended: On<Add, Ended>,
    mut commands: Commands,
    games: Query<&Session<Puzzle>, (With<MainGame>, Without<Remote>)>,
    time: Res<Time<Now>>,
) {
    if games.get(ended.entity).is_ok_and(|it| it.summary().is_some() && !it.start().mode.is_timed())
    {
        commands.entity(ended.entity).try_insert(Solved { at: time.elapsed(), stars_heard: 0 });
    }
}

/// How far the star with this index has landed, from 0 to 1.
pub(super) fn landed(index: usize, age: f32) -> f32 {
    ((age - COLUMN_AT - COLUMN_TAKES - STARS_APART * index as f32) / STAR_TAKES).clamp(0.0, 1.0)
}

fn chime(
    game: Single<(&Session<Puzzle>, &mut Solved)>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
    mut sounds: MessageWriter<Sound>,
) {
    let (session, mut solved) = game.into_inner();
    let (age, stars) =
        (solved.age(&time), session.summary().map(|it| it.stars()).unwrap_or_default());
    if landed(2, age) < 1.0 {
        wake.soon();
    }
    let count = (0..3).filter(|&index| stars[index] && landed(index, age) > 0.0).count();
    if count > solved.stars_heard {
        solved.stars_heard = count;
        sounds.write(Sound("kit/star"));
    }
}

/// A star's outline, filled with gold as far as `filled`, from 0 to 1.
pub(super) fn paint(ui: &Ui, middle: Pos2, radius: f32, filled: f32) {
    let corners = |radius: f32| {
        let reach = |index: u32| if index.is_multiple_of(2) { radius } else { radius * 0.5 };
        Vec::from_iter((0..10).map(|index| {
            middle + Vec2::angled(index as f32 * TAU / 10.0 - PI / 2.0) * reach(index)
        }))
    };
    let (gold, width) = (ui.theme().dark.gold, (radius / 16.0).max(1.0));
    if filled < 1.0 {
        ui.painter().add(Shape::closed_line(
            corners(radius),
            Stroke::new(width, ui.colours().muted.gamma_multiply(0.6)),
        ));
    }
    if filled > 0.0 {
        let (corners, mut mesh) = (corners(radius * (1.4 - 0.4 * filled)), Mesh::default());
        mesh.colored_vertex(middle, gold.lerp_to_gamma(Color32::WHITE, 0.1).gamma_multiply(filled));
        for (index, corner) in (1..).zip(&corners) {
            mesh.colored_vertex(*corner, gold.gamma_multiply(filled));
            mesh.add_triangle(0, index, index % 10 + 1);
        }
        ui.painter().add(mesh);
        ui.painter().add(Shape::closed_line(
            corners,
            Stroke::new(width, ui.theme().paper.gold.gamma_multiply(filled)),
        ));
    }
}

/// Three small stars in the middle of `rect`.
pub(super) fn row(ui: &Ui, rect: egui::Rect, earned: usize) {
    for index in 0..3 {
        let middle = rect.center() + Vec2::X * (index as f32 - 1.0) * 17.0;
        paint(ui, middle, 7.5, f32::from(index < earned));
    }
}
