//! The pieces, fields and fumens of `teahouse_rules::tetris`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_rules::tetris::{
    Button, Cell, Cells, Chain, Clear, Facing, Field, FieldError, Fumen, FumenError, Page, Piece,
    Placement, Queue, QueueError, Quiz, RotationSystem, Route, Setup, Spin, Stroke, Turn,
};

use super::AutoTraits;

fn outside_any_type() {
    let _: fn(Cells) -> [(i32, i32); 4] = |same| same;
}

fn cell(it: Cell) {
    implements!(Cell:
        Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, DeserializeOwned,
        TryFrom<char, Error = FieldError>, AutoTraits
    );
    implements!(char: From<Cell>);
    let _: fn(Piece) -> Cell = Cell::Piece;
    let _ = [Cell::Empty, Cell::Grey];
    match it {
        Cell::Empty | Cell::Piece(_) | Cell::Grey => {}
    }
}

fn chain(it: Chain) {
    implements!(Chain: Clone, Copy, Debug, Default, PartialEq, Eq, Hash, AutoTraits);
    let _: u32 = it.clearing_pieces;
    let _: bool = it.last_was_difficult;
    let _: fn(&mut Chain, u32, Option<Spin>, bool, u32) -> Clear = Chain::score;
}

fn clear(it: Clear) {
    implements!(Clear: Clone, Copy, Debug, Default, PartialEq, Eq, AutoTraits);
    let _: u32 = it.rows;
    let _: Option<Spin> = it.spin;
    let _: u32 = it.combo;
    let _: bool = it.back_to_back;
    let _: bool = it.perfect;
    let _: u64 = it.points;
    let _: fn(Clear) -> u32 = Clear::attack;
}

fn facing(it: Facing) {
    implements!(Facing: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    numbered!(Facing from 0: North, East, South, West);
    match it {
        Facing::North | Facing::East | Facing::South | Facing::West => {}
    }
    const _: [Facing; 4] = Facing::ALL;
    const fn orient(it: Facing, value1: (i32, i32)) -> (i32, i32) {
        Facing::orient(it, value1)
    }
}

fn field() {
    implements!(Field:
        Clone, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Default, Display, Debug,
        FromStr<Err = FieldError>, TryFrom<String, Error = FieldError>, AutoTraits
    );
    implements!(String: From<Field>);
    const _: i32 = Field::WIDTH;
    const _: i32 = Field::HEIGHT;
    let _: fn(&Field, i32, i32) -> Cell = Field::cell;
    let _: fn(&Field, Placement) -> Option<(Field, u32)> = Field::after_lock;
}

fn field_error(it: FieldError) {
    implements!(FieldError: Clone, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: fn(char) -> FieldError = FieldError::NotACell;
    let _: fn(usize) -> FieldError = FieldError::WrongWidth;
    let _ = [FieldError::TooHigh];
    match it {
        FieldError::NotACell(_) | FieldError::WrongWidth(_) | FieldError::TooHigh => {}
        _ => {}
    }
}

fn fumen() {
    implements!(Fumen: Clone, Debug, PartialEq, Eq, FromStr<Err = FumenError>, AutoTraits);
    const _: usize = Fumen::MAX_BYTES;
    const _: usize = Fumen::MAX_PAGES;
    let _: fn(&Fumen) -> &[Page] = Fumen::pages;
    let _: fn(&Fumen, usize) -> Option<Setup> = Fumen::setup;
}

fn fumen_error(it: FumenError) {
    implements!(FumenError: Clone, Copy, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: fn(u16) -> FumenError = FumenError::UnsupportedVersion;
    let _: fn(char) -> FumenError = FumenError::NotADigit;
    let _: fn(usize) -> FumenError = FumenError::CutShort;
    let _: fn(usize) -> FumenError = FumenError::BadField;
    let _: fn(usize) -> FumenError = FumenError::PieceOutside;
    let _ =
        [FumenError::TooLong, FumenError::TooManyPages, FumenError::NotFound, FumenError::TooHigh];
    match it {
        FumenError::TooLong
        | FumenError::TooManyPages
        | FumenError::NotFound
        | FumenError::UnsupportedVersion(_)
        | FumenError::NotADigit(_)
        | FumenError::CutShort(_)
        | FumenError::BadField(_)
        | FumenError::PieceOutside(_)
        | FumenError::TooHigh => {}
        _ => {}
    }
}

fn page(it: Page) {
    implements!(Page: Clone, Debug, Default, PartialEq, Eq, AutoTraits);
    let _: Field = it.field;
    let _: [Cell; 10] = it.garbage;
    let _: Option<Placement> = it.placement;
    let _: bool = it.locks;
    let _: String = it.comment;
    let _: Option<Quiz> = it.quiz;
}

fn piece(it: Piece) {
    implements!(Piece:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Display, AutoTraits
    );
    numbered!(Piece from 0: I, O, T, J, L, S, Z);
    match it {
        Piece::I | Piece::O | Piece::T | Piece::J | Piece::L | Piece::S | Piece::Z => {}
    }
    const _: [Piece; 7] = Piece::ALL;
    const fn cells(it: Piece) -> Cells {
        Piece::cells(it)
    }
}

fn placement() {
    implements!(Placement: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    let _ = |piece: Piece, facing: Facing, x: i32, y: i32| Placement { piece, facing, x, y };
    let _: fn(Placement) -> Cells = Placement::cells;
}

fn queue() {
    implements!(Queue:
        Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, DeserializeOwned,
        FromStr<Err = QueueError>, Display, TryFrom<String, Error = QueueError>, AutoTraits
    );
    implements!(String: From<Queue>);
    const _: usize = Queue::MAX_LEN;
    let _: fn(&Queue) -> &[Piece] = Queue::pieces;
}

fn queue_error(it: QueueError) {
    implements!(QueueError: Clone, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: fn(char) -> QueueError = QueueError::NotAPiece;
    let _ = [QueueError::TooLong];
    match it {
        QueueError::NotAPiece(_) | QueueError::TooLong => {}
        _ => {}
    }
}

fn quiz(it: Quiz) {
    implements!(Quiz: Clone, Debug, PartialEq, Eq, Display, AutoTraits);
    let _: Option<Piece> = it.hold;
    let _: Queue = it.queue;
}

fn rotation_system(it: RotationSystem) {
    implements!(RotationSystem:
        Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    numbered!(RotationSystem from 0: Srs, SrsPlus);
    match it {
        RotationSystem::Srs | RotationSystem::SrsPlus => {}
        _ => {}
    }
    const fn kicks(
        it: RotationSystem,
        piece: Piece,
        from: Facing,
        turn: Turn,
    ) -> &'static [(i32, i32)] {
        RotationSystem::kicks(it, piece, from, turn)
    }
}

fn route(it: Route) {
    implements!(Route: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: Placement = it.to;
    let _: Option<Spin> = it.spin;
    let _: Vec<Button> = it.buttons;
    let _: fn(&Route, Placement) -> bool = Route::covers;
}

fn spin(it: Spin) {
    implements!(Spin: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    numbered!(Spin from 0: Mini, Full);
    match it {
        Spin::Mini | Spin::Full => {}
    }
}

fn stroke(it: Stroke) {
    implements!(Stroke: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    numbered!(Stroke from 0: TapLeft, TapRight, DasLeft, DasRight, Clockwise, Anticlockwise, Half);
    match it {
        Stroke::TapLeft
        | Stroke::TapRight
        | Stroke::DasLeft
        | Stroke::DasRight
        | Stroke::Clockwise
        | Stroke::Anticlockwise
        | Stroke::Half => {}
    }
}

fn turn(it: Turn) {
    implements!(Turn: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    numbered!(Turn from 1: Clockwise, Half, Anticlockwise);
    match it {
        Turn::Clockwise | Turn::Half | Turn::Anticlockwise => {}
    }
}
