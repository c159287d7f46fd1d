use std::cell::Cell;

use teahouse_bots::tetris::{Level, Position, Unplayable, choose};
use teahouse_rules::tetris::{
    Action, Batch, Button, CheeseRows, Drill, Ending, Facing, Game, Mode, Piece, Placement,
    RotationSystem, Spin, Start,
};

use crate::table::{carry_out, live, never, practice};

/// The top level, stopped after its first and narrowest search.
fn hasty() -> bool {
    true
}

fn play(game: &mut Game, level: Level, pieces: u32, pause_ms: u64) {
    while game.stats().pieces < pieces
        && let Some(plan) = choose(game, level, 1, &hasty)
    {
        assert_eq!(carry_out(&plan, game, pause_ms).clear.spin, plan.spin());
    }
}

#[test]
fn each_level_survives_and_attacks_more_than_the_one_below() {
    let attacks = Level::ALL.map(|level| {
        let mut game = live(Start::new(Mode::Versus, 3));
        play(&mut game, level, 400, 0);
        assert_eq!(game.ending(), None, "{level:?}");
        game.stats().attack
    });
    assert!(attacks.is_sorted_by(|lower, higher| lower < higher), "{attacks:?}");
}

#[test]
fn slow_taps_under_gravity_still_land_each_piece_as_planned() {
    let mut start = Start::new(Mode::Versus, 4);
    (start.rotation, start.half_turns) = (RotationSystem::SrsPlus, true);
    let mut game = Game::new(start);
    play(&mut game, Level::Master, 120, 400);
    assert_eq!(game.stats().pieces, 120);
    assert!(game.stats().t_spins >= 5, "{:?}", game.stats());
}

#[test]
fn it_kicks_a_t_into_the_slot_of_a_triple() {
    let field = "XX________/X_________/X_XXXXXXXX/X__XXXXXXX/X_XXXXXXXX";
    let mut game = practice(field, Some(Piece::T), "OTSZLJI");
    play(&mut game, Level::Master, 6, 50);
    assert!(game.stats().t_spins > 0 && game.stats().clears[2] == 1, "{:?}", game.stats());
}

#[test]
fn it_digs_out_of_messy_rows() {
    let mut game = live(Start::new(Mode::Dig { rows: CheeseRows::clamped(18) }, 2));
    play(&mut game, Level::Master, 150, 0);
    assert_eq!(game.ending(), Some(Ending::GoalReached));
}

#[test]
fn it_lives_through_a_steady_attack() {
    let mut game = live(Start::new(Mode::Versus, 5));
    for pieces in (10..=300).step_by(10) {
        game.play(1500, &Action::Incoming(Batch::clamped(4))).unwrap();
        play(&mut game, Level::Master, pieces, 0);
    }
    assert_eq!(game.ending(), None);
}

#[test]
fn a_plan_goes_stale_once_its_piece_has_locked_or_passed_by() {
    let mut game = live(Start::new(Mode::Sprint, 1));
    let plan = choose(&game, Level::Expert, 1, &never).unwrap();
    game.play(1500, &Action::Press(Button::HardDrop)).unwrap();
    assert_eq!(plan.next_stroke(&game), None);

    // The O falls into the pit on the right, from where the left one is out of reach.
    let mut game = practice(&["__XXXXX___"; 6].join("/"), Some(Piece::O), "OOOOOOO");
    let mut fallen = game.clone();
    let plan = choose(&game, Level::Beginner, 1, &never).unwrap();
    let away = if plan.placement().x < 4 { Button::Right } else { Button::Left };
    fallen.play(1500, &Action::Press(away)).unwrap();
    fallen.play(2000, &Action::Press(Button::SoftDrop)).unwrap();
    fallen.advance(4000).unwrap();
    assert_eq!(plan.next_stroke(&fallen), None);
    carry_out(&plan, &mut game, 0);
    carry_out(&choose(&fallen, Level::Beginner, 1, &never).unwrap(), &mut fallen, 0);
}

#[test]
fn the_search_stops_when_asked() {
    let asked = Cell::new(0);
    let stop = || {
        asked.set(asked.get() + 1);
        asked.get() > 20
    };
    assert!(choose(&live(Start::new(Mode::Sprint, 1)), Level::Master, 1, &stop).is_some());
    assert!((21..25).contains(&asked.get()), "{asked:?}");
}

#[test]
fn pieces_past_the_previews_make_no_difference() {
    let plan = |queue| choose(&practice("XXX___XXXX", None, queue), Level::Master, 1, &hasty);
    assert_eq!(plan("SZOLJITTT"), plan("SZOLJIOSZ"));
}

#[test]
fn there_is_no_move_in_classic_or_after_the_end() {
    assert_eq!(choose(&live(Start::new(Mode::Classic, 1)), Level::Master, 1, &never), None);
    let buried = practice(&["XXXXXXXXX_"; 40].join("/"), None, "T");
    assert_eq!(choose(&buried, Level::Master, 1, &never), None);
    assert_eq!(Position::default().choose(Level::Master, 1, &never), None);
}

#[test]
fn a_position_follows_the_game_move_for_move() {
    let mut game = live(Start::new(Mode::Versus, 8));
    let mut position = Position::default();
    position.queue.push_back(game.active().unwrap().0);
    for _ in 0..100 {
        position.queue.extend(game.previews().skip(position.queue.len() - 1));
        let plan = position.choose(Level::Expert, 1, &never).unwrap();
        position.play(plan.placement(), plan.spin()).unwrap();
        let pieces = game.stats().pieces;
        while game.stats().pieces == pieces {
            plan.next_stroke(&game).unwrap().iter().for_each(|it| game.play(1500, it).unwrap());
        }
        assert_eq!((&position.field, position.hold), (game.field(), game.hold()));
        assert_eq!(position.chain, game.chain());
    }
}

#[test]
fn a_position_refuses_a_move_that_does_not_suit_it() {
    let mut position = Position::default();
    position.queue.extend([Piece::T, Piece::O, Piece::I]);
    let before = position.clone();
    let at = |piece, x| Placement { piece, facing: Facing::North, x, y: 0 };
    assert_eq!(position.play(at(Piece::I, 4), None), Err(Unplayable::NotAtHand(Piece::I)));
    for x in [0, i32::MAX, i32::MIN] {
        assert_eq!(position.play(at(Piece::T, x), Some(Spin::Full)), Err(Unplayable::NoRoom));
    }
    assert_eq!(position, before);
}

#[test]
fn a_plan_ends_when_a_drill_sends_its_piece_back() {
    let mut game = live(Start::new(Mode::Drill(Drill::catalogue()[0].clone().into()), 0));
    let plan = choose(&game, Level::Expert, 1, &never).unwrap();
    while game.stats().retries == 0 {
        game.play(1500, &Action::Press(Button::HardDrop)).unwrap();
    }
    assert_eq!(plan.next_stroke(&game), None);
}
