//! The client: a connection on its own thread, and on the caller's thread a copy of the server's
//! state, called the mirror.

mod connection;
mod credentials;
mod outgoing;
mod room;
#[cfg_attr(target_family = "wasm", path = "socket_in_browser.rs")]
mod socket;
mod status;
mod table;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use web_time::Instant;

use crate::Address;
use crate::protocol::{Hello, Request, Said, ServerMessage, TableId, Understands, text};
use connection::{Connection, Report};
pub use credentials::Credentials;
pub use room::{Access, Activity, Line, LineKind, Person, Room};
pub use status::{Event, Failure, Status};
pub use table::Table;

/// A person's connection to a server. It reconnects and catches up by itself, and no call blocks.
///
/// Dropping it says goodbye. A seat in a running game is then kept for five minutes, for a client
/// with the same name and [token](Client::token).
#[derive(Debug)]
pub struct Client {
    requests: UnboundedSender<Request>,
    // `Sync`, so that a client can be a resource of a game engine.
    reports: Mutex<Receiver<Report>>,
    status: Status,
    name: String,
    token: Option<String>,
    room: Room,
    table: Option<Table>,
    unanswered: usize,
    /// The round that [`Event::Finished`] was last given for, while at its table.
    told_of: Option<(TableId, u32)>,
}

impl Client {
    /// Starts connecting. `token` is from an earlier run, and `wake` is called from another thread
    /// whenever [`Client::poll`] has something to do.
    ///
    /// This person is always ready at a table, and gets the whole lists of a room however crowded
    /// it is. [`Client::enter`] has all that the protocol offers.
    pub fn connect(
        address: Address,
        name: &str,
        password: Option<&str>,
        token: Option<&str>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let [password, token] = [password, token].map(|secret| secret.map(str::to_owned));
        let credentials = Credentials { password, token, ..Credentials::new(name) };
        Self::start(address, credentials.hello(&[]), wake)
    }

    /// As [`Client::connect`], for a person who says when they are [ready](Request::Ready), takes
    /// invitations, and gets only [a part](Room::is_partial) of a crowded room's lists.
    pub fn enter(
        address: Address,
        credentials: Credentials,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self::start(address, credentials.hello(&Understands::ALL), wake)
    }

    fn start(address: Address, hello: Hello, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (requests, queue) = unbounded_channel();
        let (reporter, reports) = mpsc::channel();
        let (name, token) = (hello.name.clone(), hello.token.clone());
        let started = text::name(&name).map_err(Failure::Refused).and_then(|name| {
            let hello = Hello { name, ..hello };
            let connection = Connection::new(address, hello, queue, move |report| {
                let _ = reporter.send(report);
                wake();
            });
            socket::spawn(|| connection.run())
        });
        Self {
            requests,
            reports: reports.into(),
            status: started.map_or_else(Status::Failed, |()| Status::Connecting),
            name,
            token,
            room: Room::default(),
            table: None,
            unanswered: 0,
            told_of: None,
        }
    }

    /// Queues a request. It applies once and in order, however often the connection drops.
    pub fn send(&mut self, request: impl Into<Request>) {
        let request = request.into();
        if let (Request::Play { play }, Some(state)) =
            (&request, self.table.as_mut().and_then(|table| table.state.as_mut()))
        {
            state.predict(play);
        }
        self.unanswered += usize::from(self.requests.send(request).is_ok());
    }

    /// Brings the mirror up to date with the messages that have arrived.
    pub fn poll(&mut self) -> Vec<Event> {
        let reports = self.reports.get_mut().into_iter().flat_map(|reports| reports.try_iter());
        let reports: Vec<_> = reports.collect();
        let mut events = Vec::new();
        if reports.is_empty() {
            return events;
        }
        for report in reports {
            match report {
                Report::CaughtUp(message) => {
                    self.status = Status::Online;
                    message
                        .into_iter()
                        .for_each(|(message, at)| self.apply_message(message, at, &mut events));
                }
                Report::ServerMessage(message, at) => self.apply_message(message, at, &mut events),
                Report::Answered(count) => self.unanswered -= count,
                Report::Event(event) => events.push(event),
                Report::Status(status) => self.status = status,
            }
        }
        if let Some(table) = &mut self.table {
            table.reconcile(self.unanswered == 0);
        }
        events
    }

    /// How the connection stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// One's own name, as the server spells it once online.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The secret that gets this person's name and seat back.
    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// The people, the chat and the list of tables.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The table that this person sits at or watches.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// How many requests the server has yet to answer.
    pub fn unanswered(&self) -> usize {
        self.unanswered
    }

    fn apply_message(
        &mut self,
        message: ServerMessage,
        received: Instant,
        events: &mut Vec<Event>,
    ) {
        match message {
            ServerMessage::Welcome(welcome) => {
                self.room.begin(&welcome.name, welcome.history, received);
                self.name = welcome.name;
                self.token = Some(welcome.token);
            }
            ServerMessage::Table(snapshot) => {
                self.table = Some(Table::new(*snapshot, &self.name, received, self.table.take()));
            }
            ServerMessage::NoTable => (self.table, self.told_of) = (None, None),
            ServerMessage::Invited { name, mark, table, game, key } => {
                events.push(Event::Invited { name, mark, table, game, key });
            }
            ServerMessage::Seats { .. }
            | ServerMessage::Details(_)
            | ServerMessage::Clock { .. }
            | ServerMessage::Step(_)
            | ServerMessage::Said(Said { table: Some(_), .. }) => {
                if let Some(table) = &mut self.table {
                    table.handle_message(message, &self.name, received);
                }
            }
            _ => self.room.apply_message(message, received),
        }
        if let Some(table) = &mut self.table
            && let Some(round) = table.finished_round()
            && self.told_of.replace(round) != Some(round)
        {
            table.reconcile(true);
            events.push(Event::Finished(Box::new(table.clone())));
        }
    }
}
