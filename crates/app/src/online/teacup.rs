//! Each person is shown as a teacup.

use crate::kit::ui::prelude::*;

/// A person's teacup, whose colour is the same on every screen.
pub(super) fn teacup(ui: &mut Ui, size: f32, name: &str) {
    let colours = ui.theme().people;
    ui.avatar(size, Icon::Cup, colours[crc32fast::hash(name.as_bytes()) as usize % colours.len()]);
}
