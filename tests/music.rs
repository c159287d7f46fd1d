//! Which music plays, and when there is none.

use bevy::app::Plugins;
use bevy::audio::{AudioPlugin, Volume};
use bevy::prelude::*;
use teahouse::rules::tetris::Mode;
use teahouse::{Options, PuzzleCommand, PuzzlePlugin, Storage, TetrisCommand};

use crate::harness::{Headless, engine, program};
use crate::storage::data_with;

/// With Bevy's sound, which no speaker lets out.
fn with_sound<M>(plugins: impl Plugins<M>, storage: Storage, text: &str) -> Headless {
    let silent = AudioPlugin { global_volume: Volume::SILENT.into(), ..default() };
    let mut app = App::new();
    app.add_plugins((engine(), silent, plugins));
    let mut app = Headless::start(app, storage);
    app.see(text);
    app.frame_time(std::time::Duration::from_millis(20));
    app
}

fn tunes(app: &mut Headless) -> Vec<String> {
    let world = app.app.world_mut();
    let mut players = world.query::<(&Name, &PlaybackSettings)>();
    let loops =
        players.iter(world).filter(|it| matches!(it.1.mode, bevy::audio::PlaybackMode::Loop));
    loops.map(|it| it.0.to_string()).collect()
}

#[test]
fn each_screen_has_its_tune_and_tetris_hurries_in_danger() {
    let mut app = with_sound(program(), Storage::Off, "Records");
    app.until("the launcher's tune", |it| tunes(it) == ["kit/tea"]);
    app.send(PuzzleCommand::Open);
    app.until("the puzzle's", |it| tunes(it).contains(&"kit/garden".into()));
    app.send(TetrisCommand::Start(Mode::Sprint));
    app.until("only the steady one", |it| tunes(it) == ["tetris/steady"]);
    app.until("the hurried one", |it| {
        it.tap(KeyCode::Space);
        tunes(it).contains(&"tetris/hurried".into())
    });
}

#[test]
fn a_host_has_music_only_if_it_asks_and_a_player_can_turn_it_off() {
    let mut host = with_sound(PuzzlePlugin::default(), Storage::Off, "Shuffle");
    assert_eq!(tunes(&mut host), [""; 0]);
    host.app.world_mut().resource_mut::<Options>().music = true;
    host.until("the tune", |it| tunes(it) == ["kit/garden"]);
    host.send(PuzzleCommand::Close);
    host.until("silence", |it| tunes(it).is_empty());

    let data = data_with(&[("settings.toml", "[general]\nmusic_volume = 0")]);
    assert_eq!(
        tunes(&mut with_sound(program(), Storage::Folder(data.path().into()), "Records")),
        [""; 0]
    );
}
