//! A player's name, colour and clock.

use bevy_egui::egui::vec2;
use teahouse_rules::junqi::Seat;

use super::armies::{captured, colour_mark, tone_of};
use super::turn::Turn;
use crate::army::with_wins;
use crate::junqi::game::Junqi;
use crate::junqi::names;
use crate::kit::play::Controller;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// The last seconds show in red.
const SHORT_OF_TIME: u64 = 20_000;

pub(super) struct Player {
    pub seat: Seat,
    pub time: Option<u64>,
    /// These two are for an online table: what is left of the move, and why the player is not there.
    pub move_time: Option<u64>,
    pub away: Option<&'static str>,
    pub wins: Option<u32>,
}

impl Player {
    fn is_to_move(&self, game: &Junqi) -> bool {
        game.view().ending().is_none() && game.view().to_move() == self.seat
    }

    fn name(&self, game: &Junqi) -> Phrase {
        with_wins(game.name(self.seat), self.wins)
    }

    /// A panel with the player's fallen pieces.
    pub(super) fn card(&self, ui: &mut Ui, game: &Junqi) {
        let padding = Margin::symmetric(16, 12);
        let inside = ui.card(padding, |ui| {
            ui.across_from_right(48.0, |ui| {
                self.clock(ui, game, 40.0);
                ui.rest(|ui| {
                    self.avatar(ui, game, 44.0);
                    ui.two_lines((bold(16.0), self.name(game)), self.side(game));
                });
            });
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.rule();
            captured(ui, game, self.seat, "junqi-captured".into());
            ui.min_rect()
        });
        mark_seat(ui, self.seat.index(), inside + padding);
        if self.is_to_move(game) {
            ui.outline(inside + padding, ui.theme().spacing.panel_radius, 2.0, ui.colours().accent);
        }
    }

    /// One row. Where there is no room for the card of the turn, the player's own row tells that.
    pub(super) fn strip(&self, ui: &mut Ui, height: f32, game: &Junqi, turn: Option<&Turn>) {
        let (rect, colours) = (ui.row(height), ui.colours());
        mark_seat(ui, self.seat.index(), rect);
        ui.painter().rect_filled(rect, 12, colours.fill);
        ui.outline(
            rect,
            12,
            if self.is_to_move(game) { 2.0 } else { 1.0 },
            if self.is_to_move(game) { colours.accent } else { colours.line },
        );
        ui.inside(rect.shrink2(vec2(6.0, 0.0))).across_from_right(height, |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            self.clock(ui, game, 30.0);
            ui.rest(|ui| {
                let mark = ui.square(16.0);
                colour_mark(ui, mark, game.view().colour(self.seat));
                let name = self.name(game);
                let is_waiting = game.view().ending().is_none() && !self.is_to_move(game);
                match turn {
                    Some(Turn { remark: Some((tone, remark)), piece, .. }) => {
                        let named = |piece: Phrase| {
                            phrase!("kit-pair", first = piece, second = remark.clone())
                        };
                        let remark = piece.clone().map_or(remark.clone(), named);
                        ui.paragraph(body(13.0).tone(*tone), remark)
                    }
                    Some(turn) => ui.two_lines(
                        (bold(16.0), if is_waiting { name } else { turn.heading.clone() }),
                        (
                            body(13.0).muted(),
                            turn.piece.clone().map_or(turn.detail.clone(), |piece| {
                                phrase!("junqi-touched", piece = piece)
                            }),
                        ),
                    ),
                    None if let Some(why) = self.away => {
                        ui.text(bold(14.0), phrase!("kit-pair", first = name, second = why))
                    }
                    None => ui.text(bold(14.0), name),
                }
            });
        });
    }

    fn avatar(&self, ui: &mut Ui, game: &Junqi, size: f32) {
        let is_computer = game.opponent.controller(self.seat) == Controller::Bot;
        let disc = ui.theme().people[usize::from(self.seat != game.opponent.near_seat())];
        ui.avatar(size, if is_computer { Icon::Computer } else { Icon::Cup }, disc);
    }

    fn side(&self, game: &Junqi) -> (Type, &'static str) {
        let colour = game.view().colour(self.seat);
        let side = self.away.unwrap_or(colour.map_or("junqi-no-colour", names::colour));
        (body(14.0).tone(colour.map_or(Tone::Muted, tone_of)), side)
    }

    fn clock(&self, ui: &mut Ui, game: &Junqi, height: f32) {
        // Of the game's time and the move's, the one that will run out first, once that is near.
        let move_time = self.move_time.filter(|_| self.is_to_move(game));
        let pressing = move_time.filter(|&left| left < SHORT_OF_TIME || self.time.is_none());
        let Some(time) = self.time.into_iter().chain(pressing).min() else { return };
        let (rect, colours) = (ui.allocate_space(vec2(68.0, height)).1, ui.colours());
        let (fill, ink) = match self.is_to_move(game) {
            true if time
                < if self.time == Some(time) { SHORT_OF_TIME } else { SHORT_OF_TIME / 2 } =>
            {
                (colours.red, colours.on_accent)
            }
            true => (colours.accent, colours.on_accent),
            false => (colours.well, colours.muted),
        };
        ui.painter().rect_filled(rect, 8, fill);
        ui.write(rect, Align::Center, bold(20.0).tint(ink), format::clock(time + 999));
    }
}
