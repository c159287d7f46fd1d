//! The rates are those that solution-finder (knewjade) publishes.

use teahouse_bots::tetris::perfect_clear;
use teahouse_rules::tetris::{Cell, Drill, DrillGoal, Ending, Field, Game, Mode, Piece, Start};

use crate::table::{carry_out, live, never, practice};

const OPENER: &str = "XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X";

fn orderings(length: usize) -> Vec<Vec<Piece>> {
    (0..length).fold(vec![Vec::new()], |starts, _| {
        let longer = |start: &Vec<Piece>| {
            let unused = Piece::ALL.into_iter().filter(|piece| !start.contains(piece));
            unused.map(|piece| [&start[..], &[piece]].concat()).collect::<Vec<_>>()
        };
        starts.iter().flat_map(longer).collect()
    })
}

/// Plays the solution, if there is one, and checks that its cells are the gaps of the first field.
fn solves(mut game: Game) -> bool {
    let Some(steps) = perfect_clear(&game, &never) else { return false };
    let mut cells: Vec<_> = steps.iter().flat_map(|step| step.cells).collect();
    cells.sort_unstable();
    let top = cells.iter().map(|cell| cell.1).max().unwrap();
    let all = (0..10).flat_map(|x| (0..=top).map(move |y| (x, y)));
    assert_eq!(
        cells,
        all.filter(|&(x, y)| game.field().cell(x, y) == Cell::Empty).collect::<Vec<_>>()
    );
    steps.iter().for_each(|step| drop(carry_out(&step.plan, &mut game, 0)));
    assert_eq!(*game.field(), Field::default());
    true
}

/// A game for each ordering of `length` pieces, the first of which is held if nothing else is.
fn games(field: &str, held: Option<Piece>, length: usize) -> impl Iterator<Item = Game> {
    orderings(length).into_iter().map(move |pieces| {
        let mut pieces = held.into_iter().chain(pieces);
        let hold = pieces.next();
        practice(field, hold, &pieces.map(|piece| piece.to_string()).collect::<String>())
    })
}

fn successes(field: &str, held: Option<Piece>, length: usize) -> usize {
    let check = |(index, game): &(usize, Game)| match index % 20 {
        0 => solves(game.clone()),
        _ => perfect_clear(game, &never).is_some(),
    };
    games(field, held, length).enumerate().filter(check).count()
}

#[test]
fn the_opener_succeeds_at_its_published_rates() {
    assert_eq!(successes(OPENER, None, 4), 514);
    assert_eq!(successes("XXXXX_____/XXXXXX____/XXXXXXX___/XXXXXX____", Some(Piece::I), 4), 711);
}

#[test]
fn the_grace_system_succeeds_at_its_published_rate() {
    assert_eq!(successes(&["XXXXXX____"; 4].join("/"), Some(Piece::T), 4), 744);
}

#[test]
#[ignore = "takes seconds"]
fn any_bag_fills_a_six_by_four_gap() {
    assert_eq!(successes(&["XXXX______"; 4].join("/"), None, 7), 5040);
}

#[test]
#[ignore = "takes seconds"]
fn the_bt_cannon_follow_up_succeeds_at_its_published_rate() {
    let field = "XX________/XX________/XXX______X/XXXXXXX__X/XXXXXX___X/XXXXXXX_XX";
    assert_eq!(successes(field, None, 7), 5038);
}

#[test]
fn an_empty_hold_is_as_good_as_a_full_one() {
    let letters = |pieces: &[Piece]| pieces.iter().map(Piece::to_string).collect::<String>();
    let queues = orderings(4).into_iter();
    assert_eq!(queues.filter(|queue| solves(practice(OPENER, None, &letters(queue)))).count(), 514);
}

#[test]
fn a_chosen_queue_is_known_past_the_previews() {
    assert!(solves(practice("", None, "ILJOSZTIOTL")));
}

#[test]
fn a_stopped_search_finds_nothing() {
    assert_eq!(perfect_clear(&practice("", None, "ILJOSZTIOTL"), &|| true), None);
}

#[test]
fn an_odd_number_of_blocks_never_clears() {
    assert_eq!(perfect_clear(&practice("X_________", None, "IIIIIIIIIII"), &never), None);
}

#[test]
fn the_finder_passes_every_perfect_clear_drill() {
    for drill in Drill::catalogue().iter().filter(|it| it.goal() == DrillGoal::PerfectClear) {
        let mut game = live(Start::new(Mode::Drill(drill.clone().into()), 0));
        while game.ending().is_none() {
            carry_out(&perfect_clear(&game, &never).unwrap()[0].plan, &mut game, 0);
        }
        assert_eq!(game.ending(), Some(Ending::GoalReached), "{:?}", drill.name());
    }
}
