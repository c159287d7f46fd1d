//! Random games under every combination of switches.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use teahouse_rules::junqi::{
    Action, ColourRule, DrawLimit, Edge, FlagRule, Game, Occupant, Outcome, Piece, Point, Rules,
    Start, View, Way,
};

fn every_house() -> Vec<Rules> {
    let mut houses = Vec::new();
    for &colours in ColourRule::ALL {
        for &flag in FlagRule::ALL {
            for switches in 0..16 {
                let mut rules = Rules::standard();
                rules.colours = colours;
                rules.flag = flag;
                rules.attack_face_down = switches & 1 != 0;
                rules.attack_higher_rank = switches & 2 != 0;
                rules.any_piece_attacks_mines = switches & 4 != 0;
                if switches & 8 != 0 {
                    rules.draw_limit = DrawLimit::new(20).unwrap();
                }
                houses.push(rules);
            }
        }
    }
    houses
}

/// Plays a random game, showing `watch` each outcome with the game before and after it.
fn random_game(start: &Start, seed: u64, mut watch: impl FnMut(&Game, &Outcome, &Game)) -> Game {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(start.clone());
    // At most 50 flips and 50 deadly fights, each after a stretch of quiet plies.
    let longest = 101 * u32::from(start.rules().draw_limit.plies());
    while game.view().ending().is_none() {
        assert!(game.view().plies() < longest, "the game does not end");
        let actions = game.view().legal_actions();
        let before = game.clone();
        let outcome = game.play(actions[chance.next_u32() as usize % actions.len()]).unwrap();
        watch(&before, &outcome, &game);
    }
    game
}

fn in_every_house(mut watch: impl FnMut(&Game, &Outcome, &Game)) {
    for (seed, rules) in (0..).zip(every_house()) {
        random_game(&Start::new(seed, rules), seed, &mut watch);
    }
}

#[test]
fn pieces_are_conserved() {
    in_every_house(|_, _, game| {
        let view = game.view();
        let count = |occupant| Point::all().filter(|&p| view.at(p) == occupant).count() as u8;
        for piece in Piece::all() {
            let face_up = count(Occupant::FaceUp(piece));
            assert_eq!(face_up + view.face_down(piece) + view.captured(piece), piece.kind.count());
        }
        assert_eq!(count(Occupant::FaceDown), Piece::all().map(|p| view.face_down(p)).sum::<u8>());
    });
}

#[test]
fn games_end_and_a_stored_game_replays_to_the_same_result() {
    for (seed, rules) in (1000..).zip(every_house()) {
        let start = Start::new(seed, rules);
        let mut actions = Vec::new();
        let played = random_game(&start, seed, |_, outcome, _| actions.push(outcome.action));

        let stored = serde_json::to_string(&(start, actions)).unwrap();
        let (start, actions): (Start, Vec<Action>) = serde_json::from_str(&stored).unwrap();
        let mut replayed = Game::new(start);
        for action in actions {
            replayed.play(action).unwrap();
        }
        assert_eq!(replayed, played);
    }
}

#[test]
fn a_route_follows_edges_over_empty_points_and_never_mixes_road_and_rail() {
    in_every_house(|before, outcome, _| {
        let Action::Move { from, to } = outcome.action else { return };
        let route = &outcome.route;
        assert_eq!([route[0], route[route.len() - 1]], [from, to]);
        assert!(route[1..route.len() - 1].iter().all(|&p| before.view().at(p) == Occupant::Empty));
        for step in route.windows(2) {
            let ends = [step[0].min(step[1]), step[0].max(step[1])];
            let edge = Edge::all().iter().find(|edge| edge.ends == ends).unwrap();
            assert!(route.len() == 2 || edge.way == Way::Rail);
        }
    });
}

#[test]
fn every_position_of_a_game_is_read_back_with_the_same_actions() {
    in_every_house(|before, _, _| {
        let view = before.view();
        let read = View::parse(&view.to_string(), view.rules()).unwrap();
        assert_eq!(read.legal_actions(), view.legal_actions());
    });
}

#[test]
fn exactly_the_listed_actions_are_accepted_and_a_refusal_changes_nothing() {
    let moves = Point::all().flat_map(|from| Point::all().map(move |to| Action::Move { from, to }));
    let every_action: Vec<_> = Point::all().map(Action::Flip).chain(moves).collect();
    in_every_house(|_, _, game| {
        if game.view().plies() % 100 != 40 {
            return;
        }
        let legal = game.view().legal_actions();
        let mut refused = game.clone();
        for &action in &every_action {
            if legal.contains(&action) {
                assert_eq!(game.view().check(action), Ok(()));
            } else {
                assert!(refused.play(action).is_err(), "{action} in {}", game.view());
            }
        }
        assert_eq!(&refused, game);
    });
}

#[test]
fn the_view_is_the_same_whatever_lies_face_down() {
    let [one, other] = [1, 2].map(|seed| Start::new(seed, Rules::standard()));
    let [one, other] = [one.clone(), other.with_first(one.first())].map(Game::new);
    assert_ne!(one, other);
    assert_eq!(one.view(), other.view());
}

#[test]
fn a_view_follows_the_referee_from_the_outcomes_alone() {
    in_every_house(|before, outcome, after| {
        let mut view = before.view().clone();
        let wrong = outcome.turned_up.xor(Piece::all().next());
        assert!(view.apply(outcome.action, wrong).is_err());
        assert_eq!(view.apply(outcome.action, outcome.turned_up).as_ref(), Ok(outcome));
        assert_eq!(&view, after.view());
    });
}
