//! Plays the music. A tune fades in and out, and goes on from where it was silenced.

use bevy::audio::Volume;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::clock::Now;
use super::music::WantedMusic;
use super::sound::Tune;
use super::stage::embedded;
use super::wake::Wake;

const FADE_SECONDS: f32 = 0.4;
/// The first frame after a rest is long, and must not use up a fade.
const LONGEST_STEP: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    if super::draws(app) && app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        app.add_systems(Update, (start, fade).chain().after(super::GameSystems::Present));
    }
}

#[derive(Component, Reflect)]
#[reflect(Component)]
struct Playing {
    tune: Tune,
    /// How far it has faded in, from 0 to 1.
    level: f32,
    /// At level 1. It is kept for fading out.
    amplitude: f32,
}

fn start(
    mut commands: Commands,
    wanted: WantedMusic,
    playing: Query<&Playing>,
    assets: Res<AssetServer>,
) {
    let Some((tune, amplitude)) = wanted.get() else { return };
    if !playing.iter().any(|it| it.tune == tune) {
        commands.spawn((
            Name::new(tune.0),
            Playing { tune, level: 0.0, amplitude },
            AudioPlayer::new(assets.load(embedded(&format!("music/{}.ogg", tune.0)))),
            PlaybackSettings::LOOP.with_volume(Volume::SILENT),
        ));
    }
}

fn fade(
    mut commands: Commands,
    wanted: WantedMusic,
    mut tunes: Query<(Entity, &mut Playing, Option<&mut AudioSink>)>,
    windows: Query<&Window, With<PrimaryWindow>>,
    (time, wake, global): (Res<Time<Now>>, Res<Wake>, Res<GlobalVolume>),
) {
    let (wanted, has_focus) = (wanted.get(), windows.iter().any(|window| window.focused));
    let step = time.delta_secs().min(LONGEST_STEP) / FADE_SECONDS;
    let folder = |tune: Tune| tune.0.split('/').next();
    for (entity, mut playing, sink) in &mut tunes {
        let amplitude = wanted.filter(|it| has_focus && it.0 == playing.tune).map(|it| it.1);
        let level =
            (playing.level + if amplitude.is_some() { step } else { -step }).clamp(0.0, 1.0);
        (playing.level, playing.amplitude) = (level, amplitude.unwrap_or(playing.amplitude));
        if level != f32::from(amplitude.is_some()) {
            wake.soon();
        }
        if let Some(mut sink) = sink {
            sink.set_volume(Volume::Linear(level * playing.amplitude) * global.volume);
            if level > 0.0 { sink.play() } else { sink.pause() }
        }
        // A loop keeps its decoded sound, about 12 MB, so only those that may soon return stay.
        if level == 0.0 && wanted.is_none_or(|it| folder(it.0) != folder(playing.tune)) {
            commands.entity(entity).despawn();
        }
    }
}
