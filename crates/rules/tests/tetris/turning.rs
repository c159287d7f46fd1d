//! Turns and kicks. The perft counts of the bot check the whole of plain SRS.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use teahouse_rules::tetris::{Action, Button, Piece, Refusal, RotationSystem};

use crate::player::{Player, practice, sorted};

fn with(rotation: RotationSystem, field: &str, queue: &str) -> Player {
    let mut start = practice(field, queue);
    (start.rotation, start.half_turns) = (rotation, true);
    Player::new(start)
}

#[test]
fn turns_in_the_open_add_up() {
    for piece in Piece::ALL {
        let after = |keys| with(RotationSystem::Srs, "", &piece.to_string()).tap(keys).cells();
        assert_eq!(after(""), sorted(piece.cells().map(|(x, y)| (4 + x, 19 + y))));
        for (keys, same) in [("xxxx", ""), ("xz", ""), ("xxx", "z"), ("a", "xx"), ("xa", "z")] {
            assert_eq!(after(keys), after(same), "{piece} {keys}");
        }
    }
}

#[test]
fn the_o_never_moves_when_turned() {
    assert_eq!(Player::on("", "O").tap("x").cells(), Player::on("", "O").cells());
}

#[test]
fn a_turn_at_the_wall_kicks_away_from_it() {
    assert_eq!(Player::on("", "T").tap("x<<<< z").cells(), [(0, 19), (1, 19), (1, 20), (2, 19)]);
}

#[test]
fn a_turn_with_no_room_does_nothing() {
    let mut player = Player::on(&["XXXXX_XXXX"; 8].join("/"), "I");
    let in_well = player.tap("xV").cells();
    assert_eq!(player.tap("xzz").cells(), in_well);
}

#[test]
fn srs_plus_kicks_the_i_the_other_way() {
    let field = "_____X____/__________/__________/__________";
    let column = |rotation| with(rotation, field, "I").tap("Vx").left();
    assert_eq!((column(RotationSystem::Srs), column(RotationSystem::SrsPlus)), (3, 6));
}

#[test]
fn a_half_turn_on_the_floor_kicks_up() {
    let mut player = with(RotationSystem::Srs, "", "T");
    assert_eq!(player.tap("Va").cells(), [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

#[test]
fn half_turns_are_off_unless_chosen() {
    let refusal = Player::on("", "T").0.play(2000, &Action::Press(Button::Half));
    assert_eq!(refusal, Err(Refusal::NoSuchButton(Button::Half)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn srs_plus_turns_the_i_alike_in_a_mirror(
        rows in prop::collection::vec("[_X]{10}", 6),
        keys in "V[<>xzV]{30}",
    ) {
        let mirrored: Vec<String> = rows.iter().map(|row| row.chars().rev().collect()).collect();
        let mirror = |key| "><zxV".chars().nth("<>xzV".find(key).unwrap()).unwrap();
        let cells = |rows: &[String], keys: &str| {
            with(RotationSystem::SrsPlus, &rows.join("/"), "I").tap(keys).cells()
        };
        let reflection = cells(&mirrored, &keys.chars().map(mirror).collect::<String>());
        prop_assert_eq!(cells(&rows, &keys), sorted(reflection.map(|(x, y)| (9 - x, y))));
    }
}
