//! An online match as one screen knows it. The player's own field runs on the local clock and
//! never waits; the other moves as its inputs arrive.
//!
//! Outside this file the player is always [`Player::One`], whichever seat the server gave them.

use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::{Action, Batch, DuelStart, Event, Game, Player, Refusal, RemoteRound};

use super::start::Standing;

/// News from the server, with the seats as it has them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerUpdate {
    /// A round with this number begins.
    Round(u32),
    /// The round's clock reads this, and the player's field runs from here.
    Clock(u64),
    Input(u64, Player, Action),
    /// The round is decided.
    Score {
        won: [u32; 2],
        winner: Option<Player>,
    },
}

#[derive(Clone)]
pub(super) struct OnlineDuel {
    start: DuelStart,
    seat: Option<Player>,
    number: u32,
    round: RemoteRound,
    won: [u32; 2],
    winner: Option<Player>,
    now: u64,
    /// While the player's field runs: a moment on the session's clock, and the round's at that moment.
    running: Option<(u64, u64)>,
}

impl OnlineDuel {
    pub(super) fn new(start: DuelStart, seat: Option<Player>) -> Self {
        let round = RemoteRound::new(&start, 1);
        Self { start, seat, number: 1, round, won: [0; 2], winner: None, now: 0, running: None }
    }

    /// Between the screen's sides and the server's seats, either way.
    fn swap_seats(&self, player: Player) -> Player {
        if self.seat == Some(Player::Two) { player.other() } else { player }
    }

    pub(super) fn game(&self, side: Player) -> &Game {
        self.round.game(self.swap_seats(side))
    }

    pub(super) fn drain_events(&mut self, side: Player) -> impl Iterator<Item = Event> {
        self.round.drain_events(self.swap_seats(side))
    }

    pub(super) fn standing(&self) -> Standing {
        Standing {
            first_to: self.start.first_to.get(),
            round: self.number,
            won: Player::BOTH.map(|side| self.won[self.swap_seats(side) as usize]),
            winner: self.winner.map(|seat| self.swap_seats(seat)),
        }
    }

    /// The round's time on the player's own field, while that runs.
    pub(super) fn own_time(&self) -> Option<u64> {
        self.running.map(|(since, at)| at.saturating_add(self.now - since))
    }

    /// The rows that the other side has sent and the player has yet to take.
    pub(super) fn owed(&self) -> Option<Batch> {
        self.round.owed(self.seat?)
    }

    pub(super) fn advance(&mut self, now: u64) -> Result<(), Refusal> {
        self.now = now;
        self.play(&Action::Wait)
    }

    /// Plays one of the player's own actions now.
    pub(super) fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        let (seat, at) = self.seat.zip(self.own_time()).ok_or(Refusal::Ended)?;
        self.round.play(at, seat, action)
    }

    pub(super) fn apply(&mut self, told: &ServerUpdate) -> Result<(), Refusal> {
        match *told {
            ServerUpdate::Round(number) => {
                (self.number, self.round, self.running) =
                    (number, RemoteRound::new(&self.start, number), None);
            }
            ServerUpdate::Clock(at) => self.running = Some((self.now, at)),
            ServerUpdate::Input(at, seat, ref action) => return self.round.play(at, seat, action),
            ServerUpdate::Score { won, winner } => {
                (self.won, self.winner, self.running) = (won, winner, None)
            }
        }
        Ok(())
    }
}
