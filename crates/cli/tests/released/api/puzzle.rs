//! `teahouse_rules::puzzle`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Deref;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use std::vec::IntoIter;

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_rules::puzzle::{
    Blocked, Board, BoardError, BoardReader, Budget, Difficulty, Direction, Entry, Moves,
    MovesError, Size, SizeError, Solution, Solver, Tables,
};

use super::AutoTraits;

fn blocked(it: Blocked) {
    implements!(Blocked: Clone, Copy, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: Direction = it.direction;
}

fn board() {
    implements!(Board:
        Clone, Debug, PartialEq, Eq, Hash, Display, Serialize, DeserializeOwned,
        FromStr<Err = BoardError>, AutoTraits
    );
    let _: fn(Size) -> Board = Board::solved;
    let _: fn(Size, Vec<u16>) -> Result<Board, BoardError> = Board::from_tiles;
    let _: fn(&Board) -> Size = Board::size;
    let _: fn(&Board) -> &[u16] = Board::tiles;
    let _: fn(&Board) -> usize = Board::gap;
    let _: fn(&Board) -> bool = Board::is_solved;
    let _: fn(&Board, Direction) -> Option<usize> = Board::mover;
    let _: fn(&mut Board, Direction) -> Result<(), Blocked> = Board::slide;
    let _: fn(&Board, usize) -> Option<(Direction, usize)> = Board::slides_to;
    let _: fn(Size, u64) -> Board = Board::shuffled;
    let _: fn(Size, Difficulty, u64) -> Board = Board::scrambled;
}

fn board_error(it: BoardError) {
    implements!(BoardError:
        Clone, Debug, PartialEq, Eq, Error, Display, From<SizeError>, AutoTraits
    );
    let _ = |text: String| BoardError::NotATile { text };
    let _ = |row: usize, found: usize, expected: usize| BoardError::Ragged { row, found, expected };
    let _ = |found: usize| BoardError::NotSquare { found };
    let _: fn(SizeError) -> BoardError = BoardError::Size;
    let _ = |found: usize, expected: usize| BoardError::WrongCount { found, expected };
    let _ = |tile: u16, missing: u16| BoardError::Duplicate { tile, missing };
    let _ = |missing: u16, found: u16| BoardError::Missing { missing, found };
    let _ = |swap: [u16; 2]| BoardError::Unsolvable { swap };
    let _ = [BoardError::Empty, BoardError::Several, BoardError::LineTooLong];
    match it {
        BoardError::Empty
        | BoardError::Several
        | BoardError::LineTooLong
        | BoardError::NotATile { .. }
        | BoardError::Ragged { .. }
        | BoardError::NotSquare { .. }
        | BoardError::Size(_)
        | BoardError::WrongCount { .. }
        | BoardError::Duplicate { .. }
        | BoardError::Missing { .. }
        | BoardError::Unsolvable { .. } => {}
        _ => {}
    }
}

fn board_reader() {
    implements!(BoardReader: Debug, Default, AutoTraits);
    const _: usize = BoardReader::MAX_LINE;
    let _: fn(&mut BoardReader, &str) -> Vec<Entry> = BoardReader::read_line;
    let _: fn(BoardReader) -> Vec<Entry> = BoardReader::finish;
}

fn budget<'a>() {
    implements!(Budget<'a>: Clone, Copy, Debug, Send, Sync, Unpin);
    const _: usize = Budget::MAX_THREADS;
    let _: fn() -> Budget<'a> = Budget::unlimited;
    let _: fn(Duration, &'a (dyn Fn() -> Duration + Sync)) -> Budget<'a> = Budget::timed;
    let _: fn(Budget<'a>, usize) -> Budget<'a> = Budget::with_threads;
}

fn difficulty(it: Difficulty) {
    implements!(Difficulty:
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, DeserializeOwned,
        AutoTraits
    );
    numbered!(Difficulty from 0: Easy, Medium, Hard);
    match it {
        Difficulty::Easy | Difficulty::Medium | Difficulty::Hard => {}
        _ => {}
    }
    let _: fn(Difficulty, Size) -> usize = Difficulty::distance;
}

fn direction(it: Direction) {
    implements!(Direction:
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, DeserializeOwned,
        Display, AutoTraits
    );
    numbered!(Direction from 0: Up, Down, Left, Right);
    match it {
        Direction::Up | Direction::Down | Direction::Left | Direction::Right => {}
    }
    const _: [Direction; 4] = Direction::ALL;
    const fn opposite(it: Direction) -> Direction {
        Direction::opposite(it)
    }
}

fn entry(it: Entry) {
    implements!(Entry: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: usize = it.line;
    let _: Result<Board, BoardError> = it.board;
}

fn moves() {
    implements!(Moves:
        Clone, Debug, Default, PartialEq, Eq, Hash, Deref<Target = [Direction]>,
        From<Vec<Direction>>, FromIterator<Direction>,
        IntoIterator<Item = Direction, IntoIter = IntoIter<Direction>>, Display,
        FromStr<Err = MovesError>, Serialize, DeserializeOwned, AutoTraits
    );
    const _: usize = Moves::MAX_LEN;
}

fn moves_error(it: MovesError) {
    implements!(MovesError: Clone, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _ = |found: char, position: usize| MovesError::NotAMove { found, position };
    let _ = |position: usize| MovesError::ZeroCount { position };
    let _ = [MovesError::TooMany];
    match it {
        MovesError::NotAMove { .. } | MovesError::ZeroCount { .. } | MovesError::TooMany => {}
        _ => {}
    }
}

fn size() {
    implements!(Size:
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Display,
        FromStr<Err = SizeError>, Serialize, DeserializeOwned, AutoTraits
    );
    const _: usize = Size::MIN_SIDE;
    const _: usize = Size::MAX_SIDE;
    let _: fn(usize, usize) -> Result<Size, SizeError> = Size::new;
    const fn width(it: Size) -> usize {
        Size::width(it)
    }
    const fn height(it: Size) -> usize {
        Size::height(it)
    }
    const fn cells(it: Size) -> usize {
        Size::cells(it)
    }
}

fn size_error(it: SizeError) {
    implements!(SizeError: Clone, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _ = |width: usize, height: usize| SizeError::TooSmall { width, height };
    let _ = |width: usize, height: usize| SizeError::TooBig { width, height };
    let _ = |text: String| SizeError::Malformed { text };
    match it {
        SizeError::TooSmall { .. } | SizeError::TooBig { .. } | SizeError::Malformed { .. } => {}
        _ => {}
    }
}

fn solution(it: Solution) {
    implements!(Solution: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: Moves = it.moves;
    let _: bool = it.proven;
}

fn solver() {
    implements!(Solver: Debug, AutoTraits);
    let _: fn(Option<PathBuf>) -> Solver = Solver::new;
    let _: fn(Solver, Tables) -> Solver = Solver::with_tables;
    let _: fn(&Solver, Size) -> bool = Solver::is_ready;
    let _: fn(&Solver, Size, &(dyn Fn() -> bool + Sync), &(dyn Fn(f32) + Sync)) -> bool =
        Solver::prepare;
    let _: fn(&Solver, &Board, Budget<'_>, &(dyn Fn() -> bool + Sync)) -> Solution = Solver::solve;
}

fn tables(it: Tables) {
    implements!(Tables: Clone, Copy, Debug, Default, PartialEq, Eq, AutoTraits);
    numbered!(Tables from 0: Small, Large);
    match it {
        Tables::Small | Tables::Large => {}
        _ => {}
    }
}
