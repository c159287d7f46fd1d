//! Placements, as counted by Cobra (Kixenon/cobra-movegen).

use teahouse_bots::tetris::perft;
use teahouse_rules::tetris::{Piece, Queue};

fn assert_counts(counts: &[(&str, u64)]) {
    for &(queue, count) in counts {
        assert_eq!(perft(queue.parse::<Queue>().unwrap().pieces()), Ok(count), "{queue}");
    }
}

#[test]
fn short_queues_agree_with_cobra() {
    assert_counts(&[
        ("I", 17),
        ("IO", 153),
        ("IOL", 5266),
        ("IOLJ", 188_374),
        ("IOLJS", 3_497_187),
        ("TSZLJ", 14_624_749),
        ("IOLJSZ", 67_002_200),
        ("ZZSSTT", 146_329_140),
    ]);
}

#[test]
#[ignore = "takes seconds"]
fn a_whole_bag_agrees_with_cobra() {
    assert_counts(&[("IOLJSZT", 2_647_076_135)]);
}

#[test]
fn a_queue_that_would_take_hours_is_refused() {
    assert_eq!(perft(&[Piece::O; 9]).unwrap_err().pieces, 9);
}
