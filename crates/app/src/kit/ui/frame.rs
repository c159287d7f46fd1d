//! The frame of a dialog.

use bevy_egui::egui::{Align, Color32, Rect, Sense, Ui, vec2};

use super::button::Button;
use super::cut::Cut;
use super::icon::Icon;
use super::paint::Paint;
use super::rows::Rows;
use super::theme::title;
use super::words::Words;
use crate::kit::dialog::Dialog;

const PADDING: f32 = 24.0;
const HEAD: f32 = 64.0;

/// Gives what `contents` returned, and whether the player closed the dialog.
pub(super) fn dialog<R>(
    ui: &mut Ui,
    room: Rect,
    dialog: Dialog,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    ui.painter().rect_filled(room, 0, Color32::from_black_alpha(190));
    ui.interact(room, ui.id().with("veil"), Sense::CLICK);

    // A dialog is as tall as its contents were in the last pass; if they differ, egui goes again.
    let height: f32 = ui.data(|data| data.get_temp(ui.id())).unwrap_or(room.height());
    let frame = room.shrink(16.0).at_most(width, HEAD + height + PADDING);
    ui.shadow(frame, 16);
    ui.panel(frame);
    let mut inside = frame.shrink2(vec2(PADDING, 0.0));
    let mut head = inside.cut_top(HEAD, 0.0);
    inside.cut_bottom(PADDING, 0.0);
    let close = head.cut_right(40.0, 8.0).at_most(40.0, 40.0).translate(vec2(8.0, 0.0));
    ui.write(head, Align::LEFT, title(24.0), dialog.0);

    let (answer, needed) =
        ui.scrolling(inside, "contents", false, |ui| (contents(ui), ui.min_rect().height().ceil()));
    if needed != height {
        ui.data_mut(|data| data.insert_temp(ui.id(), needed));
        ui.ctx().request_discard("a dialog changed its height");
        ui.ctx().request_repaint();
    }
    (answer, Button::tool(Icon::Close, "kit-close").first_focus().show(ui, close))
}
