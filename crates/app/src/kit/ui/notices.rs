//! The notice at the foot of the screen, and the tooltip over everything.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::canvas::{Shared, UiSystems, add_panel};
use super::control::{Role, control};
use super::icon::Icon;
use super::paint::Paint;
use super::readout::show_tooltip;
use super::screen::Screen;
use super::style::{Themed, body};
use super::words::Words;
use crate::kit::clock::Now;
use crate::kit::notice::{Notice, Notices};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Notices, draw_notice);
}

fn draw_notice(screen: Screen, mut notices: ResMut<Notices>, time: Res<Time<Now>>) {
    let (mut ui, area) = (screen.front("notice"), screen.stage.area);
    ui.set_on_paper();
    if let Some(notice) = notices.show(time.elapsed()) {
        let colours = ui.colours();
        let (icon, accent, phrase) = match notice.clone() {
            Notice::Done(phrase) => (Icon::Check, colours.accent, phrase),
            Notice::Problem(phrase) => (Icon::Warning, colours.red, phrase),
        };
        let text = ui.wrapped(body(15.0), phrase.clone(), (area.width() - 84.0).min(560.0));
        let size = text.size() + vec2(68.0, 24.0);
        // On a phone the thumbs are at the foot.
        let middle = match screen.stage.is_phone() {
            true => area.center_top() + vec2(0.0, 52.0 + size.y / 2.0),
            false => area.center_bottom() - vec2(0.0, 24.0 + size.y / 2.0),
        };
        let rect = Rect::from_center_size(middle, size);
        ui.shadow(rect, 12);
        ui.plate(rect, 12, colours.well, colours.fill);
        ui.icon(rect.with_max_x(rect.left() + 48.0), 22.0, icon, accent);
        ui.put_text(rect.min + vec2(48.0, 12.0), text);
        Shared::with(ui.ctx(), |shared| shared.covers.push(rect));
        if control(&mut ui, rect, bevy_egui::egui::Sense::CLICK, Role::Button, phrase).clicked() {
            notices.dismiss();
        }
    }
    show_tooltip(&ui);
}
