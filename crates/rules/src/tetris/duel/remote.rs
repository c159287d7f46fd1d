//! One round between players who are far apart.

use std::cmp::Ordering;

use crate::tetris::{
    Action, Batch, DuelStart, Ending, Event, Game, Handling, Player, Refusal, Start,
};

/// One round of versus in which each player's game has its own clock, so that nobody's piece waits
/// for the network.
///
/// Both players, the server and the watchers each keep one, and play every action of both sides
/// into it. A player plays their own at once, and takes what they are [`owed`](Self::owed) with an
/// [`Action::Incoming`] at their own time. That action travels like any other, and is refused
/// unless the opponent's replayed game has sent those very rows. How long a player may leave rows
/// untaken, or their clock behind, is for the server to say: it has the real time.
///
/// The DAS cut has no effect here. A peer of release 0.1.0 does not know it, and would see another
/// game.
///
/// ```
/// use teahouse_rules::tetris::{Action, DuelStart, FirstTo, Player, RemoteRound, RoundResult};
///
/// let mut round = RemoteRound::new(&DuelStart::new(FirstTo::clamped(1), 7), 1);
/// round.play(5000, Player::One, &Action::Wait)?;
/// assert_eq!(round.game(Player::Two).now_ms(), 0); // Nothing has arrived from them yet.
///
/// round.play(3000, Player::Two, &Action::Resign)?;
/// assert_eq!(round.result(), Some(RoundResult::Won(Player::One)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemoteRound {
    games: [Game; 2],
    /// How many of the opponent's batches each player has taken.
    taken: [usize; 2],
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundResult {
    /// The other player topped out first, or resigned.
    Won(Player),
    /// Both topped out in the same millisecond.
    Drawn,
}

impl RemoteRound {
    /// A round of a duel, counted from 1, at the start of its countdown.
    pub fn new(start: &DuelStart, round: u32) -> Self {
        let games = Player::BOTH.map(|player| {
            let start = start.of_round(round, player);
            Game::new(Start { handling: without_das_cut(start.handling), ..start })
        });
        Self { games, taken: [0; 2] }
    }

    /// Plays an action at a time on that player's clock. [`Action::Wait`] only moves the clock.
    ///
    /// # Errors
    ///
    /// As for [`Game::play`]. Rows that are not owed are refused, and so is [`Action::Resume`].
    pub fn play(&mut self, at_ms: u64, player: Player, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Resume => return Err(Refusal::NoPause),
            Action::Incoming(batch) if self.owed(player) != Some(batch) => {
                return Err(Refusal::NotSent);
            }
            Action::SetHandling(handling) => {
                let action = Action::SetHandling(without_das_cut(handling));
                self.games[player as usize].play(at_ms, &action)?;
            }
            _ => self.games[player as usize].play(at_ms, action)?,
        }
        self.taken[player as usize] += usize::from(matches!(action, Action::Incoming(_)));
        Ok(())
    }

    /// The oldest batch that was sent to a player and that they have yet to take.
    pub fn owed(&self, player: Player) -> Option<Batch> {
        self.game(player.other()).sent().get(self.taken[player as usize]).copied()
    }

    /// A player's game, as far as their actions have come.
    pub fn game(&self, player: Player) -> &Game {
        &self.games[player as usize]
    }

    /// Takes a player's events, as [`Game::drain_events`] does.
    pub fn drain_events(&mut self, player: Player) -> impl Iterator<Item = Event> {
        self.games[player as usize].drain_events()
    }

    /// The result, once one game has ended and the other's clock has passed that moment, or at a
    /// resignation. Who tops out first goes by the games' clocks, not by whose actions arrive first.
    pub fn result(&self) -> Option<RoundResult> {
        let resigned = |player: &Player| self.game(*player).ending() == Some(Ending::Resigned);
        let ended = |player| self.game(player).ending().is_some();
        let by_clock = match self.games[0].play_ms().cmp(&self.games[1].play_ms()) {
            Ordering::Less => ended(Player::One).then_some(RoundResult::Won(Player::Two)),
            Ordering::Greater => ended(Player::Two).then_some(RoundResult::Won(Player::One)),
            Ordering::Equal => Player::BOTH.into_iter().all(ended).then_some(RoundResult::Drawn),
        };
        by_clock.or(Player::BOTH.into_iter().find(resigned).map(|it| RoundResult::Won(it.other())))
    }
}

fn without_das_cut(handling: Handling) -> Handling {
    Handling { das_cut_ms: 0, ..handling }
}
