//! What the viewer sees of the game. The board and the panels draw from this alone, so they cannot
//! show a hidden piece.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use teahouse_rules::siguo::{Action, Kind, KindSet, Outcome, Point, Seat, View};

use super::game::Siguo;
use super::guess::Guess;
use super::intent::Draft;
use super::viewpoint::{Viewer, Viewpoint, ViewpointSystems};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let look = look.run_if(exists::<Siguo>).after(ViewpointSystems);
    app.add_systems(Update, look.in_set(GameSystems::Present).in_set(SightSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SightSystems;

#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(super) struct Sight {
    pub view: View,
    /// In the order of [`View::pieces`], the fallen ones too.
    pub pieces: Vec<SeenPiece>,
    /// The actions so far, or in a replay all of them.
    pub actions: Vec<SeenAction>,
}

#[derive(Clone, Copy)]
pub(super) struct SeenPiece {
    pub seat: Seat,
    pub origin: Point,
    pub point: Option<Point>,
    pub face: Face,
    pub can_be: KindSet,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Back,
    /// The back, with the viewer's label on it.
    Marked(Guess),
    Up(Kind),
}

#[derive(Clone)]
pub(super) struct SeenAction {
    pub outcome: Outcome,
    /// The piece that moved and the one that it attacked, as places in [`Sight::pieces`].
    pub pieces: [Option<usize>; 2],
}

impl Sight {
    pub(super) fn at(&self, point: Point) -> Option<&SeenPiece> {
        self.pieces.iter().find(|piece| piece.point == Some(point))
    }

    /// The kinds of an action's two pieces, where the viewer sees them.
    pub(super) fn kinds(&self, action: &SeenAction) -> [Option<Kind>; 2] {
        action.pieces.map(|piece| self.view.pieces()[piece?].kind)
    }
}

fn look(
    mut commands: Commands,
    games: Query<
        (Entity, &Session<Siguo>, &Viewpoint, &Draft, Option<&Replay<Siguo>>),
        Or<(Changed<Session<Siguo>>, Changed<Viewpoint>, Changed<Draft>)>,
    >,
) {
    for (entity, game, viewpoint, draft, replay) in &games {
        let view = match viewpoint.viewer {
            Viewer::Watcher => game.public().clone(),
            Viewer::Seat(seat) => game.view(seat),
            Viewer::Everybody => game.uncovered().clone(),
        };
        let face = |seat: Seat, origin: Point, kind: Option<Kind>, can_be: KindSet| {
            // Until all are ready, nobody sees another's layout, even in an open game.
            if game.is_laying_out() {
                let place = view.board().place(origin).filter(|_| viewpoint.seat() == Some(seat));
                return place.and_then(|it| draft.0?.at(it.1)).map_or(Face::Back, Face::Up);
            }
            let mut marks = game.settled.marks.iter().filter(|_| replay.is_none());
            let mark = marks.find(|it| Some(it.by) == viewpoint.seat() && it.origin == origin);
            // A fight may have shown the guess to be wrong.
            let mark = mark.filter(|mark| Guess::among(can_be).any(|it| it == mark.guess));
            kind.map(Face::Up).or(mark.map(|it| Face::Marked(it.guess))).unwrap_or(Face::Back)
        };
        let pieces =
            view.pieces().iter().zip(view.possible_kinds()).map(|(it, can_be)| SeenPiece {
                seat: it.seat,
                origin: it.origin,
                point: it.point,
                face: face(it.seat, it.origin, it.kind, can_be),
                can_be,
            });
        let pieces = pieces.collect();
        let actions = with_their_pieces(replay.map_or(game.public(), |it| it.last.public()));
        commands.entity(entity).try_insert(Sight { view, pieces, actions });
    }
}

/// Follows the pieces through the game, to find which took part in each action.
fn with_their_pieces(view: &View) -> Vec<SeenAction> {
    let mut last_on: HashMap<Point, usize> =
        view.pieces().iter().map(|it| it.origin).zip(0..).collect();
    let mut actions = Vec::new();
    for outcome in view.history() {
        let mut pieces = [None; 2];
        if let Action::Move { from, to } = outcome.action {
            pieces = [last_on.get(&from).copied(), outcome.fight.and(last_on.get(&to).copied())];
            let arrives = outcome.fight.is_none_or(|fight| !fight.attacker_fell());
            last_on.extend(pieces[0].filter(|_| arrives).map(|piece| (to, piece)));
        }
        actions.push(SeenAction { outcome: outcome.clone(), pieces });
    }
    actions
}
