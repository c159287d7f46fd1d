//! Guests at a table of hidden or four-player Junqi.

use std::net::SocketAddr;

use teahouse_net::{Game, Play, Request, Siguo, State};
use teahouse_rules::siguo::{self, Layout, Start, Variant, View};

use crate::guest::Guest;

pub fn layout(seat: usize) -> Layout {
    Layout::library().nth(seat).unwrap().1
}

pub fn start(variant: Variant) -> Start {
    Start::new(variant, &Vec::from_iter((0..variant.seats().len()).map(layout))).unwrap()
}

/// The game that the server has once each seat has sent its `layout`.
pub fn game(variant: Variant) -> siguo::Game {
    siguo::Game::new(&start(variant))
}

pub fn view(guest: &Guest) -> &View {
    guest.siguo().view.as_ref().unwrap()
}

/// One guest for each seat of table 1, in order, who have yet to lay out.
pub fn seated(at: SocketAddr, game: Game) -> Vec<Guest> {
    let names = ["Ann", "Bo", "Cy", "Di"].into_iter().take(game.capacity());
    let mut guests: Vec<_> = names.map(|name| Guest::modern(at, name)).collect();
    guests[0].ask(Request::Create { game }).unwrap();
    for guest in &mut guests {
        guest.ask(Request::Join { table: 1 }).unwrap();
        guest.ask(Request::Ready { ready: true }).unwrap();
    }
    until(&mut guests, |_| true);
    guests
}

/// As `seated`, in a game that has begun.
pub fn playing(at: SocketAddr, variant: Variant) -> Vec<Guest> {
    let mut guests = seated(at, Game::siguo(variant));
    for (seat, guest) in guests.iter_mut().enumerate() {
        guest.ask(Play::LayOut(layout(seat))).unwrap();
    }
    until(&mut guests, |siguo| siguo.view.is_some());
    guests
}

#[track_caller]
pub fn until(guests: &mut [Guest], done: impl Fn(&Siguo) -> bool) {
    for guest in guests {
        guest.until(|guest| matches!(guest.state(), Some(State::Siguo(siguo)) if done(siguo)));
    }
}

/// Plays one move at the table and in `game`, and checks that each guest has their own view of it.
pub fn play_a_turn(guests: &mut [Guest], game: &mut siguo::Game) {
    let (seat, moves) = (game.full_view().to_move(), game.full_view().legal_moves());
    let action = moves[game.full_view().turns() as usize * 7919 % moves.len()];
    let mover = guests.iter_mut().find(|guest| view(guest).viewer() == Some(seat)).unwrap();
    mover.ask(Play::Siguo(action)).unwrap();
    game.play(action).unwrap();
    for guest in guests {
        guest.until(|guest| view(guest).history() == game.full_view().history());
        let own = guest.table().unwrap().own_seat.map(|it| guest.siguo().variant.seats()[it]);
        assert_eq!(*view(guest), own.map_or_else(|| game.watcher_view(), |seat| game.view(seat)));
    }
}
