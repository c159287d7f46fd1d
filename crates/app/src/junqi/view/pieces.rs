//! Makes the pieces match the view at once, and then lets the last action catch up with them.

use bevy::prelude::*;
use teahouse_rules::junqi::{Action, Colour, FightResult, Occupant, Outcome, Piece, Point};

use super::art::Art;
use crate::army::short_name;
use crate::army::{Motion, MotionKind, depth, fight_sound, travel_time};
use crate::junqi::game::Junqi;
use crate::junqi::intent::PlayerInput;
use crate::junqi::layout::Grid;
use crate::kit::Language;
use crate::kit::play::Happened;
use crate::kit::preferences::ActiveLanguage;
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, Label, color, place, sized};
use crate::kit::theme::{Face, Theme};

/// The piece that stands on a point.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(opaque, Component)]
pub(super) struct PieceSprite(pub Point, pub Side);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Down,
    Up(Piece),
    /// Never turned up, and shown faintly now that the game is over.
    Revealed(Piece),
}

/// A ply that the sprites have yet to play.
#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(super) struct NewPly(Outcome);

pub(super) fn note_ply(
    happened: On<Happened<Junqi>>,
    mut commands: Commands,
    drawn: Query<(), With<Drawn>>,
) {
    if drawn.contains(happened.game) {
        commands.entity(happened.game).insert(NewPly(happened.event.clone()));
    }
}

/// Spawns the pieces of one board.
struct PieceSpawner<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    art: &'a Art,
    kit: &'a KitArt,
    language: Language,
    theme: &'a Theme,
    grid: Grid,
    board: Entity,
}

pub(super) fn follow_game(
    mut commands: Commands,
    games: Query<(
        Entity,
        Ref<Session<Junqi>>,
        Ref<Drawn>,
        &Grid,
        Option<&NewPly>,
        Has<Replay<Junqi>>,
    )>,
    sprites: Query<(Entity, &PieceSprite, &ChildOf)>,
    (art, kit, themes): (Res<Art>, Res<KitArt>, Themes),
    (language, time): (Res<ActiveLanguage>, Res<Time<Now>>),
    mut sounds: Sounds,
) {
    let needs_new_names = language.is_changed();
    for (entity, game, drawn, &grid, new_ply, is_replay) in &games {
        if !game.is_changed() && !drawn.is_added() && !needs_new_names {
            continue;
        }
        let (board, theme, language) = (drawn.root, themes.of(entity), **language);
        let mut spawner = PieceSpawner {
            commands: &mut commands,
            art: &art,
            kit: &kit,
            language,
            theme,
            grid,
            board,
        };
        let side = |point| match game.view().at(point) {
            Occupant::Empty => None,
            Occupant::FaceDown => Some(game.revealed(point).map_or(Side::Down, Side::Revealed)),
            Occupant::FaceUp(piece) => Some(Side::Up(piece)),
        };
        let mut standing = [None; Point::COUNT];
        for (entity, &PieceSprite(point, shown), _) in sprites.iter().filter(|it| it.2.0 == board) {
            match side(point) == Some(shown) && !needs_new_names {
                true => standing[point.index()] = Some(entity),
                false => spawner.commands.entity(entity).despawn(),
            }
        }
        for (point, side) in Point::all().filter_map(|point| Some((point, side(point)?))) {
            standing[point.index()].get_or_insert_with(|| {
                spawner.spawn(point, side).insert(PieceSprite(point, side)).id()
            });
        }
        if let Some(NewPly(outcome)) = new_ply {
            spawner.animate(outcome, &standing, time.elapsed_secs());
            spawner.commands.entity(entity).remove::<NewPly>();
            sounds.play(entity, sound(outcome));
            sounds.play(entity, chime(&game, outcome).filter(|_| !is_replay));
        }
    }
}

/// Keeps the pieces that are at rest on their points, but for one that is being dragged.
pub(super) fn place_pieces(
    games: Query<(&Drawn, &PlayerInput, &Grid)>,
    mut pieces: Query<(&PieceSprite, &ChildOf, &mut Transform), Without<Motion>>,
) {
    for (drawn, input, grid) in &games {
        for (sprite, _, mut transform) in pieces.iter_mut().filter(|it| it.1.0 == drawn.root) {
            let at = match input.dragged {
                Some((point, at)) if point == sprite.0 => at.extend(depth::MOVING),
                _ => grid.centre(sprite.0).extend(depth::PIECES),
            };
            let scale = Vec2::splat(grid.piece_scale).extend(1.0);
            transform.set_if_neq(Transform::from_translation(at).with_scale(scale));
        }
    }
}

fn sound(outcome: &Outcome) -> Option<Sound> {
    match (outcome.action, outcome.fight) {
        (_, Some(fight)) if fight.result != FightResult::AttackerStayed => {
            Some(fight_sound([outcome.moved.map(|it| it.kind), Some(fight.defender.kind)]))
        }
        (_, Some(_)) | (Action::Flip(_), _) => Some(Sound("junqi/flip")),
        (Action::Move { .. }, _) => Some(Sound("army/move")),
        _ => None,
    }
}

fn chime(game: &Junqi, outcome: &Outcome) -> Option<Sound> {
    match game.view().ending().map(|ending| ending.winner()) {
        Some(Some(winner)) if game.opponent.is_you(winner.other()) => Some(Sound::LOSE),
        Some(_) => Some(Sound::WIN),
        None => game.opponent.is_you(outcome.seat.other()).then_some(Sound::TURN),
    }
}

impl PieceSpawner<'_, '_, '_> {
    /// Sets the pieces of `outcome` moving. One that is no longer on the board gets a stand-in.
    fn animate(&mut self, outcome: &Outcome, standing: &[Option<Entity>], since: f32) {
        let (length, scale) = (travel_time(outcome.route.len()), self.grid.piece_scale);
        let start = |entity: Option<Entity>, route: &[Point], kind, spawner: &mut Self| {
            let route = route.iter().map(|point| spawner.grid.centre(*point)).collect();
            if let Some(entity) = entity {
                spawner.commands.entity(entity).insert(Motion {
                    route,
                    kind,
                    since,
                    length,
                    scale,
                });
            }
        };
        let on = |point: Point| standing[point.index()];
        match (outcome.action, outcome.moved) {
            (Action::Flip(point), _) => {
                let back = self.spawn(point, Side::Down).id();
                start(Some(back), &[point], MotionKind::TurnsAway, self);
                start(on(point), &[point], MotionKind::TurnsUp, self);
            }
            (Action::Move { from, to }, Some(attacker)) => {
                let result = outcome.fight.map(|fight| fight.result);
                let (mover, kind) = match result {
                    None | Some(FightResult::DefenderFell) => (on(to), MotionKind::Arrives),
                    Some(FightResult::AttackerStayed) => (on(from), MotionKind::Returns),
                    Some(_) => (Some(self.spawn(from, Side::Up(attacker)).id()), MotionKind::Falls),
                };
                start(mover, &outcome.route, kind, self);
                if let (Some(fight), Some(FightResult::DefenderFell | FightResult::BothFell)) =
                    (outcome.fight, result)
                {
                    let defender = self.spawn(to, Side::Up(fight.defender)).id();
                    start(Some(defender), &[to], MotionKind::Falls, self);
                }
            }
            _ => {}
        }
    }

    fn spawn(&mut self, point: Point, side: Side) -> EntityCommands<'_> {
        let (image, piece) = match side {
            Side::Down => (&self.art.back, None),
            Side::Up(piece) | Side::Revealed(piece) => (
                if piece.colour == Colour::Red { &self.art.red } else { &self.art.blue },
                Some(piece),
            ),
        };
        let (size, theme) = (Vec2::new(88.0, 48.0), self.theme);
        let mut sprite = self.commands.spawn((
            sized(image, size),
            place("Piece", self.grid.centre(point), depth::PIECES),
            ChildOf(self.board),
        ));
        let Some(Piece { colour, kind }) = piece else { return sprite };
        let (ink, ground, badge) = match colour {
            Colour::Red => (theme.paper.well, theme.paper.red, &self.kit.disc),
            Colour::Blue => (theme.paper.blue, theme.paper.well, &self.art.badge),
        };
        let (face, height) = if self.language == Language::Chinese {
            (Face::Title, 22.0)
        } else {
            (Face::Bold, 17.0)
        };
        let (max_width, shift) = if kind.rank().is_some() { (51.0, -10.0) } else { (70.0, 0.0) };
        let name = Label { max_width, ..Label::new(short_name(kind), face, height, ink) };
        sprite.with_child((name, place("Name", Vec2::X * shift, 0.2)));
        if let Some(rank) = kind.rank() {
            let at = Vec2::X * 26.0;
            sprite.with_child((
                Sprite { color: color(ink), ..sized(badge, Vec2::splat(19.0)) },
                place("Badge", at, 0.2),
            ));
            sprite.with_child((Label::new(rank, Face::Bold, 13.0, ground), place("Rank", at, 0.3)));
        }
        if let Side::Revealed(_) = side {
            let veil = Sprite {
                color: color(theme.paper.accent).with_alpha(0.5),
                ..sized(&self.art.blue, size)
            };
            sprite.with_child((veil, place("Veil", Vec2::ZERO, 0.4)));
        }
        sprite
    }
}
