//! No view, outcome or refusal depends on what its viewer cannot see.

use teahouse_rules::siguo::*;

use crate::{Dice, action, cross, play, point, random_game};

fn view(game: &Game, viewer: Option<Seat>) -> View {
    viewer.map_or_else(|| game.watcher_view(), |seat| game.view(seat))
}

#[test]
fn each_game_shows_its_own_armies() {
    let seen = |variant, viewer| {
        let view = view(&Game::new(&Dice::new(0).start(variant)), viewer);
        let sees =
            |seat: &&Seat| view.pieces().iter().any(|it| it.seat == **seat && it.kind.is_some());
        String::from_iter(Seat::ALL.iter().filter(sees).map(Seat::to_string))
    };
    let by = |viewer| Vec::from_iter(Variant::ALL.iter().map(|&variant| seen(variant, viewer)));
    assert_eq!(by(Some(Seat::South)), ["S", "SN", "S", "SN", "SENW", "S", ""]);
    assert_eq!(by(None), ["", "SN", "", "", "SENW", "", ""]);
}

#[test]
fn a_fallen_commander_shows_its_flag_and_nothing_else() {
    let mut game = Game::new(&cross("Sk:k6 Sa:g6 Ea:l7 Eb:l9 Na:k12", Seat::South, 0));
    assert_eq!(play(&mut game, "k6-l7").flags_shown, [point("q8")]);
    let watcher = game.watcher_view();
    let seen: Vec<_> =
        watcher.pieces().iter().filter_map(|it| Some((it.origin, it.kind?))).collect();
    assert_eq!(seen, [(point("q8"), Kind::Flag)]);
}

#[test]
fn a_viewer_who_follows_the_outcomes_has_the_referees_view() {
    for (seed, &variant) in (0..).zip(Variant::ALL) {
        let (start, outcomes) = random_game(variant, seed);
        for viewer in [None, Some(variant.seats()[1])] {
            let mut game = Game::new(&start);
            let mut own = view(&game, viewer);
            for outcome in &outcomes {
                own.apply(&game.play(outcome.action).unwrap()).unwrap();
                assert_eq!(own, view(&game, viewer));
            }
        }
    }
}

#[test]
fn an_impossible_outcome_changes_nothing() {
    let game = Game::new(&cross("Sb:k6 Sa:g6 Ea:l7 Eb:l9 Na:k12", Seat::South, 0));
    let real = play(&mut game.clone(), "k6-l7");
    let changes: [fn(&mut Outcome); 6] = [
        |it| it.seat = Seat::East,
        |it| it.fight = None,
        |it| it.action = action("k6-k5"),
        |it| it.flags_shown = vec![point("h1")],
        |it| it.out = vec![(Seat::North, OutCause::NoMove)],
        |it| it.out = vec![(Seat::East, OutCause::FlagFell)],
    ];
    let mut view = game.view(Seat::South);
    for change in changes {
        let mut outcome = real.clone();
        change(&mut outcome);
        assert_eq!(view.apply(&outcome), Err(Illegal::ImpossibleOutcome), "{outcome:?}");
    }
    assert_eq!(view, game.view(Seat::South));
}

/// The same start with hidden pieces exchanged wherever the outcomes stay the same.
fn twin(start: &Start, outcomes: &[Outcome], viewer: Option<Seat>) -> Start {
    let (variant, mut dice) = (start.variant(), Dice::new(0));
    let mut layouts: Vec<_> = variant.seats().iter().filter_map(|&it| start.layout(it)).collect();
    let opening = view(&Game::new(start), viewer);
    let hidden: Vec<_> = opening.pieces().iter().filter(|it| it.kind.is_none()).collect();
    let places: Vec<_> = Place::outside_camps().collect();
    for _ in 0..100 {
        let (seat, place) = variant.board().place(dice.pick(&hidden).unwrap().origin).unwrap();
        let mut changed = layouts.clone();
        let index = variant.seats().iter().position(|&it| it == seat).unwrap();
        let _ = changed[index].swap(place, dice.pick(&places).unwrap());
        let mut game = Game::new(&Start::new(variant, &changed).unwrap());
        if outcomes.iter().all(|outcome| game.play(outcome.action).as_ref() == Ok(outcome)) {
            layouts = changed;
        }
    }
    Start::new(variant, &layouts).unwrap()
}

#[test]
fn games_that_differ_only_in_hidden_pieces_give_the_same_bytes() {
    let variants = [Variant::Hidden, Variant::FourHidden, Variant::AlliesOpen, Variant::Duel];
    for (seed, variant) in (0..).zip(variants) {
        let (start, mut outcomes) = random_game(variant, seed);
        outcomes.truncate(60);
        for viewer in [None, Some(Seat::South)] {
            let mut games = [&start, &twin(&start, &outcomes, viewer)].map(Game::new);
            assert_ne!(games[0], games[1]);
            for outcome in &outcomes {
                let [a, b] = games.each_mut().map(|game| {
                    game.play(outcome.action).unwrap();
                    let view = view(game, viewer);
                    (serde_json::to_vec(&view).unwrap(), format!("{view} {view:?}"))
                });
                assert!(a == b, "{variant:?} {viewer:?}");
                if outcome.fight.is_some() && viewer.is_some() {
                    assert!(refusals(&games[0]) == refusals(&games[1]), "{variant:?}");
                }
            }
        }
    }
}

/// The answer to every move that south could ask for, with anyone's piece.
fn refusals(game: &Game) -> Vec<Result<(), Illegal>> {
    let (view, points) = (game.full_view(), game.full_view().board().points());
    let all =
        points.iter().flat_map(|&from| points.iter().map(move |&to| Action::Move { from, to }));
    all.map(|action| view.check(Seat::South, action)).collect()
}
