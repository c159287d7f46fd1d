//! The notice at the foot of the screen, and the tooltip over everything.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, vec2};

use super::prelude::*;
use super::readout::show_tooltip;
use crate::kit::clock::Now;
use crate::kit::notice::{Notice, Notices};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Notices, draw_notice);
}

fn draw_notice(screen: Screen, mut notices: ResMut<Notices>, time: Res<Time<Now>>) {
    let ui = screen.front("notice");
    if let Some(notice) = notices.show(time.elapsed()) {
        let (icon, accent, phrase) = match notice.clone() {
            Notice::Done(phrase) => (Icon::Check, theme::PINE, phrase),
            Notice::Problem(phrase) => (Icon::Warning, theme::CINNABAR, phrase),
        };
        let text = ui.wrapped(body(15.0).tint(theme::INK), phrase, 560.0);
        let size = text.size() + vec2(68.0, 24.0);
        let foot = screen.stage.area.center_bottom() - vec2(0.0, 24.0 + size.y / 2.0);
        let rect = Rect::from_center_size(foot, size);
        ui.shadow(rect, 12);
        ui.plate(rect, 12, theme::PORCELAIN, theme::PAPER);
        ui.icon(rect.with_max_x(rect.left() + 48.0), 22.0, icon, accent);
        ui.painter().galley(rect.min + vec2(48.0, 11.0), text, theme::INK);
        if ui.interact(rect, ui.id().with("dismiss"), Sense::CLICK).clicked() {
            notices.dismiss();
        }
    }
    show_tooltip(&ui);
}
