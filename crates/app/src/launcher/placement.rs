//! Opens the program's window so that it fits the monitor, and remembers how the player left it.

use bevy::window::{
    Monitor, PrimaryMonitor, PrimaryWindow, WindowCloseRequested, WindowCreated, WindowMode,
    WindowResizeConstraints, WindowResized,
};
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::winit::WINIT_WINDOWS;
use serde::{Deserialize, Serialize};

use crate::kit::input::Shortcut;
use crate::kit::page::OwnsWindow;
use crate::kit::prelude::*;
use crate::kit::schedule::{SaveSystems, Saving};
use crate::kit::storage::{Section, add_settings};

const USUAL: UVec2 = UVec2::new(1280, 800);
const SMALLEST: UVec2 = UVec2::new(360, 320);
/// Room for a title bar and a task bar.
const DECORATIONS: Vec2 = Vec2::new(0.0, 80.0);
/// A window that is being dragged is stored once it has been still for this long.
const SETTLING: Duration = Duration::from_millis(500);

/// `size` is in place of the remembered window, which is then left as it is.
pub(super) fn add(app: &mut App, size: Option<UVec2>) {
    add_settings::<Placement>(app);
    app.insert_resource(OwnsWindow)
        .add_systems(Startup, open_window.with_input(size))
        .add_systems(PreUpdate, limit_size)
        .add_systems(Update, toggle_full_screen.in_set(GameSystems::Input));
    if size.is_none() {
        app.add_systems(Saving, remember.in_set(SaveSystems::Collect));
    }
}

/// The `[window]` table of the settings.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Placement {
    /// In logical pixels, when it is neither maximised nor full screen.
    size: Option<[u32; 2]>,
    /// In the desktop's physical pixels. Wayland does not tell.
    position: Option<[i32; 2]>,
    maximized: bool,
    full_screen: bool,
}

impl Section for Placement {
    const NAME: &str = "window";

    fn is_valid(&self) -> bool {
        self.size.is_none_or(|size| UVec2::from(size).cmpge(SMALLEST).all())
    }
}

fn open_window(
    InMut(size): InMut<Option<UVec2>>,
    mut commands: Commands,
    stored: Res<Placement>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
) {
    let (min_width, min_height) = SMALLEST.as_vec2().into();
    let mut window = Window {
        title: "Teahouse".to_owned(),
        name: Some("teahouse".to_owned()),
        resolution: size.or(stored.size.map(UVec2::from)).unwrap_or(USUAL).into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        // A press shows sooner with one frame in flight than with two.
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..default()
    };
    // The monitor that the window was on may have been unplugged.
    let position = stored.position.map(IVec2::from);
    let holds_title_bar = |monitor: &Monitor| {
        let inside = position.map(|it| it.saturating_sub(monitor.physical_position) + 32);
        inside.is_some_and(|it| {
            it.min_element() >= 0 && it.as_uvec2().cmplt(monitor.physical_size()).all()
        })
    };
    let best =
        monitors.iter().max_by_key(|(monitor, primary)| (holds_title_bar(monitor), *primary));
    if let (None, Some((monitor, _))) = (*size, best) {
        let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        // Only the window manager knows exactly how much room there is.
        if stored.maximized || (window.size() + DECORATIONS).cmpgt(room).any() {
            window.set_maximized(true);
        }
        window.resolution = window.size().min(room).as_uvec2().into();
        if let Some(position) = position.filter(|_| holds_title_bar(monitor)) {
            window.position = WindowPosition::At(position);
        }
    }
    commands.insert_resource(FullScreen(stored.full_screen && size.is_none()));
    commands.spawn((Name::new("Window"), window, PrimaryWindow));
}

/// Bevy quits when a window is larger than the graphics card's largest texture.
fn limit_size(mut window: Single<&mut Window, Changed<Window>>, device: Res<RenderDevice>) {
    let size = window.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

#[derive(Resource)]
struct FullScreen(bool);

fn toggle_full_screen(
    (mut shortcuts, mut created): (MessageReader<Shortcut>, MessageReader<WindowCreated>),
    mut full_screen: ResMut<FullScreen>,
    mut window: Single<&mut Window>,
) {
    let presses = shortcuts.read().filter(|it| **it == Shortcut::FullScreen).count();
    full_screen.0 ^= presses % 2 == 1;
    // A window that was created in full screen would have no size or place to go back to.
    if presses + created.read().count() > 0 {
        window.mode = match full_screen.0 {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

fn remember(
    (mut resized, mut moved): (MessageReader<WindowResized>, MessageReader<WindowMoved>),
    (closing, exit): (MessageReader<WindowCloseRequested>, MessageReader<AppExit>),
    (entity, full_screen): (Single<Entity, With<PrimaryWindow>>, Res<FullScreen>),
    (mut stored, mut due): (ResMut<Placement>, Local<Option<Duration>>),
    (time, wake, _main_thread): (Res<Time<Now>>, Res<Wake>, NonSendMarker),
) {
    let (entity, full_screen) = (*entity, full_screen.0);
    stored.reborrow().map_unchanged(|it| &mut it.full_screen).set_if_neq(full_screen);
    if resized.read().count() + moved.read().count() > 0 {
        *due = Some(time.elapsed() + SETTLING);
    }
    let Some(wait) = due.map(|due| due.saturating_sub(time.elapsed())) else { return };
    if !wait.is_zero() && closing.is_empty() && exit.is_empty() {
        return wake.after(wait.as_millis() as u64);
    }
    *due = None;
    // Bevy's `Window` does not say whether the player has maximised it.
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.get_window(entity) else { return };
        if full_screen || window.is_minimized() == Some(true) {
            return;
        }
        stored.maximized = window.is_maximized();
        if !stored.maximized {
            let size: [u32; 2] =
                window.inner_size().to_logical::<u32>(window.scale_factor()).into();
            stored.size = Some(UVec2::from(size).max(SMALLEST).into());
            stored.position = window.outer_position().ok().map(Into::into);
        }
    });
}
