//! Buttons. They are our own because egui's have no gradient, and no icon above the label.

use bevy_egui::egui::{Align, Color32, Rect, Sense, Ui, Vec2, vec2};

use super::canvas::Shared;
use super::control::{Role, control, focus_ring, has_keyboard, pressable};
use super::divide::Divide;
use super::flow::Flow;
use super::icon::Icon;
use super::paint::Paint;
use super::readout::Readouts;
use super::style::{FINGER, Themed, Type, body, bold};
use super::words::Words;
use crate::kit::text::{Phrase, phrase};

/// The width of an icon and the space after it.
const ICON_ROOM: f32 = 26.0;

pub(crate) struct Button {
    label: Phrase,
    /// What the button acts on, where several have the same label.
    subject: Option<Phrase>,
    icon: Option<Icon>,
    look: Look,
    content: Content,
    enabled: bool,
    first_focus: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Primary,
    Secondary,
    Danger,
    /// No plate until the pointer is over it.
    Quiet,
    /// Quiet, but bold and with a golden icon.
    Link,
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Beside,
    /// The icon is above the label.
    Stacked,
    /// The label is a tooltip.
    IconOnly,
}

impl Button {
    pub(crate) fn new(label: impl Into<Phrase>) -> Self {
        let (label, look, content) = (label.into(), Look::Secondary, Content::Beside);
        Self { label, subject: None, icon: None, look, content, enabled: true, first_focus: false }
    }

    /// An icon with a tooltip.
    pub(crate) fn square(icon: Icon, tooltip: impl Into<Phrase>) -> Self {
        Self { content: Content::IconOnly, ..Self::new(tooltip).icon(icon) }
    }

    /// An icon with a tooltip and no plate, as in the top bar.
    pub(crate) fn tool(icon: Icon, tooltip: impl Into<Phrase>) -> Self {
        Self::square(icon, tooltip).quiet()
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn without_label_if(self, bare: bool) -> Self {
        Self { content: if bare { Content::IconOnly } else { self.content }, ..self }
    }

    pub(crate) fn stacked(self) -> Self {
        Self { content: Content::Stacked, ..self }
    }

    /// Puts `subject` before the label in the button's accessible name.
    pub(crate) fn of(self, subject: impl Into<Phrase>) -> Self {
        Self { subject: Some(subject.into()), ..self }
    }

    pub(crate) fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub(crate) fn primary_if(self, primary: bool) -> Self {
        Self { look: if primary { Look::Primary } else { self.look }, ..self }
    }

    pub(crate) fn danger(self) -> Self {
        Self { look: Look::Danger, ..self }
    }

    pub(crate) fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub(crate) fn link(self) -> Self {
        Self { look: Look::Link, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Takes the keyboard whenever nothing else has it. Of several, the first drawn wins.
    pub(crate) fn first_focus(self) -> Self {
        Self { first_focus: true, ..self }
    }

    /// Draws the button next, and says whether it was pressed. In a column it takes the whole width.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let mut size = self.size(ui);
        if ui.layout().is_vertical() {
            size = vec2(ui.available_width().max(0.0), FINGER);
        } else if self.content == Content::Beside {
            size.x += 12.0;
        }
        let rect = ui.allocate_space(size).1;
        self.at(ui, rect)
    }

    /// Draws each button next, and gives the value of the one that was pressed.
    pub(crate) fn each<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Self, T)>) -> Option<T> {
        buttons.into_iter().filter_map(|(it, value)| it.show(ui).then_some(value)).last()
    }

    /// Draws buttons side by side, on as many lines as their labels need, and gives the value of
    /// the one that was pressed.
    pub(crate) fn bar<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Self, T)>) -> Option<T> {
        let mut buttons = Vec::from_iter(buttons);
        let (count, gap) = (buttons.len(), ui.spacing().item_spacing.x);
        let fitting = |buttons: &[(Self, T)]| {
            let size = buttons.iter().fold(Vec2::ZERO, |size, it| size.max(it.0.size(ui)));
            (((ui.available_width() + gap) / (size.x + gap)).max(1.0) as usize, size.y)
        };
        // A finger cannot hover, so every label shows, and under its icon it takes less room.
        if ui.is_for_fingers() && buttons.iter().all(|it| it.0.icon.is_some()) {
            let hides_labels = buttons.iter().any(|it| it.0.content == Content::IconOnly);
            if hides_labels || fitting(&buttons).0 < count {
                buttons.iter_mut().for_each(|it| it.0.content = Content::Stacked);
            }
        }
        let (most, height) = fitting(&buttons);
        let (mut pressed, mut buttons) = (None, buttons.into_iter());
        for lines_left in (1..=count.div_ceil(most)).rev() {
            let (row, across) = (ui.row(height), buttons.len().div_ceil(lines_left));
            for (index, (button, value)) in buttons.by_ref().take(across).enumerate() {
                if button.at(ui, row.column(index, across, gap)) {
                    pressed = Some(value);
                }
            }
        }
        pressed
    }

    /// The least size that shows all of it.
    fn size(&self, ui: &Ui) -> Vec2 {
        let label = || ui.measure(self.label_type(), self.label.clone());
        let size = match self.content {
            Content::Beside if self.icon.is_some() => vec2(label().x + ICON_ROOM + 16.0, 40.0),
            Content::Beside => vec2(label().x + 16.0, 40.0),
            Content::Stacked => vec2(label().x + 8.0, 52.0),
            Content::IconOnly => Vec2::splat(36.0),
        };
        size.max(Vec2::splat(ui.target()))
    }

    fn name(&self) -> Phrase {
        match self.subject.clone() {
            Some(subject) => phrase!("kit-pair", first = subject, second = self.label.clone()),
            None => self.label.clone(),
        }
    }

    /// Draws the button in a given place, and says whether it was pressed.
    pub(crate) fn at(self, ui: &mut Ui, rect: Rect) -> bool {
        let response = match self.enabled {
            true => pressable(ui, rect, Role::Button, self.name()),
            false => control(ui, rect, Sense::hover(), Role::Button, self.name()),
        };
        let usable = self.enabled && ui.is_enabled();
        if self.first_focus && usable && ui.memory(|it| it.focused().is_none()) {
            response.request_focus();
        }
        let hover = ui.animate_bool_with_time(response.id, usable && response.hovered(), 0.08);
        let is_pointed_at = response.hovered() || has_keyboard(ui, &response);
        if self.content == Content::IconOnly && is_pointed_at && !self.first_focus {
            ui.tooltip(rect, self.label.clone());
        }
        focus_ring(ui, &response, ui.theme().spacing.button_radius);
        self.paint(ui, rect, usable && response.is_pointer_button_down_on(), hover);
        response.clicked()
    }

    /// Draws a button that acts for as long as it is held. egui follows only one finger, so its
    /// presses come from the input module, as `HeldButton` events with this `id`.
    pub(crate) fn held(self, ui: &mut Ui, rect: Rect, id: usize, is_down: bool) {
        control(ui, rect, Sense::CLICK, Role::Button, self.name());
        // A thumb that lands between two buttons has meant one of them.
        Shared::with(ui.ctx(), |shared| shared.held_buttons.push((rect.expand(4.0), id)));
        self.paint(ui, rect, is_down, 0.0);
    }

    fn paint(self, ui: &Ui, rect: Rect, is_down: bool, hover: f32) {
        let face = rect.translate(vec2(0.0, if is_down { 2.0 } else { 0.0 }));
        let ink = self.paint_plate(ui, face, if is_down { -0.08 } else { hover * 0.08 });
        self.paint_label(ui, face, ink);
    }

    /// Paints the plate, lightened or darkened by `light`, and gives the colour of its label.
    fn paint_plate(&self, ui: &Ui, face: Rect, light: f32) -> Color32 {
        let (colours, radius) = (ui.colours(), ui.theme().spacing.button_radius);
        let lit = |colour: Color32, extra: f32| {
            let towards = if light + extra < 0.0 { Color32::BLACK } else { Color32::WHITE };
            colour.lerp_to_gamma(towards, (light + extra).abs())
        };
        let faint = colours.muted.lerp_to_gamma(colours.fill, 0.3);
        if light != 0.0 {
            ui.painter().rect_filled(
                face,
                radius,
                lit(colours.fill, light * f32::from(ui.is_on_paper())),
            );
        }
        match self.look {
            Look::Quiet if !self.enabled => return faint,
            _ if !self.enabled => {
                ui.outline(face, radius, 1.0, colours.line);
                return faint;
            }
            Look::Primary => {
                let top = face.with_max_y(face.bottom() - 2.0);
                ui.painter().rect_filled(face, radius, lit(colours.accent, -0.25));
                ui.plate(top, radius, lit(colours.accent, 0.07), lit(colours.accent, -0.03));
                return colours.on_accent;
            }
            Look::Danger => {
                ui.outline(face, radius, 1.0, colours.red.lerp_to_gamma(colours.fill, 0.3));
                return colours.red;
            }
            Look::Secondary if ui.is_on_paper() => ui.outline(face, radius, 1.0, faint),
            Look::Secondary => {
                ui.plate(face, radius, lit(colours.raised, 0.03), lit(colours.raised, 0.0));
                ui.outline(face, radius, 1.0, lit(colours.line, 0.06));
            }
            Look::Quiet | Look::Link => {}
        }
        colours.text
    }

    fn label_type(&self) -> Type {
        let size = if self.content == Content::Stacked { 13.0 } else { 16.0 };
        if self.look == Look::Quiet { body(size) } else { bold(size) }
    }

    fn paint_label(self, ui: &Ui, face: Rect, ink: Color32) {
        let (style, room) = (self.label_type().tint(ink), face.shrink2(vec2(4.0, 0.0)));
        let tint = if self.look == Look::Link { ui.colours().gold } else { ink };
        let Some(icon) = self.icon else {
            ui.write(room, Align::Center, style, self.label);
            return;
        };
        match self.content {
            Content::IconOnly => {
                let size = if self.look == Look::Quiet { 24.0 } else { 20.0 };
                ui.icon(face, (face.height() * 0.4).clamp(size, 32.0), icon, ink);
            }
            Content::Stacked => {
                let room = room.at_most(f32::INFINITY, 46.0);
                ui.icon(room.line(0, 2, 0.0), 20.0, icon, tint);
                ui.write(room.line(1, 2, 0.0), Align::Center, style, self.label);
            }
            Content::Beside => {
                let room = room
                    .at_most(ui.measure(style, self.label.clone()).x + ICON_ROOM, face.height());
                ui.icon(room.with_max_x(room.left() + 20.0), 20.0, icon, tint);
                ui.write(room.with_min_x(room.left() + ICON_ROOM), Align::LEFT, style, self.label);
            }
        }
    }
}
