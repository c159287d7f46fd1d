//! A screen asks for frames while something on it changes, and then stops.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiContext;
use teahouse::rules::tetris::Mode;
use teahouse::{JunqiCommand, Language, Options, PuzzleCommand, SiguoCommand, TetrisCommand};

use crate::harness::{Headless, wait_for};

fn asks_for_more(app: &mut Headless) -> bool {
    app.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    app.frames(1);
    !app.app.world().resource::<Messages<RequestRedraw>>().is_empty()
}

fn comes_to_rest(app: &mut Headless, what: &str) {
    wait_for(what, || {
        let still = (0..20).all(|_| !asks_for_more(app));
        let world = app.app.world_mut();
        let mut egui = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        let causes = egui.get_mut().repaint_causes();
        still.then_some(()).ok_or(format!("egui repaints for {causes:?}"))
    });
}

#[test]
fn every_board_and_menu_comes_to_rest() {
    let mut app = Headless::launcher(None);
    comes_to_rest(&mut app, "the launcher");
    app.send(PuzzleCommand::Start("1 2 3/4 5 6/0 7 8".parse().unwrap()));
    app.tap(KeyCode::ArrowDown);
    comes_to_rest(&mut app, "a puzzle whose clock runs");
    app.send(JunqiCommand::Open);
    app.tap(KeyCode::KeyH);
    comes_to_rest(&mut app, "Junqi");
    app.send(SiguoCommand::Open);
    comes_to_rest(&mut app, "laying out");
    app.click("Ready");
    app.see("Your turn");
    comes_to_rest(&mut app, "four-player Junqi");
    app.send(TetrisCommand::Start(Mode::Practice(default())));
    comes_to_rest(&mut app, "Practice");
    app.send(TetrisCommand::Start(Mode::Sprint));
    app.tap(KeyCode::Escape);
    comes_to_rest(&mut app, "a paused Sprint");
}

#[test]
fn a_gamepad_keeps_the_frames_coming_only_while_it_is_used() {
    let mut app = Headless::launcher(None);
    let pad = app.plug_in_gamepad();
    comes_to_rest(&mut app, "the launcher with an idle gamepad");
    app.tap_pad(pad, GamepadButton::DPadRight);
    app.pass(5_000);
    assert!(asks_for_more(&mut app));
    app.pass(20_000);
    comes_to_rest(&mut app, "the launcher with the gamepad put down");
}

#[test]
fn new_glyphs_are_sent_to_the_renderer_in_their_first_frame() {
    let mut app = Headless::launcher(None);
    comes_to_rest(&mut app, "the launcher");
    app.app.world_mut().resource_mut::<Options>().language = Some(Language::Chinese);
    app.app.world_mut().resource_mut::<Messages<AssetEvent<Image>>>().clear();
    app.frames(1);
    assert!(app.shows("茶"));
    assert!(!app.app.world().resource::<Messages<AssetEvent<Image>>>().is_empty());
}
