//! One game's card.

use bevy::prelude::World;
use bevy_egui::egui::{TextureId, vec2};

use crate::kit::play::Listing;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

const PICTURE: egui::Vec2 = vec2(352.0, 248.0);

pub(super) struct GameCard<'a> {
    pub listing: &'a Listing,
    pub picture: TextureId,
    pub is_first: bool,
}

/// The way to open a game.
type Opener = fn(&mut World);

impl GameCard<'_> {
    /// A card with its picture on top. A picture that is taller than `picture_height` is cropped.
    pub(super) fn tall(&self, ui: &mut Ui, picture_height: f32) -> Option<Opener> {
        ui.paper_card(Margin::same(8), |ui| {
            let frame = ui.row(picture_height.min(ui.available_width() * PICTURE.y / PICTURE.x));
            ui.cropped(frame, self.picture, PICTURE);
            let words =
                egui::Frame::NONE.inner_margin(Margin { top: 4, bottom: 12, ..Margin::same(16) });
            let contents = |ui: &mut Ui| {
                // The cards' buttons stay level when a name is set smaller, or a label wraps.
                let name = ui.row(ui.measure(title(28.0), self.listing.card.title).y);
                self.name(&mut ui.inside(name), 28.0);
                ui.add_space(-4.0);
                let is_narrow = ui.available_width() < 260.0;
                let two_lines = 2.0 * ui.measure(body(14.0), self.listing.card.blurb).y + 2.0;
                if is_narrow {
                    ui.vertical(|ui| {
                        ui.set_min_height(two_lines);
                        ui.paragraph(body(14.0).muted(), self.listing.card.blurb);
                    });
                } else {
                    ui.text(body(14.0).muted(), self.listing.card.blurb);
                }
                ui.add_space(6.0);
                ui.rule();
                ui.across(two_lines, |ui| self.headline(ui));
                ui.spacing_mut().interact_size.y = 43.0;
                match <[_; 2]>::try_from(self.buttons()) {
                    // Two labels do not fit beside each other in a narrow card.
                    Ok([(main, resume), (new, set_up)]) if is_narrow => {
                        let row = ui.row(43.0_f32.max(ui.target()));
                        let (left, right) = row.split_left_right_at_x(row.right() - 48.0);
                        let resumes = main.at(ui, left.with_max_x(left.right() - 8.0));
                        let sets_up = new.without_label_if(true).at(ui, right);
                        resumes.then_some(resume).or(sets_up.then_some(set_up))
                    }
                    _ => Button::bar(ui, self.buttons()),
                }
            };
            words.show(ui, contents).inner
        })
    }

    /// A card with its picture at the left. All of it can be pressed.
    pub(super) fn row(&self, ui: &mut Ui, is_narrow: bool) -> Option<Opener> {
        let (card, usual) = (self.listing.card, self.buttons()[0].1);
        let builder = egui::UiBuilder::new().sense(egui::Sense::CLICK);
        let contents = |ui: &mut Ui| {
            let cropped = vec2((ui.available_width() - 280.0).clamp(92.0, 164.0), 116.0);
            let frame = ui.allocate_space(if is_narrow { cropped } else { PICTURE * 0.46 }).1;
            ui.cropped(frame, self.picture, PICTURE);
            ui.add_space(if is_narrow { 2.0 } else { 8.0 });
            let words = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                self.name(ui, if is_narrow { 21.0 } else { 28.0 });
                ui.paragraph(body(if is_narrow { 13.0 } else { 14.0 }).muted(), card.blurb);
                ui.across_from_right(46.0, |ui| {
                    let buttons = self
                        .buttons()
                        .into_iter()
                        .map(|(it, open)| (it.without_label_if(is_narrow), open));
                    let pressed = Button::each(ui, buttons);
                    let (label, figure) = self.listing.headline.clone();
                    ui.rest(|ui| match is_narrow {
                        true => ui.two_lines((body(13.0).muted(), label), (bold(16.0), figure)),
                        false => self.headline(ui),
                    });
                    pressed
                })
            };
            ui.vertical(words).inner
        };
        let drawn = ui.scope_builder(builder, |ui| {
            ui.paper_card(Margin::same(8), |ui| ui.horizontal_top(contents).inner)
        });
        drawn.response.widget_info(|| egui::WidgetInfo::new(egui::WidgetType::Panel));
        drawn.inner.or(drawn.response.clicked().then_some(usual))
    }

    fn name(&self, ui: &mut Ui, size: f32) {
        let (name, aside) = (
            (title(size), self.listing.card.title),
            (title(size * 0.57).muted(), self.listing.card.subtitle),
        );
        match ui.measure(name.0, name.1).x + ui.measure(aside.0, aside.1).x + 8.0
            < ui.available_width()
        {
            true => ui.pair(name, aside),
            false => ui.text(name.0, name.1),
        }
    }

    fn headline(&self, ui: &mut Ui) {
        let (label, figure) = self.listing.headline.clone();
        ui.symbol(20.0, Icon::Trophy, Tone::Gold);
        ui.pair((body(14.0).muted(), label), (bold(20.0), figure));
    }

    fn buttons(&self) -> Vec<(Button, Opener)> {
        let Listing { card, can_continue, resume, set_up, .. } = *self.listing;
        let main = Button::new(if can_continue { "kit-continue" } else { "kit-play" })
            .of(card.title)
            .icon(Icon::Play)
            .primary();
        let main = if self.is_first { main.first_focus() } else { main };
        match can_continue {
            true => vec![
                (main, resume),
                (Button::new("kit-new-game").of(card.title).icon(Icon::Plus), set_up),
            ],
            false => vec![(main, set_up)],
        }
    }
}
