//! A seat's badge, and pieces as small chips in its colour.

use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::siguo::Seat;

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::siguo::names;
use crate::siguo::view::{ink_on, seat_colour};

pub(super) fn badge(ui: &mut Ui, side: f32, seat: Seat) {
    let rect = ui.square(side);
    ui.painter().rect_filled(rect, side / 5.0, seat_colour(seat));
    let style = if side > 30.0 { title(side * 0.56) } else { bold(13.0) };
    ui.write(rect, Align::Center, style.tint(ink_on(seat)), names::initial(seat));
}

/// Chips on as many lines as they need. One that is not certain has only an outline.
pub(super) fn chips(ui: &mut Ui, seat: Seat, chips: impl IntoIterator<Item = (Phrase, bool)>) {
    const GAP: f32 = 4.0;
    let (style, mut rest) = (bold(13.0), Rect::NOTHING);
    for (words, is_certain) in chips {
        let size = ui.measure(style, words.clone()) + vec2(12.0, 3.0);
        if rest.width() < size.x {
            rest = ui.row(size.y);
        }
        let chip = rest.with_max_x(rest.left() + size.x);
        rest.min.x = chip.right() + GAP;
        if is_certain {
            ui.painter().rect_filled(chip, 5, seat_colour(seat));
        } else {
            ui.outline(chip, 5, 1.5, seat_colour(seat).lerp_to_gamma(ui.colours().text, 0.3));
        }
        ui.write(
            chip,
            Align::Center,
            if is_certain { style.tint(ink_on(seat)) } else { style },
            words,
        );
    }
}
