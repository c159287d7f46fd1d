//! What only some desktops have, or need.

use std::process::{Command, Stdio};

/// Whether the window is on Wayland, which winit prefers where there is one.
pub(crate) fn is_wayland() -> bool {
    let variables = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].map(std::env::var_os);
    variables.iter().flatten().any(|it| !it.is_empty())
}

/// The symbol on each key, by X11's key code. Empty on any other desktop.
pub(crate) fn key_symbols() -> Vec<(u8, char)> {
    #[cfg(target_os = "linux")]
    if !is_wayland()
        && let Ok((display, _)) = x11rb::connect(None)
        && let Ok(request) = x11rb::protocol::xproto::get_keyboard_mapping(&display, 8, 64)
        && let Ok(reply) = request.reply()
    {
        let keys = (8..).zip(reply.keysyms.chunks(reply.keysyms_per_keycode.max(1).into()));
        let symbol = |levels: &[u32]| xkeysym::Keysym::new(levels[0]).key_char();
        return keys.filter_map(|(code, levels)| Some((code, symbol(levels)?))).collect();
    }
    Vec::new()
}

pub(crate) fn uses_fcitx_on_x11() -> bool {
    !is_wayland() && std::env::var("XMODIFIERS").is_ok_and(|it| it.contains("fcitx"))
}

pub(crate) fn turn_on_fcitx() {
    let run = |program| Command::new(program).arg("-o").stderr(Stdio::null()).status();
    super::threads::spawn(move || drop(run("fcitx5-remote").or_else(|_| run("fcitx-remote"))));
}
