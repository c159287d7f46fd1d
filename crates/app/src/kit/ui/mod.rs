//! The theme, the widgets and the screens that all games share.
//!
//! Everything is drawn on one egui layer of our own, in a style of our own, so a host's egui is
//! left as it was. Layout is by cutting rectangles, which needs no second pass.

mod backdrop;
mod button;
mod canvas;
mod chart;
mod choice;
mod cut;
mod fcitx;
mod field;
mod fonts;
mod frame;
mod icon;
mod keys;
mod lines;
mod menus;
mod notices;
mod paint;
mod pass;
mod readout;
mod records;
mod rows;
mod screen;
mod slider;
mod system_fonts;
pub(crate) mod theme;
mod top_bar;
mod words;

use bevy::prelude::*;

// Not in the prelude, where it would clash with Bevy's own in a host that has bevy_ui.
pub(crate) use button::Button;
pub(crate) use canvas::{Canvas, UiSystems, add_panel};
pub(crate) use records::RecordsPage;

/// What a file of panels uses.
pub(crate) mod prelude {
    pub(crate) use bevy_egui::egui::{self, Align, Color32, Ui};

    pub(crate) use super::button::pressable;
    pub(crate) use super::chart::Chart;
    pub(crate) use super::choice::{Choices, Setting};
    pub(crate) use super::cut::Cut;
    pub(crate) use super::field::Field;
    pub(crate) use super::icon::Icon;
    pub(crate) use super::paint::Paint;
    pub(crate) use super::readout::Readouts;
    pub(crate) use super::records::{RecordRow, pager, results_footer};
    pub(crate) use super::rows::Rows;
    pub(crate) use super::screen::Screen;
    pub(crate) use super::slider::playback_controls;
    pub(crate) use super::theme::{self, body, bold, caption, title};
    pub(crate) use super::top_bar::TopBar;
    pub(crate) use super::words::Words;
    pub(crate) use super::{UiSystems, add_panel};
    pub(crate) use crate::kit::text::format;
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pass::plugin,
        keys::plugin,
        fcitx::plugin,
        system_fonts::plugin,
        backdrop::plugin,
        top_bar::plugin,
        menus::plugin,
        notices::plugin,
        records::plugin,
    ));
}
