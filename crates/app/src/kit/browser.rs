//! What passes between the page and the games in each frame.

use std::io::ErrorKind;

use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, PrimaryWindow};

use super::music::WantedMusic;
use super::notice::Notice;
use super::play::MainGame;
use super::preferences::{ActiveLanguage, Preferences, amplitude};
use super::sound::{Sound, Tune};
use super::text::Language;
use super::wake::Wake;
use super::{GameSystems, KitSystems, Options};
use crate::platform::{dialogs, files, page, sounds};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen)
        .add_systems(Update, (take_drops, report_storage).in_set(KitSystems::Devices))
        .add_systems(Update, (play_sounds, play_music).after(GameSystems::Present))
        .add_systems(Last, follow_language.run_if(resource_changed::<ActiveLanguage>))
        .add_observer(follow_opening)
        .add_observer(|_: On<Remove, MainGame>| page::remember("game", None));
}

fn listen(wake: Res<Wake>) {
    let wake = wake.clone();
    page::wake_with(move || wake.notify());
}

fn take_drops(
    mut drops: MessageWriter<FileDragAndDrop>,
    window: Single<Entity, With<PrimaryWindow>>,
) {
    while let Some(path) = dialogs::next_drop() {
        drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf: path.into() });
    }
}

fn report_storage(mut notices: MessageWriter<Notice>) {
    notices.write_batch(files::next_failure().map(|cause| match cause {
        ErrorKind::StorageFull => Notice::problem("kit-browser-full"),
        _ => Notice::problem("kit-browser-blocked"),
    }));
}

fn play_sounds(
    mut wanted: MessageReader<Sound>,
    options: Res<Options>,
    preferences: Res<Preferences>,
) {
    let wanted: bevy::platform::collections::HashSet<_> = wanted.read().collect();
    if options.sound && preferences.volume > 0 {
        wanted.into_iter().for_each(|sound| sounds::play(sound.0, amplitude(preferences.volume)));
    }
}

fn play_music(wanted: WantedMusic, mut told: Local<Option<(Tune, f32)>>) {
    if std::mem::replace(&mut *told, wanted.get()) != *told {
        let (Tune(name), amplitude) = told.unwrap_or((Tune(""), 0.0));
        sounds::play_music(name, amplitude);
    }
}

fn follow_language(language: Res<ActiveLanguage>) {
    page::set_language(**language == Language::Chinese);
}

/// A reload comes back to a local game. An online one comes back with its room.
fn follow_opening(added: On<Add, MainGame>, games: Query<(&MainGame, Has<super::play::Remote>)>) {
    if let Ok((game, is_remote)) = games.get(added.entity) {
        sounds::prepare(game.card.id);
        page::remember("game", (!is_remote).then_some(game.card.id));
    }
}
