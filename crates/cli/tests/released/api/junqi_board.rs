//! The board and the pieces of `teahouse_rules::junqi`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_rules::junqi::{
    Colour, Edge, FightResult, Kind, Piece, Point, PointError, PointKind, Seat, Way,
};

use super::AutoTraits;

fn colour(it: Colour) {
    implements!(Colour:
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, AutoTraits
    );
    numbered!(Colour from 0: Red, Blue);
    match it {
        Colour::Red | Colour::Blue => {}
    }
    const _: [Colour; 2] = Colour::ALL;
    const fn other(it: Colour) -> Colour {
        Colour::other(it)
    }
}

fn edge(it: Edge) {
    implements!(Edge: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    let _: [Point; 2] = it.ends;
    let _: Way = it.way;
    let _: fn() -> &'static [Edge] = Edge::all;
}

fn kind(it: Kind) {
    implements!(Kind:
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, AutoTraits
    );
    numbered!(Kind from 0:
        Commander, General, MajorGeneral, Brigadier, Colonel, Major, Captain, Lieutenant, Engineer,
        Mine, Bomb, Flag
    );
    match it {
        Kind::Commander
        | Kind::General
        | Kind::MajorGeneral
        | Kind::Brigadier
        | Kind::Colonel
        | Kind::Major
        | Kind::Captain
        | Kind::Lieutenant
        | Kind::Engineer
        | Kind::Mine
        | Kind::Bomb
        | Kind::Flag => {}
    }
    const _: [Kind; 12] = Kind::ALL;
    let _: fn(Kind, Kind) -> FightResult = Kind::attack;
    const fn count(it: Kind) -> u8 {
        Kind::count(it)
    }
    const fn rank(it: Kind) -> Option<u8> {
        Kind::rank(it)
    }
    const fn moves(it: Kind) -> bool {
        Kind::moves(it)
    }
}

fn piece() {
    implements!(Piece:
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Serialize,
        DeserializeOwned, AutoTraits
    );
    let _ = |colour: Colour, kind: Kind| Piece { colour, kind };
    const fn new(colour: Colour, kind: Kind) -> Piece {
        Piece::new(colour, kind)
    }
    fn all() -> impl Iterator<Item = Piece> + Clone + Send + Sync {
        Piece::all()
    }
}

fn point() {
    implements!(Point:
        Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Debug,
        FromStr<Err = PointError>, AutoTraits
    );
    let _: fn(Point) -> PointKind = Point::kind;
    const _: usize = Point::COUNT;
    const fn new(file: u8, rank: u8) -> Option<Point> {
        Point::new(file, rank)
    }
    const fn from_index(index: usize) -> Option<Point> {
        Point::from_index(index)
    }
    fn all() -> impl ExactSizeIterator<Item = Point> + Clone + Send + Sync {
        Point::all()
    }
    const fn file(it: Point) -> u8 {
        Point::file(it)
    }
    const fn rank(it: Point) -> u8 {
        Point::rank(it)
    }
    const fn index(it: Point) -> usize {
        Point::index(it)
    }
}

fn point_error(it: PointError) {
    implements!(PointError: Clone, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: String = it.text;
}

fn point_kind(it: PointKind) {
    implements!(PointKind: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    numbered!(PointKind from 0: Station, Camp, Headquarters);
    match it {
        PointKind::Station | PointKind::Camp | PointKind::Headquarters => {}
    }
}

fn seat(it: Seat) {
    implements!(Seat:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Display, AutoTraits
    );
    numbered!(Seat from 0: South, North);
    match it {
        Seat::South | Seat::North => {}
    }
    const _: [Seat; 2] = Seat::ALL;
    const fn other(it: Seat) -> Seat {
        Seat::other(it)
    }
    const fn index(it: Seat) -> usize {
        Seat::index(it)
    }
}

fn way(it: Way) {
    implements!(Way: Clone, Copy, Debug, PartialEq, Eq, Hash, AutoTraits);
    numbered!(Way from 0: Road, Rail);
    match it {
        Way::Road | Way::Rail => {}
    }
}
