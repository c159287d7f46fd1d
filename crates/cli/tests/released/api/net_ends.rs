//! The client and the server of `teahouse_net`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::collections::{BTreeMap, VecDeque};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::str::FromStr;

use teahouse_net::{
    Activity, Address, AddressError, Client, Config, DEFAULT_PORT, Event, Failure, Game, Line,
    LineKind, Listing, Person, Phase, Refusal, Request, Room, Seat, Server, ServerError, State,
    Status, Table, TableId,
};

use super::AutoTraits;

fn outside_any_type() {
    const _: u16 = DEFAULT_PORT;
}

fn activity(it: Activity) {
    implements!(Activity: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(TableId) -> Activity = Activity::Waiting;
    let _: fn(TableId) -> Activity = Activity::Playing;
    let _: fn(TableId) -> Activity = Activity::Watching;
    let _ = [Activity::Idle];
    match it {
        Activity::Idle | Activity::Waiting(_) | Activity::Playing(_) | Activity::Watching(_) => {}
        _ => {}
    }
}

fn address() {
    implements!(Address:
        Clone, Debug, PartialEq, Eq, Hash, From<SocketAddr>, FromStr<Err = AddressError>, Display,
        AutoTraits
    );
}

fn address_error(it: AddressError) {
    implements!(AddressError: Clone, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: fn(String) -> AddressError = AddressError::Scheme;
    let _: fn(String) -> AddressError = AddressError::Host;
    let _: fn(String) -> AddressError = AddressError::Port;
    let _: fn(String) -> AddressError = AddressError::Path;
    let _ = [AddressError::Empty];
    match it {
        AddressError::Empty
        | AddressError::Scheme(_)
        | AddressError::Host(_)
        | AddressError::Port(_)
        | AddressError::Path(_) => {}
        _ => {}
    }
}

fn client() {
    implements!(Client: Debug, AutoTraits);
    let _: fn(&mut Client) -> Vec<Event> = Client::poll;
    let _: fn(&Client) -> &Status = Client::status;
    let _: fn(&Client) -> &str = Client::name;
    let _: fn(&Client) -> Option<&str> = Client::token;
    let _: fn(&Client) -> &Room = Client::room;
    let _: fn(&Client) -> Option<&Table> = Client::table;
    let _: fn(&Client) -> usize = Client::unanswered;
    fn connect(
        address: Address,
        name: &str,
        password: Option<&str>,
        token: Option<&str>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Client {
        Client::connect(address, name, password, token, wake)
    }
    fn send(it: &mut Client, request: impl Into<Request>) {
        Client::send(it, request)
    }
}

fn config(it: Config) {
    implements!(Config: Clone, Debug, AutoTraits);
    let _: SocketAddr = it.listen;
    let _: Option<PathBuf> = it.data_dir;
    let _: Option<String> = it.password;
    let _: usize = it.max_per_address;
    let _: bool = it.behind_proxy;
    let _: fn(SocketAddr) -> Config = Config::new;
    let _: fn() -> Config = Config::local_network;
}

fn event(it: Event) {
    implements!(Event: Clone, Debug, AutoTraits);
    let _: fn(Box<Table>) -> Event = Event::Finished;
    let _ = [Event::Forgotten];
    match it {
        Event::Finished(_) | Event::Forgotten => {}
        Event::Refused { request, refusal, .. } => {
            let _: Request = request;
            let _: Refusal = refusal;
        }
        _ => {}
    }
}

fn failure(it: Failure) {
    implements!(Failure: Clone, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: fn(Refusal) -> Failure = Failure::Refused;
    let _: fn(String) -> Failure = Failure::Unreachable;
    match it {
        Failure::Refused(_) | Failure::Unreachable(_) => {}
        _ => {}
    }
}

fn line(it: Line) {
    implements!(Line: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: i64 = it.id;
    let _: i64 = it.time;
    let _: String = it.name;
    let _: LineKind = it.kind;
}

fn line_kind(it: LineKind) {
    implements!(LineKind: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(String) -> LineKind = LineKind::Said;
    let _ = [LineKind::Joined, LineKind::Left];
    match it {
        LineKind::Said(_) | LineKind::Joined | LineKind::Left => {}
        _ => {}
    }
}

fn person<'a>(it: Person<'a>) {
    implements!(Person<'a>: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: &'a str = it.name;
    let _: Activity = it.activity;
}

fn room(it: Room) {
    implements!(Room: Clone, Debug, Default, AutoTraits);
    let _: VecDeque<Line> = it.chat;
    let _: BTreeMap<TableId, Listing> = it.tables;
    let _: fn(&Room) -> usize = Room::head_count;
    let _: fn(&Room) -> Vec<Person<'_>> = Room::people;
}

fn server() {
    implements!(Server: Debug, Send, Sync, Unpin);
    let _: fn(Config) -> Result<Server, ServerError> = Server::start;
    let _: fn(&Server) -> SocketAddr = Server::address;
    let _: fn(&Server) -> Address = Server::local_address;
    let _: fn(&Server) -> Vec<Address> = Server::shared_addresses;
    let _: fn(Server) -> Result<(), ServerError> = Server::run_until_signal;
}

fn server_error(it: ServerError) {
    implements!(ServerError: Debug, Error, Display, From<io::Error>, Send, Sync, Unpin);
    let _ = |port: u16| ServerError::PortTaken { port };
    let _ = |address: SocketAddr, cause: io::Error| ServerError::Listen { address, cause };
    let _ = |path: PathBuf| ServerError::DataInUse { path };
    let _ = |path: PathBuf, version: u32| ServerError::DataTooNew { path, version };
    let _ = |path: PathBuf, reason: String| ServerError::Data { path, reason };
    let _: fn(io::Error) -> ServerError = ServerError::System;
    match it {
        ServerError::PortTaken { .. }
        | ServerError::Listen { .. }
        | ServerError::DataInUse { .. }
        | ServerError::DataTooNew { .. }
        | ServerError::Data { .. }
        | ServerError::System(_) => {}
        _ => {}
    }
}

fn status(it: Status) {
    implements!(Status: Clone, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(Failure) -> Status = Status::Failed;
    let _ = [Status::Connecting, Status::Online, Status::Reconnecting];
    match it {
        Status::Connecting | Status::Online | Status::Reconnecting | Status::Failed(_) => {}
        _ => {}
    }
}

fn table(it: Table) {
    implements!(Table: Clone, Debug, AutoTraits);
    let _: TableId = it.id;
    let _: Game = it.game;
    let _: Vec<Seat> = it.seats;
    let _: Option<usize> = it.own_seat;
    let _: VecDeque<Line> = it.chat;
    let _: u32 = it.round;
    let _: Option<State> = it.state;
    let _: fn(&Table) -> Phase = Table::phase;
}
