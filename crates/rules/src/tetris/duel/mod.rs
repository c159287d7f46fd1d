//! Two games on one clock, round after round.

mod player;
mod remote;
mod start;

pub use player::Player;
pub use remote::{RemoteRound, RoundResult};
pub use start::{DuelStart, FirstTo};

use super::{Action, Button, Ending, Event, Game, Handling, Refusal, Start};

const BREAK_MS: u64 = 2500;

/// Versus at one screen: a [`DuelStart`] plus timed actions of either player.
///
/// An attack crosses in the millisecond in which it is made. A round ends when a player tops out,
/// and is drawn if both do so at once. The fields then stand still for 2.5 s, and the next round
/// starts with its countdown.
///
/// ```
/// use teahouse_rules::tetris::{Action, Button, Duel, DuelStart, FirstTo, Player};
///
/// let mut duel = Duel::new(DuelStart::new(FirstTo::clamped(1), 7));
/// while duel.winner().is_none() {
///     duel.play(duel.now_ms() + 100, Player::One, &Action::Press(Button::HardDrop))?;
/// }
/// assert_eq!(duel.winner(), Some(Player::Two));
/// # Ok::<(), teahouse_rules::tetris::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    start: DuelStart,
    now_ms: u64,
    round: u32,
    /// When this round's games had 0 on their clocks.
    round_began_ms: u64,
    phase: Phase,
    players: [PlayerState; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Round,
    Break { until_ms: u64 },
    Won(Player),
}

/// A player's game in this round, and what carries over to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
struct PlayerState {
    game: Game,
    /// How many of the game's sent batches the opponent has received.
    delivered: usize,
    rounds_won: u32,
    handling: Handling,
    /// The repeating buttons that are down, in the order of their presses.
    held: Vec<Button>,
}

impl PlayerState {
    fn new(start: Start) -> Self {
        let handling = start.handling;
        Self { game: Game::new(start), delivered: 0, rounds_won: 0, handling, held: Vec::new() }
    }

    /// Keeps the handling and the held buttons, which the next round starts with.
    fn track_input(&mut self, action: &Action) {
        match *action {
            Action::Press(button @ (Button::Left | Button::Right | Button::SoftDrop)) => {
                self.held.retain(|&held| held != button);
                self.held.push(button);
            }
            Action::Release(button) => self.held.retain(|&held| held != button),
            Action::SetHandling(handling) => self.handling = handling,
            Action::Resume => self.held.clear(),
            _ => {}
        }
    }

    fn restart(&mut self, start: Start) -> Result<(), Refusal> {
        self.game.restart(Start { handling: self.handling, ..start });
        self.delivered = 0;
        self.held.iter().try_for_each(|&button| self.game.play(0, &Action::Press(button)))
    }
}

impl Duel {
    /// A duel at the start of its first countdown.
    pub fn new(start: DuelStart) -> Self {
        let players = Player::BOTH.map(|player| PlayerState::new(start.of_round(1, player)));
        Self { start, now_ms: 0, round: 1, round_began_ms: 0, phase: Phase::Round, players }
    }

    /// Advances the clock to `at_ms`, then applies a player's action.
    ///
    /// [`Action::Resume`] from either player restarts both countdowns, and [`Action::Resign`] gives
    /// up the whole duel. A direction held through a break charges for the next round.
    ///
    /// # Errors
    ///
    /// As for [`Game::play`]. [`Action::Incoming`] is always refused: only attacks bring rows.
    pub fn play(&mut self, at_ms: u64, player: Player, action: &Action) -> Result<(), Refusal> {
        self.advance(at_ms)?;
        match action {
            Action::Wait => return Ok(()),
            _ if self.winner().is_some() => return Err(Refusal::Ended),
            Action::Incoming(_) => return Err(Refusal::NotSent),
            Action::Resume => {
                Player::BOTH.into_iter().try_for_each(|player| self.apply(player, action))?;
            }
            _ => self.apply(player, action)?,
        }
        self.resolve_round()?;
        if *action == Action::Resign {
            self.phase = Phase::Won(player.other());
        }
        Ok(())
    }

    /// Runs the clock to `to_ms`. The size of the steps never matters.
    ///
    /// # Errors
    ///
    /// As for [`Game::advance`].
    pub fn advance(&mut self, to_ms: u64) -> Result<(), Refusal> {
        Refusal::check_time(self.now_ms, to_ms)?;
        loop {
            match self.phase {
                Phase::Round => {
                    let timers = self.players.iter().filter_map(|it| it.game.next_timer_ms());
                    let round_ms = timers.fold(to_ms - self.round_began_ms, u64::min);
                    self.now_ms = self.round_began_ms + round_ms;
                    self.players.iter_mut().try_for_each(|it| it.game.advance(round_ms))?;
                    self.resolve_round()?;
                }
                Phase::Break { until_ms } if until_ms <= to_ms => self.next_round(until_ms)?,
                _ => self.now_ms = to_ms,
            }
            if self.now_ms == to_ms {
                return Ok(());
            }
        }
    }

    /// How the duel started.
    pub fn start(&self) -> &DuelStart {
        &self.start
    }

    /// The clock, countdowns and breaks included. Each round's games count from 0 again.
    pub fn now_ms(&self) -> u64 {
        self.now_ms
    }

    /// A player's game in this round. The one who won it ends with [`Ending::Outlasted`].
    pub fn game(&self, player: Player) -> &Game {
        &self.players[player as usize].game
    }

    /// Takes a player's events, as [`Game::drain_events`] does.
    pub fn drain_events(&mut self, player: Player) -> impl Iterator<Item = Event> {
        self.players[player as usize].game.drain_events()
    }

    /// The round that is being played or has just ended, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The rounds that a player has won.
    pub fn rounds_won(&self, player: Player) -> u32 {
        self.players[player as usize].rounds_won
    }

    /// Between two rounds, what is left of the break.
    pub fn break_ms(&self) -> Option<u64> {
        match self.phase {
            Phase::Break { until_ms } => Some(until_ms - self.now_ms),
            _ => None,
        }
    }

    /// Who won the duel, once it is over.
    pub fn winner(&self) -> Option<Player> {
        match self.phase {
            Phase::Won(player) => Some(player),
            _ => None,
        }
    }

    /// Who resigned, if that is how the duel ended.
    pub fn resigned(&self) -> Option<Player> {
        let loser = self.winner()?.other();
        let short = self.rounds_won(loser.other()) < self.start.first_to.get();
        (short || self.game(loser).ending() == Some(Ending::Resigned)).then_some(loser)
    }

    fn apply(&mut self, player: Player, action: &Action) -> Result<(), Refusal> {
        let state = &mut self.players[player as usize];
        match state.game.play(state.game.now_ms(), action) {
            // In a break the game has ended, but the duel has not.
            Ok(()) | Err(Refusal::Ended) => state.track_input(action),
            refused => return refused,
        }
        Ok(())
    }

    /// Delivers new attacks, and ends the round if a game has ended.
    fn resolve_round(&mut self) -> Result<(), Refusal> {
        if self.phase != Phase::Round {
            return Ok(());
        }
        for from in Player::BOTH {
            while let state = &mut self.players[from as usize]
                && let Some(&batch) = state.game.sent().get(state.delivered)
            {
                state.delivered += 1;
                self.apply(from.other(), &Action::Incoming(batch))?;
            }
        }
        if self.players.iter().any(|state| state.game.ending().is_some()) {
            self.end_round();
        }
        Ok(())
    }

    fn end_round(&mut self) {
        self.phase = Phase::Break { until_ms: self.now_ms + BREAK_MS };
        for (player, state) in Player::BOTH.into_iter().zip(&mut self.players) {
            if state.game.ending().is_none() {
                state.game.end(Ending::Outlasted);
                state.rounds_won += 1;
                if state.rounds_won == self.start.first_to.get() {
                    self.phase = Phase::Won(player);
                }
            }
        }
    }

    fn next_round(&mut self, at_ms: u64) -> Result<(), Refusal> {
        (self.now_ms, self.round_began_ms, self.phase) = (at_ms, at_ms, Phase::Round);
        self.round += 1;
        Player::BOTH.into_iter().try_for_each(|player| {
            self.players[player as usize].restart(self.start.of_round(self.round, player))
        })
    }
}
