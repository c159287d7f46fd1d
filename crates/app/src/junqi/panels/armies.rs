//! The fallen pieces, and those that are still face down.

use bevy_egui::egui::Rect;
use teahouse_rules::junqi::{Colour, Kind, Piece, Seat, View};

use crate::army::short_name;
use crate::junqi::game::Junqi;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

pub(super) fn tone_of(colour: Colour) -> Tone {
    if colour == Colour::Red { Tone::Red } else { Tone::Blue }
}

/// Red is round and filled, blue square and outlined, so that neither needs its colour.
pub(super) fn colour_mark(ui: &Ui, rect: Rect, colour: Option<Colour>) {
    let (colours, painter) = (ui.colours(), ui.painter());
    match colour {
        Some(Colour::Red) => _ = painter.circle_filled(rect.center(), 5.0, colours.red),
        Some(Colour::Blue) => ui.outline(rect.at_most(10.0, 10.0), 2, 2.0, colours.blue),
        None => _ = painter.circle_filled(rect.center(), 2.0, colours.muted),
    }
}

pub(super) fn captured(ui: &mut Ui, game: &Junqi, seat: Seat, heading: Phrase) {
    let (view, colour, theme) = (game.view(), game.view().colour(seat), ui.theme());
    let counts = Kind::ALL
        .into_iter()
        .filter_map(|kind| Some((kind, view.captured(Piece::new(colour?, kind)))));
    let fallen: Vec<_> = counts.filter(|(_, count)| *count > 0).collect();
    let total = phrase!("junqi-pieces", count = fallen.iter().map(|it| it.1).sum::<u8>());
    ui.pair((body(14.0).muted(), heading), (body(14.0).muted(), total));
    let across = if ui.available_width() < 230.0 && ui.is_for_fingers() { 3 } else { 4 };
    let lines = Kind::ALL.len() / across;
    let all = ui.row(lines as f32 * 28.0 - 4.0);
    for index in 0..Kind::ALL.len() {
        let chip = all.line(index / across, lines, 4.0).column(index % across, across, 4.0);
        let Some(&(kind, count)) = fallen.get(index) else {
            ui.painter().rect_filled(chip, 6, theme.dark.shade);
            continue;
        };
        let (fill, ink) = match colour {
            Some(Colour::Red) => (theme.paper.red, theme.paper.well),
            _ => (theme.paper.well.lerp_to_gamma(theme.dark.blue, 0.3), theme.paper.blue),
        };
        ui.painter().rect_filled(chip, 6, fill);
        let times = if count > 1 { format!("×{count}") } else { String::new() };
        ui.write(chip, Align::Center, bold(13.0).tint(ink), ui.say(short_name(kind)) + &times);
    }
}

pub(super) fn face_down(ui: &mut Ui, view: &View) {
    const LINES: usize = 7;
    let total: u8 = Piece::all().map(|piece| view.face_down(piece)).sum();
    ui.pair(
        (bold(16.0), "junqi-face-down"),
        (bold(16.0).gold(), phrase!("junqi-pieces", count = total)),
    );
    let table = ui.remainder(LINES as f32 * (19.0 + ui.theme().text_growth));
    for line in 0..LINES {
        let row = table.line(line, LINES, 0.0);
        if line % 2 == 1 {
            ui.painter().rect_filled(row, 6, ui.colours().shade);
        }
        for half in 0..2 {
            let (name, counts) = row.column(half, 2, 4.0).split_left_right_at_fraction(0.6);
            let kind = line.checked_sub(1).map(|line| Kind::ALL[half * 6 + line]);
            if let Some(kind) = kind {
                ui.write(
                    name.with_min_x(name.left() + 6.0),
                    Align::LEFT,
                    body(14.0),
                    short_name(kind),
                );
            }
            for (index, colour) in [Colour::Red, Colour::Blue].into_iter().enumerate() {
                let cell = counts.column(index, 2, 0.0);
                match kind.map(|kind| view.face_down(Piece::new(colour, kind))) {
                    None => colour_mark(ui, cell, Some(colour)),
                    Some(0) => {
                        _ = ui.write(cell, Align::Center, body(14.0).muted(), format::or_dash(None))
                    }
                    Some(count) => {
                        _ = ui.write(cell, Align::Center, bold(15.0).tone(tone_of(colour)), count)
                    }
                }
            }
        }
    }
}
