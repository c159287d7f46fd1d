//! The reasons that a review gives, in positions with one plain mistake.

use teahouse_bots::junqi::{Reason, review};
use teahouse_rules::junqi::Kind::*;

use crate::{nodes, view};

/// The reason must not depend on how long the search ran.
#[track_caller]
fn assert_reason(position: &str, action: &str, expected: Option<Reason>) {
    for limit in [5_000, 60_000] {
        let verdict = review(&view(position), action.parse().unwrap(), &nodes(limit)).unwrap();
        assert_eq!(verdict.reason, expected, "{verdict:?}");
    }
}

const FREE_GENERAL: &str =
    "jjj.l/...../.c.d./...../...../b..../...../...../.E.F./...../A..../JJJ.L r - 0";

#[test]
fn a_missed_capture_names_both_pieces() {
    assert_reason(FREE_GENERAL, "a2-b2", Some(Reason::Misses { own: Commander, enemy: General }));
}

#[test]
fn the_best_move_and_a_resignation_have_no_reason() {
    assert_reason(FREE_GENERAL, "a2-a7", None);
    assert_reason(FREE_GENERAL, "resign:south", None);
}

#[test]
fn a_piece_is_left_to_the_enemy_by_moving_it_or_by_not_moving_it() {
    let leaves = Some(Reason::Leaves { own: General, enemy: Bomb });
    let position = "jjj.l/...../.c.d./...../k..../...../...../...../.E.F./...../.B.../JJJ.L r - 0";
    assert_reason(position, "b2-a2", leaves);
    assert_reason(&position.replace(".B...", "B...."), "d4-d3", leaves);
}

#[test]
fn a_capture_that_is_answered_names_the_answer() {
    let position = "jjj.l/...../.c.d./...../k..../f..../...../...../.E.F./...../A..../JJJ.L r - 0";
    assert_reason(position, "a2-a7", Some(Reason::Leaves { own: Commander, enemy: Bomb }));
}

#[test]
fn a_bomb_is_wasted_on_a_lieutenant() {
    let position = "jjj.l/...../.a.d./...../...../h..../...../...../.C.F./...../K..../JJJ.L r - 0";
    assert_reason(position, "a2-a7", Some(Reason::BadAttack { own: Bomb, enemy: Lieutenant }));
}

#[test]
fn the_flag_falls_when_its_attacker_is_spared() {
    let position = "jjj.l/...../...../...../...../...../...../...../...../...../A...h/....L r - 0";
    assert_reason(position, "a2-a3", Some(Reason::LosesFlag));
}

#[test]
fn a_flip_risks_the_piece_beside_it() {
    let position = "jjj?l/...../.h.../...../...../...../...../...../...../...../.B.../J?JJL r ak 0";
    assert_reason(position, "b1", Some(Reason::FlipRisks { own: General }));
}

#[test]
fn a_flip_feeds_the_enemy_beside_it() {
    let position = "jjj?l/...a./...../...../...../...../...../...../.E.../...../...../J?JJL r BC 0";
    assert_reason(position, "d12", Some(Reason::FlipFeeds { enemy: Commander }));
}
