//! The palette and the type.

use bevy_egui::egui::{self, Color32, FontId, Stroke, vec2};

use super::fonts::family;
use crate::kit::stage::Face;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(crate) const GROUND: Color32 = hex(0x0F1C19);
pub(crate) const GLOW: Color32 = hex(0x1C332D);
pub(crate) const BAR: Color32 = hex(0x13231F);
pub(crate) const PANEL: Color32 = hex(0x1A2C28);
pub(crate) const RAISED: Color32 = hex(0x28403A);
pub(crate) const WELL: Color32 = hex(0x0A1412);
pub(crate) const LINE: Color32 = hex(0x2F4841);
pub(crate) const TEXT: Color32 = hex(0xF4ECDA);
pub(crate) const MUTED: Color32 = hex(0xA9BDB2);
pub(crate) const PAPER: Color32 = hex(0xF3E9D2);
pub(crate) const SHADE: Color32 = hex(0xE5D6B4);
pub(crate) const PORCELAIN: Color32 = hex(0xFBFAF5);
pub(crate) const INK: Color32 = hex(0x1F2D28);
pub(crate) const SOFT: Color32 = hex(0x5E5743);
/// Hairlines on paper.
pub(crate) const CREASE: Color32 = hex(0xC4B896);
pub(crate) const JADE: Color32 = hex(0x72CFA8);
pub(crate) const PINE: Color32 = hex(0x1D664F);
pub(crate) const CINNABAR: Color32 = hex(0xB5372A);
pub(crate) const CORAL: Color32 = hex(0xF59B88);
pub(crate) const INDIGO: Color32 = hex(0x1F4A80);
pub(crate) const SKY: Color32 = hex(0x9CC4F2);
pub(crate) const GOLD: Color32 = hex(0xE3BF72);
pub(crate) const AMBER: Color32 = hex(0xB06C10);
pub(crate) const LILAC: Color32 = hex(0xBFA3DB);
pub(crate) const HOME: Color32 = hex(0xD3D3A0);
pub(crate) const WOOD: Color32 = hex(0xEBCB96);
pub(crate) const WALNUT: Color32 = hex(0x5B3B25);

/// The space between panels.
pub(crate) const GUTTER: f32 = 16.0;

/// A face, a size and a colour.
#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub face: Face,
    pub size: f32,
    pub colour: Color32,
}

pub(crate) const fn body(size: f32) -> Type {
    Type { face: Face::Body, size, colour: TEXT }
}

pub(crate) const fn bold(size: f32) -> Type {
    Type { face: Face::Bold, size, colour: TEXT }
}

pub(crate) const fn title(size: f32) -> Type {
    Type { face: Face::Title, size, colour: TEXT }
}

/// The small heading over a figure.
pub(crate) const fn caption() -> Type {
    bold(12.0).muted()
}

impl Type {
    pub(crate) const fn tint(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub(crate) const fn muted(self) -> Self {
        self.tint(MUTED)
    }

    pub(crate) fn font(self) -> FontId {
        FontId::new(self.size, family(self.face))
    }
}

/// For the few parts that egui draws itself: scroll bars, and the caret and selection of a field.
pub(super) fn style() -> egui::Style {
    let mut style = egui::Style { visuals: egui::Visuals::dark(), ..Default::default() };
    style.override_font_id = Some(body(16.0).font());
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.scroll = egui::style::ScrollStyle {
        floating_width: 4.0,
        bar_width: 6.0,
        dormant_handle_opacity: 0.6,
        foreground_color: true,
        active_background_opacity: 0.0,
        interact_background_opacity: 0.0,
        ..egui::style::ScrollStyle::floating()
    };
    style.spacing.scroll.fade.strength = 0.0;
    let visuals = &mut style.visuals;
    // What lies under a dialog is dimmed by the dialog's veil.
    visuals.disabled_alpha = 1.0;
    visuals.selection.bg_fill = PINE;
    visuals.selection.stroke = Stroke::new(1.0, TEXT);
    visuals.text_cursor.stroke = Stroke::new(2.0, JADE);
    // A blinking caret would keep the program from ever sleeping.
    visuals.text_cursor.blink = false;
    visuals.widgets.inactive.fg_stroke.color = hex(0x6F877C);
    style
}
