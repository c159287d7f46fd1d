//! One game's card.

use bevy::prelude::World;
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Rect, TextureId, pos2, vec2};

use crate::kit::play::Listing;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

const PICTURE: egui::Vec2 = vec2(352.0, 248.0);

/// A tall card has its picture on top, a wide one at the left. Gives the way to open the game.
pub(super) fn draw(
    ui: &mut Ui,
    rect: Rect,
    listing: &Listing,
    picture: TextureId,
    first: bool,
) -> Option<fn(&mut World)> {
    ui.shadow(rect, 16);
    ui.paper(rect);
    let mut rest = rect.shrink(8.0);
    let (frame, mut words, record, buttons);
    if rect.width() > rect.height() * 1.5 {
        frame = rest.cut_left(rest.height() * PICTURE.x / PICTURE.y, 16.0);
        rest = rest
            .shrink2(vec2(0.0, 4.0))
            .with_max_x(rest.right() - 8.0)
            .at_most(f32::INFINITY, 112.0);
        words = rest.cut_top(60.0, 0.0);
        let mut foot = rest.cut_bottom(40.0, 0.0);
        buttons = foot.cut_right(264.0, 16.0);
        record = foot;
    } else {
        frame = rest.cut_top(rest.height() - 216.0, 12.0);
        rest = rest.shrink2(vec2(16.0, 0.0));
        words = rest.cut_top(68.0, 8.0);
        ui.hairline(rest.cut_top(16.0, 4.0), theme::CREASE);
        (record, buttons) = (rest.cut_top(32.0, 12.0), rest.cut_top(48.0, 0.0));
    }
    let seen = frame.size() / PICTURE / (frame.size() / PICTURE).max_elem();
    let part = Rect::from_center_size(pos2(0.5, 0.5), seen);
    ui.painter().add(RectShape::filled(frame, 10, Color32::WHITE).with_texture(picture, part));

    let name = words.cut_top(words.height() - 26.0, 0.0);
    ui.write(name, Align::LEFT, title(28.0).tint(theme::INK), listing.card.title);
    ui.write(
        name.translate(vec2(0.0, 3.0)),
        Align::RIGHT,
        title(16.0).tint(theme::SOFT),
        listing.card.subtitle,
    );
    ui.write(words, Align::LEFT, body(14.0).tint(theme::SOFT), listing.card.blurb);
    headline(ui, record, listing);
    choose(ui, buttons, listing, first)
}

fn headline(ui: &Ui, mut rect: Rect, listing: &Listing) {
    let (label, figure) = listing.headline.clone();
    ui.icon(rect.cut_left(20.0, 8.0), 20.0, Icon::Trophy, theme::AMBER);
    let taken = ui.write(rect, Align::RIGHT, bold(20.0).tint(theme::INK), figure);
    rect.cut_right(taken.width(), 8.0);
    ui.write(rect, Align::LEFT, body(14.0).tint(theme::SOFT), label);
}

fn choose(ui: &mut Ui, mut rect: Rect, listing: &Listing, first: bool) -> Option<fn(&mut World)> {
    let main = |label| {
        let button = Button::new(label).icon(Icon::Play).primary().on_paper();
        if first { button.first_focus() } else { button }
    };
    if !listing.can_continue {
        return Button::any(ui, [(main("kit-play"), rect, listing.set_up)]);
    }
    let new = rect.cut_right(rect.width() * 0.35, 8.0);
    Button::any(
        ui,
        [
            (main("kit-continue"), rect, listing.resume),
            (Button::new("kit-play").on_paper(), new, listing.set_up),
        ],
    )
}
