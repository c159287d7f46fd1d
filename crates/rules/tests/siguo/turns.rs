use teahouse_rules::siguo::Seat::{East, North, South, West};
use teahouse_rules::siguo::*;

use crate::{Dice, action, cross, play, point};

const FOUR: &str = "Sa:g6 Ea:l9 Na:k12 Wa:f9";
/// Eight quiet moves that bring [`FOUR`] back.
const THERE_AND_BACK: &str = "g6-g5 l9-m9 k12-k13 f9-e9 g5-g6 m9-l9 k13-k12 e9-f9";

fn game(pieces: &str) -> Game {
    Game::new(&cross(pieces, South, 0))
}

#[test]
fn each_game_has_its_first_mover() {
    let first = |&variant| Game::new(&Dice::new(0).start(variant)).full_view().to_move();
    let firsts: Vec<_> = Variant::ALL.iter().map(first).collect();
    assert_eq!(firsts, [South, South, North, North, North, North, West]);
    assert_eq!(Dice::new(0).start(Variant::Duel).with_first(East), Err(StartError::First(East)));
}

#[test]
fn a_seat_goes_out_with_its_flag_and_shares_its_allys_win() {
    let mut game = game("Sa:p8 Sk:b10 Ea:h2 Eb:l9 Na:b9 Wa:f9");
    assert_eq!(play(&mut game, "b10-a10").out, [(West, OutCause::FlagFell)]);
    assert_eq!(game.full_view().at(point("f9")), None);
    assert_eq!(play(&mut game, "h2-h1").out, [(South, OutCause::FlagFell)]);
    play(&mut game, "b9-b8");
    assert_eq!((game.full_view().to_move(), game.full_view().ending()), (East, None));

    play(&mut game, "leave:E");
    assert_eq!(Seat::ALL.map(|seat| game.full_view().has_won(seat)), [true, false, true, false]);
    assert_eq!(game.play(Action::Skip), Err(Illegal::GameOver));
}

#[test]
fn when_the_last_movable_pieces_fall_together_the_attacker_wins() {
    let mut game = game("Sc:g6 Nc:g12");
    assert_eq!(play(&mut game, "g6-g12").out, [(North, OutCause::NoMove)]);
    assert_eq!(game.full_view().ending(), Some(Ending::Won(South)));
}

#[test]
fn among_four_one_fight_can_put_two_seats_out() {
    let mut game = game("Sc:k6 Ec:l7 Na:k12 Wa:f9");
    assert_eq!(play(&mut game, "k6-l7").out, [(East, OutCause::NoMove), (South, OutCause::NoMove)]);
    assert_eq!((game.full_view().to_move(), game.full_view().ending()), (North, None));
}

#[test]
fn the_last_movable_piece_loses_by_entering_a_headquarters() {
    let mut game = game("Sc:j2 Nc:g12");
    assert_eq!(play(&mut game, "j2-j1").out, [(South, OutCause::NoMove)]);
}

#[test]
fn an_enemy_in_a_camp_keeps_a_seat_in_play_without_a_legal_move() {
    let mut game = game("Sa:g2 Sj:g1 Sj:h2 Ng:g3 Ea:h3 Eh:g4 Wa:f9");
    play(&mut game, "skip skip skip skip");
    assert_eq!(game.full_view().legal_moves(), []);

    // East's attack makes south the defender, who is tested.
    let mut game = Game::new(&cross("Sa:g2 Sj:g1 Sj:h2 Sj:k2 Ng:g3 Ea:h3 Eh:k3", East, 0));
    assert_eq!(play(&mut game, "k3-k2").out, []);
}

#[test]
fn the_fifth_skip_or_time_out_puts_a_seat_out() {
    let mut game = game("Sa:g6 Na:k12");
    play(&mut game, "skip k12-k13 timeout k13-k12 skip k12-k13 timeout k13-k12");
    let view = game.full_view();
    assert_eq!((view.skips(South), view.quiet_moves(), view.turns()), (4, 4, 8));
    assert_eq!(play(&mut game, "timeout").out, [(South, OutCause::Skips)]);
    assert!(game.full_view().has_won(North));
}

#[test]
fn a_seat_resigns_on_its_turn_after_twenty_and_leaves_at_any_time() {
    let mut game = game(FOUR);
    play(&mut game, &[THERE_AND_BACK; 2].join(" "));
    assert_eq!(game.play(action("resign:S")), Err(Illegal::TooEarlyToResign { turns_left: 4 }));
    play(&mut game, "skip skip skip skip");
    assert_eq!(game.play(action("resign:E")), Err(Illegal::NotYourTurn));

    play(&mut game, "leave:E");
    assert_eq!(game.full_view().to_move(), South);
    assert_eq!(game.play(action("leave:E")), Err(Illegal::NotInPlay));
    assert_eq!(play(&mut game, "resign:S").out, [(South, OutCause::Resigned)]);
    assert_eq!((game.full_view().to_move(), game.full_view().quiet_moves()), (North, 16));
}

#[test]
fn the_71st_quiet_move_draws_unless_it_is_a_fight() {
    let mut game = Game::new(&cross("Sa:g6 Sb:k6 Na:g12 Nb:k12", South, 69));
    play(&mut game, "g6-g5 skip");
    let mut saved = game.clone();
    play(&mut game, "g5-g6");
    assert_eq!(game.full_view().ending(), Some(Ending::QuietLimit));
    play(&mut saved, "g5-g12");
    assert_eq!((saved.full_view().ending(), saved.full_view().quiet_moves()), (None, 0));
}

#[test]
fn a_seat_acts_only_for_itself() {
    let mut game = game(FOUR);
    assert_eq!(game.play_as(East, action("g6-g5")), Err(Illegal::NotYourTurn));
    assert_eq!(game.play_as(East, Action::Skip), Err(Illegal::NotYourTurn));
    for text in ["leave:E", "draw", "timeout"] {
        assert_eq!(game.play_as(South, action(text)), Err(Illegal::NotYourDecision));
    }
    play(&mut game, "draw");
    assert_eq!(game.full_view().ending(), Some(Ending::Agreement));
}
