//! Petals and leaves that fall behind a solved puzzle.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Shape, Stroke, lerp, pos2, vec2};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::stars::Solved;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

const COUNT: usize = 32;
const SECONDS: f32 = 4.0;
const PINKS: [Color32; 2] =
    [Color32::from_rgb(0xFB, 0xDD, 0xE0), Color32::from_rgb(0xF2, 0xA3, 0xB3)];
const LEAF: Color32 = Color32::from_rgb(0x74, 0xBF, 0x72);

pub(super) fn draw(
    screen: Screen,
    solved: Single<&Solved>,
    (time, preferences, wake): (Res<Time<Now>>, Res<Preferences>, Res<Wake>),
) {
    let age = solved.age(&time);
    if age > SECONDS || preferences.reduced_motion {
        return;
    }
    wake.soon();
    let (mut ui, room) = (screen.front("petals"), screen.stage.under_bar());
    ui.shrink_clip_rect(room);
    // The same seed in every frame gives each petal the same way.
    let (mut rng, opacity) = (StdRng::seed_from_u64(1), (age * 3.0).min(SECONDS - age).min(1.0));
    for index in 0..COUNT {
        let [across, down, speed, size, phase, tint]: [f32; 6] =
            std::array::from_fn(|_| rng.random());
        let sway = (age * 1.8 + phase * TAU).sin();
        let middle = pos2(
            lerp(room.x_range(), across) + 12.0 * sway,
            lerp(room.top() - 120.0..=room.bottom() - 120.0, down) + lerp(40.0..=80.0, speed) * age,
        );
        let (is_leaf, length, turn) = (
            index % 4 == 0,
            lerp(16.0..=40.0, size * size),
            Rot2::from_angle(phase * TAU + 0.5 * sway),
        );
        // A leaf is pointed at both ends, and a petal at one.
        let outline = (0..16).map(|step| {
            let (sin, cos) = (step as f32 * TAU / 16.0).sin_cos();
            let width = if is_leaf { 0.2 * sin.abs().sqrt() } else { 0.3 + 0.11 * cos };
            middle + turn * vec2(cos * 0.5, sin * width) * length
        });
        let colour = if is_leaf { LEAF } else { PINKS[0].lerp_to_gamma(PINKS[1], tint) };
        ui.painter().add(Shape::convex_polygon(
            outline.collect(),
            colour.gamma_multiply(opacity),
            Stroke::NONE,
        ));
    }
}
