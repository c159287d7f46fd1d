//! What is printed on the player's keys.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::control::Control;
use crate::kit::text::Phrase;

/// The keys of the main game.
#[derive(Component, Reflect, Clone, Default)]
#[reflect(opaque, Component)]
pub(crate) struct GameKeys {
    /// Those that the player has bound. They come before shortcuts and buttons.
    pub bound: Vec<Control>,
    /// Their labels, by the names that the game's help uses.
    pub labels: Vec<(&'static str, Phrase)>,
}

/// The three rows of letters, with their symbols on a US keyboard and their first X11 key code.
const ROWS: [(&[KeyCode], &str, u8); 3] = {
    use KeyCode::*;
    [
        (
            &[
                KeyQ,
                KeyW,
                KeyE,
                KeyR,
                KeyT,
                KeyY,
                KeyU,
                KeyI,
                KeyO,
                KeyP,
                BracketLeft,
                BracketRight,
            ],
            "qwertyuiop[]",
            24,
        ),
        (
            &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote],
            "asdfghjkl;'",
            38,
        ),
        (&[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash], "zxcvbnm,./", 52),
    ]
};

/// The places that steer, besides the arrows.
const STEERING: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD];

fn us_symbol(place: KeyCode) -> Option<char> {
    let mut all = ROWS.iter().flat_map(|(places, symbols, _)| places.iter().zip(symbols.chars()));
    all.find(|(it, _)| **it == place).map(|(_, symbol)| symbol)
}

/// The symbol in lower case, if it is Latin. Keyboards for other scripts have US labels as well.
fn latin(symbol: char) -> Option<char> {
    ('!'..'\u{250}').contains(&symbol).then(|| symbol.to_lowercase().next())?
}

fn symbol_of(event: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &event.logical_key else { return None };
    text.chars().next()
}

/// The letter that a shortcut goes by: the key's own, or else that of its place.
pub(super) fn letter_of(event: &KeyboardInput) -> Option<char> {
    symbol_of(event).and_then(latin).or_else(|| us_symbol(event.key_code))
}

/// The keys whose symbols differ from a US keyboard's. Bevy cannot ask the system, so they are
/// learnt from presses, and on X11 from the display.
#[derive(Resource, Default)]
pub(crate) struct KeyboardLayout(pub(super) HashMap<KeyCode, char>);

impl KeyboardLayout {
    fn symbol(&self, place: KeyCode) -> Option<char> {
        self.0.get(&place).copied().or_else(|| us_symbol(place))
    }

    pub(super) fn learn(this: &mut ResMut<Self>, event: &KeyboardInput) {
        let known = this.symbol(event.key_code);
        if let Some(letter) = letter_of(event)
            && symbol_of(event).is_some()
            && known.is_some_and(|known| known != letter)
        {
            this.0.insert(event.key_code, letter);
        }
    }

    /// The layout of the display, as far as it tells.
    pub(super) fn of_display() -> Self {
        let symbols: HashMap<_, _> = crate::platform::desktop::key_symbols().into_iter().collect();
        let places = ROWS.iter().flat_map(|(places, _, first)| places.iter().zip(*first..));
        Self(
            places
                .filter_map(|(place, code)| Some((*place, latin(*symbols.get(&code)?)?)))
                .collect(),
        )
    }

    /// What is printed on a key or button.
    pub(crate) fn label(&self, control: Control) -> Phrase {
        match control {
            Control::Key(place) if let Some(symbol) = self.symbol(place) => capital(symbol).into(),
            _ => control.label(),
        }
    }

    /// The names that help texts use for the steering keys and for these shortcuts. Where a
    /// shortcut's letter is on a steering key, it needs Ctrl.
    pub(crate) fn names(&self, shortcuts: &[(&'static str, char)]) -> Vec<(&'static str, Phrase)> {
        let steering: Vec<_> = STEERING.iter().filter_map(|place| self.symbol(*place)).collect();
        let shortcuts = shortcuts.iter().map(|&(name, letter)| {
            let prefix = if steering.contains(&letter) { "Ctrl+" } else { "" };
            (name, format!("{prefix}{}", capital(letter)).into())
        });
        let label: String = steering.iter().copied().map(capital).collect();
        shortcuts.chain([("steering", label.into())]).collect()
    }
}

fn capital(symbol: char) -> String {
    symbol.to_uppercase().collect()
}
