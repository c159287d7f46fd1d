//! Whose pieces the screen shows. People who share it hand it over behind a curtain.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_bots::siguo::random_layout;
use teahouse_rules::siguo::Seat;

use super::game::Siguo;
use super::intent::{Draft, PlayerInput};
use super::settings::Settings;
use super::start::Deal;
use crate::kit::play::{Controller, Seats};
use crate::kit::prelude::*;

/// The second half of a double click must not show the next person's pieces.
const LEAST_CURTAIN: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    let systems = (pass_the_screen, follow_draft).chain().run_if(exists::<Siguo>);
    app.register_required_components::<Session<Siguo>, Viewpoint>()
        .register_required_components::<Session<Siguo>, Draft>()
        .add_systems(Update, systems.in_set(GameSystems::Present).in_set(ViewpointSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ViewpointSystems;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Viewer {
    Watcher,
    Seat(Seat),
    /// Only once the game is over, or in a replay.
    Everybody,
}

#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(opaque, Component)]
pub(super) struct Viewpoint {
    pub viewer: Viewer,
    /// The seat that the board is turned to.
    pub bottom: Seat,
    /// The person whom the screen waits for, and since when.
    pub curtain: Option<(Seat, Duration)>,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self { viewer: Viewer::Watcher, bottom: Seat::South, curtain: None }
    }
}

impl Viewpoint {
    pub(super) fn of(seat: Seat) -> Self {
        Self { viewer: Viewer::Seat(seat), bottom: seat, curtain: None }
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        if let Viewer::Seat(seat) = self.viewer { Some(seat) } else { None }
    }

    pub(super) fn lift_curtain(&mut self, now: Duration) {
        if let Some((seat, _)) = self.curtain.filter(|it| now >= it.1 + LEAST_CURTAIN) {
            *self = Self::of(seat);
        }
    }

    /// Hides the viewer's pieces, if they are a secret from another person at the screen.
    pub(super) fn lower_curtain(&mut self, game: &Siguo, seats: &Seats, now: Duration) {
        if let Some(seat) = self.seat().filter(|_| !have_no_secrets(game, &people(seats))) {
            *self = Self { viewer: Viewer::Watcher, curtain: Some((seat, now)), ..*self };
        }
    }

    /// The viewpoint of a running game with these people at the screen.
    fn next(self, game: &Siguo, people: &[Seat], now: Duration) -> Self {
        let view = game.public();
        let in_turn = std::iter::successors(Some(view.to_move()), |seat| Some(seat.next())).take(4);
        let unready = people.iter().copied().filter(|seat| game.is_unready(*seat));
        let next =
            unready.chain(in_turn.filter(|it| view.is_in_play(*it))).find(|it| people.contains(it));
        match (people, next) {
            ([], _) => Self { viewer: Viewer::Watcher, curtain: None, ..self },
            ([only], _) => Self::of(*only),
            (_, None) => Self { curtain: None, ..self },
            (_, Some(next)) if !game.is_laying_out() && have_no_secrets(game, people) => {
                Self { bottom: people[0], ..Self::of(next) }
            }
            (_, Some(next)) if self.seat().or(self.curtain.map(|it| it.0)) == Some(next) => self,
            (_, Some(next)) => Self { viewer: Viewer::Watcher, curtain: Some((next, now)), ..self },
        }
    }
}

fn people(seats: &Seats) -> Vec<Seat> {
    seats.of(Controller::Local).map(|it| Seat::ALL[it]).collect()
}

/// Whether these people see each other's pieces anyway. That goes both ways, so one view tells.
fn have_no_secrets(game: &Siguo, people: &[Seat]) -> bool {
    let view = game.view(people[0]);
    view.pieces().iter().all(|piece| piece.kind.is_some() || !people.contains(&piece.seat))
}

fn pass_the_screen(
    mut games: Query<
        (&Session<Siguo>, Option<&Seats>, Has<Live>, &mut Viewpoint, &mut PlayerInput),
        Or<(Changed<Session<Siguo>>, Changed<Seats>)>,
    >,
    time: Res<Time<Now>>,
) {
    for (game, seats, is_live, mut viewpoint, mut input) in &mut games {
        if viewpoint.is_added() {
            viewpoint.bottom =
                game.settled.players.here().next().unwrap_or(game.variant().seats()[0]);
        }
        let next = match seats {
            // In a replay, the player chooses.
            None if !viewpoint.is_added() => continue,
            Some(seats) if is_live => viewpoint.next(game, &people(seats), time.elapsed()),
            _ => Viewpoint { viewer: Viewer::Everybody, curtain: None, ..*viewpoint },
        };
        if viewpoint.set_if_neq(next) {
            *input = default();
        }
    }
}

/// Puts a first layout on the board for whoever is to lay out.
fn follow_draft(
    mut games: Query<
        (&Session<Siguo>, &Viewpoint, &mut Draft),
        Or<(Changed<Viewpoint>, Changed<Session<Siguo>>)>,
    >,
    settings: Res<Settings>,
) {
    for (game, viewpoint, mut draft) in &mut games {
        let first = |seat| match &game.settled.deal {
            // People at one screen may know each other's favourite.
            Deal::Known(deal) if game.settled.players.you().is_none() => deal.layout(seat),
            // Every newcomer has the same first layout, so online it is no secret.
            Deal::Hidden { .. } if settings.layout == Settings::default().layout => {
                Some(random_layout(rand::random()))
            }
            _ => Some(settings.layout),
        };
        let seat = viewpoint.seat().filter(|_| game.is_laying_out());
        let layout = seat.and_then(|seat| draft.0.or_else(|| first(seat)));
        draft.set_if_neq(Draft(layout));
    }
}
