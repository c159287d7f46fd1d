//! The frame of a dialog: in the middle of the screen, or in portrait at its foot.

use bevy_egui::egui::{Color32, Rect, Sense, Ui, vec2};

use super::button::Button;
use super::divide::Divide;
use super::flow::{Flow, last_length, note_length};
use super::icon::Icon;
use super::paint::{Paint, surface};
use super::style::{Themed, title};
use super::words::Words;
use crate::kit::dialog::Dialog;
use crate::kit::stage::{Form, Stage};

fn head_and_padding(ui: &Ui, stage: &Stage) -> (f32, f32) {
    let spacing = ui.theme().spacing;
    if stage.is_phone() { (56.0, spacing.gutter) } else { (64.0, spacing.padding) }
}

fn largest_frame(stage: &Stage) -> Rect {
    match stage.form() {
        Form::Portrait => stage.area.with_min_y(stage.bar().bottom()),
        _ => stage.area.shrink(if stage.is_phone() { 4.0 } else { 16.0 }),
    }
}

pub(super) fn tallest_contents(ui: &Ui, stage: &Stage) -> f32 {
    let (head, padding) = head_and_padding(ui, stage);
    (largest_frame(stage).height() - head - padding - 1.0).floor()
}

/// Gives what `contents` returned, and whether the player closed the dialog.
pub(super) fn dialog<R>(
    ui: &mut Ui,
    stage: &Stage,
    (dialog, is_unasked): (Dialog, bool),
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let (room, spacing) = (stage.area, ui.theme().spacing);
    ui.painter().rect_filled(room, 0, Color32::from_black_alpha(190));
    let veil = ui.interact(room, ui.id().with("veil"), Sense::CLICK);

    let (head, padding) = head_and_padding(ui, stage);
    let height = head + last_length(ui, ui.id()).unwrap_or(room.height()) + padding;
    let (frame, behind);
    if stage.form() == Form::Portrait {
        frame = room.with_min_y((room.bottom() - height).max(largest_frame(stage).top()));
        behind = frame.with_max_y(frame.bottom() + f32::from(spacing.panel_radius));
    } else {
        frame = largest_frame(stage).at_most(width, height);
        behind = frame;
    }
    ui.interact(frame, ui.id().with("frame"), Sense::CLICK);
    ui.shadow(behind, spacing.panel_radius);
    ui.painter().add(surface(ui, behind, spacing.panel_radius));

    let inside = frame.shrink2(vec2(padding, 0.0)).with_max_y(frame.bottom() - padding);
    let (top, body) = inside.split_top_bottom_at_y(inside.top() + head);
    let close = Rect::from_center_size(top.right_center() - vec2(14.0, 0.0), vec2(44.0, 44.0));
    ui.inside(top.with_max_x(close.left())).across(head, |ui| ui.text(title(24.0), dialog.0));
    let (answer, needed) =
        ui.scrolling(body, "contents", false, |ui| (contents(ui), ui.min_rect().height()));
    note_length(ui, ui.id(), needed);
    // It comes last, so that a button of the contents has the first claim to the keyboard.
    let closed = Button::tool(Icon::Close, "kit-close").first_focus().at(ui, close);
    // A tap beside a dialog that opened by itself was meant for the game.
    (answer, closed || veil.clicked() && stage.is_phone() && !is_unasked)
}
