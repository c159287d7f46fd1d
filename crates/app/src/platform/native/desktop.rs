//! What only some desktops have, or need.

use std::process::Command;
use std::sync::mpsc::{Sender, channel};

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

/// The fcitx input method. It is slow to answer, so a thread does the asking.
pub(crate) struct Fcitx(Sender<bool>);

impl Fcitx {
    pub(crate) fn on_x11() -> Option<Self> {
        if is_wayland() || !std::env::var("XMODIFIERS").is_ok_and(|it| it.contains("fcitx")) {
            return None;
        }
        let (sender, requests) = channel();
        super::threads::spawn(move || {
            let mut was_on = false;
            for resting in requests {
                if resting {
                    // With no option it prints its state, of which 2 is on.
                    was_on = fcitx_remote(&[]).starts_with(b"2");
                }
                if was_on {
                    fcitx_remote(&[if resting { "-c" } else { "-o" }]);
                }
            }
        });
        Some(Self(sender))
    }

    /// Turns it off, or back to what it was.
    pub(crate) fn set_resting(&self, resting: bool) {
        let _ = self.0.send(resting);
    }
}

fn fcitx_remote(options: &[&str]) -> Vec<u8> {
    let run = |program| Command::new(program).args(options).output();
    run("fcitx5-remote").or_else(|_| run("fcitx-remote")).map(|it| it.stdout).unwrap_or_default()
}
