//! The drills of the catalogue, and how each goal is judged.

use std::collections::BTreeSet;

use teahouse_rules::tetris::{
    Action, Button, Drill, DrillGoal, Ending, Event, Game, Mode, Piece, Queue, Refusal, Remaining,
    RotationSystem, Spin, Start, Stroke,
};

use crate::player::{Player, sorted};

fn named(name: &str) -> &'static Drill {
    Drill::catalogue().iter().find(|drill| drill.name() == Some(name)).unwrap()
}

fn player(name: &str) -> Player {
    Player::of(Mode::Drill(named(name).clone().into()))
}

/// The game at the end of the drill's "show me".
pub fn shown(drill: &Drill, rotation: RotationSystem) -> Game {
    let (mut start, actions) = drill.show_me().unwrap_or_else(|| panic!("{drill:?}"));
    start.rotation = rotation;
    let mut game = Game::new(start);
    actions.iter().for_each(|(at_ms, action)| game.play(*at_ms, action).unwrap());
    game
}

#[test]
fn every_drill_is_passed_by_its_show_me_with_either_kicks() {
    for drill in Drill::catalogue() {
        for rotation in [RotationSystem::Srs, RotationSystem::SrsPlus] {
            let game = shown(drill, rotation);
            assert_eq!(game.ending(), Some(Ending::GoalReached), "{:?}", drill.name());
            assert_eq!(game.stats().retries, 0, "{:?}", drill.name());
        }
    }
}

#[test]
fn no_drill_is_passed_by_dropping_the_pieces_as_they_come() {
    for drill in Drill::catalogue() {
        let mut player = Player::of(Mode::Drill(drill.clone().into()));
        for _ in 0..30 {
            if player.ending().is_none() {
                player.tap("!");
            }
        }
        assert_ne!(player.ending(), Some(Ending::GoalReached), "{:?}", drill.name());
    }
}

#[test]
fn the_catalogue_is_grouped_by_goal_and_each_name_starts_with_its_group() {
    let group = |drill: &Drill| match drill.goal() {
        DrillGoal::Finesse => "finesse",
        DrillGoal::TSpinLines(_) => "spin",
        DrillGoal::Follow => "opener",
        DrillGoal::PerfectClear => "perfect",
        DrillGoal::Dig => "dig",
        other => panic!("{other:?} has no group"),
    };
    assert!(Drill::catalogue().iter().all(|it| it.name().unwrap().starts_with(group(it))));
    let groups = Drill::catalogue().chunk_by(|a, b| group(a) == group(b));
    let sizes: Vec<_> = groups.map(|drills| (group(&drills[0]), drills.len())).collect();
    assert_eq!(sizes, [("finesse", 8), ("spin", 9), ("opener", 7), ("perfect", 6), ("dig", 6)]);
    assert_eq!(BTreeSet::from_iter(Drill::catalogue().iter().map(Drill::name)).len(), 36);
}

#[test]
fn every_drill_has_a_title_and_a_tip_in_both_languages() {
    for language in ["en", "zh"] {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/text");
        let text = std::fs::read_to_string(format!("{folder}/{language}/tetris.ftl")).unwrap();
        for name in Drill::catalogue().iter().filter_map(Drill::name) {
            for key in [format!("\ndrill-{name} = "), format!("\ndrill-{name}-tip = ")] {
                assert!(text.contains(&key), "{language} lacks {key}");
            }
        }
    }
}

#[test]
fn the_openers_come_from_real_bags_and_end_as_their_names_say() {
    // Lines, four-row clears, rows cleared by T-spins and perfect clears.
    for (name, expected) in [
        ("opener-nine", [4, 1, 0, 1]),
        ("opener-six-three", [4, 1, 0, 1]),
        ("opener-tki", [2, 0, 2, 0]),
        ("opener-tki-mirror", [2, 0, 2, 0]),
        ("opener-perfect", [4, 0, 0, 1]),
        ("opener-grace", [4, 0, 0, 1]),
        ("opener-dt", [5, 0, 5, 0]),
    ] {
        for bag in player(name).setup().queue.pieces().chunks(7) {
            assert!(bag.iter().all(|a| bag.iter().filter(|&b| a == b).count() == 1), "{name}");
        }
        let mut game = shown(named(name), RotationSystem::Srs);
        let spun_rows = game.drain_events().map(|event| match event {
            Event::Locked(lock) if lock.clear.spin == Some(Spin::Full) => lock.clear.rows,
            _ => 0,
        });
        let (spun_rows, it) = (spun_rows.sum(), game.stats());
        assert_eq!([it.lines, it.clears[3], spun_rows, it.perfect_clears], expected, "{name}");
    }
}

#[test]
fn a_finesse_fault_sends_the_piece_back_and_shows_the_shorter_way() {
    // With or without landing first, four taps are three keys too many.
    for keys in ["<<<<!", "V<<<<!"] {
        let mut player = player("finesse-o");
        let (top, targets) = (player.cells(), player.targets());
        assert_eq!(targets, [(Piece::O, [(0, 0), (1, 0), (0, 1), (1, 1)])]);

        let fault = Event::FinesseFault { pressed: 4, shorter: vec![Stroke::DasLeft] };
        assert!(player.tap(keys).events().ends_with(&[fault, Event::Retry]));
        assert_eq!((player.cells(), player.targets()), (top, targets));
        assert_eq!(player.field().to_string(), "");

        player.press(Button::Left).wait(500).release(Button::Left).tap("!");
        let stats = player.stats();
        assert_eq!((stats.pieces, stats.retries, stats.finesse_faults), (1, 1, 1));
        assert!(!player.has_button(Button::Hold));
    }
}

#[test]
fn a_miss_sends_the_piece_back_and_frees_the_hold() {
    let mut player = player("opener-tki");
    assert_eq!(player.targets().len(), 7);
    assert_eq!(player.tap("c!").events().last(), Some(&Event::Retry));
    assert_eq!((player.stats().retries, player.stats().finesse_faults), (1, 0));
    // An opener does not count keys.
    let target = sorted(player.targets()[0].1);
    assert_eq!(sorted(player.tap("c<><>!").last_lock().cells), target);
    assert_eq!(player.targets().len(), 6);
}

#[test]
fn only_a_full_spin_passes_a_spin_drill() {
    assert_eq!(player("spin-double").targets(), []);
    assert_eq!(player("spin-double").tap("xVx!").ending(), Some(Ending::GoalReached));
    // Without the second turn, it clears only the bottom row.
    let mut dropped = player("spin-double");
    assert_eq!(dropped.tap("xV!").ending(), Some(Ending::OutOfPieces));
    assert_eq!(dropped.stats().lines, 1);
}

#[test]
fn a_drill_has_only_its_own_pieces_and_the_held_one_comes_last() {
    let mut player = player("spin-slot");
    assert_eq!((player.letters(), player.remaining()), ("TJZ".into(), Some(Remaining::Pieces(3))));
    assert_eq!(player.tap("c!!").letters(), "T");
    assert_eq!((player.hold(), player.remaining()), (None, Some(Remaining::Pieces(1))));
    // There is nothing left to swap with.
    assert_eq!((player.tap("c").letters(), player.hold()), ("T".into(), None));
    assert_eq!(player.tap("!").ending(), Some(Ending::OutOfPieces));
}

#[test]
fn a_drill_is_the_same_whatever_the_seed_and_has_no_gravity() {
    let mode = Mode::Drill(named("dig-five").clone().into());
    let [mut one, two] = [1, 2].map(|seed| Player::new(Start::new(mode.clone(), seed)));
    assert_eq!(one.wait(60_000).cells(), two.cells());
    assert_eq!(one.setup(), two.setup());
}

#[test]
fn a_drill_cannot_be_edited_or_undone() {
    for action in [Action::SetQueue(Queue::default()), Action::Load(Box::default()), Action::Undo] {
        assert_eq!(player("dig-five").tap("!").0.play(1500, &action), Err(Refusal::NotPractice));
    }
}
