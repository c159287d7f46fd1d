//! The review of recorded games, some with blunders at known pieces.

use teahouse_bots::tetris::{Level, Mistake, Review, choose};
use teahouse_rules::tetris::{
    Action, Button, Cell, Custom, Drill, Field, Game, Goal, Gravity, Mode, OneTo, Previews, Start,
    SurvivalPace,
};

use crate::table::{carry_out, live, never};

type Replay = (Start, Vec<(u64, Action)>);

fn holes(field: &Field) -> usize {
    let filled = |x, y| field.cell(x, y) != Cell::Empty;
    let cells = (0..Field::WIDTH).flat_map(|x| (0..20).map(move |y| (x, y)));
    cells.filter(|&(x, y)| !filled(x, y) && (y..20).any(|above| filled(x, above))).count()
}

/// A bot's game at a piece a second. The pieces with these numbers make as many holes as they can.
fn record(mode: Mode, level: Level, pieces: u32, blunders: &[u32]) -> Replay {
    let start = Start::new(mode, 3);
    let (mut game, mut actions) = (live(start.clone()), Vec::new());
    for number in 1..=pieces {
        let at_ms = game.now_ms() + 1000;
        game.advance(at_ms).unwrap();
        let Some(plan) = choose(&game, level, 1, &never) else { break };
        let routes = game.routes().into_iter();
        let route = if blunders.contains(&number) {
            routes.max_by_key(|it| holes(&game.field().after_lock(it.to).unwrap().0))
        } else {
            routes.filter(|it| it.covers(plan.placement())).min_by_key(|it| it.spin != plan.spin())
        };
        for button in route.unwrap().buttons {
            for action in [Action::Press(button), Action::Release(button)] {
                // The release after the last drop is refused, and a review must bear that.
                let _ = game.play(at_ms, &action);
                actions.push((at_ms, action));
            }
        }
    }
    (start, actions)
}

fn review((start, actions): Replay) -> Vec<Mistake> {
    let mut review = Review::new(start, actions).unwrap();
    while review.step() {}
    assert_eq!(review.progress(), 1.0);
    review.mistakes().into_iter().cloned().collect()
}

fn marathon() -> Mode {
    Mode::Marathon { level: OneTo::clamped(1), endless: true }
}

fn practise(mistake: &Mistake) -> Game {
    live(Start::new(Mode::Practice(mistake.setup.clone().into()), 0))
}

#[test]
fn blunders_among_good_moves_are_the_costliest_placements() {
    for (mode, level) in [(marathon(), Level::Expert), (Mode::Sprint, Level::Casual)] {
        let mistakes = review(record(mode, level, 80, &[12, 40, 66]));
        let mut worst: Vec<_> = mistakes.iter().take(3).map(|it| it.number).collect();
        worst.sort_unstable();
        assert_eq!(worst, [12, 40, 66], "{level:?}");
        assert!(mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
    }
}

#[test]
fn a_mistake_has_the_real_position_and_both_moves_can_be_played_there() {
    let survival = Mode::Survival { pace: SurvivalPace::Hard };
    for mode in [marathon(), Mode::Relaxed, survival, Mode::Dig { rows: OneTo::clamped(30) }] {
        let (start, actions) = record(mode, Level::Casual, 30, &[6, 15, 24]);
        let mistakes = review((start.clone(), actions.clone()));
        assert!(mistakes.len() >= 2, "{start:?}");
        for mistake in mistakes {
            let mut game = Game::new(start.clone());
            // Each piece was played in one instant.
            let turns = actions.chunk_by(|a, b| a.0 == b.0);
            let played_ms = turns.map(|turn| turn[0].0).nth(mistake.number as usize - 1).unwrap();
            for (at_ms, action) in actions.iter().filter(|it| it.0 < played_ms) {
                game.play(*at_ms, action).unwrap();
            }
            game.advance(played_ms).unwrap();
            assert_eq!((game.stats().pieces + 1, &game.setup()), (mistake.number, &mistake.setup));
            for plan in [mistake.played, mistake.better] {
                carry_out(&plan, &mut practise(&mistake), 0);
            }
        }
    }
}

#[test]
fn the_bot_keeps_to_a_game_without_hold_or_previews() {
    let mut custom = Custom::default();
    (custom.hold, custom.previews) = (false, Previews::clamped(0));
    let mistakes = review(record(Mode::Custom(custom), Level::Casual, 40, &[5, 15, 25, 35]));
    assert!(mistakes.len() >= 3);
    for mistake in mistakes {
        assert_eq!(mistake.better.placement().piece, mistake.setup.queue.pieces()[0]);
    }
}

#[test]
fn pieces_that_lock_by_themselves_are_judged_one_to_a_step() {
    let mut hasty = Custom::default();
    (hasty.gravity, hasty.lock_delay_ms) = (Gravity::Fixed(OneTo::clamped(20)), OneTo::clamped(1));
    for mode in [Mode::Classic, Mode::Sprint, Mode::Custom(hasty)] {
        let start = Start::new(mode, 1);
        let mut game = Game::new(start.clone());
        game.advance(Game::MAX_MS).unwrap();

        let mut review = Review::new(start, vec![(Game::MAX_MS, Action::Wait)]).unwrap();
        let steps = 1 + std::iter::from_fn(|| review.step().then_some(())).count();
        assert_eq!(steps as u32, game.stats().pieces);
        let mistakes = review.mistakes();
        assert!((1..=5).contains(&mistakes.len()));
        assert!(mistakes.iter().all(|it| !it.played.holds() && it.cost >= 2.0));
    }
}

#[test]
fn a_replay_that_is_empty_or_out_of_order_ends_with_no_mistakes() {
    let left = Action::Press(Button::Left);
    for actions in [vec![], vec![(2000, left.clone()), (5, left.clone()), (u64::MAX, left)]] {
        assert_eq!(review((Start::new(Mode::Relaxed, 1), actions)), []);
    }
}

#[test]
fn the_last_pieces_before_the_goal_are_not_judged() {
    let mut custom = Custom::default();
    custom.goal = Goal::Seconds(OneTo::clamped(21));
    let (start, mut actions) = record(Mode::Custom(custom), Level::Casual, 20, &[19]);
    let is_marked = |replay| review(replay).iter().any(|it| it.number == 19);
    assert!(is_marked((start.clone(), actions.clone())));
    actions.push((30_000, Action::Wait));
    assert!(!is_marked((start, actions)));
}

#[test]
fn practice_drills_and_versus_have_no_review() {
    let drill = Mode::Drill(Drill::catalogue()[0].clone().into());
    for mode in [Mode::Practice(Box::default()), drill, Mode::Versus] {
        assert!(Review::new(Start::new(mode, 1), Vec::new()).is_none());
    }
}
