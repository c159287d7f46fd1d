//! The games inside somebody else's app.

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use teahouse::*;

use crate::harness::{Headless, closed_games, engine};
use crate::puzzle::NEARLY;

/// A host with a camera, and with an egui window at `window` if that is given.
fn host(window: Option<egui::Pos2>) -> Headless {
    let mut app = App::new();
    app.add_plugins(engine()).world_mut().spawn(Camera2d);
    if let Some(corner) = window {
        app.add_plugins(EguiPlugin::default()).add_systems(
            EguiPrimaryContextPass,
            move |mut contexts: EguiContexts| {
                egui::Window::new("The host")
                    .fixed_pos(corner)
                    .show(contexts.ctx_mut().unwrap(), |ui| ui.button("Its own"));
            },
        );
    }
    app.add_plugins(closed_games());
    let mut host = Headless::start(app, Storage::Off);
    host.frame_time(std::time::Duration::from_millis(20));
    host.frames(5);
    host
}

#[test]
fn a_closed_game_comes_and_goes_fifty_times_and_leaves_nothing_behind() {
    for own_egui in [None, Some(egui::pos2(10.0, 400.0))] {
        let mut host = host(own_egui);
        let images = |host: &Headless| host.app.world().resource::<Assets<Image>>().len();
        let (entities, mut kept_images) = (host.entities(), None);
        for _ in 0..if own_egui.is_some() { 50 } else { 5 } {
            host.send(PuzzleCommand::Open);
            host.see("Shuffle");
            host.send(TetrisCommand::Open);
            host.see("HOLD");
            host.send(JunqiCommand::Open);
            host.see("Still face down");
            host.send(JunqiCommand::Close);
            assert_eq!(host.entities(), entities);
            host.frames(3);
            assert_eq!(images(&host), *kept_images.get_or_insert(images(&host)));
        }
        assert_eq!(host.shows("Its own"), own_egui.is_some());
    }
}

#[test]
fn our_camera_takes_as_many_samples_as_the_hosts() {
    let mut host = host(None);
    let world = host.app.world_mut();
    let camera = world.query_filtered::<Entity, With<Camera>>().single(world).unwrap();
    host.send(TetrisCommand::Open);
    host.see("HOLD");
    for wanted in [Msaa::Sample4, Msaa::Off] {
        host.app.world_mut().entity_mut(camera).insert(wanted);
        host.frames(1);
        let world = host.app.world_mut();
        let mut ours = world.query_filtered::<&Msaa, With<bevy_egui::PrimaryEguiContext>>();
        assert_eq!(*ours.single(world).unwrap(), wanted);
    }
}

#[test]
fn the_state_follows_the_commands_and_the_back_button() {
    let mut host = host(None);
    let state = |host: &Headless| *host.app.world().resource::<State<TetrisState>>().get();
    assert_eq!(state(&host), TetrisState::Closed);
    host.send(TetrisCommand::Open);
    host.send(PuzzleCommand::Close);
    assert_eq!(state(&host), TetrisState::Open);
    host.click("Back");
    assert_eq!(state(&host), TetrisState::Closed);
}

#[test]
fn a_game_in_a_small_part_of_the_window_is_clicked_there_and_not_through_a_hosts_window() {
    let mut host = host(Some(egui::pos2(800.0, 540.0)));
    host.app.world_mut().resource_mut::<Options>().area =
        Some(Rect::new(660.0, 240.0, 1260.0, 690.0));
    host.send(PuzzleCommand::Start(NEARLY.parse().unwrap()));
    host.see("Shuffle");
    host.frames(3);
    assert!(host.places("Shuffle")[0].x > 660.0);
    host.click("Its own");
    assert_eq!(host.figure("MOVES"), "0");
    host.click_board(Vec2::new(285.0, -120.0));
    assert_eq!(host.result::<PuzzleFinished>().moves, 2);
}

#[test]
fn the_hosts_style_clear_colour_and_clock_are_left_alone() {
    let mut host = host(Some(egui::Pos2::ZERO));
    let context = |host: &mut Headless| {
        let world = host.app.world_mut();
        world.query::<&mut bevy_egui::EguiContext>().single_mut(world).unwrap().get_mut().clone()
    };
    let style = context(&mut host).global_style();
    host.send(TetrisCommand::Open);
    host.see("HOLD");
    host.tap(KeyCode::Escape);
    assert!(context(&mut host).global_style() == style);
    assert!(context(&mut host).fonts(|it| it.families().contains(&egui::FontFamily::Monospace)));
    assert_eq!(host.app.world().resource::<ClearColor>().0, ClearColor::default().0);
    assert!(!host.app.world().resource::<Time<Virtual>>().is_paused());
}

#[test]
fn a_minimised_or_very_narrow_window_is_survived() {
    let mut host = Headless::launcher(None);
    let open: [fn(&mut Headless); 4] = [
        |_| {},
        |host| host.send(PuzzleCommand::Open),
        |host| host.send(TetrisCommand::Open),
        |host| host.send(JunqiCommand::Open),
    ];
    for open in open {
        open(&mut host);
        for (width, height) in
            [(0.0, 0.0), (1.0, 900.0), (40.0, 800.0), (3000.0, 2.0), (1280.0, 800.0)]
        {
            host.resize(width, height);
            host.click_at(Vec2::new(width, height) * 0.01);
        }
        assert!(host.texts().len() > 10);
    }
}

#[test]
fn the_games_play_with_no_renderer_at_all() {
    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins,
        StatesPlugin,
        InputPlugin,
        WindowPlugin::default(),
        closed_games(),
    ));
    let mut host = Headless::start(app, Storage::Off);
    host.send(PuzzleCommand::Start(NEARLY.parse().unwrap()));
    host.send(PuzzleCommand::Slide(rules::puzzle::Direction::Left));
    host.tap(KeyCode::ArrowLeft);
    assert_eq!(host.result::<PuzzleFinished>().moves, 2);
    host.send(TetrisCommand::Open);
    host.pass(600_000);
    assert_eq!(host.result::<TetrisFinished>().ending, rules::tetris::Ending::ToppedOut);
}

#[test]
fn an_asset_that_fails_to_load_gives_a_message_and_not_a_blank_screen() {
    let mut app = App::new();
    app.add_plugins((engine(), TetrisPlugin::default()));
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    registry.insert_asset(default(), "teahouse/fonts/bold.otf".as_ref(), b"not a font");
    Headless::start(app, Storage::Off).see("could not load its fonts");
}
