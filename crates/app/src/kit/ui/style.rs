//! How widgets read the theme. A `Ui` is either dark or on paper, and passes that on to what it holds.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, FontId, Margin, Stroke, Ui, vec2};

use super::canvas::Shared;
use super::fonts::family;
use crate::kit::Allowed;
use crate::kit::stage::{Form, Stage};
use crate::kit::theme::{Face, Palette, Theme};

/// The least size of anything that a finger has to hit.
pub(crate) const FINGER: f32 = 44.0;

/// A colour by its job, which the surface turns into a colour.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Text,
    Muted,
    Accent,
    Gold,
    Red,
    Blue,
    Exact(Color32),
}

/// A face, a size and a tone.
#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub face: Face,
    pub size: f32,
    pub tone: Tone,
}

pub(crate) const fn body(size: f32) -> Type {
    Type { face: Face::Body, size, tone: Tone::Text }
}

pub(crate) const fn bold(size: f32) -> Type {
    Type { face: Face::Bold, ..body(size) }
}

pub(crate) const fn title(size: f32) -> Type {
    Type { face: Face::Title, ..body(size) }
}

/// The small heading over a figure.
pub(crate) const fn caption() -> Type {
    bold(12.0).muted()
}

impl Type {
    pub(crate) const fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) const fn tint(self, colour: Color32) -> Self {
        self.tone(Tone::Exact(colour))
    }

    pub(crate) const fn muted(self) -> Self {
        self.tone(Tone::Muted)
    }

    pub(crate) const fn gold(self) -> Self {
        self.tone(Tone::Gold)
    }
}

pub(crate) trait Themed {
    fn theme(&self) -> Arc<Theme>;
    /// What the host lets the player do.
    fn allowed(&self) -> Allowed;
    /// The colours of the surface that this `Ui` is on.
    fn colours(&self) -> Palette;
    fn colour(&self, tone: Tone) -> Color32;
    fn is_on_paper(&self) -> bool;
    fn set_on_paper(&mut self);
    /// The least size of a control: a finger's on a phone, and less for a mouse.
    fn target(&self) -> f32;
    fn is_for_fingers(&self) -> bool {
        self.target() >= FINGER
    }
}

impl Themed for Ui {
    fn theme(&self) -> Arc<Theme> {
        Shared::with(self.ctx(), |shared| shared.theme.clone())
    }

    fn allowed(&self) -> Allowed {
        Shared::with(self.ctx(), |shared| shared.allowed)
    }

    fn colours(&self) -> Palette {
        let on_paper = self.is_on_paper();
        Shared::with(self.ctx(), |it| if on_paper { it.theme.paper } else { it.theme.dark })
    }

    fn colour(&self, tone: Tone) -> Color32 {
        let colours = self.colours();
        match tone {
            Tone::Text => colours.text,
            Tone::Muted => colours.muted,
            Tone::Accent => colours.accent,
            Tone::Gold => colours.gold,
            Tone::Red => colours.red,
            Tone::Blue => colours.blue,
            Tone::Exact(colour) => colour,
        }
    }

    fn is_on_paper(&self) -> bool {
        !self.visuals().dark_mode
    }

    fn set_on_paper(&mut self) {
        let (paper, visuals) = (self.theme().paper, self.visuals_mut());
        (visuals.dark_mode, visuals.text_cursor.stroke.color) = (false, paper.accent);
        visuals.weak_text_color = Some(paper.muted);
    }

    fn target(&self) -> f32 {
        self.spacing().interact_size.y
    }
}

/// Text is never set smaller than this to make it fit.
pub(super) fn smallest_text(ui: &Ui) -> f32 {
    if ui.is_for_fingers() { 13.0 } else { 11.0 }
}

/// The font that the theme and the player's size of text make of `style`.
pub(super) fn font_of(ui: &Ui, style: Type) -> (Face, f32) {
    let size = style.size.max(smallest_text(ui));
    Shared::with(ui.ctx(), |it| {
        let grown = (size + it.theme.text_growth).min(size.max(24.0));
        (it.theme.fonts[style.face as usize], grown)
    })
}

/// egui's style for the theme: the spacing of all widgets, and the parts that egui draws itself.
pub(super) fn egui_style(theme: &Theme, stage: &Stage) -> egui::Style {
    let mut style = egui::Style { visuals: egui::Visuals::dark(), ..Default::default() };
    style.override_font_id = Some(FontId::new(16.0, family(Face::Body)));
    style.interaction.selectable_labels = false;
    let (spacing, ours) = (&mut style.spacing, theme.spacing);
    spacing.item_spacing = vec2(ours.gap, ours.gap);
    spacing.interact_size = egui::Vec2::splat(if stage.is_phone() { FINGER } else { 32.0 });
    let padding = if stage.form() == Form::Wide { ours.padding } else { ours.gutter } as i8;
    spacing.window_margin = Margin::symmetric(padding, padding - 4);
    spacing.scroll = egui::style::ScrollStyle {
        floating_width: 4.0,
        bar_width: 6.0,
        dormant_handle_opacity: 0.6,
        foreground_color: true,
        active_background_opacity: 0.0,
        interact_background_opacity: 0.0,
        ..egui::style::ScrollStyle::floating()
    };
    spacing.scroll.fade.strength = 0.0;
    let visuals = &mut style.visuals;
    // What lies under a dialog is dimmed by the dialog's veil.
    visuals.disabled_alpha = 1.0;
    visuals.weak_text_color = Some(theme.dark.muted);
    visuals.selection.bg_fill = theme.paper.accent;
    visuals.selection.stroke = Stroke::new(1.0, theme.paper.on_accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, theme.dark.accent);
    // A blinking caret would keep the program from ever sleeping.
    visuals.text_cursor.blink = false;
    visuals.widgets.inactive.fg_stroke.color = theme.dark.line.lerp_to_gamma(theme.dark.muted, 0.5);
    style
}
