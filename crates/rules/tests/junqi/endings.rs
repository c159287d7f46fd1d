//! Every way for a game to end.

use teahouse_rules::junqi::{
    Colour, DrawLimit, Ending, Game, Illegal, Kind, Piece, Point, Rules, Seat, Start,
};

use crate::table::{game, game_under, play, point, position, refusal};

#[test]
fn a_side_with_only_its_flag_and_a_mine_has_lost() {
    let mut game = game("Ea2 ha3 ja12");
    play(&mut game, "a2-a3");
    assert_eq!(game.view().ending(), Some(Ending::NoAction { winner: Seat::South }));
    assert_eq!(game.view().legal_actions(), []);
    assert_eq!(refusal(&game, "resign:south"), Illegal::GameOver);
}

#[test]
fn a_side_that_is_boxed_in_has_lost() {
    let mut game = game("Ea2 ha12 jb12");
    play(&mut game, "a2-a11");
    assert_eq!(game.view().ending(), Some(Ending::NoAction { winner: Seat::South }));
}

#[test]
fn a_side_that_can_still_flip_plays_on() {
    let mut game = game("Ea2 ha3 ?Ha12");
    play(&mut game, "a2-a3");
    assert_eq!(game.view().ending(), None);
}

#[test]
fn the_same_position_a_third_time_draws() {
    let mut game = game("Ea1 ha12");
    play(&mut game, "a1-b1 a12-b12 b1-a1 b12-a12");
    assert_eq!(game.view().occurrences(), 2);
    play(&mut game, "a1-b1 a12-b12 b1-a1");
    assert_eq!(game.view().ending(), None);
    play(&mut game, "b12-a12");
    assert_eq!(game.view().ending(), Some(Ending::Repetition));
}

#[test]
fn the_same_board_with_the_other_side_to_move_is_another_position() {
    let mut game = game("Ea2 ha12");
    play(&mut game, "a2-a3 a12-b12 a3-a4 b12-a12 a4-a2");
    assert_eq!(game.view().occurrences(), 1);
}

fn after_69_quiet_plies(pieces: &str, action: &str) -> Game {
    let mut game = Game::from_view(position(pieces).replace(" 0", " 69").parse().unwrap(), 0);
    play(&mut game, action);
    game
}

#[test]
fn seventy_plies_with_no_fight_and_no_flip_draw() {
    let pieces = "Ea2 ha3 ?gc1";
    assert_eq!(after_69_quiet_plies(pieces, "a2-b2").view().ending(), Some(Ending::DrawLimit));
    for action in ["a2-a3", "c1"] {
        let game = after_69_quiet_plies(pieces, action);
        assert_eq!((game.view().ending(), game.view().quiet_plies()), (None, 0));
    }
}

#[test]
fn a_win_on_the_last_quiet_ply_is_a_win() {
    let game = after_69_quiet_plies("Ea2 ha12 jb12", "a2-a11");
    assert_eq!(game.view().ending(), Some(Ending::NoAction { winner: Seat::South }));
}

#[test]
fn a_house_may_choose_another_draw_limit() {
    let mut rules = Rules::standard();
    rules.draw_limit = DrawLimit::new(10).unwrap();
    let mut game = game_under(rules, "Ea2 he11");
    play(&mut game, "a2-a3 e11-e10 a3-a4 e10-e9 a4-a5 e9-e8 a5-a6 e8-e7 a6-a7");
    assert_eq!(game.view().ending(), None);
    play(&mut game, "e7-e6");
    assert_eq!(game.view().ending(), Some(Ending::DrawLimit));
}

#[test]
fn either_seat_may_resign_or_run_out_of_time_and_both_may_agree() {
    for (action, seat, ending) in [
        ("resign:north", Seat::North, Ending::Resignation { winner: Seat::South }),
        ("timeout:south", Seat::South, Ending::TimeOut { winner: Seat::North }),
        ("draw", Seat::South, Ending::Agreement),
    ] {
        let mut game = Game::new(Start::new(1, Rules::standard()).with_first(Seat::South));
        assert_eq!(play(&mut game, action).seat, seat);
        assert_eq!(game.view().ending(), Some(ending));
    }
}

#[test]
fn the_face_down_pieces_are_shown_after_a_resignation_and_not_before() {
    let mut game = game("Ea2 ?ka12");
    assert!(Point::all().all(|point| game.revealed(point).is_none()));
    play(&mut game, "resign:south");
    assert_eq!(game.revealed(point("a12")), Some(Piece::new(Colour::Blue, Kind::Bomb)));
    assert_eq!(game.revealed(point("a2")), None);
}
