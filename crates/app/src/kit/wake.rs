//! Asks for frames. The desktop program sleeps between events, so whatever moves or finishes by
//! itself has to say so.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::platform::threads::Alarm;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>()
        .add_systems(PreStartup, |world: &mut World| {
            world.init_resource::<Wake>();
        })
        .add_systems(Last, ask_for_frames);
}

const NEVER: u64 = u64::MAX;

#[derive(Resource, Clone)]
pub(crate) struct Wake {
    /// Milliseconds until the earliest frame that this frame's systems want.
    wanted: Arc<AtomicU64>,
    /// Absent where no window sleeps.
    alarm: Option<Alarm>,
}

impl Wake {
    /// Asks for the next frame at once, as an animation does.
    pub(crate) fn soon(&self) {
        self.after(0);
    }

    /// Asks for a frame in `ms`, as a clock does. Ask again in every frame until then.
    pub(crate) fn after(&self, ms: u64) {
        self.wanted.fetch_min(ms, Ordering::Relaxed);
    }

    /// Wakes the frame loop from another thread, for the news and one frame more for what follows.
    pub(crate) fn notify(&self) {
        self.soon();
        self.alarm.iter().for_each(|alarm| alarm.set(Duration::ZERO));
    }
}

impl FromWorld for Wake {
    fn from_world(world: &mut World) -> Self {
        let alarm = world.get_resource::<EventLoopProxyWrapper>().map(|event_loop| {
            let event_loop = (**event_loop).clone();
            Alarm::new(move || {
                let _ = event_loop.send_event(WinitUserEvent::WakeUp);
            })
        });
        Self { wanted: Arc::new(AtomicU64::new(NEVER)), alarm }
    }
}

fn ask_for_frames(wake: Res<Wake>, mut redraw: MessageWriter<RequestRedraw>) {
    match wake.wanted.swap(NEVER, Ordering::Relaxed) {
        NEVER => {}
        0 => {
            redraw.write(RequestRedraw);
        }
        ms => wake.alarm.iter().for_each(|alarm| alarm.set(Duration::from_millis(ms))),
    }
}
