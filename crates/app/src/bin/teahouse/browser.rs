//! The program in a browser, where the page's query is its command line.

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use teahouse::LauncherPlugin;
use wasm_bindgen::prelude::*;

use crate::args::Args;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = isPage)]
    fn is_page() -> bool;
    #[wasm_bindgen(js_name = flag)]
    fn value_of(name: &str) -> Option<String>;
    fn fail(kind: &str, detail: &str);
}

/// `None` if there is no app to run, as in a Web Worker.
pub fn start() -> Option<Args> {
    std::panic::set_hook(Box::new(|panic| fail("crash", &panic.to_string())));
    if !is_page() {
        return None;
    }
    // Chat programs add their own parts to a link, so those that are no flag are left alone.
    let command = Args::command();
    let names = command.get_arguments().filter_map(|it| it.get_long());
    let flags = names.filter_map(|name| Some(format!("--{name}={}", value_of(name)?)));
    let args = Args::try_parse_from(std::iter::once("teahouse".to_owned()).chain(flags));
    args.inspect_err(|error| refuse(error.to_string().split("\n\n").next().unwrap_or_default()))
        .ok()
}

pub fn refuse(cause: &str) {
    fail("link", cause);
}

pub fn default_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Teahouse 茶馆".to_owned(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page decides, so that reloading and pasting still work.
        prevent_default_event_handling: false,
        ..default()
    };
    let in_canvas = WindowPlugin { primary_window: Some(window), ..default() };
    DefaultPlugins.set(in_canvas).disable::<PanicHandlerPlugin>()
}

pub fn add(app: &mut App, launcher: LauncherPlugin, _size: Option<UVec2>) {
    // Bevy quits after an error of the renderer's, which would leave a picture that stands still.
    let report_exit = || fail("crash", "");
    app.add_plugins(launcher).add_systems(Last, report_exit.run_if(on_message::<AppExit>));
}
