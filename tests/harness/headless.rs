//! The whole app, egui included, with no window and no graphics card, on a clock that the test runs.

use std::path::Path;
use std::time::Duration;

use bevy::app::{PanicHandlerPlugin, Plugins, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use teahouse::*;

use super::sight::Sight;
use super::wait_for;

pub struct Headless {
    pub app: App,
    pub(super) sight: Sight,
}

/// Every result of one kind so far.
#[derive(Resource)]
struct Results<M: Message>(Vec<M>);

/// Bevy's usual plugins, less those that need devices.
pub fn engine() -> impl PluginGroup {
    engine_with(WgpuSettings { backends: None, ..default() })
}

fn engine_with(graphics: WgpuSettings) -> impl PluginGroup {
    let render_creation = graphics.into();
    let window = Window { resolution: (1280, 800).into(), ..default() };
    let plugins = DefaultPlugins
        .set(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .disable::<bevy::winit::WinitPlugin>()
        .disable::<bevy::log::LogPlugin>()
        .disable::<PanicHandlerPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    #[cfg(feature = "audio")]
    let plugins = plugins.disable::<bevy::audio::AudioPlugin>();
    #[cfg(feature = "gamepad")]
    let plugins = plugins.disable::<bevy::gilrs::GilrsPlugin>();
    plugins
}

impl Headless {
    pub const SEED: u64 = 7;

    /// Starts `app`, which has its plugins, in English and with a fixed seed.
    pub fn start(mut app: App, storage: Storage) -> Self {
        let options = Options::default().with_storage(storage).with_seed(Self::SEED);
        app.insert_resource(options.with_language(Language::English));
        let sight = Sight::install(&mut app);
        collect::<PuzzleFinished>(&mut app);
        collect::<TetrisFinished>(&mut app);
        collect::<JunqiFinished>(&mut app);
        collect::<SiguoFinished>(&mut app);
        while app.plugins_state() == bevy::app::PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        let mut headless = Self { app, sight };
        headless.frame_time(Duration::ZERO);
        headless.frames(1);
        headless
    }

    /// A host that has only these plugins, once it shows `text`. No game time has passed.
    pub fn guest<M>(plugins: impl Plugins<M>, storage: Storage, text: &str) -> Self {
        Self::with_plugins((engine(), plugins), storage, text)
    }

    fn with_plugins<M>(plugins: impl Plugins<M>, storage: Storage, text: &str) -> Self {
        let mut app = App::new();
        app.add_plugins(plugins);
        let mut headless = Self::start(app, storage);
        headless.see(text);
        headless.frames(2);
        headless.frame_time(Duration::from_millis(20));
        headless
    }

    /// The desktop program at its first screen.
    pub fn launcher(data: Option<&Path>) -> Self {
        let storage = data.map_or(Storage::Off, |folder| Storage::Folder(folder.to_owned()));
        Self::guest(program(), storage, "Records")
    }

    /// The same with a graphics card, or its stand-in, for screenshots.
    pub fn launcher_with_renderer(data: &Path) -> Self {
        Self::with_plugins(
            (engine_with(default()), program()),
            Storage::Folder(data.to_owned()),
            "Records",
        )
    }

    pub fn frame_time(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
    }

    /// Uses the real clock as a program that draws has it: Bevy's time is the end of the last frame.
    pub fn use_real_clock(&mut self) {
        let (sender, receiver) = bevy::time::create_time_channels();
        self.app.insert_resource(TimeUpdateStrategy::Automatic).insert_resource(receiver);
        self.app.add_systems(Last, move || {
            let _ = sender.0.try_send(std::time::Instant::now());
        });
        self.frames(3);
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    /// Lets this much time pass in one frame.
    pub fn pass(&mut self, ms: u64) {
        let usual = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        self.frame_time(Duration::from_millis(ms));
        self.frames(1);
        self.app.insert_resource(usual);
    }

    /// Sends a command, and lets the screen follow.
    pub fn send(&mut self, command: impl Message) {
        self.app.world_mut().write_message(command);
        self.frames(4);
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut happened: impl FnMut(&mut Self) -> bool) {
        wait_for(what, || {
            self.frames(1);
            if happened(self) { Ok(()) } else { Err(format!("the screen has {:?}", self.texts())) }
        });
    }

    pub fn results<M: Message + Clone>(&self) -> Vec<M> {
        self.app.world().resource::<Results<M>>().0.clone()
    }

    /// Waits for the first result.
    #[track_caller]
    pub fn result<M: Message + Clone>(&mut self) -> M {
        self.until("a result", |it| !it.results::<M>().is_empty());
        self.results::<M>().remove(0)
    }

    pub fn entities(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), Without<bevy::ecs::resource::IsResource>>().iter(world).count()
    }
}

pub fn closed_games() -> (PuzzlePlugin, TetrisPlugin, JunqiPlugin, SiguoPlugin) {
    (PuzzlePlugin::closed(), TetrisPlugin::closed(), JunqiPlugin::closed(), SiguoPlugin::closed())
}

pub fn program() -> (LauncherPlugin, (PuzzlePlugin, TetrisPlugin, JunqiPlugin, SiguoPlugin)) {
    (default(), closed_games())
}

fn collect<M: Message + Clone>(app: &mut App) {
    let keep =
        |mut new: MessageReader<M>, mut all: ResMut<Results<M>>| all.0.extend(new.read().cloned());
    app.add_message::<M>().insert_resource(Results::<M>(Vec::new())).add_systems(Last, keep);
}
