//! A game in progress.

mod clock;
mod drill;
mod lock;
mod position;
mod practice;
mod practice_state;
mod steering;
mod versus;
mod view;

use std::collections::VecDeque;

pub use view::Remaining;

use self::position::Position;
use self::practice_state::Practice;
use super::action::MAX_MS;
use super::buttons::Buttons;
use super::cheese::Cheese;
use super::falling::Falling;
use super::garbage::Garbage;
use super::survival::Floor;
use super::{
    Action, Custom, Ending, Event, Goal, Handling, Mode, Piece, Refusal, Setup, Split, Start,
};

/// Older events are forgotten, so a replay need not drain them.
const MAX_EVENTS: usize = 256;

/// A game in any mode.
///
/// Its clock starts at 0 with a countdown. The caller stops the clock for a pause, and plays
/// [`Action::Resume`] after it.
///
/// ```
/// use teahouse_rules::tetris::{Action, Button, Game, Mode, Remaining, Start};
///
/// let mut game = Game::new(Start::new(Mode::Sprint, 7));
/// let next = game.previews().next();
///
/// game.play(2000, &Action::Press(Button::HardDrop))?;
/// assert_eq!(game.active().map(|(piece, _)| piece), next);
/// assert_eq!(game.remaining(), Some(Remaining::Lines(40)));
/// assert_eq!(game.play_ms(), 500); // The countdown took the first 1500 ms.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    start: Start,
    rules: Custom,
    handling: Handling,
    now_ms: u64,
    play_ms: u64,
    countdown_ms: u64,
    /// The play time before which a hard drop is ignored.
    guard_ends_ms: u64,
    /// The play time of Classic's last step.
    stepped_ms: u64,
    buttons: Buttons,
    position: Position,
    cheese: Option<Cheese>,
    floor: Option<Floor>,
    garbage: Option<Garbage>,
    practice: Option<Practice>,
    ending: Option<Ending>,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    history: Vec<Split>,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    events: VecDeque<Event>,
}

impl Game {
    /// The latest time on the clock: a thousand hours.
    pub const MAX_MS: u64 = MAX_MS;

    /// A game at the start of its countdown, with the first piece in view.
    pub fn new(start: Start) -> Self {
        let mut setup = Setup::default();
        let (mut cheese, mut floor, mut practice) = (None, None, None);
        match &start.mode {
            Mode::Dig { rows } => {
                cheese.insert(Cheese::new(start.seed, rows.get())).refill(&mut setup.field);
            }
            Mode::Practice(chosen) => {
                setup.clone_from(chosen);
                practice = Some(Practice::new(setup.gravity, Position::new(&setup, &start)));
            }
            Mode::Survival { pace } => floor = Some(Floor::new(start.seed, *pace)),
            Mode::Drill(drill) => (setup.field, setup.hold, setup.queue) = drill.opening(),
            _ => {}
        }
        let mut game = Self {
            rules: start.mode.rules(),
            handling: start.handling,
            now_ms: 0,
            play_ms: 0,
            countdown_ms: 0,
            guard_ends_ms: 0,
            stepped_ms: 0,
            buttons: Buttons::default(),
            position: Position::new(&setup, &start),
            cheese,
            floor,
            garbage: (start.mode == Mode::Versus).then(|| Garbage::new(start.seed)),
            practice,
            ending: None,
            history: Vec::new(),
            events: VecDeque::new(),
            start,
        };
        game.top_out_if_blocked();
        game.start_countdown();
        game
    }

    /// Advances the clock to `at_ms`, then applies the action. Whatever falls due at that very
    /// millisecond happens first.
    ///
    /// # Errors
    ///
    /// A refused action does what [`advance`](Self::advance) does, and nothing more.
    pub fn play(&mut self, at_ms: u64, action: &Action) -> Result<(), Refusal> {
        self.advance(at_ms)?;
        match action {
            Action::Wait => {}
            Action::Undo => self.undo()?,
            Action::Paint { x, y, cell } => self.paint(*x, *y, *cell)?,
            Action::SetQueue(queue) => self.set_queue(queue)?,
            Action::SetGravity(on) => self.set_gravity(*on)?,
            Action::Load(setup) => self.load(setup)?,
            // Practice can come back from its end, so it still follows the buttons and settings.
            _ if self.ending.is_some() && self.practice.is_none() => return Err(Refusal::Ended),
            Action::Press(button) => self.press(*button)?,
            Action::Release(button) => self.release(*button),
            Action::Resume => self.start_countdown(),
            Action::SetHandling(handling) => self.handling = *handling,
            Action::Incoming(batch) => self.receive(*batch)?,
            Action::Resign => self.resign()?,
            Action::Finish if self.can_finish() => self.end(Ending::Finished),
            Action::Finish => return Err(Refusal::CannotFinish),
        }
        // The action may have made something due at once, such as a slide at ARR 0.
        self.advance(at_ms)
    }

    /// Whether [`Action::Finish`] would be accepted.
    pub fn can_finish(&self) -> bool {
        matches!(self.start.mode, Mode::Relaxed | Mode::Custom(Custom { goal: Goal::Endless, .. }))
            && self.ending.is_none()
    }

    /// Takes the events since the last call, oldest first. Only the latest 256 are kept.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    fn emit(&mut self, event: Event) {
        if self.events.len() == MAX_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(event);
    }

    fn is_classic(&self) -> bool {
        matches!(self.start.mode, Mode::Classic)
    }

    fn spawn(&mut self, piece: Piece) {
        self.position.falling = Falling::spawn(piece, self.is_classic(), &self.position.field);
        self.buttons.cut(self.now_ms, self.handling);
        self.top_out_if_blocked();
    }

    fn top_out_if_blocked(&mut self) {
        if !self.position.field.fits(self.position.falling.cells()) {
            self.end(Ending::ToppedOut);
        }
    }

    /// Ends the game, unless it has ended already.
    pub(super) fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.ending = Some(ending);
            self.emit(Event::Ended(ending));
        }
    }
}
