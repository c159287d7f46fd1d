//! Sound effects. Games name a sound; without the `audio` feature nobody listens.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    #[cfg(feature = "audio")]
    if super::draws(app) && app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        let systems = (playback::clear_away, playback::play).chain_ignore_deferred();
        app.add_systems(Update, systems.after(super::GameSystems::Present));
    }
}

/// A file under `assets/sounds`, without its extension.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sound(pub &'static str);

/// Present once a sound has found no device to play on.
#[derive(Resource)]
pub(crate) struct NoSoundDevice;

impl Sound {
    pub(crate) const CLICK: Self = Self("kit/click");
    pub(crate) const ILLEGAL: Self = Self("kit/illegal");
    pub(crate) const WIN: Self = Self("kit/win");
    pub(crate) const LOSE: Self = Self("kit/lose");
    pub(crate) const TURN: Self = Self("kit/turn");
}

#[cfg(feature = "audio")]
mod playback {
    use std::time::Duration;

    use bevy::audio::Volume;
    use bevy::platform::collections::HashMap;
    use bevy::prelude::*;

    use super::{NoSoundDevice, Sound};
    use crate::kit::Options;
    use crate::kit::clock::Now;
    use crate::kit::play::Table;
    use crate::kit::preferences::Preferences;
    use crate::kit::stage::embedded;

    /// Longer than any of our sounds.
    const LIFE: Duration = Duration::from_secs(4);

    /// When a sound's entity goes. Bevy only clears them away when there is a sound device.
    #[derive(Component)]
    pub(super) struct Ends(Duration);

    pub(super) fn clear_away(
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

    pub(super) fn play(
        mut commands: Commands,
        mut sounds: MessageReader<Sound>,
        table: Option<Single<Entity, With<Table>>>,
        (options, preferences): (Res<Options>, Res<Preferences>),
        (assets, sources): (Res<AssetServer>, Res<Assets<AudioSource>>),
        time: Res<Time<Now>>,
        mut known: Local<HashMap<Sound, Handle<AudioSource>>>,
    ) {
        let mut started = Vec::new();
        for &sound in sounds.read() {
            // The same sound twice in a frame would only be louder.
            if !options.sound || preferences.volume == 0 || started.contains(&sound) {
                continue;
            }
            started.push(sound);
            let path = || embedded(&format!("sounds/{}.wav", sound.0));
            let source = known.get(&sound).cloned().or_else(|| assets.get_handle(path()));
            let Some(source) = source.filter(|it| sources.contains(it)) else { continue };
            known.insert(sound, source.clone());
            // Loudness is heard roughly as the square root of amplitude.
            let volume = Volume::Linear((preferences.volume as f32 / 100.0).powi(2));
            let mut player = commands.spawn((
                AudioPlayer::new(source),
                PlaybackSettings::ONCE.with_volume(volume),
                Ends(time.elapsed() + LIFE),
            ));
            if let Some(table) = &table {
                player.insert(ChildOf(**table));
            }
        }
    }
}
