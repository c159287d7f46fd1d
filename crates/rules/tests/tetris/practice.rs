//! Undo, the editor and chosen queues.

use teahouse_rules::tetris::{
    Action, Cell, CheeseRows, Ending, Mode, Piece, Queue, QueueError, Refusal,
};

use crate::player::{Player, setup};

fn paint(x: i32, y: i32, cell: Cell) -> Action {
    Action::Paint { x, y, cell }
}

#[test]
fn without_gravity_a_piece_neither_falls_nor_locks() {
    let mut player = Player::on("", "O");
    assert_eq!(player.wait(60_000).bottom(), 19);
    assert_eq!(player.tap("V").wait(60_000).stats().pieces, 0);
    assert_eq!(player.act(Action::SetGravity(true)).wait(499).stats().pieces, 0);
    assert_eq!(player.wait(1).stats().pieces, 1);
}

#[test]
fn a_chosen_queue_runs_on_into_the_seeded_bags() {
    let bags = Player::of(Mode::Sprint).letters();
    let mut player = Player::on("", "TT");
    assert_eq!(player.letters(), format!("TT{}", &bags[..4]));
    player.act(Action::SetQueue("SSZ".parse().unwrap()));
    assert_eq!(player.letters(), format!("SSZ{}", &bags[..3]));
}

#[test]
fn undo_takes_back_a_placement_with_its_hold_and_points() {
    let mut player = Player::on("XXX____XXX", "TI");
    let before = player.clone();
    assert_eq!(player.tap("c vv !").stats().lines, 1);
    player.act(Action::Undo);
    assert_eq!((player.setup(), player.stats()), (before.setup(), before.stats()));
    assert_eq!((player.cells(), player.history()), (before.cells(), &[][..]));
    assert!(!player.can_undo() && !player.hold_spent());
    assert_eq!(player.0.play(2000, &Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn undo_walks_back_through_edits_and_placements() {
    let mut player = Player::on("", "");
    let steps: [fn(&mut Player) -> &mut Player; 6] = [
        |player| player.tap("<!"),
        |player| player.act(paint(9, 0, Cell::Grey)),
        |player| player.tap("c>!"),
        |player| player.act(Action::SetQueue("OO".parse().unwrap())),
        |player| player.act(Action::Load(Box::new(setup("TTT_______", "Z")))),
        |player| player.tap("!"),
    ];
    let before = steps.map(|step| (player.setup(), step(&mut player).can_undo()));
    for (setup, could_undo) in before.into_iter().rev() {
        assert!(could_undo);
        assert_eq!(player.act(Action::Undo).setup(), setup);
    }
}

#[test]
fn undo_keeps_the_last_thousand_steps() {
    let mut player = Player::on("", "");
    for cell in [Cell::Grey, Cell::Empty].repeat(600) {
        player.act(paint(0, 0, cell));
    }
    assert_eq!((0..).take_while(|_| player.0.play(2000, &Action::Undo).is_ok()).count(), 1000);
}

#[test]
fn undo_and_edits_come_back_from_topping_out() {
    let mut player = Player::on("", "OOOOOOOOOOOO");
    assert_eq!(player.tap(&"!".repeat(11)).ending(), Some(Ending::ToppedOut));
    assert_eq!(player.act(Action::Undo).ending(), None);
    assert_eq!(player.act(paint(4, 21, Cell::Grey)).ending(), Some(Ending::ToppedOut));
    assert_eq!(player.act(paint(4, 21, Cell::Empty)).ending(), None);
}

#[test]
fn painting_under_the_piece_sends_it_back_to_the_top() {
    let mut player = Player::on("", "O");
    assert_eq!(player.tap("V").act(paint(4, 0, Cell::Piece(Piece::S))).bottom(), 19);
    assert_eq!(player.field().to_string(), "____S_____");
}

#[test]
fn painted_full_rows_clear_with_the_next_lock() {
    let mut player = Player::on(&["XXXXXXXXXX"; 6].join("/"), "I");
    assert_eq!(player.tap("!").last_lock().clear.rows, 6);
    assert_eq!(player.field().to_string(), "___IIII___");
}

#[test]
fn bad_edits_are_refused() {
    let refusal = |mut player: Player, action| player.0.play(2000, &action).unwrap_err();
    let outside = refusal(Player::on("", ""), paint(10, i32::MIN, Cell::Grey));
    assert_eq!(outside, Refusal::OutsideField { x: 10, y: i32::MIN });
    assert_eq!(refusal(Player::on("", ""), paint(0, 0, Cell::Empty)), Refusal::AlreadyPainted);
    for action in [
        Action::Undo,
        paint(0, 0, Cell::Grey),
        Action::SetQueue(Queue::default()),
        Action::SetGravity(false),
        Action::Load(Box::default()),
    ] {
        assert_eq!(refusal(Player::of(Mode::Sprint), action), Refusal::NotPractice);
    }
}

#[test]
fn any_moment_can_be_taken_into_practice() {
    let mut player = Player::of(Mode::Dig { rows: CheeseRows::clamped(5) });
    player.tap("c <<! >>!");
    let copy = Player::of(Mode::Practice(Box::new(player.setup())));
    assert_eq!((copy.field(), copy.hold()), (player.field(), player.hold()));
    assert_eq!(copy.letters(), player.letters());
    assert_eq!(player.setup().queue.pieces().len(), 14 - 3, "it ends with a bag");
}

#[test]
fn a_queue_is_read_as_people_type_it() {
    for text in ["TIO", "t i, o", " [T, I, O]\r\n", "t -> i -> o", "Ｔ，ｉ、Ｏ"] {
        assert_eq!(text.parse::<Queue>().unwrap().pieces(), [Piece::T, Piece::I, Piece::O]);
    }
    assert_eq!("TIX".parse::<Queue>(), Err(QueueError::NotAPiece('X')));
    assert!("T".repeat(1000).parse::<Queue>().is_ok());
    assert_eq!("T".repeat(1001).parse::<Queue>(), Err(QueueError::TooLong));
}
