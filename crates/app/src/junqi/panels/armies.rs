//! The players, their fallen pieces, and the pieces that are still face down.

use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::junqi::{Colour, Kind, Piece, Seat, View};

use crate::junqi::game::Junqi;
use crate::junqi::names;
use crate::kit::play::Controller;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// The last seconds show in coral.
const SHORT_OF_TIME: u64 = 20_000;

pub(super) struct Player {
    pub seat: Seat,
    pub time: Option<u64>,
    /// Online, and not connected.
    pub away: bool,
}

impl Player {
    fn is_to_move(&self, game: &Junqi) -> bool {
        game.view().ending().is_none() && game.view().to_move() == self.seat
    }

    pub(super) fn card(&self, ui: &Ui, rect: Rect, game: &Junqi) {
        ui.panel(rect);
        if self.is_to_move(game) {
            ui.outline(rect, 16, 2.0, theme::JADE);
        }
        let mut rest = rect.shrink2(vec2(16.0, 12.0));
        let mut head = rest.cut_top(48.0, 8.0);
        let computer = game.opponent.controller(self.seat) == Controller::Bot;
        let disc = if self.seat == game.opponent.near_seat() { theme::JADE } else { theme::GOLD };
        ui.avatar(
            head.cut_left(48.0, 12.0),
            if computer { Icon::Computer } else { Icon::Cup },
            disc,
        );
        self.clock(ui, &mut head, game);
        ui.write(head.cut_top(26.0, 0.0), Align::LEFT, bold(16.0), game.opponent.name(self.seat));
        let colour = game.view().colour(self.seat);
        if colour.is_some() {
            colour_mark(ui, head.cut_left(10.0, 8.0), colour);
        }
        let side =
            if self.away { "online-away" } else { colour.map_or("junqi-no-colour", names::colour) };
        ui.write(head, Align::LEFT, body(14.0).tint(colour.map_or(theme::MUTED, light)), side);
        ui.hairline(rest.cut_top(2.0, 2.0), theme::LINE);
        captured(ui, rest, game, self.seat);
    }

    pub(super) fn strip(&self, ui: &Ui, rect: Rect, game: &Junqi) {
        ui.painter().rect_filled(rect, 8, theme::PANEL);
        ui.outline(rect, 8, 1.0, if self.is_to_move(game) { theme::JADE } else { theme::LINE });
        let mut rest = rect.shrink2(vec2(4.0, 3.0));
        colour_mark(ui, rest.cut_left(24.0, 2.0), game.view().colour(self.seat));
        self.clock(ui, &mut rest, game);
        let name = game.opponent.name(self.seat);
        let name = if self.away {
            phrase!("kit-pair", first = name, second = "online-away")
        } else {
            name
        };
        ui.write(rest, Align::LEFT, bold(14.0), name);
    }

    fn clock(&self, ui: &Ui, rest: &mut Rect, game: &Junqi) {
        let Some(time) = self.time else { return };
        let rect = rest.cut_right(76.0, 6.0).at_most(76.0, 40.0);
        let (fill, ink) = match self.is_to_move(game) {
            true if time < SHORT_OF_TIME => (theme::CORAL, theme::GROUND),
            true => (theme::JADE, theme::GROUND),
            false => (theme::WELL, theme::MUTED),
        };
        ui.painter().rect_filled(rect, 8, fill);
        ui.write(rect, Align::Center, bold(20.0).tint(ink), format::clock(time + 999));
    }
}

/// A side's colour on the dark ground.
fn light(colour: Colour) -> Color32 {
    if colour == Colour::Red { theme::CORAL } else { theme::SKY }
}

/// Red is round and filled, blue square and outlined, so that neither needs its colour.
pub(super) fn colour_mark(ui: &Ui, rect: Rect, colour: Option<Colour>) {
    match colour {
        Some(Colour::Red) => {
            ui.painter().circle_filled(rect.center(), 5.0, theme::CORAL);
        }
        Some(Colour::Blue) => ui.outline(rect.at_most(10.0, 10.0), 2, 2.0, theme::SKY),
        None => {
            ui.painter().circle_filled(rect.center(), 2.0, theme::MUTED);
        }
    }
}

pub(super) fn captured(ui: &Ui, mut rect: Rect, game: &Junqi, seat: Seat) {
    let (view, colour) = (game.view(), game.view().colour(seat));
    let counts = Kind::ALL
        .into_iter()
        .filter_map(|kind| Some((kind, view.captured(Piece::new(colour?, kind)))));
    let fallen: Vec<_> = counts.filter(|(_, count)| *count > 0).collect();
    let head = rect.cut_top((rect.height() / 4.0).min(26.0), 0.0);
    ui.write(head, Align::LEFT, body(14.0).muted(), "junqi-captured");
    let total = phrase!("junqi-pieces", count = fallen.iter().map(|it| it.1).sum::<u8>());
    ui.write(head, Align::RIGHT, body(14.0).muted(), total);
    let height = rect.height() / 3.0;
    for line in 0..3 {
        let row = rect.cut_top(height - 4.0, 4.0);
        for (column, chip) in row.columns::<4>(4.0).into_iter().enumerate() {
            let Some(&(kind, count)) = fallen.get(line * 4 + column) else {
                ui.painter().rect_filled(chip, 6, theme::BAR);
                continue;
            };
            let (fill, ink) = match colour {
                Some(Colour::Red) => (theme::CINNABAR, theme::PORCELAIN),
                _ => (theme::PORCELAIN.lerp_to_gamma(theme::SKY, 0.3), theme::INDIGO),
            };
            ui.painter().rect_filled(chip, 6, fill);
            let times = if count > 1 { format!("×{count}") } else { String::new() };
            ui.write(
                chip.shrink(1.0),
                Align::Center,
                bold(13.0).tint(ink),
                ui.say(names::short(kind)) + &times,
            );
        }
    }
}

pub(super) fn face_down(ui: &Ui, mut rect: Rect, view: &View) {
    let height = (rect.height() / 8.0).min(34.0);
    let head = rect.cut_top(height, 0.0).shrink2(vec2(4.0, 0.0));
    let total: u8 = Piece::all().map(|piece| view.face_down(piece)).sum();
    ui.write(head, Align::LEFT, bold(16.0), "junqi-face-down");
    ui.write(
        head,
        Align::RIGHT,
        bold(16.0).tint(theme::GOLD),
        phrase!("junqi-pieces", count = total),
    );
    let height = rect.height() / 7.0;
    for line in 0..7usize {
        let row = rect.cut_top(height, 0.0);
        if line % 2 == 1 {
            ui.painter().rect_filled(row, 6, theme::BAR);
        }
        for (half, mut cells) in row.columns::<2>(4.0).into_iter().enumerate() {
            let kind = line.checked_sub(1).map(|line| Kind::ALL[half * 6 + line]);
            for colour in [Colour::Blue, Colour::Red] {
                let cell = cells.cut_right(30.0, 0.0);
                match kind.map(|kind| view.face_down(Piece::new(colour, kind))) {
                    None => colour_mark(ui, cell, Some(colour)),
                    Some(0) => {
                        ui.write(cell, Align::Center, body(14.0).muted(), format::or_dash(None));
                    }
                    Some(count) => {
                        ui.write(cell, Align::Center, bold(15.0).tint(light(colour)), count);
                    }
                }
            }
            if let Some(kind) = kind {
                ui.write(
                    cells.with_min_x(cells.left() + 6.0),
                    Align::LEFT,
                    body(14.0),
                    names::short(kind),
                );
            }
        }
    }
}
