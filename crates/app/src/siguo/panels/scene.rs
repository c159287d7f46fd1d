//! All that the panels read of the main game.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use teahouse_rules::siguo::Seat;

use crate::kit::prelude::*;
use crate::siguo::at_table::AtTable;
use crate::siguo::computer::{BotJobs, FastForward};
use crate::siguo::game::Siguo;
use crate::siguo::grid::Grid;
use crate::siguo::intent::{Draft, PlayerInput};
use crate::siguo::sight::Sight;
use crate::siguo::timer::Timer;
use crate::siguo::viewpoint::Viewpoint;
use crate::siguo::zoom::Zoom;

#[derive(QueryData)]
pub(super) struct Parts {
    pub entity: Entity,
    pub game: &'static Session<Siguo>,
    pub sight: &'static Sight,
    pub viewpoint: &'static Viewpoint,
    pub grid: &'static Grid,
    pub zoom: &'static Zoom,
    pub input: &'static PlayerInput,
    pub draft: &'static Draft,
    pub timer: &'static Timer,
    pub bot_jobs: &'static BotJobs,
    pub table: Option<&'static AtTable>,
    pub is_fast_forward: Has<FastForward>,
    pub is_online: Has<Remote>,
    pub is_replay: Has<Replay<Siguo>>,
}

pub(super) type Scene<'w, 's> = PartsItem<'w, 's>;

impl Scene<'_, '_> {
    /// The seat of the person who has the screen, while they are in a running game.
    pub(super) fn player(&self) -> Option<Seat> {
        let is_running = !self.is_replay && self.sight.view.ending().is_none();
        self.viewpoint.seat().filter(|seat| is_running && self.sight.view.is_in_play(*seat))
    }

    /// The seat that the words call "you".
    pub(super) fn you(&self) -> Option<Seat> {
        self.game.settled.players.you()
    }

    /// The seats from the bottom one, in the order of play.
    pub(super) fn seats(&self) -> Vec<Seat> {
        let mut seats = self.game.variant().seats().to_vec();
        seats.sort_by_key(|seat| self.grid.side(*seat));
        seats
    }

    /// Whether the game waits for this seat's move or layout.
    pub(super) fn awaits(&self, seat: Seat) -> bool {
        match self.table {
            Some(table) if self.game.is_laying_out() => !table.laid_out.contains(&seat),
            _ => self.game.mover() == Some(seat) || self.game.is_unready(seat),
        }
    }

    /// The seat whose offer of a draw the player has yet to answer.
    pub(super) fn draw_offer(&self) -> Option<Seat> {
        let (votes, player) = (&self.table?.draw_votes, self.player()?);
        votes.first().copied().filter(|_| !votes.contains(&player))
    }
}
