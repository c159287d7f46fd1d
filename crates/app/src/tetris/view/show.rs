//! A moment's rays, seal and words, and the glow of danger. All lie behind the blocks.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use teahouse_rules::tetris::{Clear, Player};

use super::art::Art;
use super::field::Field;
use crate::kit::prelude::*;
use crate::kit::stage::{Label, place, sized};
use crate::kit::theme::Face;
use crate::tetris::game::Tetris;
use crate::tetris::layout::Grid;
use crate::tetris::moments::{DANGER, LAND, Moment, Moments, clear_name};

const SEAL: Vec2 = Vec2::new(168.0, 284.0);
const SEAL_TILT: f32 = 7.0;
/// How far above the middle of the field the rays meet, as a part of its height.
const RAYS_MEET: f32 = 0.125;

#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(super) struct Piece {
    game: Entity,
    player: Player,
    part: Part,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Danger,
    Rays,
    Seal,
    Words,
}

pub(super) fn spawn(
    added: On<Add, Field>,
    mut commands: Commands,
    (fields, games): (Query<&Field>, Query<&Session<Tetris>>),
    If(art): If<Res<Art>>,
) {
    let Ok(&Field { game, player, .. }) = fields.get(added.entity) else { return };
    let Ok(inside) = games.get(game).map(|it| Grid::of(it).inside()) else { return };
    let middle = Vec2::Y * inside.y * RAYS_MEET;
    let parts = [
        (Part::Danger, sized(&art.shade, inside), Vec2::ZERO, 0.6),
        (Part::Rays, sized(&art.rays, inside), Vec2::ZERO, 0.7),
        (Part::Seal, sized(&art.seal, SEAL), middle, 0.8),
        (Part::Words, Sprite::default(), middle, 0.9),
    ];
    for (part, sprite, at, z) in parts {
        let mut entity = commands.spawn((
            Piece { game, player, part },
            sprite,
            place("Moment", at, z),
            ChildOf(added.entity),
        ));
        entity.insert(Visibility::Hidden);
        if part == Part::Words {
            entity.insert(Label {
                max_width: inside.x - 32.0,
                ..Label::new(String::new(), Face::Title, 44.0, Color32::WHITE)
            });
        }
    }
}

fn words(moment: Moment) -> Phrase {
    match moment {
        Moment::Clear(Clear { perfect: false, spin: None, rows: ..4, combo, .. }) => {
            phrase!("tetris-combo", count = combo)
        }
        Moment::Clear(clear) => clear_name(clear),
        Moment::Level(level) => phrase!("tetris-at-level", level = level),
        Moment::Best => "kit-new-best".into(),
    }
}

pub(super) fn follow_moments(
    games: Query<(&Session<Tetris>, &Moments, Has<Paused>, Has<Live>)>,
    mut pieces: Query<(&Piece, &mut Sprite, &mut Transform, &mut Visibility, Option<&mut Label>)>,
    (time, preferences, wake): (Res<Time<Now>>, Res<Preferences>, Res<Wake>),
) {
    let now = time.elapsed_secs();
    for (&Piece { game, player, part }, mut sprite, mut transform, mut visibility, label) in
        &mut pieces
    {
        let Ok((session, moments, is_paused, is_live)) = games.get(game) else { continue };
        let showing = moments.showing(player, now);
        let (colour, alpha) = match (part, showing) {
            (Part::Danger, _) => (DANGER, 0.3 * moments.danger(player, now, &preferences)),
            (Part::Rays, Some((moment, _, strength))) if !preferences.reduced_motion => {
                (moment.colour(), 0.09 * strength)
            }
            (Part::Seal, Some((moment, _, strength))) if moment.is_perfect_clear() => {
                ([u8::MAX; 3], strength)
            }
            (Part::Words, Some((moment, _, strength))) => (moment.colour(), 0.85 * strength),
            _ => ([0; 3], 0.0),
        };
        visibility.set_if_neq(if alpha > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
        if alpha > 0.0 {
            sprite.color = Color::srgb_u8(colour[0], colour[1], colour[2]).with_alpha(alpha);
        }
        if showing.is_some() || alpha > 0.0 && is_live && !is_paused {
            wake.soon();
        }
        let Some((moment, age, _)) = showing else { continue };
        let to_land = 1.0 - EaseFunction::CubicOut.sample_clamped(preferences.motion(age, LAND));
        if part == Part::Seal {
            transform.scale = Vec2::splat(1.0 + 0.8 * to_land).extend(1.0);
            transform.rotation = Quat::from_rotation_z(SEAL_TILT.to_radians());
        }
        if let Some(label) = label {
            label.map_unchanged(|it| &mut it.text).set_if_neq(words(moment));
            let under_the_seal = if moment.is_perfect_clear() { SEAL.y / 2.0 + 56.0 } else { 0.0 };
            transform.translation.y =
                Grid::of(session).inside().y * RAYS_MEET - under_the_seal - 16.0 * to_land;
        }
    }
}
