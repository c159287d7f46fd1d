//! Playing hidden and four-player Junqi.

use serde_json::json;
use teahouse_net::{Game, Play, Refusal, Request};
use teahouse_rules::siguo::Seat::{East, North, South, West};
use teahouse_rules::siguo::{Action, Ending, OutCause, Variant};

use crate::foursome::{game, layout, play_a_turn, playing, seated, start, until, view};
use crate::guest::Guest;
use crate::raw::Raw;
use crate::server;

#[track_caller]
fn assert_illegal(result: Result<(), Refusal>, cause: &str) {
    assert!(
        matches!(&result, Err(Refusal::Illegal { reason }) if reason.contains(cause)),
        "{result:?}"
    );
}

#[test]
fn in_every_variant_each_seat_and_a_watcher_follow_their_own_view() {
    for &variant in Variant::ALL {
        let server = server();
        let (mut guests, mut game) = (playing(server.address(), variant), game(variant));
        guests.push(Guest::modern(server.address(), "Ed"));
        guests.last_mut().unwrap().ask(Request::Watch { table: 1 }).unwrap();
        (0..20).for_each(|_| play_a_turn(&mut guests, &mut game));
        assert!(guests.iter().all(|guest| guest.siguo().start.is_none()));

        let seats = variant.seats();
        (0..seats.len()).step_by(2).for_each(|seat| guests[seat].ask(Play::Resign).unwrap());
        until(&mut guests, |siguo| siguo.start == Some(start(variant)));
        let wins =
            |guest: &Guest| Vec::from_iter(guest.table().unwrap().seats.iter().map(|it| it.wins));
        guests[0].until(|ann| wins(ann) == [0, 1, 0, 1][..seats.len()]);
    }
}

#[test]
fn the_messages_are_those_of_the_manual() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| {
        let mut raw = Raw::open(server.address());
        raw.send(json!({"type": "hello", "version": 1, "name": name, "understands": ["siguo"]}));
        raw
    });
    let layouts = ["cgdiaeibkfhcgikfjehdjljhg", "egfhadibchicgkkfjeidjljhg"];
    let play = |raw: &mut Raw, play| {
        raw.send(json!({"type": "play", "play": play}));
        let mut step = raw.expect("step");
        assert!(step["at"].take().is_u64() && step["game"] == "siguo");
        step
    };
    ann.send(json!({"type": "create", "game": {"game": "siguo", "variant": "hidden"}}));
    ann.expect("table");
    bo.send(json!({"type": "join", "table": 1}));
    assert_eq!(
        ann.expect("table")["recap"]["opening"],
        json!({"game": "siguo", "variant": "hidden", "laid_out": [], "view": null, "turn_at": 0, "draw_votes": []})
    );
    assert_eq!(play(&mut ann, json!({"lay_out": layouts[0]}))["kind"], "lay_out");
    bo.send(json!({"type": "play", "play": {"lay_out": layouts[1]}}));

    let mut table = ann.expect("table");
    assert!(table["round"] == 1 && table["recap"]["steps"] == json!([]));
    let view = &mut table["recap"]["opening"]["view"];
    let pieces = view["opening"]["pieces"].take();
    for piece in [json!(["a6", "S", "c"]), json!(["a7", "N", null])] {
        assert!(pieces.as_array().unwrap().contains(&piece), "{pieces}");
    }
    let opening = json!({
        "variant": "hidden", "viewer": "S", "first": "S", "pieces": null, "quiet_limit": 70,
        "is_laid_out": true, "flags_shown": [], "quiet_moves": 0,
    });
    assert_eq!(*view, json!({"version": 1, "opening": opening, "history": []}));

    assert_eq!(
        play(&mut ann, json!({"siguo": "a6-a7"}))["outcome"],
        json!({"seat": "S", "action": "a6-a7", "fight": "attacker-fell"})
    );
    let last = play(&mut ann, json!("resign"));
    assert_eq!(last["outcome"], json!({"seat": "N", "action": "leave:S", "out": [["S", "left"]]}));
    let pieces = json!({"laid-out": {"layouts": layouts, "first": "S"}});
    assert_eq!(
        last["start"],
        json!({"version": 1, "variant": "hidden", "pieces": pieces, "quiet_limit": 70})
    );
}

#[test]
fn plays_at_the_wrong_time_or_for_another_seat_are_refused() {
    let server = server();
    let mut guests = seated(server.address(), Game::siguo(Variant::Hidden));
    assert_eq!(guests[0].ask(Play::Siguo(Action::Skip)), Err(Refusal::NotStarted));
    assert_eq!(guests[0].ask(Play::OfferDraw), Err(Refusal::NotStarted));
    guests[0].ask(Play::LayOut(layout(0))).unwrap();
    assert_illegal(guests[0].ask(Play::LayOut(layout(2))), "already laid out");
    guests[1].ask(Play::LayOut(layout(1))).unwrap();
    assert_eq!(guests[1].ask(Play::LayOut(layout(2))), Err(Refusal::AlreadyStarted));

    assert_eq!(guests[1].ask(Play::Siguo(Action::Skip)), Err(Refusal::NotYourTurn));
    for action in [Action::Leave(North), Action::TimeOut, Action::AgreeDraw] {
        assert_illegal(guests[0].ask(Play::Siguo(action)), "not for you to decide");
    }
    assert_eq!(guests[0].ask(Request::AskTakeBack), Err(Refusal::NoTakeBack));
    assert_illegal(guests[0].ask(Play::Siguo(Action::Resign(South))), "first 20 turns");
    let mut game = game(Variant::Hidden);
    (0..20).for_each(|_| play_a_turn(&mut guests, &mut game));
    guests[0].ask(Play::Siguo(Action::Resign(South))).unwrap();
    assert_eq!(view(&guests[0]).out_cause(South), Some(OutCause::Resigned));
}

#[test]
fn a_draw_needs_every_seat_in_play() {
    let server = server();
    let mut guests = playing(server.address(), Variant::FourHidden);
    let [south, east, north, west] = &mut guests[..] else { panic!("four seats") };
    assert_eq!(south.ask(Play::AcceptDraw), Err(Refusal::NoDrawOffer));
    south.ask(Play::OfferDraw).unwrap();
    assert_eq!(south.ask(Play::AcceptDraw), Err(Refusal::AlreadyOffered));
    east.ask(Play::DeclineDraw).unwrap();
    assert_eq!(south.ask(Play::OfferDraw), Err(Refusal::AlreadyOffered));

    // North has agreed, and west has not.
    east.ask(Play::OfferDraw).unwrap();
    north.ask(Play::OfferDraw).unwrap();
    north.ask(Play::Siguo(Action::Skip)).unwrap();
    assert_eq!(north.siguo().draw_votes, [East, North]);
    west.ask(Play::Siguo(Action::Skip)).unwrap();
    assert_eq!(west.siguo().draw_votes, []);

    south.ask(Play::OfferDraw).unwrap();
    west.ask(Play::Resign).unwrap();
    assert_eq!(west.siguo().draw_votes, []);
    assert_eq!(west.ask(Play::OfferDraw), Err(Refusal::GameOver));
    north.ask(Play::OfferDraw).unwrap();
    south.ask(Play::AcceptDraw).unwrap();
    assert_eq!(view(south).ending(), None);
    east.ask(Play::AcceptDraw).unwrap();
    assert_eq!(view(east).ending(), Some(Ending::Agreement));
    assert_eq!(east.siguo().draw_votes, []);
}

#[test]
fn a_seat_that_leaves_while_laying_out_is_out_as_the_game_begins() {
    let server = server();
    let mut guests = seated(server.address(), Game::siguo(Variant::FourHidden));
    guests.remove(2).ask(Request::Leave).unwrap();
    guests.iter_mut().for_each(|guest| guest.ask(Play::LayOut(layout(0))).unwrap());
    until(&mut guests, |siguo| siguo.view.is_some());
    assert_eq!(view(&guests[0]).out_cause(North), Some(OutCause::Left));
    assert_eq!(view(&guests[0]).to_move(), West);
}

#[test]
fn nobody_has_to_lay_out_against_a_side_that_has_left() {
    let server = server();
    let mut guests = seated(server.address(), Game::siguo(Variant::Duel));
    guests[0].ask(Play::Resign).unwrap();
    guests[1].until_over();
    assert!(view(&guests[1]).has_won(North) && guests[1].siguo().start.is_some());
    guests[1].until(|bo| bo.table().unwrap().seats[1].wins == 1);
}
