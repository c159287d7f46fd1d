//! "Show me": a drill's answer as key presses, slow enough to follow.

use super::Drill;
use crate::tetris::{
    Action, Button, DrillGoal, Ending, Game, Mode, Placement, Route, Spin, Start, Stroke, finesse,
};

/// The pauses before a piece is moved, after a tap, and after each row of a soft drop.
const LOOK_MS: u64 = 600;
const TAP_MS: u64 = 250;
const ROW_MS: u64 = 40;
/// With the default handling, this takes a piece from one wall to the other.
const HELD_MS: u64 = 550;

impl Drill {
    /// A replay that passes the drill: its start, and its actions with their times. It is `None`
    /// for a quiz that came without an answer.
    pub fn show_me(&self) -> Option<(Start, Vec<(u64, Action)>)> {
        let mut demonstration = Demonstration::new(self);
        for &at in self.answer() {
            if demonstration.game.ending().is_none() {
                demonstration.place(at)?;
            }
        }
        let Demonstration { game, actions, .. } = demonstration;
        (game.ending() == Some(Ending::GoalReached)).then(|| (game.start().clone(), actions))
    }
}

/// A drill being played, with the actions so far.
pub(super) struct Demonstration {
    pub(super) game: Game,
    actions: Vec<(u64, Action)>,
    now_ms: u64,
    fewest_keys: bool,
}

impl Demonstration {
    pub(super) fn new(drill: &Drill) -> Self {
        let game = Game::new(Start::new(Mode::Drill(Box::new(drill.clone())), 0));
        let fewest_keys = drill.goal() == DrillGoal::Finesse;
        Self { now_ms: game.countdown_ms(), game, actions: Vec::new(), fewest_keys }
    }

    /// Locks a piece, by way of hold if need be. It is `None` if the piece cannot get there.
    pub(super) fn place(&mut self, at: Placement) -> Option<()> {
        self.now_ms += LOOK_MS;
        if self.fewest_keys { self.place_by_finesse(at) } else { self.place_by_route(at) }
    }

    fn place_by_finesse(&mut self, at: Placement) -> Option<()> {
        for stroke in finesse::shorter_way(at, u32::MAX, self.game.field(), self.game.start())? {
            let (button, held_ms) = match stroke {
                Stroke::TapLeft => (Button::Left, 0),
                Stroke::TapRight => (Button::Right, 0),
                Stroke::DasLeft => (Button::Left, HELD_MS),
                Stroke::DasRight => (Button::Right, HELD_MS),
                Stroke::Clockwise => (Button::Clockwise, 0),
                Stroke::Anticlockwise => (Button::Anticlockwise, 0),
                Stroke::Half => (Button::Half, 0),
            };
            self.press(button, held_ms, TAP_MS)?;
        }
        self.press(Button::HardDrop, 0, 0)
    }

    fn place_by_route(&mut self, at: Placement) -> Option<()> {
        let rank = |route: &Route| (route.spin != Some(Spin::Full), route.buttons.len());
        let routes = self.game.routes().into_iter();
        let buttons = routes.filter(|route| route.covers(at)).min_by_key(rank)?.buttons;
        for (index, &button) in buttons.iter().enumerate() {
            let keeps_dropping = button == Button::SoftDrop && buttons[index + 1] == button;
            self.press(button, 0, if keeps_dropping { ROW_MS } else { TAP_MS })?;
        }
        Some(())
    }

    fn press(&mut self, button: Button, held_ms: u64, pause_ms: u64) -> Option<()> {
        self.play(Action::Press(button))?;
        self.now_ms += held_ms;
        // The others do not repeat, and a game that the press ends would refuse the release.
        if matches!(button, Button::Left | Button::Right | Button::SoftDrop) {
            self.play(Action::Release(button))?;
        }
        self.now_ms += pause_ms;
        Some(())
    }

    fn play(&mut self, action: Action) -> Option<()> {
        self.game.play(self.now_ms, &action).ok()?;
        self.actions.push((self.now_ms, action));
        Some(())
    }
}
