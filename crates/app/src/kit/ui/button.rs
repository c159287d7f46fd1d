//! Buttons.

use bevy_egui::egui::{Align, Color32, CursorIcon, Rect, Response, Sense, Ui, vec2};

use super::canvas::Shared;
use super::cut::Cut;
use super::icon::Icon;
use super::paint::Paint;
use super::readout::Readouts;
use super::rows::Rows;
use super::theme::{self, body, bold};
use super::words::Words;
use crate::kit::text::Phrase;

/// A button.
pub(crate) struct Button {
    label: Phrase,
    icon: Option<Icon>,
    look: Look,
    /// Only the icon shows, and the label is its tooltip.
    bare: bool,
    enabled: bool,
    first_focus: bool,
    on_paper: bool,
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

impl Button {
    pub(crate) fn new(label: impl Into<Phrase>) -> Self {
        let (label, look) = (label.into(), Look::Secondary);
        Self {
            label,
            icon: None,
            look,
            bare: false,
            enabled: true,
            first_focus: false,
            on_paper: false,
        }
    }

    /// An icon with a tooltip.
    pub(crate) fn square(icon: Icon, tooltip: impl Into<Phrase>) -> Self {
        Self { bare: true, ..Self::new(tooltip).icon(icon) }
    }

    /// An icon with a tooltip and no plate, as in the top bar.
    pub(crate) fn tool(icon: Icon, tooltip: impl Into<Phrase>) -> Self {
        Self::square(icon, tooltip).quiet()
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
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

    pub(crate) fn on_paper(self) -> Self {
        Self { on_paper: true, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Takes the keyboard whenever nothing else has it. Of several, the first drawn wins.
    pub(crate) fn first_focus(self) -> Self {
        Self { first_focus: true, ..self }
    }

    /// Draws buttons, each in its rectangle, and gives the value of the one that was pressed.
    pub(crate) fn any<T>(
        ui: &mut Ui,
        keys: impl IntoIterator<Item = (Self, Rect, T)>,
    ) -> Option<T> {
        keys.into_iter()
            .fold(None, |found, (key, rect, it)| key.show(ui, rect).then_some(it).or(found))
    }

    /// Draws the button as the next row, and says whether it was pressed.
    pub(crate) fn row(self, ui: &mut Ui) -> bool {
        let rect = ui.row(44.0);
        self.show(ui, rect)
    }

    /// Draws the button, and says whether it was pressed.
    pub(crate) fn show(self, ui: &mut Ui, rect: Rect) -> bool {
        let response = pressable(ui, rect, self.enabled);
        if self.first_focus
            && self.enabled
            && ui.is_enabled()
            && ui.memory(|it| it.focused().is_none())
        {
            response.request_focus();
        }
        let down = self.enabled && response.is_pointer_button_down_on();
        let hover =
            ui.animate_bool_with_time(response.id, self.enabled && response.hovered(), 0.08);
        let face = rect.translate(vec2(0.0, if down { 2.0 } else { 0.0 }));
        let ink = self.paint_plate(ui, face, if down { -0.08 } else { hover * 0.08 });
        ui.focus_ring(&response, 8, if self.on_paper { theme::PINE } else { theme::JADE });
        if self.bare && (response.hovered() || has_keyboard(ui, &response)) && !self.first_focus {
            ui.tooltip(rect, self.label.clone());
        }
        self.paint_label(ui, face, ink);
        response.clicked()
    }

    /// Paints the plate, lightened or darkened by `light`, and gives the colour of its label.
    fn paint_plate(&self, ui: &Ui, face: Rect, light: f32) -> Color32 {
        let lit = |colour: Color32, extra: f32| {
            let towards = if light + extra < 0.0 { Color32::BLACK } else { Color32::WHITE };
            colour.lerp_to_gamma(towards, (light + extra).abs())
        };
        let (ground, edge, plain, faint) = match self.on_paper {
            true => (
                theme::SHADE,
                theme::SOFT.lerp_to_gamma(theme::SHADE, 0.3),
                theme::INK,
                theme::SOFT,
            ),
            false => (
                theme::PANEL,
                theme::LINE,
                theme::TEXT,
                theme::MUTED.lerp_to_gamma(theme::PANEL, 0.3),
            ),
        };
        let glow = || {
            if light != 0.0 {
                ui.plate(
                    face,
                    8,
                    lit(ground, light * 2.0 * f32::from(self.on_paper)),
                    lit(ground, 0.0),
                );
            }
        };
        match (self.look, self.on_paper) {
            (Look::Quiet, _) if !self.enabled => faint,
            _ if !self.enabled => {
                ui.outline(face, 8, 1.0, edge);
                faint
            }
            (Look::Primary, on_paper) => {
                let fill = if on_paper { theme::PINE } else { theme::JADE };
                ui.plate(face, 8, lit(fill, -0.25), lit(fill, -0.25));
                ui.plate(
                    face.with_max_y(face.bottom() - 2.0),
                    8,
                    lit(fill, 0.07),
                    lit(fill, -0.03),
                );
                if on_paper { theme::PORCELAIN } else { theme::GROUND }
            }
            (Look::Secondary, false) => {
                ui.plate(face, 8, lit(theme::RAISED, 0.03), lit(theme::RAISED, 0.0));
                ui.outline(face, 8, 1.0, lit(theme::RAISED, 0.09));
                plain
            }
            (Look::Secondary, true) => {
                glow();
                ui.outline(face, 8, 1.0, edge);
                plain
            }
            (Look::Danger, _) => {
                glow();
                ui.outline(face, 8, 1.0, theme::CORAL.lerp_to_gamma(ground, 0.3));
                theme::CORAL
            }
            (Look::Quiet | Look::Link, _) => {
                glow();
                plain
            }
        }
    }

    fn paint_label(self, ui: &Ui, face: Rect, ink: Color32) {
        if let Some(icon) = self.icon.filter(|_| self.bare) {
            return ui.icon(face, if self.look == Look::Quiet { 24.0 } else { 20.0 }, icon, ink);
        }
        let size = if face.height() < 36.0 { 14.0 } else { 16.0 };
        let style = if self.look == Look::Quiet { body(size) } else { bold(size) }.tint(ink);
        let lead = if self.icon.is_some() { 26.0 } else { 0.0 };
        let label = ui.say(self.label);
        let width = ui.line(style, label.clone(), face.width() - 12.0 - lead).size().x;
        let mut rest = face.at_most(width + lead, face.height());
        if let Some(icon) = self.icon {
            let ink = if self.look == Look::Link { theme::GOLD } else { ink };
            ui.icon(rest.cut_left(20.0, 6.0), 20.0, icon, ink);
        }
        ui.write(rest.with_max_x(face.right() - 6.0), Align::LEFT, style, label);
    }
}

/// A place that the pointer and the keyboard can press, with the click's sound.
pub(crate) fn pressable(ui: &mut Ui, rect: Rect, enabled: bool) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let response = ui.interact(rect, id, if enabled { Sense::click() } else { Sense::hover() });
    if response.clicked() {
        Shared::with(ui.ctx(), |shared| shared.clicked = true);
    }
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

fn has_keyboard(ui: &Ui, response: &Response) -> bool {
    response.has_focus() && Shared::with(ui.ctx(), |shared| shared.keyboard)
}
