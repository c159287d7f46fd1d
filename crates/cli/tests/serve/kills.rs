//! The server is killed or stopped while people play. `TEAHOUSE_KILLS` sets how long the longer
//! test goes on.

use std::time::Duration;
use std::{env, thread};

use teahouse_net::{Client, Game, LineKind, Phase, Play, QuickPhrase, Request, Status};
use teahouse_rules::junqi::{Action, Rules};
use tempfile::tempdir;

use crate::{Process, answered, follow, junqi, link, room, serve, until};

#[test]
fn killing_the_server_in_mid_game_loses_and_repeats_nothing() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(&mut serve(folder.path(), "0"));
    let listen = server.address.to_string();
    let mut players = ["Ann", "Bo"].map(|name| server.knock(name, None));
    players[0].send(Request::Create { game: Game::junqi(Rules::standard(), None) });
    until(&mut players[0], answered);
    players[1].send(Request::Join { table: 1 });
    players.iter_mut().for_each(|player| until(player, |player| junqi(player).is_some()));

    let mut played = Vec::new();
    for ply in 0..8 {
        let view = &junqi(&players[0]).unwrap().view;
        let (action, seat) = (view.legal_actions()[0], view.to_move());
        let mover = &mut players[seat.index()];
        mover.send(Play::Junqi(action));
        mover.send(Request::Say { text: ply.to_string() });
        played.push(action);
        // Half of the kills come after the acknowledgement, and the others race with it.
        if ply < 4 {
            until(mover, answered);
        } else {
            thread::sleep(Duration::from_micros(400 * (ply - 4)));
        }
        drop(server);
        server = Process::start(&mut serve(folder.path(), &listen));
        for player in &mut players {
            until(player, |it| answered(it) && junqi(it).unwrap().outcomes.len() == played.len());
        }
    }

    let mut watcher = server.knock("Cy", None);
    watcher.send(Request::Watch { table: 1 });
    until(&mut watcher, answered);
    assert_eq!(junqi(&watcher).unwrap().actions().collect::<Vec<_>>(), played);
    assert_eq!(junqi(&watcher).unwrap().view, junqi(&players[0]).unwrap().view);
    let said = watcher.room().chat.iter().filter_map(|line| match &line.kind {
        LineKind::Said(text) => Some(text.as_str()),
        _ => None,
    });
    assert_eq!(said.collect::<String>(), "01234567");
}

#[test]
fn a_kill_with_any_request_on_its_way_loses_and_repeats_nothing() {
    let folder = tempdir().unwrap();
    let mut server = Some(Process::start(&mut serve(folder.path(), "0")));
    let listen = server.as_ref().unwrap().address.to_string();
    let mut players = ["Ann", "Bo"].map(|name| follow(&link(folder.path()), name));
    let mut kills = 0;
    let mut ask = |players: &mut [Client; 2], who: usize, request: Request| {
        players[who].send(request);
        kills += 1;
        thread::sleep(Duration::from_micros(kills * 170 % 1_200));
        server = None;
        server = Some(Process::start(&mut serve(folder.path(), &listen)));
        // A request that changes nothing shows that both have caught up with the new server.
        for who in [who, 1 - who] {
            players[who].send(Request::Find { text: String::new() });
            until(&mut players[who], answered);
        }
        kills
    };
    let wanted = env::var("TEAHOUSE_KILLS").map_or(1, |kills| kills.parse().unwrap());
    let mut done = 0;
    while done < wanted {
        let game = Game::junqi(Rules::standard(), None).with_move_seconds(Some(600));
        ask(&mut players, 0, Request::Create { game });
        let table = players[0].table().unwrap().id;
        ask(&mut players, 0, Request::LockTable { table, locked: true });
        ask(&mut players, 0, Request::SeatComputer { place: 1, level: 1 });
        ask(&mut players, 0, Request::DismissComputer { place: 1 });
        ask(&mut players, 0, Request::TakePlace { place: 1 });
        let key = players[0].table().unwrap().key.clone();
        ask(&mut players, 1, Request::Follow { table, key });
        ask(&mut players, 1, Request::SayPhrase { phrase: QuickPhrase::Hello, at_table: true });
        (0..2).for_each(|who| _ = ask(&mut players, who, Request::Ready { ready: true }));
        assert_eq!(players[1].table().unwrap().own_seat, Some(0));

        let (mover, plies) = play_until_a_quiet_move(&mut players);
        ask(&mut players, mover, Request::AskTakeBack);
        ask(&mut players, 1 - mover, Request::AnswerTakeBack { agree: true });
        done = ask(&mut players, 0, Play::Resign.into());
        for player in &players {
            let table = player.table().unwrap();
            let wins: Vec<_> = table.seats.iter().map(|seat| seat.wins).collect();
            assert_eq!(
                (table.round, table.phase(), table.chat.len(), wins),
                (2, Phase::Finished, 1, vec![1, 0])
            );
            assert_eq!(junqi(player).unwrap().outcomes.len(), plies);
        }
    }
    room(folder.path(), &["ban", "Bo"]).unwrap();
    room(folder.path(), &["lock"]).unwrap();
    let invitation = link(folder.path());
    drop(server);
    let server = Process::start(&mut serve(folder.path(), &listen));
    assert_ne!(*server.knock("Cy", None).status(), Status::Online);
    assert_ne!(*follow(&invitation, "Bo").status(), Status::Online);
    assert_eq!(*follow(&invitation, "Cy").status(), Status::Online);
}

/// Returns who made the move, and how many plies there are with it.
fn play_until_a_quiet_move(players: &mut [Client; 2]) -> (usize, usize) {
    loop {
        let view = junqi(&players[0]).unwrap().view.clone();
        let mover =
            usize::from(players[1].table().unwrap().own_seat == Some(view.to_move().index()));
        let is_quiet =
            |it: &Action| matches!(*it, Action::Move { to, .. } if view.at(to).piece().is_none());
        let (actions, plies) = (view.legal_actions(), view.plies() as usize + 1);
        let quiet = actions.iter().copied().find(is_quiet);
        players[mover].send(Play::Junqi(quiet.unwrap_or(actions[0])));
        players
            .iter_mut()
            .for_each(|it| until(it, |it| junqi(it).unwrap().outcomes.len() == plies));
        if quiet.is_some() {
            return (mover, plies);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_server_that_is_stopped_for_longer_than_the_grace_makes_nobody_forfeit() {
    use teahouse_net::{State, Versus};
    use teahouse_rules::tetris::{Action, FirstTo, RotationSystem};

    fn versus(client: &Client) -> Option<&Versus> {
        let State::Versus(versus) = client.table()?.state.as_ref()? else { return None };
        Some(versus)
    }
    let folder = tempdir().unwrap();
    let server = Process::start(&mut serve(folder.path(), "0"));
    let mut players = ["Ann", "Bo"].map(|name| server.knock(name, None));
    players[0].send(Request::Create {
        game: Game::versus(FirstTo::clamped(1), RotationSystem::Srs, false),
    });
    until(&mut players[0], answered);
    players[1].send(Request::Join { table: 1 });
    players.iter_mut().for_each(|player| until(player, |player| versus(player).is_some()));
    let mut play_until = |end_ms: u64| loop {
        thread::sleep(Duration::from_millis(30));
        for player in &mut players {
            player.poll();
            assert_eq!(versus(player).unwrap().winner, None);
            let ms = versus(player).unwrap().round().starts_at.elapsed().as_millis() as u64;
            player.send(Play::Tetris { round: 1, inputs: vec![(ms, Action::Wait)] });
            if ms > end_ms {
                return player.unanswered();
            }
        }
    };
    play_until(500);
    server.signal("STOP");
    let piled_up = play_until(13_000);
    server.signal("CONT");
    let mut end_ms = 14_000;
    while play_until(end_ms) > piled_up / 10 {
        end_ms += 500;
    }
}
