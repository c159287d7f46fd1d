//! Makes the pieces match the sight at once, and then lets the last action catch up with them.

use bevy::prelude::*;
use teahouse_rules::siguo::{Action, Kind, Seat};

use super::art::{Art, ink_on};
use crate::army::{Motion, MotionKind, depth, fight_sound, short_name, travel_time};
use crate::kit::Language;
use crate::kit::play::Happened;
use crate::kit::preferences::ActiveLanguage;
use crate::kit::prelude::*;
use crate::kit::stage::{Label, cut, place};
use crate::kit::theme::{self, Theme};
use crate::siguo::game::Siguo;
use crate::siguo::grid::Grid;
use crate::siguo::intent::PlayerInput;
use crate::siguo::sight::{Face, SeenAction, Sight};
use crate::siguo::viewpoint::Viewpoint;

/// The side of each square of `pieces.png`, and where the backs and the label are in it.
const CELL: f32 = 56.0;
const BACKS: usize = 4;
const LABEL: usize = 8;

/// A piece on the board, by its place in [`Sight::pieces`], and what it shows.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(opaque, Component)]
pub(super) struct PieceSprite(usize, Face);

/// The sprites have yet to play the latest action.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct NewAction;

pub(super) fn note_action(
    happened: On<Happened<Siguo>>,
    mut commands: Commands,
    drawn: Query<(), With<Drawn>>,
) {
    if drawn.contains(happened.game) {
        commands.entity(happened.game).insert(NewAction);
    }
}

/// Spawns the pieces of one board.
struct PieceSpawner<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    art: &'a Art,
    language: Language,
    theme: &'a Theme,
    sight: &'a Sight,
    grid: Grid,
    board: Entity,
}

pub(super) fn follow_sight(
    mut commands: Commands,
    games: Query<(
        Entity,
        Ref<Sight>,
        Ref<Drawn>,
        &Grid,
        &Viewpoint,
        Has<NewAction>,
        Has<Replay<Siguo>>,
    )>,
    sprites: Query<(Entity, &PieceSprite, &ChildOf, Has<Motion>)>,
    (art, themes, language, time): (Res<Art>, Themes, Res<ActiveLanguage>, Res<Time<Now>>),
    mut sounds: Sounds,
) {
    let needs_new_names = language.is_changed();
    for (game, sight, drawn, &grid, viewpoint, has_moved, is_replay) in &games {
        if !sight.is_changed() && !drawn.is_added() && !needs_new_names {
            continue;
        }
        let (commands, art, sight, language) = (&mut commands, &*art, &*sight, **language);
        let (board, theme) = (drawn.root, themes.of(game));
        let mut spawner = PieceSpawner { commands, art, language, theme, sight, grid, board };
        let mut standing = vec![None; sight.pieces.len()];
        let on_board = sprites.iter().filter(|it| it.2.0 == board);
        for (entity, &PieceSprite(id, face), _, is_moving) in on_board {
            let stays =
                sight.pieces.get(id).is_some_and(|it| it.point.is_some() && it.face == face);
            if !stays || needs_new_names {
                spawner.commands.entity(entity).despawn();
                continue;
            }
            standing[id] = Some(entity);
            if is_moving {
                spawner.commands.entity(entity).remove::<Motion>();
            }
        }
        for (id, piece) in sight.pieces.iter().enumerate().filter(|it| it.1.point.is_some()) {
            standing[id]
                .get_or_insert_with(|| spawner.spawn(id).insert(PieceSprite(id, piece.face)).id());
        }
        let latest = sight.view.history().len().checked_sub(1).and_then(|it| sight.actions.get(it));
        if let Some(latest) = latest.filter(|_| has_moved) {
            spawner.animate(latest, &standing, time.elapsed_secs());
            spawner.commands.entity(game).remove::<NewAction>();
            sounds.play(game, sound(sight, latest));
            sounds.play(game, chime(sight, viewpoint).filter(|_| !is_replay));
        }
    }
}

/// Keeps the pieces that are at rest on their points, but for one that is being dragged.
pub(super) fn place_pieces(
    games: Query<
        (&Drawn, &Sight, &PlayerInput, &Grid),
        Or<(Changed<Sight>, Changed<PlayerInput>, Added<Drawn>)>,
    >,
    mut pieces: Query<(&PieceSprite, &ChildOf, &mut Transform), Without<Motion>>,
) {
    for (drawn, sight, input, grid) in &games {
        for (sprite, _, mut transform) in pieces.iter_mut().filter(|it| it.1.0 == drawn.root) {
            let Some(point) = sight.pieces.get(sprite.0).and_then(|it| it.point) else { continue };
            transform.set_if_neq(Transform::from_translation(match input.dragged {
                Some((dragged, at)) if dragged == point => at.extend(depth::MOVING),
                _ => grid.centre(point).extend(depth::PIECES),
            }));
        }
    }
}

fn sound(sight: &Sight, action: &SeenAction) -> Option<Sound> {
    match action.outcome.action {
        _ if !action.outcome.out.is_empty() => Some(fight_sound([Some(Kind::Flag), None])),
        _ if action.outcome.fight.is_some() => Some(fight_sound(sight.kinds(action))),
        Action::Move { .. } => Some(Sound("army/move")),
        _ => None,
    }
}

fn chime(sight: &Sight, viewpoint: &Viewpoint) -> Option<Sound> {
    let view = &sight.view;
    match view.ending() {
        Some(_)
            if Seat::ALL.iter().any(|it| view.has_won(*it)) && !view.has_won(viewpoint.bottom) =>
        {
            Some(Sound::LOSE)
        }
        Some(_) => Some(Sound::WIN),
        None => (viewpoint.seat() == Some(view.to_move())).then_some(Sound::TURN),
    }
}

impl PieceSpawner<'_, '_, '_> {
    /// Sets an action's pieces moving. One that is no longer on the board gets a stand-in.
    fn animate(&mut self, action: &SeenAction, standing: &[Option<Entity>], since: f32) {
        let Action::Move { to, .. } = action.outcome.action else { return };
        let route = self.sight.view.last_route();
        let (length, scale) = (travel_time(route.len()), 1.0);
        for (piece, route) in action.pieces.into_iter().zip([route, &[to]]) {
            let Some(id) = piece else { continue };
            let (entity, kind) = match standing[id] {
                Some(entity) => (entity, MotionKind::Arrives),
                None => (self.spawn(id).id(), MotionKind::Falls),
            };
            let route = self.grid.path(route);
            self.commands.entity(entity).insert(Motion { route, kind, since, length, scale });
        }
    }

    fn spawn(&mut self, id: usize) -> EntityCommands<'_> {
        let (piece, sheet) = (self.sight.pieces[id], &self.art.pieces);
        let cell = piece.seat.index() + if let Face::Up(_) = piece.face { 0 } else { BACKS };
        let at = self.grid.centre(piece.point.unwrap_or(piece.origin));
        let mut sprite = self.commands.spawn((
            cut(sheet, cell, CELL),
            place("Piece", at, depth::PIECES),
            ChildOf(self.board),
        ));
        let text = |words: Phrase, face, size, ink, max_width, y: f32| {
            (
                Label { max_width, ..Label::new(words, face, size, ink) },
                place("Name", Vec2::Y * y, 0.3),
            )
        };
        let (bold, ink) = (theme::Face::Bold, ink_on(piece.seat));
        match piece.face {
            Face::Back => {}
            Face::Marked(guess) => {
                sprite.with_child((cut(sheet, LABEL, CELL), place("Label", Vec2::ZERO, 0.2)));
                sprite.with_child(text(
                    guess.label().into(),
                    bold,
                    15.0,
                    self.theme.paper.text,
                    35.0,
                    1.0,
                ));
            }
            Face::Up(kind) if self.language == Language::Chinese => {
                sprite.with_child(text(
                    short_name(kind).into(),
                    theme::Face::Title,
                    19.0,
                    ink,
                    42.0,
                    1.0,
                ));
            }
            // English names say less of who wins, so they have the rank's number under them.
            Face::Up(kind) => {
                let y = if kind.rank().is_some() { 8.0 } else { 1.0 };
                sprite.with_child(text(short_name(kind).into(), bold, 13.0, ink, 42.0, y));
                if let Some(rank) = kind.rank() {
                    sprite.with_child(text(rank.into(), bold, 15.0, ink, 42.0, -6.0));
                }
            }
        }
        sprite
    }
}
