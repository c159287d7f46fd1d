use proptest::prelude::*;
use teahouse_rules::puzzle::Direction::{self, Down, Left, Right, Up};
use teahouse_rules::puzzle::{Moves, MovesError};

#[test]
fn runs_are_written_with_counts() {
    let moves = Moves::from(vec![Right, Right, Down, Left, Up, Up, Up]);
    assert_eq!(moves.to_string(), "R2DLU3");
    for text in
        ["R2DLU3", "rrdluuu", "R2, D, L, U3\r\n", "Ｒ２　Ｄ，Ｌ Ｕ３", "\u{feff}R1R D L U2U"]
    {
        assert_eq!(text.parse().as_ref(), Ok(&moves), "{text}");
    }
    assert_eq!("".parse(), Ok(Moves::default()));
}

#[test]
fn bad_moves_are_named_with_their_place() {
    let error = |text: &str| text.parse::<Moves>().unwrap_err();
    assert_eq!(error("R2 F"), MovesError::NotAMove { found: 'F', position: 4 });
    assert_eq!(error("2R"), MovesError::NotAMove { found: '2', position: 1 });
    assert_eq!(error("UR0"), MovesError::ZeroCount { position: 2 });
    assert_eq!(error("R99999999999999999999999"), MovesError::TooMany);
    assert_eq!(error("R1000000U"), MovesError::TooMany);
}

#[test]
fn a_count_is_one_number_and_belongs_to_the_move_before_it() {
    assert_eq!("R 2, D 12".parse::<Moves>(), "R2D12".parse());
    for (text, found, position) in [("R2 3", '3', 4), ("R1,2D", '2', 4), ("R 2D 3L", '2', 3)] {
        assert_eq!(text.parse::<Moves>(), Err(MovesError::NotAMove { found, position }), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn moves_are_read_as_they_were_written(ways in prop::collection::vec(0..4usize, 0..60)) {
        let moves: Moves = ways.into_iter().map(|way| Direction::ALL[way]).collect();
        prop_assert_eq!(moves.to_string().parse(), Ok(moves));
    }
}
