//! Words over and beside a field: call-outs, finesse tips and the countdown.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::tetris::{Cell, Clear, Ending, Field, Game, Player, Stroke};

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::tetris::game::Tetris;
use crate::tetris::moments::clear_name;

/// In less room than this, as beside a versus field, a call-out is only its words.
const NARROWEST_CARD: f32 = 140.0;
const IN: f32 = 0.14;
const HOLD: f32 = 1.2;
const OUT: f32 = 0.24;

/// Draws the call-out of a clear made `age` seconds ago, with its gain in points or rows. False once it has gone.
pub(super) fn callout(
    ui: &mut Ui,
    rect: Rect,
    (clear, gain): (Clear, u64),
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
        (clear.back_to_back, Phrase::from("tetris-back-to-back")),
        (clear.combo > 0, phrase!("tetris-combo", count = clear.combo)),
    ]
    .into_iter()
    .filter_map(|(earned, badge)| earned.then_some(badge))
    .collect();
    let points = if gain > 0 { format!("+{}", format::grouped(gain)) } else { String::new() };
    if rect.width() < NARROWEST_CARD || rect.height() < 70.0 + 24.0 * badges.len() as f32 {
        ui.shrink_clip_rect(rect);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.paragraph(bold(16.0).gold(), clear_name(clear));
        badges.into_iter().for_each(|badge| ui.paragraph(bold(14.0).tone(Tone::Red), badge));
        ui.paragraph(bold(16.0).tone(Tone::Accent), points);
        return true;
    }
    ui.set_on_paper();
    let colours = ui.colours();
    ui.surface(rect);
    ui.outline(rect.shrink(6.0), 11, 1.0, ui.theme().dark.gold);
    let lines = badges.len() + 2;
    let inside = rect.shrink(10.0).at_most(f32::INFINITY, 31.0 * lines as f32);
    ui.write(inside.line(0, lines, 0.0), Align::Center, title(24.0), clear_name(clear));
    for (index, badge) in badges.into_iter().enumerate() {
        let plate = inside.line(index + 1, lines, 0.0).shrink(2.0).at_most(144.0, f32::INFINITY);
        ui.painter().rect_filled(plate, 6, colours.red);
        ui.write(plate, Align::Center, bold(15.0).tint(colours.on_accent), badge);
    }
    ui.write(
        inside.line(lines - 1, lines, 0.0),
        Align::Center,
        bold(20.0).tone(Tone::Accent),
        points,
    );
    true
}

/// The call-out in a few words, for as long as it lasts.
pub(super) fn one_line(ui: &Ui, (clear, gain): (Clear, u64), age: f32) -> Option<Phrase> {
    if age > IN + HOLD {
        return None;
    }
    ui.ctx().request_repaint();
    if gain == 0 {
        return Some(clear_name(clear));
    }
    Some(phrase!(
        "kit-pair",
        first = clear_name(clear),
        second = format!("+{}", format::grouped(gain))
    ))
}

fn steps(shorter: &[Stroke]) -> impl Iterator<Item = &'static str> {
    let name = |stroke: &Stroke| match stroke {
        Stroke::TapLeft => "tetris-tap-left",
        Stroke::TapRight => "tetris-tap-right",
        Stroke::DasLeft => "tetris-das-left",
        Stroke::DasRight => "tetris-das-right",
        Stroke::Clockwise => "tetris-clockwise",
        Stroke::Anticlockwise => "tetris-anticlockwise",
        Stroke::Half => "tetris-half",
    };
    shorter.iter().map(name)
}

pub(super) fn finesse_tip(ui: &mut Ui, shorter: &[Stroke]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.paragraph(caption(), ui.capitals("tetris-fewer-keys"));
    for step in steps(shorter).chain(["tetris-hard-drop"]) {
        ui.paragraph(bold(15.0).gold(), step);
    }
}

pub(super) fn finesse_line(shorter: &[Stroke]) -> Phrase {
    let line = steps(shorter)
        .map(Phrase::from)
        .reduce(|first, second| phrase!("kit-pair", first = first, second = second));
    line.unwrap_or("tetris-hard-drop".into())
}

/// What is to be said across a player's field, if anything.
pub(super) fn headline(ui: &Ui, session: &Tetris, player: Player) -> Option<(Type, Phrase)> {
    let game = session.game_of(player);
    Some(match game.ending() {
        None if game.countdown_ms() > 0 && ui.is_enabled() => {
            (title(88.0).gold(), game.countdown_ms().div_ceil(500).into())
        }
        Some(_) if session.is_practice() => (title(24.0), "tetris-undo-to-go-on".into()),
        Some(Ending::Outlasted) => (title(32.0).gold(), "tetris-round-won".into()),
        Some(_) if session.players().len() == 2 => {
            (title(32.0).muted(), "tetris-topped-out".into())
        }
        _ => return None,
    })
}

/// Large words across the middle of a field, or beside it if they would hide any block there.
/// With no room `beside`, they are given back.
pub(super) fn banner(
    ui: &Ui,
    frame: Rect,
    beside: Option<Rect>,
    game: &Game,
    (style, words): (Type, Phrase),
) -> Option<Phrase> {
    let strip = frame.shrink(8.0).at_most(f32::INFINITY, style.size * 1.6);
    let middle = game.visible_height() / 2;
    let reach = (strip.height() / frame.height() * middle as f32).ceil() as i32;
    let reach = reach.clamp(0, middle);
    let rows = middle - reach..middle + reach;
    let is_stacked = |y| (0..Field::WIDTH).any(|x| game.field().cell(x, y) != Cell::Empty);
    let mut falling = game.active().into_iter().flat_map(|(_, cells)| cells);
    if rows.clone().any(is_stacked) || falling.any(|(_, y)| rows.contains(&y)) {
        let Some(beside) = beside else { return Some(words) };
        let size = if style.size > 40.0 { style.size.min(beside.height() / 1.4) } else { 20.0 };
        let words = ui.wrapped(Type { size: size.floor(), ..style }, words, beside.width());
        ui.put_text(beside.center() - words.size() / 2.0, words);
    } else {
        ui.painter().rect_filled(strip, 0, ui.colours().well.gamma_multiply(0.92));
        ui.write(strip.shrink(8.0), Align::Center, style, words);
    }
    None
}
