//! A game's position, and the one way in which it changes.

use std::ops::Deref;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::events::{Act, Applied, Finished, Happened, Proposed, Reason, Refused};
use super::recording::{Recording, apply};
use super::status::{Ended, GameClock, Live, Paused, Remote, Seats};
use super::traits::{Entry, Recorded};
use crate::kit::allowed::Allowed;
use crate::kit::clock::{Now, time_awake};
use crate::kit::schedule::KitSystems;

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    app.register_type::<Session<G>>()
        .add_observer(apply_action::<G>)
        .add_observer(finish_if_over::<G>)
        .add_systems(Update, run_clocks::<G>.run_if(exists::<G>).in_set(KitSystems::Clock));
}

/// One game: its recording, and the position that it leads to. It counts as changed when the
/// position or the recording does, and not when time merely passes.
#[derive(Component, Reflect)]
#[reflect(Component, from_reflect = false)]
#[require(GameClock)]
pub struct Session<G: Recorded> {
    #[reflect(ignore)]
    position: G,
    #[reflect(ignore)]
    recording: Recording<G>,
}

/// Reads the positions of the games of one kind, in a system or an observer.
///
/// A position is what all the players can see. It never holds what is face down.
#[derive(SystemParam)]
pub struct Positions<'w, 's, G: Recorded> {
    games: Query<'w, 's, (Entity, Ref<'static, Session<G>>)>,
    live: Query<'w, 's, (), (With<Session<G>>, With<Live>)>,
}

impl<G: Recorded> Positions<'_, '_, G> {
    /// The position of this game.
    pub fn get(&self, game: Entity) -> Option<&G::Position> {
        Some(self.games.get(game).ok()?.1.into_inner().position())
    }

    /// Whether this game takes actions: it is neither over nor a replay.
    pub fn is_live(&self, game: Entity) -> bool {
        self.live.contains(game)
    }

    /// The games that are new or have changed since this system last ran.
    pub fn changed(&self) -> impl Iterator<Item = (Entity, &G::Position)> {
        let changed = self.games.iter().filter(|(_, session)| session.is_changed());
        changed.map(|(game, session)| (game, session.into_inner().position()))
    }
}

/// A run condition: there is a game of this kind.
pub(crate) fn exists<G: Recorded>(games: Query<(), With<Session<G>>>) -> bool {
    !games.is_empty()
}

/// A game that goes on from the end of `recording`, which may have no actions yet.
pub(crate) fn live_game<G: Recorded>(recording: Recording<G>) -> impl Bundle {
    let clock = GameClock(Duration::from_millis(recording.length()));
    (Seats(G::seats(&recording.start)), clock, Live, Session::new(recording))
}

impl<G: Recorded> Deref for Session<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.position
    }
}

impl<G: Recorded> Session<G> {
    pub(crate) fn new(recording: Recording<G>) -> Self {
        Self { position: recording.game(), recording }
    }

    pub(crate) fn start(&self) -> &G::Start {
        &self.recording.start
    }

    pub(crate) fn recording(&self) -> &Recording<G> {
        &self.recording
    }

    /// Changes a part of the start that the rules do not read, such as a picture.
    pub(crate) fn amend(&mut self, change: impl FnOnce(&mut G::Start)) {
        change(&mut self.recording.start);
        self.position.amend(&self.recording.start);
    }

    /// Ends a game that cannot be left unfinished, and says whether it was one.
    pub(super) fn end_if_left(&mut self, clock: &GameClock) -> bool {
        self.recording.end_if_left(&mut self.position, clock.ms())
    }

    /// Records that the game ran until now.
    pub(super) fn mark(&mut self, clock: &GameClock) {
        self.recording.log.push((clock.ms(), None));
    }

    /// Shows a replay's `entries` and the time up to `to`, from the start if `rewind`. Gives what
    /// happened on the way, unless that was only time.
    pub(super) fn replay(
        &mut self,
        rewind: bool,
        entries: &[Entry<G::Action>],
        to: u64,
    ) -> Option<Vec<G::Event>> {
        if rewind {
            self.position = G::begin(&self.recording.start);
        }
        for entry in entries {
            // The recording was checked against the rules when it was read.
            let _ = apply(&mut self.position, entry);
        }
        let changed = self.position.advance(to) || rewind || !entries.is_empty();
        changed.then(|| self.position.take_events())
    }

    /// Tells what a change of the position has brought about.
    fn announce(&mut self, game: Entity, clock: &GameClock, commands: &mut Commands) {
        for event in self.position.take_events() {
            if G::marks_time(&event) {
                self.mark(clock);
            }
            commands.trigger(Happened::<G> { game, event });
        }
    }

    fn finish(&mut self, game: Entity, clock: &GameClock, commands: &mut Commands) {
        self.mark(clock);
        // An observer of the last action may despawn the game.
        commands.entity(game).try_remove::<Live>().try_insert(Ended);
        if let Some(result) = self.position.result(&self.recording.start) {
            commands.trigger(Finished::<G> { game, result });
        }
    }
}

fn apply_action<G: Recorded>(
    act: On<Act<G>>,
    mut commands: Commands,
    mut games: Query<(&mut Session<G>, &GameClock, Has<Live>, Option<&Remote>, Option<&Allowed>)>,
) {
    let Act { game, seat, ref action } = *act;
    let Ok((mut session, clock, live, remote, allowed)) = games.get_mut(game) else { return };
    let result = if !live || session.is_over() {
        Err(Reason::NotLive)
    } else if seat.is_some_and(|seat| !session.is_for(seat, action)) {
        Err(Reason::WrongSeat)
    } else if seat.is_some() && allowed.is_some_and(|it| !G::is_allowed(action, *it)) {
        Err(Reason::NotAllowed)
    } else if seat.is_some() && remote.is_some_and(|it| it.waits_for_server) {
        return commands.trigger(Proposed::<G> { game, action: action.clone() });
    } else {
        // A refusal is no change.
        session.bypass_change_detection().position.play(action).map_err(Reason::Rules)
    };
    if let Err(reason) = result {
        return commands.trigger(Refused::<G> { game, action: Some(action.clone()), reason });
    }
    session.recording.log.push((clock.ms(), Some(action.clone())));
    commands.trigger(Applied::<G> { game, seat, action: action.clone() });
    session.announce(game, clock, &mut commands);
    if session.is_over() {
        session.finish(game, clock, &mut commands);
    }
}

/// A session may be replaced by one that knows more, as when a server tells what it had hidden.
fn finish_if_over<G: Recorded>(
    inserted: On<Insert, Session<G>>,
    mut commands: Commands,
    mut games: Query<(&mut Session<G>, &GameClock), With<Live>>,
) {
    if let Ok((mut session, clock)) = games.get_mut(inserted.entity)
        && session.is_over()
    {
        session.finish(inserted.entity, clock, &mut commands);
    }
}

fn run_clocks<G: Recorded>(
    mut commands: Commands,
    mut games: Query<
        (Entity, &mut Session<G>, &mut GameClock, Has<Remote>),
        (With<Live>, Without<Paused>),
    >,
    time: Res<Time<Now>>,
) {
    for (game, mut session, mut clock, remote) in &mut games {
        clock.0 += if remote { time.delta() } else { time_awake(&time) };
        if session.bypass_change_detection().position.advance(clock.ms()) {
            session.announce(game, &clock, &mut commands);
        }
        if session.is_over() {
            session.finish(game, &clock, &mut commands);
        }
    }
}
