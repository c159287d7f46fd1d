//! Plays the sounds that the games name.

use std::time::Duration;

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::sound::{NoSoundDevice, Sound};
use crate::kit::Options;
use crate::kit::clock::Now;
use crate::kit::play::MainGame;
use crate::kit::preferences::{Preferences, amplitude};
use crate::kit::stage::{ByName, add_art, embedded};

pub(super) fn plugin(app: &mut App) {
    if super::draws(app) && app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        add_art::<ByName<AudioSource>>(app);
        app.add_systems(
            Update,
            (despawn_finished, play).chain_ignore_deferred().after(super::GameSystems::Present),
        );
    }
}

/// Longer than any of our sounds.
const LIFE: Duration = Duration::from_secs(4);

/// When a sound's entity goes. Bevy only clears them away when there is a sound device.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct Ends(Duration);

fn despawn_finished(
    mut commands: Commands,
    playing: Query<(Entity, &Ends, Has<AudioSink>)>,
    silent: Option<Res<NoSoundDevice>>,
    time: Res<Time<Now>>,
) {
    for (entity, ends, heard) in &playing {
        // Bevy has no other way to tell: with a device, a sound has its sink by the next frame.
        if !heard && silent.is_none() {
            commands.insert_resource(NoSoundDevice);
        }
        if ends.0 <= time.elapsed() {
            commands.entity(entity).try_despawn();
        }
    }
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    game: Option<Single<Entity, With<MainGame>>>,
    (options, preferences): (Res<Options>, Res<Preferences>),
    (assets, mut sources): (Res<AssetServer>, ResMut<Assets<AudioSource>>),
    time: Res<Time<Now>>,
    mut known: Local<HashMap<Sound, AssetId<AudioSource>>>,
) {
    let mut started = Vec::new();
    for &sound in sounds.read() {
        // The same sound twice in a frame would only be louder.
        if !options.sound || preferences.volume == 0 || started.contains(&sound) {
            continue;
        }
        started.push(sound);
        let path = || embedded(&format!("sounds/{}.wav", sound.0));
        let source = known.get(&sound).and_then(|id| sources.get_strong_handle(*id));
        let source = source.or_else(|| assets.get_handle(path()));
        let Some(source) = source.filter(|it| sources.contains(it)) else { continue };
        known.insert(sound, source.id());
        let volume = Volume::Linear(amplitude(preferences.volume));
        let mut player = commands.spawn((
            Name::new(sound.0),
            AudioPlayer::new(source),
            PlaybackSettings::ONCE.with_volume(volume),
            Ends(time.elapsed() + LIFE),
        ));
        if let Some(game) = &game {
            player.insert(ChildOf(**game));
        }
    }
}
