//! A key or a gamepad button, with its name in the settings and on screen.

use bevy::prelude::*;
use bevy::reflect::enums::DynamicEnum;
use serde::{Deserialize, Serialize};

use crate::kit::text::{Phrase, phrase};

/// A key or a gamepad button. Keys go by position, so that other layouts and input methods change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Control {
    /// A key of the keyboard.
    Key(KeyCode),
    /// A button of any gamepad. The left stick presses the direction pad.
    Pad(GamepadButton),
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        match control {
            Control::Key(key) => format!("{key:?}"),
            Control::Pad(button) => format!("Pad{button:?}"),
        }
    }
}

impl TryFrom<String> for Control {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let pad = name.get(..3).filter(|start| start.eq_ignore_ascii_case("pad"));
        let control = match pad {
            Some(_) => variant(&name[3..]).map(Self::Pad),
            None => variant(&name).map(Self::Key),
        };
        control.ok_or("no such key")
    }
}

/// The variant of `T` that has this name, in any letter case, and no fields.
fn variant<T: FromReflect + bevy::reflect::Typed>(name: &str) -> Option<T> {
    let mut variants = T::type_info().as_enum().ok()?.iter();
    let unit = variants.find(|it| it.name().eq_ignore_ascii_case(name))?.as_unit_variant().ok()?;
    T::from_reflect(&DynamicEnum::new(unit.name(), ()))
}

impl Control {
    /// Whether the settings can name it.
    pub(crate) fn is_storable(self) -> bool {
        Self::try_from(String::from(self)) == Ok(self)
    }

    /// Whether it moves the focus or presses a button.
    pub(super) fn works_menus(self) -> bool {
        use {GamepadButton::*, KeyCode::*};
        let arrows = matches!(self, Self::Key(ArrowUp | ArrowDown | ArrowLeft | ArrowRight));
        let pad = matches!(self, Self::Pad(DPadUp | DPadDown | DPadLeft | DPadRight | South));
        arrows || pad || self == Self::Key(Space) || self.ends_typing()
    }

    pub(super) fn ends_typing(self) -> bool {
        use KeyCode::*;
        matches!(self, Self::Key(Escape | Tab | Enter | NumpadEnter))
    }

    /// What is printed on it, if that is the same on every layout.
    pub(super) fn label(self) -> Phrase {
        use {GamepadButton::*, KeyCode::*};
        let text = match self {
            Self::Key(Space) => return "kit-key-space".into(),
            Self::Key(ShiftRight) => return phrase!("kit-key-right", key = "Shift".to_owned()),
            Self::Key(ControlRight) => return phrase!("kit-key-right", key = "Ctrl".to_owned()),
            Self::Key(AltRight) => return phrase!("kit-key-right", key = "Alt".to_owned()),
            Self::Key(ArrowLeft) | Self::Pad(DPadLeft) => "←",
            Self::Key(ArrowRight) | Self::Pad(DPadRight) => "→",
            Self::Key(ArrowUp) | Self::Pad(DPadUp) => "↑",
            Self::Key(ArrowDown) | Self::Pad(DPadDown) => "↓",
            Self::Key(Escape) => "Esc",
            Self::Key(ShiftLeft) => "Shift",
            Self::Key(ControlLeft) => "Ctrl",
            Self::Key(AltLeft) => "Alt",
            Self::Pad(South) => "A",
            Self::Pad(East) => "B",
            Self::Pad(West) => "X",
            Self::Pad(North) => "Y",
            Self::Pad(LeftTrigger) => "LB",
            Self::Pad(RightTrigger) => "RB",
            Self::Pad(LeftTrigger2) => "LT",
            Self::Pad(RightTrigger2) => "RT",
            Self::Pad(LeftThumb) => "LS",
            Self::Pad(RightThumb) => "RS",
            _ => {
                let name = String::from(self).replace("Numpad", "Num ");
                let short = ["Digit", "Pad"].iter().find_map(|it| name.strip_prefix(it));
                return short.unwrap_or(&name).to_owned().into();
            }
        };
        text.to_owned().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_in_any_letter_case() {
        let read = |name: &str| Control::try_from(name.to_owned()).ok();
        assert_eq!(read("arrowleft"), Some(Control::Key(KeyCode::ArrowLeft)));
        assert_eq!(read("PadSouth"), Some(Control::Pad(GamepadButton::South)));
        assert_eq!([read("Unidentified"), read("键盘"), read("")], [None; 3]);
    }
}
