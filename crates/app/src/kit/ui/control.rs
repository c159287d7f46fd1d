//! What every control has in common: a name and a role, a click's sound and a focus ring.

use bevy_egui::egui::{self, CursorIcon, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};

use super::canvas::Shared;
use super::paint::Paint;
use super::style::Themed;
use crate::kit::text::Phrase;

/// What a screen reader, or a test, is told that a control is.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Button,
    /// One of several, and whether it is the chosen one.
    Choice(bool),
    Switch(bool),
    Slider(f64),
}

/// A place that the pointer and the keyboard can press.
pub(crate) fn pressable(ui: &mut Ui, rect: Rect, role: Role, name: impl Into<Phrase>) -> Response {
    let response = control(ui, rect, Sense::click(), role, name.into());
    if response.clicked() {
        Shared::with(ui.ctx(), |shared| shared.clicked = true);
    }
    response
}

/// A control that senses nothing is disabled.
pub(super) fn control(ui: &mut Ui, rect: Rect, sense: Sense, role: Role, name: Phrase) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let (response, enabled) =
        (ui.interact(rect, id, sense), sense.interactive() && ui.is_enabled());
    let (language, to_egui) = Shared::with(ui.ctx(), |it| (it.language, it.to_egui));
    // This is called only while something reads the screen.
    response.widget_info(|| match (role, language.say(&name)) {
        (Role::Button, name) => WidgetInfo::labeled(WidgetType::Button, enabled, name),
        (Role::Choice(on), name) => {
            WidgetInfo::selected(WidgetType::RadioButton, enabled, on, name)
        }
        (Role::Switch(on), name) => WidgetInfo::selected(WidgetType::Checkbox, enabled, on, name),
        (Role::Slider(value), name) => WidgetInfo::slider(enabled, value, name),
    });
    // egui reports the place on our layer, which a host may have moved.
    ui.ctx().accesskit_node_builder(id, |node| {
        let [x0, y0, x1, y1] = corners(to_egui * rect);
        node.set_bounds(egui::accesskit::Rect { x0, y0, x1, y1 });
    });
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

fn corners(rect: Rect) -> [f64; 4] {
    [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from)
}

pub(super) fn has_keyboard(ui: &Ui, response: &Response) -> bool {
    ui.memory(|memory| memory.has_focus(response.id))
        && Shared::with(ui.ctx(), |it| it.key_frame.is_some())
}

/// Shows that a control has the keyboard, and brings it into view.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, radius: u8) {
    if has_keyboard(ui, response) {
        ui.outline(response.rect.expand(4.0), radius + 4, 2.0, ui.colours().accent);
        // An arrow moves the focus at the end of a frame, and by the next the key may be up again.
        let key_frame = Shared::with(ui.ctx(), |it| it.key_frame);
        let follows_key = key_frame.is_some_and(|it| ui.ctx().cumulative_frame_nr() <= it + 1);
        if follows_key && !ui.clip_rect().contains_rect(response.rect) {
            ui.scroll_to_rect(response.rect.expand(8.0), None);
        }
    }
}
