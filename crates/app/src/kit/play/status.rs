//! The components that say how a game stands, whichever game it is.

use std::time::Duration;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

/// The game takes actions: it is neither over nor a replay.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Live;

/// Pauses a spawned game: its clock stands still, the computer waits, and keys and clicks do
/// nothing. Remove it to go on.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
pub struct Paused;

/// The game was played to its end.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Ended;

/// The time for which the game has run, without its pauses.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(crate) struct GameClock(pub(super) Duration);

impl GameClock {
    pub(crate) fn ms(&self) -> u64 {
        self.0.as_millis() as u64
    }
}

/// The game is at an online table, where the server is the referee and time does not stop.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Remote {
    /// The table's number, and its round's.
    pub round: (u32, u32),
    /// Whether the game goes into the records when it ends.
    pub kept: bool,
    /// A seat's action is only proposed, because only the server knows what comes of it.
    pub waits_for_server: bool,
}

/// Where a seat's actions come from.
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    /// The devices of this screen, or the host in their place.
    Local,
    Bot,
    Remote,
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Seats(pub(super) Vec<Controller>);

impl Seats {
    pub(crate) fn is(&self, seat: usize, controller: Controller) -> bool {
        self.0.get(seat) == Some(&controller)
    }

    pub(crate) fn of(&self, controller: Controller) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |seat| self.is(*seat, controller))
    }
}

/// Has the computer play a spawned game. It may be inserted and removed in the middle of one.
///
/// ```
/// # use teahouse::Computer;
/// let attract_mode = Computer::level(5).with_pace(120);
/// let opponent = Computer::level(2).in_seat(1);
/// ```
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
#[component(immutable)]
pub struct Computer {
    pub(crate) level: u8,
    pub(crate) pace: u32,
    seat: Option<usize>,
}

impl Computer {
    /// Plays in every seat, at a level from 1 to 5. Any other number is taken as the nearest.
    pub fn level(level: u8) -> Self {
        Self { level: level.clamp(1, 5), pace: 90, seat: None }
    }

    /// Plays in this seat only. Seats count from 0.
    pub fn in_seat(self, seat: usize) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// Makes at most this many moves, or places this many pieces, in a minute: 1 to 600, and
    /// otherwise 90.
    pub fn with_pace(self, per_minute: u32) -> Self {
        Self { pace: per_minute.clamp(1, 600), ..self }
    }

    pub(crate) fn time_per_move(self) -> Duration {
        Duration::from_secs(60) / self.pace
    }

    pub(super) fn take(self, seats: &mut Seats) {
        for (seat, controller) in seats.0.iter_mut().enumerate() {
            if self.seat.is_none_or(|own| own == seat) {
                *controller = Controller::Bot;
            }
        }
    }
}

/// The markers above as one value.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Playing,
    Paused,
    Finished,
    Replaying,
}

#[derive(QueryData)]
pub(crate) struct StatusOf {
    live: Has<Live>,
    paused: Has<Paused>,
    ended: Has<Ended>,
}

impl StatusOfItem<'_, '_> {
    pub(crate) fn get(&self) -> Status {
        match (self.live, self.paused, self.ended) {
            (true, false, _) => Status::Playing,
            (true, true, _) => Status::Paused,
            (false, _, true) => Status::Finished,
            (false, _, false) => Status::Replaying,
        }
    }
}
