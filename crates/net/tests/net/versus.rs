use std::time::{Duration, Instant};

use serde_json::json;
use teahouse_net::{Event, Forfeit, Game, Play, Refusal, Request, Status, Versus};
use teahouse_rules::tetris::RoundResult::{Drawn, Won};
use teahouse_rules::tetris::{
    Action, Batch, Button, FirstTo, Player, RemoteRound, RotationSystem, RoundResult,
};
use tempfile::tempdir;

use crate::cable::Cable;
use crate::guest::{Guest, pair, refusals};
use crate::pilot::{Pilot, Plan, fly};
use crate::raw::Raw;
use crate::restarts::{restart, start_in};
use crate::server;

fn first_to(rounds: u32) -> Game {
    Game::versus(FirstTo::clamped(rounds), RotationSystem::SrsPlus, true)
}

fn pilots([ann, bo]: [Guest; 2], plans: [Plan; 2]) -> [Pilot; 2] {
    [Pilot::new(ann, plans[0]), Pilot::new(bo, plans[1])]
}

fn are_done(pilots: &[Pilot; 2]) -> bool {
    pilots.iter().all(|it| it.guest.versus().winner.is_some() && it.guest.unanswered() == 0)
}

fn results(versus: &Versus) -> Vec<Option<RoundResult>> {
    versus.rounds.iter().map(|round| round.result).collect()
}

fn inputs(versus: &Versus) -> Vec<&[(u64, Player, Action)]> {
    versus.rounds.iter().map(|round| &round.inputs[..]).collect()
}

/// Nothing was refused, and in each round the server played what each pilot did, once and in order.
fn assert_confirmed(pilots: &[Pilot; 2]) {
    for (pilot, me) in pilots.iter().zip(Player::BOTH) {
        assert_eq!(refusals(&pilot.guest.events), []);
        for round in &pilot.guest.versus().rounds {
            let played = pilot.played.iter().filter(|it| it.0 == round.number);
            let played: Vec<_> = played.map(|(_, ms, action)| (*ms, me, action.clone())).collect();
            let own: Vec<_> = round.inputs.iter().filter(|it| it.1 == me).cloned().collect();
            assert!(played.starts_with(&own), "{me:?} differs in round {}", round.number);
        }
    }
}

#[test]
fn a_match_is_played_out_over_a_slow_line_and_a_late_watcher_sees_the_same() {
    let server = server();
    let cable = Cable::to(server.address());
    cable.delay(110..190);
    let mut pilots = pilots(pair(cable.address, first_to(2)), [Plan::Attack, Plan::TopOutOnceHit]);
    fly(&mut pilots, |[ann, _]| ann.game().stats().pieces > 0);
    let is_drop = |(_, _, action): &(_, _, Action)| *action == Action::Press(Button::HardDrop);
    fly(&mut pilots, |[ann, _]| ann.guest.versus().round().inputs.iter().any(is_drop));
    let round = pilots[0].guest.versus().round();
    let dropped = Duration::from_millis(round.inputs.iter().find(|it| is_drop(it)).unwrap().0);
    let ahead = round.starts_at.elapsed() - dropped;
    assert!(ahead >= Duration::from_millis(220), "the piece locked a round trip before its echo");

    fly(&mut pilots, |[ann, _]| ann.guest.versus().won == [1, 0]);
    assert!(pilots[0].guest.versus().round().starts_at > Instant::now(), "there is no break");
    let mut cy = Guest::enter(server.address(), "Cy");
    cy.send(Request::Watch { table: 1 });
    fly(&mut pilots, are_done);
    assert_confirmed(&pilots);

    cy.until_over();
    let seen = cy.versus();
    assert_eq!((seen.winner, seen.won, seen.forfeit), (Some(Player::One), [2, 0], None));
    assert!(seen.start.half_turns && seen.start.rotation == RotationSystem::SrsPlus);
    let played = pilots[0].guest.versus();
    assert!(
        inputs(played) == inputs(pilots[1].guest.versus()) && inputs(played)[1] == inputs(seen)[1]
    );
    for round in &played.rounds {
        let mut replay = RemoteRound::new(&seen.start, round.number);
        round.inputs.iter().for_each(|(ms, who, action)| replay.play(*ms, *who, action).unwrap());
        assert_eq!([replay.result(), round.result], [Some(Won(Player::One)); 2]);
        assert!(round.inputs.iter().any(|it| matches!(it, (_, Player::Two, Action::Incoming(_)))));
    }
}

#[test]
fn an_invented_attack_or_a_clock_in_the_future_is_refused_whole() {
    let server = server();
    let [mut ann, mut bo] = pair(server.address(), first_to(1));
    let invented = (0, Action::Incoming(Batch::clamped(4)));
    for bad in [invented, (0, Action::Resume), (60_000, Action::Wait), (u64::MAX, Action::Wait)] {
        let inputs = vec![(0, Action::Press(Button::Left)), bad];
        let answer = ann.ask(Play::Tetris { round: 1, inputs });
        assert!(matches!(answer, Err(Refusal::Illegal { .. })), "{answer:?}");
    }
    let wait = |round| Play::Tetris { round, inputs: vec![(0, Action::Wait)] };
    assert_eq!(ann.ask(wait(2)), Err(Refusal::NotStarted));
    let mut cy = Guest::enter(server.address(), "Cy");
    cy.ask(Request::Watch { table: 1 }).unwrap();
    assert_eq!(cy.ask(wait(1)), Err(Refusal::NotSeated));
    bo.ask(wait(1)).unwrap();
    assert_eq!(bo.versus().round().inputs, [(0, Player::Two, Action::Wait)]);
}

#[test]
fn a_resignation_ends_the_match_and_a_rematch_starts_another() {
    let server = server();
    let [mut ann, mut bo] = pair(server.address(), first_to(3));
    ann.ask(Play::Resign).unwrap();
    bo.ask(Play::Tetris { round: 1, inputs: vec![(0, Action::Wait)] }).unwrap();
    let first = bo.versus().clone();
    assert_eq!((first.winner, first.forfeit), (Some(Player::Two), Some(Forfeit::Resigned)));
    assert!(first.round().inputs.is_empty() && matches!(bo.events[..], [Event::Finished(_)]));

    ann.ask(Request::Rematch).unwrap();
    bo.ask(Request::Rematch).unwrap();
    assert_eq!((bo.versus().won, results(bo.versus())), ([0, 0], vec![None]));
    assert_ne!(bo.versus().start.seed, first.start.seed);
}

#[test]
fn a_short_drop_loses_nothing_and_a_long_one_the_match() {
    let server = server();
    let cable = Cable::to(server.address());
    let (mut ann, mut bo) =
        (Guest::enter(cable.address, "Ann"), Guest::enter(server.address(), "Bo"));
    ann.ask(Request::Create { game: first_to(3) }).unwrap();
    bo.ask(Request::Join { table: 1 }).unwrap();
    ann.until(|ann| ann.state().is_some());
    let mut pilots = pilots([ann, bo], [Plan::Attack, Plan::Idle]);

    // The server plays some batches whose answers are lost, so Ann cannot tell which to resend.
    cable.deafen();
    fly(&mut pilots, |[ann, _]| ann.game().now_ms() > 500);
    cable.unplug();
    fly(&mut pilots, |[ann, _]| ann.game().now_ms() > 2_500);
    assert_eq!(*pilots[0].guest.status(), Status::Reconnecting);
    let (before, played) = (pilots[0].guest.versus().clone(), pilots[0].played.len());
    cable.plug(server.address());
    let anns = |it: &Versus| it.round().inputs.iter().filter(|it| it.1 == Player::One).count();
    fly(&mut pilots, |[ann, _]| anns(ann.guest.versus()) > played);
    let after = pilots[0].guest.versus();
    assert!(after.winner.is_none() && after.round().inputs.starts_with(&before.round().inputs));
    assert_eq!(after.round().starts_at, before.round().starts_at);

    cable.unplug();
    fly(&mut pilots, |[_, bo]| bo.guest.versus().winner.is_some());
    assert!(before.round().starts_at.elapsed() > Duration::from_secs(10));
    cable.plug(server.address());
    fly(&mut pilots, are_done);
    assert_confirmed(&pilots);
    let end = pilots[0].guest.versus();
    assert_eq!((end.winner, end.forfeit), (Some(Player::Two), Some(Forfeit::Late)));
    assert_eq!(inputs(end), inputs(pilots[1].guest.versus()));
}

#[test]
fn a_backlog_of_batches_travels_in_fewer_messages_and_applies_once() {
    let server = server();
    let cable = Cable::to(server.address());
    let [mut ann, _bo] = pair(cable.address, first_to(1));
    let mut cy = Raw::enter(server.address(), "Cy");
    cy.send(json!({"type": "watch", "table": 1}));
    cy.expect("table");
    cable.unplug();
    let backlog: Vec<_> = (0..900).map(|index| (index / 4, Player::One, Action::Wait)).collect();
    for (ms, _, action) in backlog.clone() {
        ann.send(Play::Tetris { round: 1, inputs: vec![(ms, action)] });
    }
    cable.plug(server.address());
    ann.ask(Play::Resign).unwrap();
    assert_eq!(ann.versus().round().inputs, backlog);
    let steps = std::iter::repeat_with(|| cy.expect("step"));
    assert!(steps.take_while(|step| step["kind"] == "inputs").count() < backlog.len());
}

#[test]
fn a_restart_keeps_the_finished_rounds_and_voids_the_running_one() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let cable = Cable::to(server.address());
    let mut pilots = pilots(pair(cable.address, first_to(2)), [Plan::TopOut, Plan::Idle]);
    fly(&mut pilots, |[ann, _]| {
        ann.guest.versus().rounds.get(1).is_some_and(|round| round.inputs.len() > 5)
    });
    let before = pilots[0].guest.versus().clone();
    let server = restart(server, folder.path(), &cable);
    fly(&mut pilots, are_done);
    assert_confirmed(&pilots);

    let after = pilots[0].guest.versus().clone();
    assert_eq!(results(&after), [Won(Player::Two), Drawn, Won(Player::Two)].map(Some));
    assert_eq!((after.winner, after.won), (Some(Player::Two), [0, 2]));
    assert!(after.rounds[1].void);
    assert!(inputs(&after).iter().zip(inputs(&before)).all(|(now, then)| now.starts_with(then)));

    let server = restart(server, folder.path(), &cable);
    let mut cy = Guest::enter(server.address(), "Cy");
    cy.ask(Request::Watch { table: 1 }).unwrap();
    assert_eq!(
        (results(cy.versus()), inputs(cy.versus())[2]),
        (results(&after), inputs(&after)[2])
    );
}

#[test]
fn a_long_round_follows_its_recap_in_parts_and_a_finished_one_is_left_out() {
    let server = server();
    let mut pair = pair(server.address(), first_to(2));
    let waits = |guest: &mut Guest| {
        guest.ask(Play::Tetris { round: 1, inputs: vec![(0, Action::Wait); 900] })
    };
    pair.iter_mut().for_each(|guest| waits(guest).unwrap());
    let mut cy = Guest::enter(server.address(), "Cy");
    cy.ask(Request::Watch { table: 1 }).unwrap();
    assert_eq!(inputs(cy.versus()), inputs(pair[1].versus()));

    let watch = |name| {
        let mut raw = Raw::enter(server.address(), name);
        raw.send(json!({"type": "watch", "table": 1, "seq": 1}));
        raw.expect("ack");
        raw.log
            .iter()
            .map(|message| message.to_string().matches("wait").count())
            .collect::<Vec<_>>()
    };
    assert_eq!(watch("Di"), [0, 0, 1_000, 800, 0]);
    let mut pilots = pilots(pair, [Plan::TopOut, Plan::Idle]);
    fly(&mut pilots, |[ann, _]| ann.guest.versus().won == [0, 1]);
    assert!(watch("Ed").iter().sum::<usize>() < 1_000);
}

#[test]
fn the_json_is_as_documented() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Raw::enter(server.address(), name));
    ann.send(json!({"type": "create", "game": {"game": "versus", "first_to": 0}}));
    assert_eq!(ann.expect("error")["code"], "malformed");
    ann.send(json!({"type": "create", "game": {"game": "versus", "first_to": 2}}));
    ann.expect("table");
    bo.send(json!({"type": "join", "table": 1}));
    let start = ann.expect("table")["recap"]["opening"]["start"].clone();
    assert_eq!((&start["first_to"], &start["rotation"]), (&json!(2), &json!("srs")));
    assert!(start["seed"].as_u64().unwrap() < 1 << 53);

    let mut step = |play| {
        ann.send(json!({"type": "play", "play": play}));
        let mut step = ann.expect("step");
        step.as_object_mut().unwrap().retain(|key, _| key != "at" && key != "type");
        step
    };
    let inputs = json!([[0, "one", {"+": "left"}], [30, "one", "wait"]]);
    assert_eq!(
        step(json!({"tetris": {"round": 1, "inputs": [[0, {"+": "left"}], [30, "wait"]]}})),
        json!({"seat": 0, "game": "versus", "kind": "inputs", "inputs": inputs})
    );
    assert_eq!(
        step(json!("resign")),
        json!({"seat": 0, "game": "versus", "kind": "forfeit", "reason": "resigned"})
    );
}
