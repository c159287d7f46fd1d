//! Ctrl-C, and the system's requests to quit. Bevy hears only the first, and not while it sleeps.

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

pub fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let listening = ctrlc::set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    if let Err(error) = listening {
        warn!("a signal will end the program without saving its clock: {error}");
    }
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
