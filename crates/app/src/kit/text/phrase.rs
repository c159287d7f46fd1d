//! Text that is put into words only when it is drawn, so that it follows the language live.

/// A `&'static str` converts to a key of the translations; a `String` to text shown as it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phrase {
    Key(&'static str, Vec<(&'static str, Phrase)>),
    Text(String),
    Count(u64),
}

/// `phrase!(KEY, name = value, ...)`, where each value is anything that makes a [`Phrase`].
macro_rules! phrase {
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::kit::text::Phrase::Key($key, vec![$((stringify!($name), $value.into())),+])
    };
}
pub(crate) use phrase;

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self::Key(key, Vec::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&std::path::Path> for Phrase {
    fn from(path: &std::path::Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<&std::io::Error> for Phrase {
    fn from(error: &std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        match error.kind() {
            NotFound => "kit-io-missing".into(),
            PermissionDenied | ReadOnlyFilesystem => "kit-io-denied".into(),
            StorageFull | QuotaExceeded => "kit-io-full".into(),
            IsADirectory => "kit-io-folder".into(),
            FileTooLarge => "kit-io-large".into(),
            _ => error.to_string().into(),
        }
    }
}

macro_rules! counts {
    ($($number:ty),+) => {$(
        impl From<$number> for Phrase {
            fn from(count: $number) -> Self {
                Self::Count(count as u64)
            }
        }
    )+};
}
counts!(u8, u16, u32, u64, usize);

pub(crate) fn no_file_dialog() -> Phrase {
    with_drop_hint("kit-no-file-dialog")
}

/// A sentence about choosing a file, and the offer to drop one, which winit cannot take on Wayland.
pub(crate) fn with_drop_hint(key: &'static str) -> Phrase {
    if crate::platform::desktop::is_wayland() {
        key.into()
    } else {
        phrase!("kit-or-drop", sentence = key)
    }
}
