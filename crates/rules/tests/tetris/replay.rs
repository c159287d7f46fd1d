//! A start and its actions give one game.

use std::num::NonZeroU8;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use teahouse_rules::tetris::{
    Action, Button, Cell, CheeseRows, Drill, Ending, Event, Game, Goal, Gravity, Handling, Mode,
    OneTo, PieceOrder, Previews, Refusal, RotationSystem, SoftDrop, Start, SurvivalPace,
};

use crate::player::{Player, custom, marathon, practice, setup};

fn modes() -> Vec<Mode> {
    let dig = Mode::Dig { rows: CheeseRows::clamped(18) };
    let practice = practice("XXX____XXX/XXX____XXX", "IIT").mode;
    let marathons = [marathon(1, false), marathon(12, false), marathon(20, true)];
    let survival = Mode::Survival { pace: SurvivalPace::Hard };
    let hasty = custom(|it| {
        (it.gravity, it.lock_delay_ms) = (Gravity::Fixed(OneTo::clamped(20)), OneTo::clamped(1));
        (it.previews, it.order) = (Previews::clamped(0), PieceOrder::Random);
    });
    let timed =
        custom(|it| (it.gravity, it.goal) = (Gravity::Off, Goal::Seconds(OneTo::clamped(9))));
    let drills = Drill::catalogue().iter().step_by(7).map(|it| Mode::Drill(it.clone().into()));
    [Mode::Sprint, Mode::Ultra, Mode::Classic, Mode::Relaxed, dig, practice, survival, hasty, timed]
        .into_iter()
        .chain(marathons)
        .chain(drills)
        .collect()
}

prop_compose! {
    fn handling()(
        das_ms in select(&[0, 1, 80, 167, u16::MAX][..]),
        arr_ms in select(&[0, 1, 33, u16::MAX][..]),
        factor in select(&[0, 1, 20, 255][..]),
        das_cut_ms in select(&[0, 0, 17, u16::MAX][..]),
    ) -> Handling {
        let mut handling = Handling::default();
        (handling.das_ms, handling.arr_ms, handling.das_cut_ms) = (das_ms, arr_ms, das_cut_ms);
        handling.soft_drop = NonZeroU8::new(factor).map_or(SoftDrop::Instant, SoftDrop::Times);
        handling
    }
}

prop_compose! {
    fn start()(
        mode in select(modes()),
        seed: u64,
        handling in handling(),
        rotation in select(&[RotationSystem::Srs, RotationSystem::SrsPlus][..]),
        half_turns: bool,
    ) -> Start {
        let mut start = Start::new(mode, seed);
        (start.handling, start.rotation, start.half_turns) = (handling, rotation, half_turns);
        start
    }
}

fn action() -> impl Strategy<Value = Action> {
    use Button::*;
    let buttons = &[Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Half, Hold];
    let others = vec![
        Action::Resume,
        Action::Wait,
        Action::Undo,
        Action::SetGravity(true),
        Action::SetGravity(false),
        Action::SetQueue("OI".parse().unwrap()),
        Action::Load(Box::new(setup("XXXX__XXXX/XXXXXXXXXX", "O"))),
    ];
    prop_oneof![
        20 => select(&buttons[..]).prop_map(Action::Press),
        10 => select(&buttons[..3]).prop_map(Action::Release),
        2 => select(others),
        1 => handling().prop_map(Action::SetHandling),
        1 => (-1..11, -1..41).prop_map(|(x, y)| Action::Paint { x, y, cell: Cell::Grey }),
    ]
}

/// Actions at rising times, a multiple of `grain_ms` apart.
fn script(grain_ms: u64) -> impl Strategy<Value = Vec<(u64, Action)>> {
    let gap = prop_oneof![Just(0), 0..=600 / grain_ms];
    prop::collection::vec((gap, action()), 0..200).prop_map(move |mut script| {
        let mut at_ms = 0;
        for (gap, _) in &mut script {
            at_ms += *gap * grain_ms;
            *gap = at_ms;
        }
        script
    })
}

/// Plays a script, and also advances to each of the `frames`.
fn run(
    start: &Start,
    script: &[(u64, Action)],
    frames: impl Iterator<Item = u64>,
) -> (Game, Vec<Event>) {
    let (mut game, mut events, mut frames) = (Game::new(start.clone()), vec![], frames.peekable());
    for (at_ms, action) in script {
        while let Some(frame) = frames.next_if(|frame| frame <= at_ms) {
            game.advance(frame).unwrap();
        }
        let _refused = game.play(*at_ms, action);
        events.extend(game.drain_events());
    }
    (game, events)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn advancing_in_any_steps_gives_the_same_game(
        start in start(),
        script in script(1),
        steps in prop::collection::vec(1..40_u64, 1..8),
    ) {
        let uneven = steps.iter().cycle().scan(0, |at_ms, step| {
            *at_ms += step;
            Some(*at_ms)
        });
        let in_jumps = run(&start, &script, [].into_iter());
        prop_assert_eq!(&run(&start, &script, uneven), &in_jumps);
        prop_assert_eq!(&run(&start, &script, 0..), &in_jumps);
    }

    #[test]
    fn the_frame_rate_does_not_change_the_game(start in start(), script in script(100)) {
        let at = |rate: u64| run(&start, &script, (0..).map(|frame| frame * 1000 / rate));
        prop_assert_eq!(at(10), at(60));
        prop_assert_eq!(at(10), at(240));
    }

    #[test]
    fn the_accepted_actions_replay_exactly_from_json(start in start(), script in script(1)) {
        let stored = serde_json::to_string(&start).unwrap();
        let mut replay = Game::new(serde_json::from_str(&stored).unwrap());
        let mut game = Game::new(start);
        for (at_ms, action) in script {
            if game.play(at_ms, &action).is_ok() {
                let stored = serde_json::to_string(&action).unwrap();
                replay.play(at_ms, &serde_json::from_str(&stored).unwrap()).unwrap();
            }
            replay.advance(at_ms).unwrap();
            prop_assert_eq!(&replay, &game);
        }
    }

    #[test]
    fn the_piece_in_play_never_overlaps_the_stack(start in start(), script in script(1)) {
        let mut game = Game::new(start);
        for (at_ms, action) in script {
            let _refused = game.play(at_ms, &action);
            for (x, y) in game.active().into_iter().flat_map(|(_, cells)| cells) {
                prop_assert_eq!(game.field().cell(x, y), Cell::Empty);
            }
        }
    }

    #[test]
    fn the_latest_time_is_reached_whatever_is_held(start in start(), script in script(1)) {
        let (mut game, _) = run(&start, &script, [].into_iter());
        prop_assert_eq!(game.advance(Game::MAX_MS), Ok(()));
        prop_assert!(game.ending().is_some() || !game.has_gravity());
    }
}

#[test]
fn a_time_in_the_past_or_absurdly_far_off_is_refused_and_changes_nothing() {
    let mut player = Player::of(Mode::Sprint);
    let before = player.clone();
    let back = Refusal::TimeGoesBack { now_ms: 1500, at_ms: 1499 };
    assert_eq!(player.0.play(1499, &Action::Wait), Err(back));
    assert_eq!(player.0.play(u64::MAX, &Action::Wait), Err(Refusal::TooLate(u64::MAX)));
    assert_eq!(player.0, before.0);
}

#[test]
fn events_that_nobody_drains_do_not_pile_up() {
    let mut player = Player::of(Mode::Sprint);
    let events = player.tap(&"<>".repeat(500)).wait(600_000).events();
    assert_eq!((events.len(), events.last()), (256, Some(&Event::Ended(Ending::ToppedOut))));
}

#[test]
fn a_game_can_be_shared_between_threads() {
    let game = Game::new(Start::new(Mode::Sprint, 1));
    let copy = std::thread::scope(|scope| scope.spawn(|| game.clone()).join().unwrap());
    assert_eq!(copy, game);
}
