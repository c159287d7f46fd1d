//! What a host sees in its world: which of our systems run, and what our entities are called.

use bevy::ecs::schedule::Schedules;
use bevy::prelude::*;
use teahouse::rules::tetris::Mode;
use teahouse::*;

use crate::harness::{Headless, engine};

/// How many systems run in a frame of a host with these games, once one has come and gone.
fn systems_run(add_games: fn(&mut App), visit: fn(&mut Headless)) -> usize {
    let mut app = App::new();
    app.add_plugins((engine(), LauncherPlugin::default()));
    add_games(&mut app);
    let mut host = Headless::start(app, Storage::Off);
    host.see("Records");
    visit(&mut host);
    host.see("Records");
    let run_in_one_frame = |host: &mut Headless| {
        let before = host.app.world().read_change_tick().get();
        host.frames(1);
        let schedules = host.app.world().resource::<Schedules>();
        let systems = schedules.iter().filter_map(|(_, schedule)| schedule.systems().ok());
        systems.flatten().filter(|(_, system)| system.get_last_run().get() >= before).count()
    };
    // Loading and the like end after some frames.
    (0..200).map(|_| run_in_one_frame(&mut host)).min().unwrap()
}

#[test]
fn a_closed_game_runs_no_systems() {
    let none = systems_run(|_| {}, |_| {});
    let three = systems_run(
        |app| {
            app.add_plugins((
                PuzzlePlugin::closed(),
                TetrisPlugin::closed(),
                JunqiPlugin::closed(),
            ));
        },
        |host| {
            host.send(PuzzleCommand::Open);
            host.send(JunqiCommand::Open);
            host.send(TetrisCommand::Open);
            host.send(TetrisCommand::Close);
        },
    );
    // Bevy itself runs these for each of a game's two states: the transition, and the clearing of
    // scoped entities on leaving and on entering.
    const FOR_STATES: usize = 3 * 2 * 3;
    assert!(none > 50, "{none}");
    assert_eq!(three, none + FOR_STATES);
}

#[test]
fn every_entity_of_a_game_has_a_name() {
    let mut host = Headless::launcher(None);
    let check = |host: &mut Headless, text| {
        host.see(text);
        host.frames(5);
        let world = host.app.world_mut();
        let placed =
            Vec::from_iter(world.query_filtered::<Has<Name>, With<Transform>>().iter(world));
        assert!(placed.len() > 10, "{text}");
        assert_eq!(placed.iter().filter(|has_name| !**has_name).count(), 0, "{text}");
    };
    host.send(PuzzleCommand::Open);
    host.tap(KeyCode::KeyH);
    check(&mut host, "Shuffle");
    host.send(JunqiCommand::Open);
    host.tap(KeyCode::KeyH);
    check(&mut host, "Resign");
    host.send(TetrisCommand::Start(Mode::Practice(default())));
    host.tap(KeyCode::Space);
    check(&mut host, "NEXT");
}
