//! A game with a hand on its buttons.

use std::ops::Deref;

use teahouse_rules::tetris::{
    Action, Button, Cell, Cells, Custom, Event, Field, Game, Handling, Lock, Mode, Setup, Start,
    StartLevel,
};

pub const COUNTDOWN_MS: u64 = 1500;

pub fn marathon(level: u32, endless: bool) -> Mode {
    Mode::Marathon { level: StartLevel::clamped(level), endless }
}

pub fn custom(change: impl FnOnce(&mut Custom)) -> Mode {
    let mut custom = Custom::default();
    change(&mut custom);
    Mode::Custom(custom)
}

pub fn setup(field: &str, queue: &str) -> Setup {
    let mut setup = Setup::default();
    setup.field = field.parse().unwrap();
    setup.queue = queue.parse().unwrap();
    setup
}

pub fn practice(field: &str, queue: &str) -> Start {
    Start::new(Mode::Practice(Box::new(setup(field, queue))), 1)
}

pub fn sorted(mut cells: Cells) -> Cells {
    cells.sort_unstable();
    cells
}

#[derive(Clone)]
pub struct Player(pub Game);

impl Deref for Player {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}

impl Player {
    /// A game at the end of its countdown, with no events waiting.
    pub fn new(start: Start) -> Self {
        let mut player = Self(Game::new(start));
        player.wait(COUNTDOWN_MS).events();
        player
    }

    pub fn of(mode: Mode) -> Self {
        Self::new(Start::new(mode, 1))
    }

    /// Practice without gravity.
    pub fn on(field: &str, queue: &str) -> Self {
        Self::new(practice(field, queue))
    }

    /// Practice with the gravity of level 1.
    pub fn falling_on(field: &str, queue: &str) -> Self {
        let mut player = Self::on(field, queue);
        player.act(Action::SetGravity(true));
        player
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.0.play(self.now_ms(), &action).unwrap();
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.0.advance(self.now_ms() + ms).unwrap();
        self
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.act(Action::Press(button))
    }

    pub fn release(&mut self, button: Button) -> &mut Self {
        self.act(Action::Release(button))
    }

    pub fn adjust(&mut self, change: impl FnOnce(&mut Handling)) -> &mut Self {
        let mut handling = self.handling();
        change(&mut handling);
        self.act(Action::SetHandling(handling))
    }

    /// Taps keys, all in one millisecond: `<` and `>` shift, `x`, `z` and `a` turn, `c` holds, `v`
    /// drops a row, `V` drops to the stack and `!` hard-drops.
    pub fn tap(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars().filter(|&key| key != ' ') {
            let button = match key {
                '<' => Button::Left,
                '>' => Button::Right,
                'x' => Button::Clockwise,
                'z' => Button::Anticlockwise,
                'a' => Button::Half,
                'c' => Button::Hold,
                'v' | 'V' => Button::SoftDrop,
                '!' => Button::HardDrop,
                _ => panic!("no key {key}"),
            };
            for _ in 0..if key == 'V' { self.bottom() } else { 1 } {
                self.press(button);
                if self.ending().is_none() {
                    self.release(button);
                }
            }
        }
        self
    }

    pub fn cells(&self) -> Cells {
        sorted(self.active().unwrap().1)
    }

    pub fn left(&self) -> i32 {
        self.cells()[0].0
    }

    pub fn bottom(&self) -> i32 {
        self.cells().iter().map(|&(_, y)| y).min().unwrap()
    }

    /// The piece in play and the previews.
    pub fn letters(&self) -> String {
        let active = self.active().map(|(piece, _)| piece);
        active.into_iter().chain(self.previews()).map(|piece| piece.to_string()).collect()
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.0.drain_events().collect()
    }

    pub fn last_lock(&mut self) -> Lock {
        let lock = |event| if let Event::Locked(lock) = event { Some(lock) } else { None };
        self.0.drain_events().filter_map(lock).last().unwrap()
    }

    /// Plays the piece where it leaves the tidiest stack.
    pub fn place_well(&mut self) -> &mut Self {
        let turns = ["", "x", "xx", "z"].into_iter();
        let ways =
            turns.flat_map(|turn| (0..10).map(move |x| [turn, "<<<<<<<", &">".repeat(x)].concat()));
        let untidiness = |way: &String| {
            let mut trial = self.clone();
            trial.tap(way).finish_piece();
            untidiness(trial.field()) - 30 * trial.stats().lines as i32
        };
        let best = ways.min_by_key(untidiness).unwrap();
        self.tap(&best).finish_piece()
    }

    fn finish_piece(&mut self) -> &mut Self {
        if self.has_button(Button::HardDrop) {
            return self.tap("!");
        }
        let pieces = self.tap("V").stats().pieces;
        while self.stats().pieces == pieces {
            self.wait(10);
        }
        self
    }
}

/// Mostly the edges between filled and empty cells.
fn untidiness(field: &Field) -> i32 {
    let filled = |x, y| field.cell(x, y) != Cell::Empty;
    let cells = (0..=Field::WIDTH).flat_map(|x| (0..24).map(move |y| (x, y)));
    let cost = |(x, y)| {
        let (here, left, below) = (filled(x, y), filled(x - 1, y), filled(x, y - 1));
        let hole = !here && (y..24).any(|above| filled(x, above));
        let height = if here { 3 * y } else { 0 };
        12 * i32::from(here != left) + 32 * i32::from(here != below) + 28 * i32::from(hole) + height
    };
    cells.map(cost).sum()
}
