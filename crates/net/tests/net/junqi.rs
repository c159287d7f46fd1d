use std::time::{Duration, Instant};

use serde_json::{Value, json};
use teahouse_net::{Event, Game, Play, Refusal, Request, State, TimeControl};
use teahouse_rules::junqi::{self, Action, DrawLimit, Ending, Rules, Seat, View};

use crate::guest::{Guest, mover, pair, plain_junqi, play_a_ply};
use crate::raw::Raw;
use crate::server;

#[test]
fn a_whole_game_agrees_with_its_deal_which_is_secret_until_the_end() {
    let server = server();
    let mut rules = Rules::blind();
    rules.draw_limit = DrawLimit::new(10).unwrap();
    let mut pair = pair(server.address(), Game::junqi(rules, None));
    let mut watcher = Raw::enter(server.address(), "Cy");
    watcher.send(json!({"type": "watch", "table": 1}));
    let recap = watcher.expect("table")["recap"].take();
    while pair[0].junqi().view.ending().is_none() {
        assert!(pair.iter().all(|guest| guest.junqi().start.is_none()));
        play_a_ply(&mut pair);
    }

    let seen = pair[1].junqi();
    let mut referee = junqi::Game::new(seen.start.clone().unwrap());
    let mut view = View::opening(rules, seen.first);
    for outcome in &seen.outcomes {
        assert_eq!(referee.play(outcome.action).as_ref(), Ok(outcome));
        view.apply(outcome.action, outcome.turned_up).unwrap();
    }
    assert_eq!([&view, &seen.view, &pair[0].junqi().view], [referee.view(); 3]);

    // Every field on the wire is accounted for, so no other can hold a secret.
    let opening = json!({"game": "junqi", "rules": rules, "first": seen.first, "clock": null});
    assert_eq!(recap, json!({"opening": opening, "steps": [], "elapsed": recap["elapsed"]}));
    for (ply, outcome) in (1..).zip(&seen.outcomes) {
        let step = watcher.expect("step");
        let mut public = json!({
            "type": "step", "game": "junqi", "kind": "act", "at": step["at"],
            "seat": outcome.seat.index(), "action": outcome.action, "turned_up": outcome.turned_up,
            "start": seen.start.as_ref().filter(|_| ply == seen.outcomes.len()),
        });
        public.as_object_mut().unwrap().retain(|_, value| *value != Value::Null);
        assert_eq!(step, public);
    }
    let deal = json!(seen.start)["deal"].to_string();
    assert_eq!(watcher.log.iter().filter(|news| news.to_string().contains(&deal)).count(), 1);
}

#[test]
fn illegal_and_out_of_turn_actions_change_nothing() {
    let server = server();
    let mut pair = pair(server.address(), plain_junqi());
    let mut watcher = Guest::enter(server.address(), "Cy");
    watcher.ask(Request::Watch { table: 1 }).unwrap();
    let act = |text: &str| Play::Junqi(text.parse().unwrap());
    let (mover, other) = (mover(&pair), pair[0].junqi().view.to_move().other());

    assert_eq!(pair[other.index()].ask(act("a6")), Err(Refusal::NotYourTurn));
    assert_eq!(watcher.ask(act("a6")), Err(Refusal::NotSeated));
    assert_eq!(watcher.ask(Play::Resign), Err(Refusal::NotSeated));
    assert_eq!(pair[mover].ask(Play::AcceptDraw), Err(Refusal::NoDrawOffer));
    for play in [
        act("a6-b5"),
        act("draw"),
        Play::Junqi(Action::Resign(other)),
        Play::Junqi(Action::TimeOut(other)),
        Play::Slide("U".parse().unwrap()),
    ] {
        assert!(matches!(pair[mover].ask(play), Err(Refusal::Illegal { .. })));
    }
    play_a_ply(&mut pair);
    assert_eq!(pair[0].junqi().outcomes.len(), 1);
}

#[test]
fn a_draw_offer_stands_until_the_other_player_answers_or_moves() {
    let server = server();
    let mut pair = pair(server.address(), plain_junqi());
    let (first, second) = (mover(&pair), 1 - mover(&pair));
    pair[first].ask(Play::OfferDraw).unwrap();
    assert_eq!(pair[first].ask(Play::AcceptDraw), Err(Refusal::NoDrawOffer));
    play_a_ply(&mut pair);
    assert_eq!(pair[second].junqi().draw_offer, Some(Seat::ALL[first]));
    play_a_ply(&mut pair);
    assert_eq!(pair[second].ask(Play::AcceptDraw), Err(Refusal::NoDrawOffer));

    pair[first].ask(Play::OfferDraw).unwrap();
    pair[second].ask(Play::DeclineDraw).unwrap();
    assert_eq!(pair[first].ask(Play::OfferDraw), Err(Refusal::AlreadyOffered));
    pair[second].ask(Play::OfferDraw).unwrap();
    pair[first].ask(Play::AcceptDraw).unwrap();
    assert_eq!(pair[first].junqi().view.ending(), Some(Ending::Agreement));
    assert_eq!(pair[second].ask(Play::Resign), Err(Refusal::GameOver));
}

#[test]
fn leaving_resigns_and_the_leaver_still_gets_the_whole_game() {
    let server = server();
    let mut pair = pair(server.address(), plain_junqi());
    play_a_ply(&mut pair);
    let [mut ann, mut bo] = pair;
    ann.ask(Request::Leave).unwrap();
    bo.until_over();
    assert!(ann.table().is_none());
    for guest in [ann, bo] {
        let [Event::Finished(table)] = &guest.events[..] else { panic!("{:?}", guest.events) };
        let Some(State::Junqi(junqi)) = &table.state else { panic!("{table:?}") };
        assert_eq!(junqi.view.ending(), Some(Ending::Resignation { winner: Seat::North }));
        assert!(table.own_seat.is_some() && junqi.start.is_some());
        assert_eq!(junqi.actions().count(), 2);
    }
}

#[test]
fn only_the_movers_clock_runs_and_a_move_earns_the_increment() {
    let server = server();
    let mut pair = pair(server.address(), Game::junqi(Rules::standard(), TimeControl::new(1, 120)));
    let first = pair[0].junqi().first;
    play_a_ply(&mut pair);
    let left = |seat, later| {
        let now = Instant::now() + Duration::from_secs(later);
        pair[0].junqi().time_left(seat, now).unwrap().as_secs()
    };
    assert!((121..=180).contains(&left(first, 600)));
    assert!((1..=60).contains(&left(first.other(), 0)));
    assert_eq!(left(first.other(), 61), 0);
}
