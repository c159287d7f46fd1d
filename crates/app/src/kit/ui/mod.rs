//! The widgets and the screens that all games share.
//!
//! Everything is drawn on one egui layer of our own, in a style of our own, so a host's egui is
//! left as it was. `scaffold.rs` places a game's board, and in its slots widgets flow (`flow.rs`).

mod backdrop;
mod button;
mod canvas;
mod chart;
mod choice;
mod control;
mod divide;
#[cfg(not(target_family = "wasm"))]
mod fcitx;
mod field;
mod flow;
mod fonts;
mod frame;
mod icon;
mod key_rows;
mod keys;
mod lines;
mod menus;
mod notices;
#[cfg(target_family = "wasm")]
mod page_field;
mod paint;
mod pass;
mod picking;
mod players;
mod readout;
mod records;
mod scaffold;
mod screen;
mod setting;
mod sheet;
mod slider;
mod style;
#[cfg_attr(target_family = "wasm", path = "system_fonts_in_browser.rs")]
mod system_fonts;
mod top_bar;
mod words;

use bevy::prelude::*;

// Not in the prelude, where it would clash with Bevy's own in a host that has bevy_ui.
pub(crate) use button::Button;
pub(crate) use canvas::{UiSystems, add_panel};
pub(crate) use key_rows::KeyRows;
pub(crate) use menus::HelpValues;
pub(crate) use players::{HeadToHead, player_name};
pub(crate) use records::RecordsPage;
pub(crate) use screen::UiTextures;

/// What a file of panels uses.
pub(crate) mod prelude {
    pub(crate) use bevy_egui::egui::{self, Align, Color32, Margin, Ui};

    pub(crate) use super::chart::Chart;
    pub(crate) use super::choice::Choices;
    pub(crate) use super::control::{Role, focus_ring, pressable};
    pub(crate) use super::divide::Divide;
    pub(crate) use super::field::Field;
    pub(crate) use super::flow::Flow;
    pub(crate) use super::icon::Icon;
    pub(crate) use super::paint::Paint;
    pub(crate) use super::players::{mark_seat, player_name, take_marked_seats};
    pub(crate) use super::readout::Readouts;
    pub(crate) use super::records::{RecordRow, pager, results_footer};
    pub(crate) use super::scaffold::{Columns, Scaffold, SheetUse, Slot, Stack};
    pub(crate) use super::screen::Screen;
    pub(crate) use super::setting::Setting;
    pub(crate) use super::sheet::{CLOSED_SHEET, sheet};
    pub(crate) use super::slider::playback_controls;
    pub(crate) use super::style::{Themed, Tone, Type, body, bold, caption, title};
    pub(crate) use super::top_bar::TopBar;
    pub(crate) use super::words::Words;
    pub(crate) use super::{UiSystems, add_panel};
    pub(crate) use crate::kit::text::format;
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pass::plugin,
        keys::plugin,
        picking::plugin,
        #[cfg(not(target_family = "wasm"))]
        fcitx::plugin,
        #[cfg(target_family = "wasm")]
        page_field::plugin,
        system_fonts::plugin,
        backdrop::plugin,
        top_bar::plugin,
        menus::plugin,
        notices::plugin,
        records::plugin,
    ));
}
