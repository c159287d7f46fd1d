//! The colours, fonts and spacing of every panel and board.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

/// A host's colours. It is a component of one spawned game, and
/// [`Options::theme`](crate::Options::theme) for all the others. The default is Teahouse's own.
///
/// ```
/// # use bevy::prelude::*;
/// let steel = teahouse::Theme::default()
///     .with_surface(Color::srgb(0.1, 0.12, 0.16), Color::WHITE)
///     .with_frame(Color::srgb(0.4, 0.45, 0.5));
/// ```
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(opaque, Component)]
pub struct Theme {
    /// The top and the bottom of what lies behind everything.
    pub(crate) ground: [Color32; 2],
    /// Whether the mountains and the moon are drawn on the ground.
    pub(crate) has_scenery: bool,
    pub(crate) dark: Palette,
    pub(crate) paper: Palette,
    pub(crate) board: BoardColours,
    /// The colours that tell people apart.
    pub(crate) people: [Color32; 6],
    /// The font that is used for each [`Face`].
    pub(crate) fonts: [Face; 3],
    /// Points that are added to all but the largest text.
    pub(crate) text_growth: f32,
    pub(crate) spacing: Spacing,
}

/// The colours of one surface, and of what is drawn on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Palette {
    pub fill: Color32,
    pub shade: Color32,
    /// Buttons, and the chosen row of a list.
    pub raised: Color32,
    /// Text fields and other insets.
    pub well: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub gold: Color32,
    pub red: Color32,
    pub blue: Color32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardColours {
    pub wood: Color32,
    pub on_wood: Color32,
    /// A thing that is in its right place.
    pub home: Color32,
    pub on_home: Color32,
    /// Lines on a dark board.
    pub grid: Color32,
    pub advice: Color32,
    /// A host's plain colours, in place of the wood.
    pub frame: Option<Color32>,
    pub tiles: Option<Color32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spacing {
    /// Between widgets.
    pub gap: f32,
    /// Between panels, and inside them where room is short.
    pub gutter: f32,
    /// Inside panels.
    pub padding: f32,
    pub panel_radius: u8,
    pub button_radius: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Body,
    Bold,
    /// The brush-like face of titles and pieces.
    Title,
}

impl Face {
    pub(crate) const ALL: [Self; 3] = [Self::Body, Self::Bold, Self::Title];

    pub(crate) fn file(self) -> &'static str {
        ["fonts/body.otf", "fonts/bold.otf", "fonts/title.ttf"][self as usize]
    }
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

fn opaque(colour: Color) -> Color32 {
    let [red, green, blue] = colour.to_srgba().to_u8_array_no_alpha();
    Color32::from_rgb(red, green, blue)
}

/// Black or white, whichever can be read on `ground`.
pub(crate) fn ink_for(ground: Color32) -> Color32 {
    if ground.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE }
}

impl Default for Theme {
    fn default() -> Self {
        Self::TEAHOUSE
    }
}

impl Theme {
    /// Sets the colour of the ground, the panels and the inside of the boards, and of the text on
    /// them. The mountains and the moon go.
    pub fn with_surface(mut self, surface: Color, text: Color) -> Self {
        let (fill, text) = (opaque(surface), opaque(text));
        let nearer = |part| fill.lerp_to_gamma(text, part);
        let farther = |part| fill.lerp_to_gamma(ink_for(text), part);
        (self.ground, self.has_scenery) = ([farther(0.15), farther(0.4)], false);
        self.board.grid = farther(0.2);
        self.dark = Palette {
            fill,
            shade: farther(0.25),
            raised: nearer(0.1),
            well: farther(0.55),
            line: nearer(0.16),
            text,
            muted: nearer(0.72),
            ..self.dark
        };
        self
    }

    /// Sets the colour of main buttons, selections and hints.
    pub fn with_accent(mut self, accent: Color) -> Self {
        let (accent, on_accent) = (opaque(accent), ink_for(opaque(accent)));
        self.dark = Palette { accent, on_accent, ..self.dark };
        self.paper = Palette { accent, on_accent, ..self.paper };
        self.board.advice = accent;
        self
    }

    /// Gives the boards a plain frame of this colour, in place of the wooden one.
    pub fn with_frame(mut self, frame: Color) -> Self {
        self.board.frame = Some(opaque(frame));
        self
    }

    /// Gives numbered tiles this colour, in place of wood.
    pub fn with_tiles(mut self, tiles: Color) -> Self {
        self.board.tiles = Some(opaque(tiles));
        self
    }

    pub(crate) const TEAHOUSE: Self = Self {
        ground: [hex(0x1C332D), hex(0x0F1C19)],
        has_scenery: true,
        dark: Palette {
            fill: hex(0x1A2C28),
            shade: hex(0x13231F),
            raised: hex(0x28403A),
            well: hex(0x0A1412),
            line: hex(0x2F4841),
            text: hex(0xF4ECDA),
            muted: hex(0xA9BDB2),
            accent: hex(0x72CFA8),
            on_accent: hex(0x0F1C19),
            gold: hex(0xE3BF72),
            red: hex(0xF59B88),
            blue: hex(0x9CC4F2),
        },
        paper: Palette {
            fill: hex(0xF3E9D2),
            shade: hex(0xE5D6B4),
            raised: hex(0xDED0AE),
            well: hex(0xFBFAF5),
            line: hex(0xC4B896),
            text: hex(0x1F2D28),
            muted: hex(0x5E5743),
            accent: hex(0x1D664F),
            on_accent: hex(0xFBFAF5),
            gold: hex(0xB06C10),
            red: hex(0xB5372A),
            blue: hex(0x1F4A80),
        },
        board: BoardColours {
            wood: hex(0xEBCB96),
            on_wood: hex(0x4A2C17),
            home: hex(0xD3D3A0),
            on_home: hex(0x224230),
            grid: hex(0x13231F),
            advice: hex(0x16A074),
            frame: None,
            tiles: None,
        },
        people: [
            hex(0x72CFA8),
            hex(0xE3BF72),
            hex(0x9CC4F2),
            hex(0xF59B88),
            hex(0xBFA3DB),
            hex(0xD3D3A0),
        ],
        fonts: Face::ALL,
        text_growth: 0.0,
        spacing: Spacing {
            gap: 8.0,
            gutter: 16.0,
            padding: 24.0,
            panel_radius: 16,
            button_radius: 8,
        },
    };

    pub(super) const HIGH_CONTRAST: Self = Self {
        ground: [Color32::BLACK; 2],
        has_scenery: false,
        dark: Palette {
            fill: Color32::BLACK,
            shade: hex(0x101010),
            raised: hex(0x242424),
            well: Color32::BLACK,
            line: hex(0xB0B0B0),
            text: Color32::WHITE,
            muted: hex(0xE6E6E6),
            accent: hex(0x5CFFBE),
            on_accent: Color32::BLACK,
            gold: hex(0xFFE14D),
            red: hex(0xFFAFA0),
            blue: hex(0xA8D4FF),
        },
        paper: Palette {
            fill: Color32::WHITE,
            shade: Color32::WHITE,
            raised: hex(0xE6E6E6),
            well: Color32::WHITE,
            line: hex(0x404040),
            text: Color32::BLACK,
            muted: hex(0x1A1A1A),
            accent: hex(0x004D33),
            on_accent: Color32::WHITE,
            gold: hex(0x6B3D00),
            red: hex(0x8F0F00),
            blue: hex(0x00245C),
        },
        board: BoardColours {
            on_wood: Color32::BLACK,
            on_home: Color32::BLACK,
            grid: hex(0x4D4D4D),
            advice: hex(0x006B47),
            ..Self::TEAHOUSE.board
        },
        // The brush's strokes are thin.
        fonts: [Face::Body, Face::Bold, Face::Bold],
        ..Self::TEAHOUSE
    };
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Rgba;

    use super::*;

    /// The ratio of WCAG 2.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] =
            [a, b].map(Rgba::from).map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b());
        (a.max(b) + 0.05) / (a.min(b) + 0.05)
    }

    #[test]
    fn text_stands_out_from_its_surface() {
        for (theme, least) in [(Theme::TEAHOUSE, 4.5), (Theme::HIGH_CONTRAST, 7.0)] {
            for it in [theme.dark, theme.paper] {
                for text in [it.text, it.muted, it.accent, it.red, it.blue] {
                    assert!(contrast(text, it.fill) >= least, "{text:?} on {:?}", it.fill);
                }
                assert!(contrast(it.on_accent, it.accent) >= least);
            }
        }
    }
}
