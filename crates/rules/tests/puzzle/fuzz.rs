//! Good input with random damage. `PROPTEST_CASES` makes the run longer.

use std::ffi::OsString;
use std::fs;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use teahouse_rules::puzzle::{Board, BoardReader, Moves, Size, Solver};
use tempfile::tempdir;

use crate::cache::files;
use crate::size;

/// Replaces up to a few items at each place with others.
fn splice<T>(mut items: Vec<T>, edits: Vec<(Index, usize, Vec<T>)>) -> Vec<T> {
    for (place, cut, others) in edits {
        let start = place.index(items.len() + 1);
        items.splice(start..items.len().min(start + cut), others);
    }
    items
}

fn damaged(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let signs: Vec<char> =
        "0123456789 ,;/|\t\r\n[](){}_.x-*#:=\"UDLR，１【│─\u{feff}\0".chars().collect();
    let sign = prop_oneof![9 => select(signs), 1 => any::<char>()];
    let edits = vec((any::<Index>(), 0..4usize, vec(sign, 0..4)), 0..6);
    (text, edits).prop_map(|(text, edits)| String::from_iter(splice(text.chars().collect(), edits)))
}

fn typed_boards() -> impl Strategy<Value = String> {
    let side = || prop_oneof![20 => 2..=5usize, 1 => 2..=20usize];
    let cells = select(&[" ", ",", ";", "\t", " | "][..]);
    let rows = select(&["/", "\n", "\r\n", " ", ";", "],["][..]);
    let board =
        (side(), side(), any::<u64>(), cells, rows).prop_map(|(w, h, seed, cells, rows)| {
            Board::shuffled(size(w, h), seed).to_string().replace(' ', cells).replace('/', rows)
        });
    vec(board, 1..4).prop_map(|boards| boards.join("\n"))
}

fn prepare(solver: &Solver) {
    assert!(solver.prepare(size(2, 6), &|| false, &|_| {}));
}

/// The names and bytes of one size's tables.
static TABLES: LazyLock<Vec<(OsString, Vec<u8>)>> = LazyLock::new(|| {
    let cache = tempdir().unwrap();
    prepare(&Solver::new(Some(cache.path().into())));
    let named = files(cache.path()).into_iter();
    named.map(|(path, bytes)| (path.file_name().unwrap().into(), bytes)).collect()
});

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn damaged_boards_are_refused_in_one_line_or_read_whole(text in damaged(typed_boards())) {
        let _ = text.parse::<Board>();
        let mut reader = BoardReader::default();
        let mut entries: Vec<_> = text.lines().flat_map(|line| reader.read_line(line)).collect();
        entries.extend(reader.finish());
        prop_assert!(entries.is_sorted_by(|a, b| a.line < b.line));
        for entry in entries {
            match entry.board {
                Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }

    #[test]
    fn damaged_moves_are_refused_or_read_whole(text in damaged("([UDLR][0-9]{0,2}){0,12}")) {
        if let Ok(moves) = text.parse::<Moves>() {
            prop_assert_eq!(moves.to_string().parse(), Ok(moves));
        }
    }

    #[test]
    fn damaged_sizes_are_refused_or_read_whole(text in damaged("[0-9]{1,2}x[0-9]{1,2}")) {
        if let Ok(size) = text.parse::<Size>() {
            prop_assert_eq!(size.to_string().parse(), Ok(size));
        }
    }
}

proptest! {
    // Each case builds a table.
    #![proptest_config(ProptestConfig { cases: 16, ..crate::seeded() })]

    #[test]
    fn damaged_tables_are_restored(
        which: Index,
        edits in vec((any::<Index>(), 0..4usize, vec(any::<u8>(), 0..4)), 0..3),
        (header_byte, mask) in (0..16usize, prop_oneof![Just(0), any::<u8>()]),
    ) {
        let cache = tempdir().unwrap();
        let (name, bytes) = which.get(&TABLES);
        let mut damaged = splice(bytes.clone(), edits);
        damaged[header_byte] ^= mask;
        for (other, whole) in &*TABLES {
            let bytes = if other == name { &damaged } else { whole };
            fs::write(cache.path().join(other), bytes).unwrap();
        }
        prepare(&Solver::new(Some(cache.path().into())));
        prop_assert!(fs::read(cache.path().join(name)).unwrap() == *bytes);
    }
}
