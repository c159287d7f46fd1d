//! The files here are written by the test, from the format's description.

use std::sync::LazyLock;

use proptest::prelude::*;
use teahouse_rules::siguo::*;

use crate::{action, random_game};

const COLOURS: [Seat; 4] = [Seat::North, Seat::East, Seat::South, Seat::West];
/// 军棋 in GBK.
const NAME: [u8; 4] = [0xBE, 0xFC, 0xC6, 0xE5];

type Record = [u8; 10];

fn event(kind: u8, seat: Seat, detail: u8) -> Record {
    let colour = COLOURS.iter().position(|&it| it == seat).unwrap() as u8;
    [0xF5, kind, colour, detail, 255, 0, 0, 0, 0, 0]
}

fn end(code: u8) -> Record {
    event(5, Seat::North, code)
}

fn records(outcomes: &[Outcome]) -> Vec<Record> {
    let mut records = Vec::new();
    for outcome in outcomes {
        if let Action::Move { from, to } = outcome.action {
            let fight = outcome.fight.map_or(0, |fight| match fight {
                Fight::DefenderFell => 1,
                Fight::AttackerFell => 2,
                Fight::BothFell => 3,
            });
            records.push([0x5F, fight, from.rank(), from.file(), to.rank(), to.file(), 0, 0, 0, 0]);
        } else if outcome.out.is_empty() {
            records.push(event(2, outcome.seat, 1));
        }
        let causes = [OutCause::FlagFell, OutCause::NoMove, OutCause::Skips];
        for &(seat, cause) in &outcome.out {
            records.push(event(
                3,
                seat,
                1 + causes.iter().position(|&it| it == cause).unwrap() as u8,
            ));
        }
    }
    records
}

fn file(start: &Start, records: &[Record]) -> Vec<u8> {
    let mut bytes = vec![0; 412];
    bytes[..10].copy_from_slice(b"QQGame JQS");
    bytes[15] = 2;
    bytes[25] = start.variant().seats().len() as u8;
    bytes[26..28].copy_from_slice(&(records.len() as u16).to_le_bytes());
    for ((colour, seat), block) in (0..).zip(COLOURS).zip(bytes[32..].chunks_mut(88)) {
        block[0] = 255;
        if let Some(layout) = start.layout(seat) {
            block[0] = colour;
            block[8..13].copy_from_slice(&[&NAME[..], seat.to_string().as_bytes()].concat());
            block[28..58].copy_from_slice(&layout.to_jql()[20..]);
        }
    }
    [&bytes, records.as_flattened(), &[0; 8]].concat()
}

fn with_comments(mut file: Vec<u8>, steps: &[u32]) -> Vec<u8> {
    file.extend((steps.len() as u32).to_le_bytes().iter().chain(&[0; 16]));
    for step in steps {
        file.extend(step.to_le_bytes().iter().chain(&NAME).chain(&[0; 208]));
    }
    file
}

static GAME: LazyLock<(Start, Vec<Outcome>)> =
    LazyLock::new(|| random_game(Variant::FourHidden, 3));

/// The first 20 moves of [`GAME`], after which north is to move, and then other records.
fn opening_and(more: &[Record]) -> Vec<u8> {
    file(&GAME.0, &[&records(&GAME.1[..20]), more].concat())
}

#[test]
fn whole_games_are_read_move_for_move() {
    for (seed, variant) in
        (0..12).zip([Variant::FourHidden, Variant::Duel, Variant::DuelEastWest].iter().cycle())
    {
        let (start, outcomes) = random_game(*variant, seed);
        let replay = Replay::from_jgs(&file(&start, &records(&outcomes))).unwrap();
        assert_eq!(replay.start, start);
        assert_eq!(replay.game_after(usize::MAX).full_view().history(), outcomes);
        assert_eq!(replay.game_after(7).full_view().history(), &outcomes[..7]);
    }
}

#[test]
fn events_become_actions() {
    let read =
        |more: &[Record]| Replay::from_jgs(&opening_and(more)).unwrap().actions.split_off(20);
    let gives_up = [event(3, Seat::North, 4), event(4, Seat::North, 0), event(3, Seat::South, 6)];
    assert_eq!(read(&[&gives_up[..], &[end(4)]].concat()), ["resign:N", "leave:S"].map(action));
    assert_eq!(read(&[event(2, Seat::North, 1), end(2)]), [Action::Skip, Action::AgreeDraw]);
    assert_eq!(read(&[end(6)]), []);
}

#[test]
fn names_and_comments_are_read_and_stray_bytes_are_not() {
    let plain = opening_and(&[end(7)]);
    let replay = Replay::from_jgs(&with_comments(plain.clone(), &[21, 3])).unwrap();
    assert_eq!(replay.names, ["军棋S", "军棋E", "军棋N", "军棋W"]);
    assert_eq!(replay.saved_by, Some(Seat::South));
    assert_eq!(replay.comments, [(3, "军棋".into()), (20, "军棋".into())]);

    let mut stray = [plain.clone(), plain.clone()].concat();
    stray[32 + 58..32 + 88].fill(b'7');
    assert_eq!(Replay::from_jgs(&stray), Replay::from_jgs(&plain));
}

#[test]
fn a_bad_file_has_its_cause() {
    let cause = |at: usize, bytes: &[u8]| {
        let mut file = opening_and(&[]);
        file[at..][..bytes.len()].copy_from_slice(bytes);
        Replay::from_jgs(&file).unwrap_err()
    };
    assert_eq!(Replay::from_jgs(b""), Err(JgsError::Signature));
    assert_eq!(cause(8, b"G"), JgsError::Signature);
    assert_eq!(cause(0, &[0, 5, 0x16, 7]), JgsError::MacMetadata);
    assert_eq!(cause(26, &[21]), JgsError::TooShort { found: 620, needed: 622 });
    assert_eq!(cause(25, &[2]), JgsError::Seats);
    assert_eq!(cause(32, &[255]), JgsError::Seats);
    let expected = "the layout of E: row 1, column 1: 1 is not the code of a piece";
    assert_eq!(cause(32 + 88 + 28, &[1]).to_string(), expected);

    let first = GAME.1[0].action;
    let in_record = |number, fault| JgsError::Record { number, fault };
    assert_eq!(cause(422, &[0]), in_record(2, RecordFault::Unknown));
    assert_eq!(cause(414, &[17]), in_record(1, RecordFault::OffBoard));
    assert_eq!(cause(413, &[opening_and(&[])[413] ^ 1]), in_record(1, RecordFault::Fight(first)));
    let expected = "record 1: i9-i7 is illegal: there is no piece there";
    assert_eq!(cause(414, &[8, 8, 6, 8]).to_string(), expected);
    for (record, fault) in [
        (event(2, Seat::East, 1), RecordFault::SkipOutOfTurn(Seat::East)),
        (event(3, Seat::East, 1), RecordFault::NotOut(Seat::East)),
        (event(3, Seat::North, 3), RecordFault::NotOut(Seat::North)),
        (end(4), RecordFault::Result),
        (end(9), RecordFault::Unknown),
    ] {
        assert_eq!(Replay::from_jgs(&opening_and(&[record])), Err(in_record(21, fault)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_damaged_replay_is_refused_or_is_a_legal_game(
        changes in prop::collection::vec((0..900_usize, prop_oneof![0..18_u8, any::<u8>()]), 0..4),
        length in prop_oneof![0..900_usize, Just(900)],
    ) {
        let [skip, resigns] = [event(2, Seat::North, 1), event(3, Seat::East, 4)];
        let ending = [skip, resigns, event(3, Seat::West, 6), end(4)];
        let mut file = with_comments(opening_and(&ending), &[5]);
        file.resize(900, 0);
        changes.into_iter().for_each(|(at, byte)| file[at] = byte);
        if let Ok(replay) = Replay::from_jgs(&file[..length]) {
            let played = replay.game_after(usize::MAX).full_view().history().len();
            prop_assert_eq!(played, replay.actions.len());
            prop_assert!(replay.comments.iter().all(|&(actions, _)| actions <= played));
        }
    }
}
