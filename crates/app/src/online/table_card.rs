//! One open table, as a card or as a row.

use bevy_egui::egui::{Rect, TextureId, vec2};
use teahouse_net::{Client, Game, Listing, Phase, Request};

use super::teacup::{free_seat, teacup};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

const PICTURE: egui::Vec2 = vec2(114.0, 80.0);

pub(super) struct TableCard<'a> {
    pub table: &'a Listing,
    pub client: &'a Client,
    pub name: &'static str,
    pub options: Phrase,
    /// An unknown game has none.
    pub picture: Option<TextureId>,
}

impl TableCard<'_> {
    pub(super) fn tall(self, ui: &mut Ui) -> Option<Request> {
        let players = &self.table.players;
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.across_from_right(28.0, |ui| {
            ui.text(body(12.0).muted(), phrase!("online-table-number", number = self.table.id));
            ui.rest(|ui| ui.text(title(20.0), self.name));
        });
        let seats = ui.row(90.0);
        let picture = seats.at_most(PICTURE.x, PICTURE.y);
        self.picture.into_iter().for_each(|texture| ui.picture(picture, 8, texture));
        seat(ui, seats.with_max_x(picture.left()), players.first(), 1);
        seat(
            ui,
            seats.with_min_x(picture.right()),
            players.get(1),
            players.len().saturating_sub(1),
        );
        ui.across_from_right(44.0, |ui| {
            let request = self.buttons(ui);
            ui.rest(|ui| ui.two_lines(self.state(), self.details()));
            request
        })
    }

    /// All of the row does what its button does.
    pub(super) fn row(self, ui: &mut Ui, rect: Rect) -> Option<Request> {
        let whole = ui.interact(rect, ui.id().with("row"), egui::Sense::CLICK);
        let inside = rect.shrink(8.0);
        let pressed = ui.inside(inside).across_from_right(inside.height(), |ui| {
            let request = self.buttons(ui);
            ui.rest(|ui| {
                if let Some(picture) = self.picture.filter(|_| ui.available_width() > 210.0) {
                    let frame = ui.square(64.0);
                    ui.cropped(frame, picture, PICTURE);
                }
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.text(title(18.0), self.name);
                    let names = Vec::from_iter(
                        self.table.players.iter().map(|name| ui.say(player_name(name))),
                    );
                    ui.text(body(13.0), names.join(" · "));
                    ui.two_lines(self.state(), self.details());
                });
            });
            request
        });
        pressed.or(whole.clicked().then(|| self.way_in()).flatten().map(|it| it.1))
    }

    /// How to join or watch, if one can.
    fn way_in(&self) -> Option<(Button, Request)> {
        let (table, access) = (self.table.id, self.client.room().access.as_ref());
        let has_room = self.table.players.len() < self.table.game.capacity();
        match self.table.phase {
            _ if self.table.game == Game::Unknown => None,
            _ if self.table.locked && !access.is_some_and(|access| access.is_owner) => None,
            Phase::Waiting if has_room => {
                Some((Button::new("online-sit").primary(), Request::Join { table }))
            }
            _ => Some((Button::new("online-watch").icon(Icon::Eye), Request::Watch { table })),
        }
    }

    /// From the right.
    fn buttons(&self, ui: &mut Ui) -> Option<Request> {
        ui.spacing_mut().item_spacing.x = 6.0;
        let request = Button::each(ui, self.way_in());
        if self.table.locked {
            ui.symbol(22.0, Icon::Lock, Tone::Gold);
        }
        request
    }

    fn state(&self) -> (Type, Phrase) {
        let (tone, phase) = match self.table.phase {
            Phase::Waiting => (Tone::Accent, "online-waiting"),
            Phase::Playing => (Tone::Gold, "online-playing"),
            Phase::Finished => (Tone::Muted, "online-finished"),
        };
        let seats = format!("{}/{}", self.table.players.len(), self.table.game.capacity());
        (bold(14.0).tone(tone), phrase!("kit-pair", first = phase, second = seats))
    }

    fn details(&self) -> (Type, Phrase) {
        let words = match self.table.watchers.len() {
            0 => self.options.clone(),
            count => phrase!(
                "kit-pair",
                first = self.options.clone(),
                second = phrase!("online-watchers", count = count)
            ),
        };
        (body(12.0).muted(), words)
    }
}

/// A seat, which stands for `count` people.
fn seat(ui: &mut Ui, rect: Rect, name: Option<&String>, count: usize) {
    ui.inside(rect.at_most(f32::INFINITY, 70.0)).vertical_centered(|ui| {
        let Some(name) = name else {
            free_seat(ui);
            return ui.text(body(12.0).muted(), "online-free-seat");
        };
        teacup(ui, 44.0, name);
        ui.text(
            body(12.0),
            if count > 1 { phrase!("online-head-count", count = count) } else { player_name(name) },
        );
    });
}
