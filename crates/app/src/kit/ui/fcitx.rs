//! Keeps the fcitx input method on from one visit to a text field to the next.
//!
//! It has to be off between them, or it would take the keys of play. On X11 winit turns it off by
//! ending its session with it, and fcitx starts each new one in English. So the session is kept,
//! and fcitx itself is told to rest.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::output::IMEOutput;

use super::canvas::Canvas;
use super::pass::end_pass;
use crate::kit::input::Focus;
use crate::platform::desktop::Fcitx;

pub(super) fn plugin(app: &mut App) {
    if let Some(fcitx) = Fcitx::on_x11() {
        app.insert_resource(Session { fcitx, last: None, is_typing: false })
            .add_systems(EguiPrimaryContextPass, keep_session.after(end_pass));
    }
}

#[derive(Resource)]
struct Session {
    fcitx: Fcitx,
    /// What egui last asked of the input method.
    last: Option<IMEOutput>,
    is_typing: bool,
}

fn keep_session(canvas: Res<Canvas>, focus: Res<Focus>, mut session: ResMut<Session>) {
    let Some(context) = &canvas.context else { return };
    let asked = context.output(|output| output.ime);
    if std::mem::replace(&mut session.is_typing, asked.is_some()) != asked.is_some() {
        session.fcitx.set_resting(asked.is_none());
    }
    // A text field that asks for no input method is a password, and there the session does end.
    session.last = if *focus == Focus::TextField { asked } else { asked.or(session.last) };
    context.output_mut(|output| output.ime = session.last);
}
