//! A page knows nothing of the desktop.

pub(crate) fn is_wayland() -> bool {
    false
}

pub(crate) fn key_symbols() -> Vec<(u8, char)> {
    Vec::new()
}
