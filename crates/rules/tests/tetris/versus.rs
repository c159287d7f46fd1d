//! Attack, incoming rows, and duels near and far.

use teahouse_rules::tetris::{
    Action, Batch, Button, Cell, Chain, Duel, DuelStart, Ending, Event, Field, FirstTo, Game, Mode,
    Player, Refusal, RemoteRound, RoundResult, Spin, Start, Tally,
};

const DROP: Action = Action::Press(Button::HardDrop);

fn start(first_to: u32) -> DuelStart {
    DuelStart::new(FirstTo::clamped(first_to), 5)
}

fn incoming(rows: u32) -> Action {
    Action::Incoming(Batch::clamped(rows))
}

fn side(seed: u64) -> Game {
    let mut game = Game::new(Start::new(Mode::Versus, seed));
    game.advance(1500).unwrap();
    game
}

fn holes(field: &Field) -> Vec<i32> {
    let grey = |y: &i32| (0..10).any(|x| field.cell(x, *y) == Cell::Grey);
    (0..40)
        .filter(grey)
        .filter_map(|y| (0..10).find(|&x| field.cell(x, y) == Cell::Empty))
        .collect()
}

/// The taps of a player who stacks low and flat, and so clears a double now and then.
fn tidy_taps(game: &Game) -> Vec<Action> {
    let taps = |buttons: &[Button]| -> Vec<Action> {
        buttons.iter().flat_map(|&it| [Action::Press(it), Action::Release(it)]).collect()
    };
    let cost = |cells: [(i32, i32); 4]| -> i32 {
        let open = |at: (i32, i32)| game.field().cell(at.0, at.1) == Cell::Empty;
        let around = |(x, y)| [((x, y - 1), 9), ((x - 1, y), 2), ((x + 1, y), 2)];
        let sides = cells.into_iter().flat_map(around);
        let bare = sides.filter(|(at, _)| open(*at) && !cells.contains(at)).map(|(_, cost)| cost);
        bare.sum::<i32>() + cells.iter().map(|cell| cell.1).sum::<i32>()
    };
    let best = game.routes().into_iter().min_by_key(|route| cost(route.to.cells()));
    best.map_or_else(Vec::new, |route| taps(&route.buttons))
}

#[test]
fn clears_send_the_rows_of_the_table() {
    let fresh = |rows, spin| Chain::default().score(rows, spin, false, 1).attack();
    assert_eq!([0, 1, 2, 3, 4].map(|rows| fresh(rows, None)), [0, 0, 1, 2, 4]);
    assert_eq!([0, 1, 2].map(|rows| fresh(rows, Some(Spin::Mini))), [0, 0, 1]);
    assert_eq!([0, 1, 2, 3].map(|rows| fresh(rows, Some(Spin::Full))), [0, 2, 4, 6]);

    let mut chain = Chain::default();
    let singles = [(); 14].map(|()| chain.score(1, None, false, 1).attack());
    assert_eq!(singles, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(chain.score(0, None, false, 1).attack(), 0);
    assert_eq!(chain.score(4, None, false, 1).attack(), 4);
    assert_eq!(chain.score(1, Some(Spin::Mini), false, 1).attack(), 1);
    assert_eq!(chain.score(4, None, true, 1).attack(), 10);
}

#[test]
fn queued_rows_rise_at_a_lock_eight_at_most() {
    let mut game = side(1);
    game.play(1500, &incoming(6)).unwrap();
    game.play(1500, &incoming(5)).unwrap();
    assert!(holes(game.field()).is_empty());
    game.play(1500, &DROP).unwrap();
    assert_eq!(holes(game.field()), [0, 8, 0, 7, 7, 7, 9, 9]);
    assert_eq!(game.incoming().collect::<Vec<_>>(), [3]);
    assert!(game.drain_events().any(|event| event == Event::Rose(8)));
}

#[test]
fn a_hole_is_redrawn_three_times_in_ten() {
    let moves = (0..1000).map(|seed| {
        let mut game = side(seed);
        game.play(1500, &incoming(8)).unwrap();
        game.play(1500, &DROP).unwrap();
        holes(game.field()).windows(2).filter(|pair| pair[0] != pair[1]).count()
    });
    // A tenth of the redraws land on the same column: 27% of 7000 pairs is 1890.
    assert!((1780..2000).contains(&moves.sum::<usize>()));
}

#[test]
fn an_attack_cancels_the_oldest_rows_and_sends_the_rest() {
    let mut game = side(3);
    let after = |game: &Game, arrivals: &[Action]| {
        let mut game = game.clone();
        game.drain_events().count();
        for action in arrivals.iter().chain(&tidy_taps(&game)) {
            game.play(1500, action).unwrap();
        }
        game
    };
    while after(&game, &[]).stats().attack - game.stats().attack != 2 {
        game = after(&game, &[]);
        assert_eq!(game.ending(), None);
    }

    let mut short = after(&game, &[incoming(1)]);
    assert_eq!(short.sent()[game.sent().len()..], [Batch::clamped(1)]);
    assert!(short.drain_events().any(|it| it == Event::Attacked { cancelled: 1, sent: 1 }));

    let swamped = after(&game, &[incoming(1), incoming(4), incoming(2)]);
    assert_eq!(swamped.sent(), game.sent());
    assert_eq!(swamped.incoming().collect::<Vec<_>>(), [3, 2]);
    assert!(holes(swamped.field()).is_empty());
}

#[test]
fn other_modes_take_no_rows() {
    let mut game = Game::new(Start::new(Mode::Sprint, 1));
    assert_eq!(game.play(0, &incoming(1)), Err(Refusal::NotVersus));
    assert_eq!(game.play(0, &Action::Resign), Err(Refusal::NotVersus));
}

#[test]
fn a_duel_is_the_same_at_any_step_size() {
    // Pieces are soft-dropped and left, so that attacks come from the lock timer.
    let mut duel = Duel::new(start(2));
    let mut log = Vec::new();
    let mut arrived = 0;
    while duel.winner().is_none() {
        let at_ms = duel.now_ms() + 7;
        duel.advance(at_ms).unwrap();
        for (player, period) in [(Player::One, 700), (Player::Two, 2100)] {
            let game = duel.game(player);
            if at_ms.is_multiple_of(period) && game.countdown_ms() == 0 {
                let mut taps = tidy_taps(game);
                taps.truncate(taps.len().saturating_sub(2));
                let fall = [Action::Press(Button::SoftDrop), Action::Release(Button::SoftDrop)];
                for action in taps.into_iter().chain(fall.into_iter().cycle().take(40)) {
                    duel.play(at_ms, player, &action).unwrap();
                    log.push((at_ms, player, action));
                }
            }
            arrived +=
                duel.drain_events(player).filter(|it| matches!(it, Event::Incoming(_))).count();
        }
    }
    assert!(arrived > 5);

    let stored = serde_json::to_string(duel.start()).unwrap();
    let mut replay = Duel::new(serde_json::from_str(&stored).unwrap());
    for (at_ms, player, action) in &log {
        replay.play(*at_ms, *player, action).unwrap();
    }
    replay.advance(duel.now_ms()).unwrap();
    Player::BOTH.into_iter().for_each(|player| replay.drain_events(player).for_each(drop));
    assert_eq!(replay, duel);
}

#[test]
fn rounds_follow_a_break_with_new_pieces_for_both() {
    let pieces = |duel: &Duel, player| duel.game(player).previews().collect::<Vec<_>>();
    let mut duel = Duel::new(start(2));
    let first = pieces(&duel, Player::One);
    while duel.break_ms().is_none() {
        duel.play(1500, Player::Two, &DROP).unwrap();
    }
    assert_eq!(duel.game(Player::One).ending(), Some(Ending::Outlasted));
    assert_eq!((duel.rounds_won(Player::One), duel.winner()), (1, None));

    duel.play(2000, Player::One, &Action::Press(Button::Left)).unwrap();
    duel.advance(4000).unwrap();
    assert_eq!((duel.round(), duel.game(Player::One).countdown_ms()), (2, 1500));
    assert_eq!(pieces(&duel, Player::One), pieces(&duel, Player::Two));
    assert_ne!(pieces(&duel, Player::One), first);
    assert!(duel.drain_events(Player::One).any(|it| it == Event::Ended(Ending::Outlasted)));

    duel.advance(5700).unwrap();
    assert!(duel.game(Player::One).active().unwrap().1.iter().any(|cell| cell.0 == 0));
    while duel.play(5700, Player::Two, &DROP).is_ok() {}
    assert_eq!((duel.winner(), duel.resigned()), (Some(Player::One), None));
}

#[test]
fn topping_out_together_draws_the_round() {
    let mut duel = Duel::new(start(1));
    duel.advance(1_000_000).unwrap();
    assert!(duel.round() > 3);
    assert_eq!(Player::BOTH.map(|player| duel.rounds_won(player)), [0, 0]);
}

#[test]
fn resigning_gives_up_the_duel_even_in_a_break() {
    let mut duel = Duel::new(start(3));
    let mut in_break = duel.clone();
    while in_break.break_ms().is_none() {
        in_break.play(1500, Player::Two, &DROP).unwrap();
    }
    for duel in [&mut duel, &mut in_break] {
        duel.play(1600, Player::One, &Action::Resign).unwrap();
        assert_eq!((duel.winner(), duel.resigned()), (Some(Player::Two), Some(Player::One)));
        assert_eq!(duel.play(1700, Player::Two, &Action::Resign), Err(Refusal::Ended));
    }
}

#[test]
fn a_duel_resumes_for_both_and_takes_no_rows_from_outside() {
    let mut duel = Duel::new(start(1));
    duel.play(3000, Player::Two, &Action::Resume).unwrap();
    assert_eq!(Player::BOTH.map(|player| duel.game(player).countdown_ms()), [1500; 2]);
    assert_eq!(duel.play(3000, Player::One, &incoming(4)), Err(Refusal::NotSent));
    assert_eq!(duel.game(Player::One).incoming().count(), 0);
}

#[test]
fn a_remote_player_takes_only_the_rows_that_were_sent() {
    let mut round = RemoteRound::new(&start(1), 1);
    assert_eq!(round.play(0, Player::Two, &incoming(1)), Err(Refusal::NotSent));
    assert_eq!(round.play(0, Player::Two, &Action::Resume), Err(Refusal::NoPause));
    round.play(9000, Player::One, &Action::Wait).unwrap();
    while round.owed(Player::Two).is_none() {
        for action in tidy_taps(round.game(Player::One)) {
            round.play(9000, Player::One, &action).unwrap();
        }
    }
    let rows = round.owed(Player::Two).unwrap().get();
    assert_eq!(round.play(2000, Player::Two, &incoming(rows + 1)), Err(Refusal::NotSent));
    round.play(2000, Player::Two, &incoming(rows)).unwrap();
    assert_eq!(round.play(2000, Player::Two, &incoming(rows)), Err(Refusal::NotSent));
    assert_eq!(round.game(Player::Two).incoming().sum::<u32>(), rows);
}

#[test]
fn a_remote_round_goes_by_the_games_clocks_and_not_by_arrival() {
    let result = |second_ms| {
        let mut round = RemoteRound::new(&start(1), 1);
        while round.play(5000, Player::One, &DROP).is_ok() {}
        assert_eq!(round.result(), None);
        while round.play(second_ms, Player::Two, &DROP).is_ok() {}
        round.result().unwrap()
    };
    assert_eq!(result(4999), RoundResult::Won(Player::One));
    assert_eq!(result(5000), RoundResult::Drawn);
    assert_eq!(result(5001), RoundResult::Won(Player::Two));
}

#[test]
fn every_route_locks_where_and_how_it_says() {
    let mut game = side(9);
    let mut tucks = 0;
    for turn in 0..14 {
        let routes = game.routes();
        for route in &routes {
            let mut trial = game.clone();
            for &button in &route.buttons {
                trial.play(1500, &Action::Press(button)).unwrap();
                let _ = trial.play(1500, &Action::Release(button));
            }
            let lock = |event| if let Event::Locked(lock) = event { Some(lock) } else { None };
            let lock = trial.drain_events().filter_map(lock).last().unwrap();
            assert_eq!((lock.cells, lock.clear.spin), (route.to.cells(), route.spin));
            tucks += usize::from(route.buttons.contains(&Button::SoftDrop));
        }
        for &button in &routes[turn * 7 % routes.len()].buttons {
            game.play(1500, &Action::Press(button)).unwrap();
            let _ = game.play(1500, &Action::Release(button));
        }
    }
    assert!(tucks > 20);
}

#[test]
fn danger_counts_the_stack_and_the_queued_rows() {
    let mut game = side(1);
    game.play(1500, &DROP).unwrap();
    game.play(1500, &incoming(11)).unwrap();
    assert_eq!(game.danger_rows(), 2 + 11);
}

#[test]
fn tallies_add_up_and_their_rates_go_by_the_whole_time() {
    let round = |seed, ms_each| {
        let mut game = side(seed);
        while game.stats().attack < 6 {
            let at_ms = game.now_ms() + ms_each;
            tidy_taps(&game).iter().for_each(|action| game.play(at_ms, action).unwrap());
        }
        game.tally()
    };
    let (fast, slow) = (round(1, 250), round(2, 1000));
    assert_eq!((fast.pieces_per_second(), slow.pieces_per_second()), (4.0, 1.0));
    assert_eq!(fast.sent, fast.stats.attack);

    let both: Tally = [fast, slow].into_iter().sum();
    let seconds = f64::from(fast.stats.pieces) / 4.0 + f64::from(slow.stats.pieces);
    let attack = fast.stats.attack + slow.stats.attack;
    assert!((both.attack_per_minute() - f64::from(attack) * 60.0 / seconds).abs() < 1e-9);
    assert_eq!((both.sent, both.stats.lines), (attack, fast.stats.lines + slow.stats.lines));
    assert_eq!(both.stats.best_combo, fast.stats.best_combo.max(slow.stats.best_combo));
    assert_eq!(side(1).tally().attack_per_minute(), 0.0);
}

#[test]
fn a_remote_round_is_the_same_for_a_peer_that_does_not_know_the_das_cut() {
    let play = |das_cut_ms| {
        let mut start = start(1);
        start.handling[0].das_cut_ms = das_cut_ms;
        let mut round = RemoteRound::new(&start, 1);
        round.play(0, Player::Two, &Action::SetHandling(start.handling[0])).unwrap();
        for player in Player::BOTH {
            round.play(1500, player, &Action::Press(Button::Left)).unwrap();
            round.play(2000, player, &DROP).unwrap();
            round.play(2100, player, &DROP).unwrap();
        }
        round
    };
    assert_eq!(play(500), play(0));
}
