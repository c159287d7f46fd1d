//! Words over and beside a field: call-outs, finesse tips and the countdown.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::tetris::{Cell, Clear, Field, Game, Spin, Stroke};

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// In less room than this, as beside a versus field, a call-out is only its words.
const NARROWEST_CARD: f32 = 140.0;
const IN: f32 = 0.14;
const HOLD: f32 = 1.2;
const OUT: f32 = 0.24;

/// Draws the call-out of a clear made `age` seconds ago. False once it has gone.
pub(super) fn callout(
    ui: &mut Ui,
    rect: Rect,
    clear: Clear,
    age: f32,
    preferences: &Preferences,
) -> bool {
    let ease = |part| EaseFunction::CubicOut.sample_clamped(part);
    let strength = ease(age / IN) - ease((age - IN - HOLD) / OUT);
    if age > IN + HOLD + OUT {
        return false;
    }
    ui.ctx().request_repaint();
    let rect = rect.translate(vec2(0.0, 10.0 * (1.0 - ease(preferences.motion(age, IN)))));
    let mut ui = ui.inside(rect);
    ui.set_opacity(strength);

    let badges: Vec<Phrase> = [
        (clear.perfect, Phrase::from("tetris-perfect")),
        (clear.back_to_back, "tetris-back-to-back".into()),
        (clear.combo > 0, phrase!("tetris-combo", count = clear.combo)),
    ]
    .into_iter()
    .filter_map(|(earned, badge)| earned.then_some(badge))
    .collect();
    let points = format!("+{}", format::grouped(clear.points));
    if rect.width() < NARROWEST_CARD {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.paragraph(bold(16.0).tint(theme::GOLD), name(clear));
        badges.into_iter().for_each(|badge| ui.paragraph(bold(14.0).tint(theme::CORAL), badge));
        ui.paragraph(bold(16.0).tint(theme::JADE), points);
        return true;
    }
    ui.paper(rect);
    ui.outline(rect.shrink(6.0), 11, 1.0, theme::GOLD);
    let height = 66.0 + 30.0 * badges.len() as f32;
    let mut rest = rect.shrink(10.0).at_most(f32::INFINITY, height);
    let scale = rest.height() / height;
    ui.write(
        rest.cut_top(36.0 * scale, 2.0),
        Align::Center,
        title(24.0).tint(theme::INK),
        name(clear),
    );
    for badge in badges {
        let plate = rest.cut_top(26.0 * scale, 4.0 * scale).at_most(144.0, f32::INFINITY);
        ui.plate(plate, 6, theme::CINNABAR, theme::CINNABAR);
        ui.write(plate, Align::Center, bold(15.0).tint(theme::PORCELAIN), badge);
    }
    ui.write(rest, Align::Center, bold(20.0).tint(theme::PINE), points);
    true
}

fn name(clear: Clear) -> Phrase {
    let rows = match clear.rows {
        0 => Phrase::from(String::new()),
        1 => "tetris-single".into(),
        2 => "tetris-double".into(),
        3 => "tetris-triple".into(),
        _ => "tetris-quad".into(),
    };
    match clear.spin {
        Some(Spin::Full) => phrase!("tetris-spin", rows = rows),
        Some(Spin::Mini) => phrase!("tetris-mini-spin", rows = rows),
        None => rows,
    }
}

pub(super) fn finesse_tip(ui: &mut Ui, rect: Rect, shorter: &[Stroke]) {
    let name = |stroke: &Stroke| match stroke {
        Stroke::TapLeft => "tetris-tap-left",
        Stroke::TapRight => "tetris-tap-right",
        Stroke::DasLeft => "tetris-das-left",
        Stroke::DasRight => "tetris-das-right",
        Stroke::Clockwise => "tetris-clockwise",
        Stroke::Anticlockwise => "tetris-anticlockwise",
        Stroke::Half => "tetris-half",
    };
    let mut ui = ui.inside(rect.shrink2(vec2(16.0, 4.0)));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.paragraph(caption(), ui.say("tetris-fewer-keys").to_uppercase());
    for step in shorter.iter().map(name).chain(["tetris-hard-drop"]) {
        ui.paragraph(body(14.0).muted(), step);
    }
}

pub(super) fn countdown(ui: &Ui, places: [Rect; 2], game: &Game) {
    if game.countdown_ms() > 0 && ui.is_enabled() {
        let count = game.countdown_ms().div_ceil(500);
        banner(ui, places, game, title(88.0).tint(theme::GOLD), count.into());
    }
}

/// Large words across the middle of a field, or beside it if they would hide any block there.
pub(super) fn banner(
    ui: &Ui,
    [frame, beside]: [Rect; 2],
    game: &Game,
    style: theme::Type,
    words: Phrase,
) {
    let strip = frame.shrink(8.0).at_most(f32::INFINITY, style.size * 1.6);
    let middle = game.visible_height() / 2;
    let reach = (strip.height() / frame.height() * middle as f32).ceil() as i32;
    let reach = reach.clamp(0, middle);
    let rows = middle - reach..middle + reach;
    let is_stacked = |y| (0..Field::WIDTH).any(|x| game.field().cell(x, y) != Cell::Empty);
    let mut falling = game.active().into_iter().flat_map(|(_, cells)| cells);
    if rows.clone().any(is_stacked) || falling.any(|(_, y)| rows.contains(&y)) {
        let size = if style.size > 40.0 { style.size.min(beside.height() / 1.4) } else { 20.0 };
        let words = ui.wrapped(theme::Type { size: size.floor(), ..style }, words, beside.width());
        ui.painter().galley(beside.center() - words.size() / 2.0, words, style.colour);
    } else {
        ui.painter().rect_filled(strip, 0, theme::WELL.gamma_multiply(0.92));
        ui.write(strip.shrink(8.0), Align::Center, style, words);
    }
}
