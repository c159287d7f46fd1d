//! The moves and events of a replay, played through the rules.

use super::RecordFault;
use crate::siguo::{Action, Ending, Fight, Game, Point, Seat, Start};

pub const RECORD_BYTES: usize = 10;

const MOVE: u8 = 0x5F;
const EVENT: u8 = 0xF5;

const SKIP: u8 = 2;
const OUT: u8 = 3;
const LEFT_THE_TABLE: u8 = 4;
const END: u8 = 5;

/// The seat of each of QQ's colours.
pub const COLOURS: [Seat; 4] = [Seat::North, Seat::East, Seat::South, Seat::West];

pub fn seat_of(colour: u8) -> Option<Seat> {
    COLOURS.get(usize::from(colour)).copied()
}

pub struct Reader {
    game: Game,
}

impl Reader {
    pub fn new(start: &Start) -> Self {
        Self { game: Game::new(start) }
    }

    pub fn action_count(&self) -> usize {
        self.game.full_view().history().len()
    }

    pub fn into_actions(self) -> Vec<Action> {
        self.game.full_view().history().iter().map(|outcome| outcome.action).collect()
    }

    pub fn read(&mut self, record: &[u8; RECORD_BYTES]) -> Result<(), RecordFault> {
        let seat = seat_of(record[2]).ok_or(RecordFault::Unknown);
        match *record {
            [MOVE, bits, from_rank, from_file, to_rank, to_file, ..] => {
                let ends = Point::new(from_file, from_rank).zip(Point::new(to_file, to_rank));
                let (from, to) = ends.ok_or(RecordFault::OffBoard)?;
                self.play_move(Action::Move { from, to }, bits)
            }
            [EVENT, SKIP, ..] => self.skip(seat?),
            [EVENT, OUT, _, cause, ..] => self.go_out(seat?, cause),
            [EVENT, LEFT_THE_TABLE, ..] => seat.map(drop),
            [EVENT, END, _, result, ..] => self.end(result),
            _ => Err(RecordFault::Unknown),
        }
    }

    fn play(&mut self, action: Action) -> Result<(), RecordFault> {
        self.game.play(action).map(drop).map_err(|cause| RecordFault::Illegal(action, cause))
    }

    fn play_move(&mut self, action: Action, bits: u8) -> Result<(), RecordFault> {
        let fights =
            [None, Some(Fight::DefenderFell), Some(Fight::AttackerFell), Some(Fight::BothFell)];
        self.play(action)?;
        let fight = self.game.full_view().history().last().and_then(|outcome| outcome.fight);
        let agrees = fight == fights[usize::from(bits & 3)];
        if agrees { Ok(()) } else { Err(RecordFault::Fight(action)) }
    }

    fn skip(&mut self, seat: Seat) -> Result<(), RecordFault> {
        if seat != self.game.full_view().to_move() {
            return Err(RecordFault::SkipOutOfTurn(seat));
        }
        self.play(Action::Skip)
    }

    fn go_out(&mut self, seat: Seat, code: u8) -> Result<(), RecordFault> {
        match code {
            // The flag fell, or there was no move: the move before this has put the seat out.
            1 | 2 => {}
            3 => self.skip(seat)?,
            4 => self.play(Action::Resign(seat))?,
            6 => self.play(Action::Leave(seat))?,
            _ => return Err(RecordFault::Unknown),
        }
        let is_out = self.game.full_view().out_cause(seat).is_some();
        if is_out { Ok(()) } else { Err(RecordFault::NotOut(seat)) }
    }

    fn end(&mut self, code: u8) -> Result<(), RecordFault> {
        let (won, drawn, abandoned) = ([4, 8], [1, 2], [6, 7]);
        if ![won, drawn, abandoned].as_flattened().contains(&code) {
            return Err(RecordFault::Unknown);
        }
        let agrees = match self.game.full_view().ending() {
            None if drawn.contains(&code) => return self.play(Action::AgreeDraw),
            None => abandoned.contains(&code),
            Some(Ending::Won(_)) => won.contains(&code),
            Some(_) => drawn.contains(&code),
        };
        if agrees { Ok(()) } else { Err(RecordFault::Result) }
    }
}
