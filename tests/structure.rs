//! What a host sees in its world: which of our systems run, and what our entities are called.

use bevy::ecs::schedule::Schedules;
use bevy::prelude::*;
use teahouse::rules::tetris::Mode;
use teahouse::*;

use crate::harness::Headless;

/// Our systems that run in the next frame, and that are about one of the games.
fn game_systems_run(host: &mut Headless) -> Vec<String> {
    let before = host.app.world().read_change_tick().get();
    host.frames(1);
    let (world, games) =
        (host.app.world(), ["::puzzle::", "::tetris::", "::army::", "::junqi::", "::siguo::"]);
    let frame = before..=world.read_change_tick().get();
    let schedules = world.resource::<Schedules>().iter();
    let systems = schedules.filter_map(|(_, schedule)| schedule.systems().ok()).flatten();
    let run = systems.filter(|(_, system)| frame.contains(&system.get_last_run().get()));
    run.map(|(_, system)| system.name().to_string())
        .filter(|name| name.starts_with("teahouse") && games.iter().any(|it| name.contains(it)))
        .collect()
}

#[test]
fn a_closed_game_runs_no_systems() {
    let mut host = Headless::launcher(None);
    host.send(PuzzleCommand::Open);
    host.send(JunqiCommand::Open);
    host.send(SiguoCommand::Open);
    host.send(TetrisCommand::Open);
    let run = game_systems_run(&mut host);
    assert!(!run.is_empty() && run.iter().all(|name| name.contains("::tetris::")), "{run:#?}");
    host.send(TetrisCommand::Close);
    assert_eq!(game_systems_run(&mut host), [""; 0]);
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
    host.send(SiguoCommand::Open);
    check(&mut host, "Mirror");
    host.send(TetrisCommand::Start(Mode::Practice(default())));
    host.tap(KeyCode::Space);
    check(&mut host, "NEXT");
}
