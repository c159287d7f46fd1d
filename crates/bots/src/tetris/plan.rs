//! A chosen move, and how to make it with a person's buttons.

use teahouse_rules::tetris::{Action, Button, Cells, Game, Placement, Route, Spin};

/// Where the bot wants a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    pub(super) placement: Placement,
    pub(super) spin: Option<Spin>,
    pub(super) holds: bool,
    /// The game's [`turn`], if the plan was made from one.
    pub(super) turn: Option<u32>,
}

impl Plan {
    pub(super) fn all(game: &Game) -> Vec<Self> {
        let turn = Some(turn(game));
        let plan = |route: &Route| Self {
            placement: route.to,
            spin: route.spin,
            holds: holds(route),
            turn,
        };
        game.routes().iter().map(plan).collect()
    }

    /// The piece and its place.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// The cells that the piece will cover.
    pub fn cells(&self) -> Cells {
        self.placement.cells()
    }

    /// The T-spin that it will score.
    pub fn spin(&self) -> Option<Spin> {
        self.spin
    }

    /// Whether the move starts with hold.
    pub fn holds(&self) -> bool {
        self.holds
    }

    /// The next stroke from where the piece now is, as actions to play in one millisecond: a tap of
    /// one button, or a tap of soft drop for each row. It is empty during a countdown. It is `None`
    /// once the piece has locked or can no longer get there, and then it is time to choose again.
    ///
    /// Gravity may act between calls, but a piece that rests for the lock delay locks where it is.
    /// The handling must leave a tap at one cell, as the default does.
    pub fn next_stroke(&self, game: &Game) -> Option<Vec<Action>> {
        if self.turn.is_some_and(|planned| planned != turn(game)) {
            return None;
        }
        if game.countdown_ms() > 0 {
            return Some(Vec::new());
        }
        let must_hold = self.holds && !game.hold_spent();
        let routes = game.routes().into_iter();
        let route = routes
            .filter(|route| holds(route) == must_hold && route.covers(self.placement))
            .min_by_key(|route| route.spin != self.spin)?;
        Some(match route.buttons[0] {
            button @ (Button::Left | Button::Right) => tap(button).into(),
            Button::SoftDrop => route
                .buttons
                .into_iter()
                .take_while(|&it| it == Button::SoftDrop)
                .flat_map(tap)
                .collect(),
            // These do not repeat, and a game that the press ends would refuse the release.
            button => vec![Action::Press(button)],
        })
    }
}

/// How many pieces have locked, or been sent back by a drill.
fn turn(game: &Game) -> u32 {
    game.stats().pieces + game.stats().retries
}

fn holds(route: &Route) -> bool {
    route.buttons[0] == Button::Hold
}

fn tap(button: Button) -> [Action; 2] {
    [Action::Press(button), Action::Release(button)]
}
