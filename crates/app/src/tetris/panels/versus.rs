//! What stands round two fields.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Rect, pos2, vec2};
use teahouse_rules::tetris::{Clear, Player, Tally};

use super::callout::{banner, callout, headline};
use super::pieces::Blocks;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::game::Tetris;
use crate::tetris::layout::{CELL, Layout, PLAYER_BAR, WING};
use crate::tetris::moments::{BETWEEN_ROWS, DANGER, FLIGHT, Moments};
use crate::tetris::start::{Rival, Standing};

pub(in crate::tetris) fn name(rival: &Rival, player: Player) -> Phrase {
    match (rival, player) {
        (Rival::Person, Player::One) => "kit-player-one".into(),
        (Rival::Person, Player::Two) => "kit-player-two".into(),
        (Rival::Online { names, .. }, side) => player_name(&names[rival.seat_of(side)]),
        (Rival::Computer { .. }, Player::One) => "kit-you".into(),
        (Rival::Computer { level, .. }, Player::Two) => {
            phrase!("kit-computer-level", level = level.get())
        }
    }
}

/// `clears` has each player's last clear, the rows that it sent, and its age. True if a replay is to be taken over.
pub(super) fn draw(
    ui: &mut Ui,
    (session, layout, moments): (&Session<Tetris>, &Layout, &Moments),
    blocks: Blocks,
    (clears, preferences): ([Option<((Clear, u64), f32)>; 2], &Preferences),
    replay: bool,
) -> bool {
    let (Some(standing), Some(rival)) = (session.standing(), session.start().rival()) else {
        return false;
    };
    let unit = layout.frames[0].width() / (10.5 * CELL);
    let with_wings =
        layout.frames.map(|frame| frame.shrink(1.0).expand2(vec2((WING + 8.0) * unit, 0.0)));
    for player in Player::BOTH {
        let side = player as usize;
        let (game, frame, all) = (session.game_of(player), layout.frames[side], with_wings[side]);
        let (mut left, mut right) = (
            ui.inside(all.with_max_x(all.left() + WING * unit)),
            ui.inside(all.with_min_x(all.right() - WING * unit)),
        );
        let (hold, next) = (left.row(40.0 + 56.0 * unit), right.row(40.0 + 290.0 * unit));
        blocks.hold(ui, hold, game);
        blocks.next(ui, next, game);
        if moments.in_danger[side] {
            danger(&mut left, game.incoming().sum());
        }
        if let Some((clear, age)) = clears[side] {
            callout(ui, left.remainder(0.0), clear, age, preferences);
        }
        if let Some(words) = headline(ui, session, player) {
            banner(ui, frame, Some(right.remainder(0.0)), game, words);
        }
        let bar =
            all.with_min_y(frame.bottom() + 8.0).with_max_y(frame.bottom() + 8.0 + PLAYER_BAR);
        mark_seat(ui, rival.seat_of(player), bar);
        player_bar(ui, bar, name(rival, player), game.tally());
    }
    let [left, right] = with_wings;
    let mut between = ui.inside(left.with_min_x(left.right() + 8.0).with_max_x(right.left() - 8.0));
    scoreboard(&mut between, standing, session.own().play_ms());
    replay && Button::new("tetris-practice").show(&mut between)
}

fn danger(ui: &mut Ui, coming: u32) {
    let (rect, [red, green, blue]) = (ui.row(if coming > 0 { 72.0 } else { 52.0 }), DANGER);
    let (lines, inside) = (if coming > 0 { 3 } else { 2 }, rect.shrink2(vec2(2.0, 5.0)));
    ui.painter().rect_filled(rect, 10, ui.colours().well);
    ui.outline(rect, 10, 1.5, Color32::from_rgb(red, green, blue));
    ui.icon(inside.line(0, lines, 0.0), 18.0, Icon::Warning, ui.colours().red);
    ui.write(
        inside.line(1, lines, 0.0),
        Align::Center,
        bold(15.0).tone(Tone::Red),
        "tetris-danger",
    );
    if coming > 0 {
        ui.write(inside.line(2, lines, 0.0), Align::Center, bold(15.0), format!("↑ {coming}"));
    }
}

/// The figures of a round.
pub(super) fn figures(tally: Tally) -> [(&'static str, Phrase); 3] {
    [
        ("tetris-apm", format!("{:.1}", tally.attack_per_minute()).into()),
        ("tetris-pps", format!("{:.2}", tally.pieces_per_second()).into()),
        ("tetris-sent", tally.sent.into()),
    ]
}

fn player_bar(ui: &Ui, bar: Rect, name: Phrase, tally: Tally) {
    ui.surface(bar);
    let (left, right) = bar.shrink2(vec2(12.0, 4.0)).split_left_right_at_fraction(0.45);
    ui.write(left.with_max_x(left.right() - 6.0), Align::LEFT, bold(16.0), name);
    for (index, (label, figure)) in figures(tally).into_iter().enumerate() {
        let (top, bottom) = right.column(index, 3, 4.0).split_top_bottom_at_fraction(0.42);
        ui.write(top, Align::LEFT, caption(), ui.capitals(label));
        ui.write(bottom, Align::LEFT, bold(20.0), figure);
    }
}

fn scoreboard(ui: &mut Ui, standing: Standing, round_ms: u64) {
    let rect = ui.row(148.0);
    ui.surface(rect);
    let lines: [(Type, Phrase); 4] = [
        (bold(13.0).muted(), phrase!("tetris-round", round = standing.round)),
        (bold(30.0), format::clock(round_ms).into()),
        (bold(24.0).gold(), format!("{} – {}", standing.won[0], standing.won[1]).into()),
        (body(13.0).muted(), phrase!("tetris-first-to-count", goal = standing.first_to)),
    ];
    for (index, (style, words)) in lines.into_iter().enumerate() {
        ui.write(rect.shrink(4.0).line(index, 4, 0.0), Align::Center, style, words);
    }
}

/// Each cleared row of an attack flies from the edge of its field to the other's meter.
pub(super) fn flying_rows(
    ui: &Ui,
    (session, layout, moments): (&Session<Tetris>, &Layout, &Moments),
    now: f32,
) {
    for player in Player::BOTH {
        let Some(attack) = moments.attacks[player as usize].as_ref().filter(|it| it.is_flying(now))
        else {
            continue;
        };
        // The place of a row, on the edge of a frame that faces the other.
        let edge = |player: Player, row: f32| {
            let frame = layout.frames[player as usize];
            let x = if player == Player::One { frame.right() } else { frame.left() };
            pos2(x, frame.bottom() - (row + 0.8) * frame.width() / (10.5 * CELL) * CELL)
        };
        let waiting: u32 = session.game_of(player.other()).incoming().sum();
        let to = edge(player.other(), (waiting.saturating_sub(attack.sent) as f32).min(19.0));
        let [red, green, blue] = DANGER;
        if !layout.is_narrow {
            let beside = to + vec2(if player == Player::One { -36.0 } else { 36.0 }, -48.0);
            let words = format!("+{}", attack.sent);
            ui.write(
                Rect::from_center_size(beside, vec2(64.0, 40.0)),
                Align::Center,
                bold(28.0).tone(Tone::Red),
                words,
            );
        }
        for (index, &row) in attack.from_rows.iter().enumerate() {
            let from = edge(player, row as f32);
            for block in 0..10 {
                let done = (now - attack.at - index as f32 * BETWEEN_ROWS - block as f32 * 0.008)
                    / (FLIGHT - 0.08);
                if (0.0..1.0).contains(&done) {
                    let along = EaseFunction::CubicInOut.sample_clamped(done);
                    let at = from.lerp(to, along) - vec2(0.0, 240.0 * along * (1.0 - along));
                    let colour =
                        ui.colours().gold.lerp_to_gamma(Color32::from_rgb(red, green, blue), along);
                    ui.painter().rect_filled(
                        Rect::from_center_size(at, vec2(16.0, 16.0)),
                        2,
                        colour,
                    );
                }
            }
        }
    }
}
