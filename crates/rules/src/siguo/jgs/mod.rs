//! QQ's replays, `.jgs`. Numbers in them are little-endian, and text is GBK padded with zeros.

mod error;
mod records;

pub use error::{JgsError, RecordFault};

use super::{Action, Game, Layout, Place, Seat, Start, Variant};
use records::{COLOURS, RECORD_BYTES, Reader, seat_of};

const SIGNATURE: &[u8] = b"QQGame JQS";
const MAC_METADATA: &[u8] = &[0, 5, 0x16, 7];
const SAVED_BY_AT: usize = 15;
const PLAYERS_AT: usize = 25;
const RECORD_COUNT_AT: usize = 26;
const BLOCKS_AT: usize = 32;
const BLOCK_BYTES: usize = 88;
const RECORDS_AT: usize = 412;
const COMMENT_BYTES: usize = 216;
const EMPTY_SEAT: u8 = 255;

/// A game recorded by QQ, checked move by move against the rules.
///
/// The file does not say who could see what, so a game of four starts as 四暗. A game that was
/// abandoned, or whose records stop early, has no ending after its last action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The game and its layouts.
    pub start: Start,
    /// What happened, in order. QQ records a time-out as a skip.
    pub actions: Vec<Action>,
    /// The players' names, by [`Seat::index`]. An empty seat has an empty name.
    pub names: [String; 4],
    /// The player who saved the file.
    pub saved_by: Option<Seat>,
    /// The comments, each after the number of actions that it follows, in order.
    pub comments: Vec<(usize, String)>,
}

impl Replay {
    /// No more than this of a file need be read: it holds the most records that a file can count,
    /// and over a thousand comments.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a `.jgs` file. The bytes that may identify an account are not kept.
    pub fn from_jgs(bytes: &[u8]) -> Result<Self, JgsError> {
        if bytes.starts_with(MAC_METADATA) {
            return Err(JgsError::MacMetadata);
        }
        if !bytes.starts_with(SIGNATURE) {
            return Err(JgsError::Signature);
        }
        let needed = RECORDS_AT + RECORD_BYTES * number::<2>(bytes, RECORD_COUNT_AT).unwrap_or(0);
        let (game, tail) = (bytes.split_at_checked(needed))
            .ok_or(JgsError::TooShort { found: bytes.len(), needed })?;
        let (start, names) = read_seats(game)?;

        let mut reader = Reader::new(&start);
        // How many actions have been played after each number of records.
        let mut played = vec![0];
        for (number, record) in (1..).zip(game[RECORDS_AT..].as_chunks().0) {
            reader.read(record).map_err(|fault| JgsError::Record { number, fault })?;
            played.push(reader.action_count());
        }
        let saved_by = seat_of(game[SAVED_BY_AT]).filter(|it| start.variant().seats().contains(it));
        let comments = read_comments(tail, &played).unwrap_or_default();
        Ok(Self { start, actions: reader.into_actions(), names, saved_by, comments })
    }

    /// The game after this many actions, or after all if there are fewer. It can be played on.
    pub fn game_after(&self, actions: usize) -> Game {
        let mut game = Game::new(&self.start);
        for &action in self.actions.iter().take(actions) {
            if game.play(action).is_err() {
                break;
            }
        }
        game
    }
}

fn read_seats(bytes: &[u8]) -> Result<(Start, [String; 4]), JgsError> {
    let mut names = <[String; 4]>::default();
    let mut layouts = [None; 4];
    for (seat, block) in COLOURS.into_iter().zip(bytes[BLOCKS_AT..].chunks(BLOCK_BYTES)) {
        if block[0] == EMPTY_SEAT {
            continue;
        }
        if seat_of(block[0]) != Some(seat) {
            return Err(JgsError::Seats);
        }
        names[seat.index()] = text(&block[8..28]);
        let layout = Layout::from_codes(&block[28..][..Place::COUNT]);
        layouts[seat.index()] = Some(layout.map_err(|cause| JgsError::Layout(seat, cause))?);
    }
    let variant = match (bytes[PLAYERS_AT], layouts.map(|layout| layout.is_some())) {
        (4, [true, true, true, true]) => Variant::FourHidden,
        (2, [true, false, true, false]) => Variant::Duel,
        (2, [false, true, false, true]) => Variant::DuelEastWest,
        _ => return Err(JgsError::Seats),
    };
    let start = Start::new(variant, &Vec::from_iter(layouts.into_iter().flatten()));
    Ok((start.map_err(|_| JgsError::Seats)?, names))
}

/// What follows the records is often stray memory, so it counts as comments only if all of it fits.
fn read_comments(tail: &[u8], played: &[usize]) -> Option<Vec<(usize, String)>> {
    let length = number::<4>(tail, 8)?.checked_mul(COMMENT_BYTES)?;
    let mut comments = Vec::new();
    for entry in tail.get(28..)?.get(..length)?.chunks(COMMENT_BYTES) {
        comments.push((*played.get(number::<4>(entry, 0)?)?, text(&entry[4..])));
    }
    comments.retain(|(_, text)| !text.is_empty());
    comments.sort_by_key(|&(actions, _)| actions);
    Some(comments)
}

fn number<const BYTES: usize>(bytes: &[u8], at: usize) -> Option<usize> {
    let digits = bytes.get(at..at + BYTES)?.iter().rev();
    Some(digits.fold(0, |number, &digit| number << 8 | usize::from(digit)))
}

fn text(bytes: &[u8]) -> String {
    let written = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    let (text, _) = encoding_rs::GBK.decode_without_bom_handling(written);
    // A field that is full can end in half a character.
    text.trim_end_matches(char::REPLACEMENT_CHARACTER).trim().replace("\r\n", "\n")
}
