//! Makes the pieces match the view at once, and then lets the last action catch up with them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use teahouse_rules::junqi::{Action, Colour, FightResult, Occupant, Outcome, Piece, Point};

use super::motion::{Fate, Motion};
use super::{Art, depth};
use crate::junqi::game::Junqi;
use crate::junqi::layout::centre;
use crate::junqi::names;
use crate::kit::Language;
use crate::kit::preferences::Spoken;
use crate::kit::prelude::*;
use crate::kit::stage::{Face, KitArt, Label, color, place, sized};
use crate::kit::ui::theme;

/// The piece that stands on a point.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Stone(pub Point, Side);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Down,
    Up(Piece),
    /// Never turned up, and shown faintly now that the game is over.
    Revealed(Piece),
}

/// What the pieces were last made to match.
#[derive(Component, PartialEq)]
pub(super) struct Matched {
    plies: usize,
    last: Option<Action>,
    revealed: bool,
    language: Language,
}

#[derive(SystemParam)]
pub(super) struct Workshop<'w, 's> {
    commands: Commands<'w, 's>,
    art: Res<'w, Art>,
    kit: Res<'w, KitArt>,
    spoken: Res<'w, Spoken>,
}

pub(super) fn follow_game(
    table: Single<(Entity, &Session<Junqi>, Option<&Matched>, Has<Live>)>,
    stones: Query<(Entity, &Stone)>,
    mut workshop: Workshop,
    time: Res<Time<Now>>,
    mut sounds: MessageWriter<Sound>,
) {
    let (table, game, before, live) = *table;
    let side = |point| match game.view().at(point) {
        Occupant::Empty => None,
        Occupant::FaceDown => Some(game.revealed(point).map_or(Side::Down, Side::Revealed)),
        Occupant::FaceUp(piece) => Some(Side::Up(piece)),
    };
    let revealed = game.result().is_some();
    let matched = Matched {
        plies: game.len(),
        last: game.last().map(|it| it.action),
        revealed,
        language: **workshop.spoken,
    };
    if before == Some(&matched) {
        return;
    }
    let mut standing = [None; Point::COUNT];
    for (entity, &Stone(point, shown)) in &stones {
        match side(point) == Some(shown) && before.is_some_and(|it| it.language == matched.language)
        {
            true => standing[point.index()] = Some(entity),
            false => workshop.commands.entity(entity).despawn(),
        }
    }
    for (point, side) in Point::all().filter_map(|point| Some((point, side(point)?))) {
        standing[point.index()].get_or_insert_with(|| {
            workshop.make(table, point, side).insert(Stone(point, side)).id()
        });
    }
    if let Some(outcome) =
        game.last().filter(|_| before.is_some_and(|it| it.plies + 1 == game.len()))
    {
        workshop.enact(table, outcome, &standing, time.elapsed_secs());
        sounds.write_batch(sound(outcome));
        sounds.write_batch(chime(game, outcome).filter(|_| live || revealed));
    }
    workshop.commands.entity(table).insert(matched);
}

fn sound(outcome: &Outcome) -> Option<Sound> {
    match outcome.action {
        _ if outcome.fight.is_some() => Some(Sound("junqi/capture")),
        Action::Flip(_) => Some(Sound("junqi/flip")),
        Action::Move { .. } => Some(Sound("junqi/move")),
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

impl Workshop<'_, '_> {
    /// Sets the pieces of `outcome` moving. One that is no longer on the board gets a stand-in.
    fn enact(&mut self, table: Entity, outcome: &Outcome, standing: &[Option<Entity>], since: f32) {
        let mut set = |piece: Result<Point, (Point, Side)>, route: &[Point], fate| {
            let entity = match piece {
                Ok(point) => standing[point.index()],
                Err((point, side)) => Some(self.make(table, point, side).id()),
            };
            if let Some(entity) = entity {
                let route = route.iter().copied().map(centre).collect();
                self.commands.entity(entity).insert(Motion { route, fate, since });
            }
        };
        match (outcome.action, outcome.moved) {
            (Action::Flip(point), _) => {
                set(Err((point, Side::Down)), &[point], Fate::TurnsAway);
                set(Ok(point), &[point], Fate::TurnsUp);
            }
            (Action::Move { from, to }, Some(attacker)) => {
                let (route, result) = (&outcome.route, outcome.fight.map(|fight| fight.result));
                match result {
                    None | Some(FightResult::DefenderFell) => set(Ok(to), route, Fate::Arrives),
                    Some(FightResult::AttackerStayed) => set(Ok(from), route, Fate::Returns),
                    Some(_) => set(Err((from, Side::Up(attacker))), route, Fate::Falls),
                }
                if let (Some(fight), Some(FightResult::DefenderFell | FightResult::BothFell)) =
                    (outcome.fight, result)
                {
                    set(Err((to, Side::Up(fight.defender))), &[to], Fate::Falls);
                }
            }
            _ => {}
        }
    }

    fn make(&mut self, table: Entity, point: Point, side: Side) -> EntityCommands<'_> {
        let (image, piece) = match side {
            Side::Down => (&self.art.back, None),
            Side::Up(piece) | Side::Revealed(piece) => (
                if piece.colour == Colour::Red { &self.art.red } else { &self.art.blue },
                Some(piece),
            ),
        };
        let size = Vec2::new(88.0, 48.0);
        let mut stone = self.commands.spawn((
            sized(image, size),
            place(centre(point), depth::PIECES),
            ChildOf(table),
        ));
        let Some(Piece { colour, kind }) = piece else { return stone };
        let (ink, ground, badge) = match colour {
            Colour::Red => (theme::PORCELAIN, theme::CINNABAR, &self.kit.disc),
            Colour::Blue => (theme::INDIGO, theme::PORCELAIN, &self.art.badge),
        };
        let (face, height) = if **self.spoken == Language::Chinese {
            (Face::Title, 22.0)
        } else {
            (Face::Bold, 17.0)
        };
        let (max_width, shift) = if kind.rank().is_some() { (51.0, -10.0) } else { (70.0, 0.0) };
        let name = Label { max_width, ..Label::new(names::short(kind), face, height, ink) };
        stone.with_child((name, place(Vec2::X * shift, 0.2)));
        if let Some(rank) = kind.rank() {
            let at = Vec2::X * 26.0;
            stone.with_child((
                Sprite { color: color(ink), ..sized(badge, Vec2::splat(19.0)) },
                place(at, 0.2),
            ));
            stone.with_child((Label::new(rank, Face::Bold, 13.0, ground), place(at, 0.3)));
        }
        if let Side::Revealed(_) = side {
            let veil =
                Sprite { color: color(theme::PINE).with_alpha(0.5), ..sized(&self.art.blue, size) };
            stone.with_child((veil, place(Vec2::ZERO, 0.4)));
        }
        stone
    }
}
