//! Each person is shown as a teacup.

use crate::kit::ui::prelude::*;

/// A person's teacup, whose colour is the same on every screen.
pub(super) fn teacup(ui: &mut Ui, size: f32, name: &str) {
    let colours = ui.theme().people;
    let icon =
        if teahouse_net::computer_level(name).is_some() { Icon::Computer } else { Icon::Cup };
    ui.avatar(size, icon, colours[crc32fast::hash(name.as_bytes()) as usize % colours.len()]);
}

/// The ring that stands where a teacup would.
pub(super) fn free_seat(ui: &mut Ui) {
    let (disc, colours) = (ui.square(44.0), ui.colours());
    ui.painter().circle_stroke(
        disc.center(),
        21.0,
        (1.5, colours.line.lerp_to_gamma(colours.muted, 0.4)),
    );
    ui.icon(disc, 18.0, Icon::Plus, colours.muted);
}
