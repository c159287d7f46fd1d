//! A [`Client`] that a test can wait for.

use std::net::SocketAddr;
use std::ops::{Deref, DerefMut};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use teahouse_net::{
    Client, Credentials, Event, Failure, Game, Junqi, LineKind, Play, Race, Refusal, Request,
    Siguo, State, Status, Versus,
};
use teahouse_rules::junqi::Rules;

pub const PATIENCE: Duration = Duration::from_secs(40);

pub struct Guest {
    client: Client,
    woken: Receiver<()>,
    pub events: Vec<Event>,
}

impl Guest {
    /// Returns once the server has said yes or no.
    pub fn knock(at: SocketAddr, name: &str, password: Option<&str>, token: Option<&str>) -> Self {
        Self::start(|wake| Client::connect(at.into(), name, password, token, wake))
    }

    /// As `knock`, with all that the protocol offers.
    pub fn show(at: SocketAddr, credentials: Credentials) -> Self {
        Self::start(|wake| Client::enter(at.into(), credentials, wake))
    }

    /// Comes in with all that the protocol offers, from a device named after the person.
    pub fn modern(at: SocketAddr, name: &str) -> Self {
        let guest = Self::show(at, on_device(name, name));
        assert_eq!(*guest.status(), Status::Online);
        guest
    }

    fn start(connect: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> Client) -> Self {
        let (wake, woken) = mpsc::channel();
        let client = connect(Box::new(move || {
            let _ = wake.send(());
        }));
        let mut guest = Self { client, woken, events: Vec::new() };
        guest.until(|guest| *guest.status() != Status::Connecting);
        guest
    }

    pub fn enter(at: SocketAddr, name: &str) -> Self {
        let guest = Self::knock(at, name, None, None);
        assert_eq!(*guest.status(), Status::Online);
        guest
    }

    /// Polls only when woken, as the app does.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            let woken = self.woken.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            self.events.extend(self.client.poll());
            assert!(woken.is_ok() || done(self), "waited in vain: {:?}", self.client);
        }
    }

    /// Sends a request and waits for the answer.
    #[track_caller]
    pub fn ask(&mut self, request: impl Into<Request>) -> Result<(), Refusal> {
        let earlier = self.events.len();
        self.send(request);
        self.until(|guest| guest.unanswered() == 0);
        refusals(&self.events[earlier..]).pop().map_or(Ok(()), Err)
    }

    pub fn say(&mut self, text: &str) -> Result<(), Refusal> {
        self.ask(Request::Say { text: text.into() })
    }

    pub fn failure(&self) -> Option<&Refusal> {
        match self.status() {
            Status::Failed(Failure::Refused(refusal)) => Some(refusal),
            _ => None,
        }
    }

    /// What was said in the room, without the notices.
    pub fn heard(&self) -> Vec<&str> {
        let texts = self.room().chat.iter().filter_map(|line| match &line.kind {
            LineKind::Said(text) => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    pub fn state(&self) -> Option<&State> {
        self.table()?.state.as_ref()
    }

    pub fn junqi(&self) -> &Junqi {
        let Some(State::Junqi(junqi)) = self.state() else { panic!("no Junqi here") };
        junqi
    }

    pub fn race(&self) -> &Race {
        let Some(State::Race(race)) = self.state() else { panic!("no race here") };
        race
    }

    pub fn versus(&self) -> &Versus {
        let Some(State::Versus(versus)) = self.state() else { panic!("no versus here") };
        versus
    }

    pub fn siguo(&self) -> &Siguo {
        let Some(State::Siguo(siguo)) = self.state() else { panic!("no Junqi with layouts here") };
        siguo
    }

    pub fn until_over(&mut self) {
        self.until(|guest| guest.state().is_some_and(State::is_over));
    }

    /// A legal Junqi action that varies with the position.
    pub fn some_action(&self) -> Play {
        let view = &self.junqi().view;
        let actions = view.legal_actions();
        Play::Junqi(actions[view.plies() as usize * 7919 % actions.len()])
    }
}

impl Deref for Guest {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl DerefMut for Guest {
    fn deref_mut(&mut self) -> &mut Client {
        &mut self.client
    }
}

pub fn on_device(name: &str, device: &str) -> Credentials {
    let mut credentials = Credentials::new(name);
    credentials.device = Some(device.into());
    credentials
}

pub fn with_key(name: &str, key: &str) -> Credentials {
    let mut credentials = on_device(name, name);
    credentials.key = Some(key.into());
    credentials
}

/// As `pair`, with all that the protocol offers.
pub fn modern_pair(at: SocketAddr, game: Game) -> [Guest; 2] {
    let mut pair = ["Ann", "Bo"].map(|name| Guest::modern(at, name));
    pair[0].ask(Request::Create { game }).unwrap();
    let table = pair[0].table().unwrap().id;
    pair[1].ask(Request::Join { table }).unwrap();
    pair.iter_mut().for_each(|guest| guest.ask(Request::Ready { ready: true }).unwrap());
    pair.iter_mut().for_each(|guest| guest.until(|guest| guest.state().is_some()));
    pair
}

pub fn refusals(events: &[Event]) -> Vec<Refusal> {
    let refusals = events.iter().filter_map(|event| match event {
        Event::Refused { refusal, .. } => Some(refusal.clone()),
        _ => None,
    });
    refusals.collect()
}

pub fn plain_junqi() -> Game {
    Game::junqi(Rules::standard(), None)
}

/// Ann and Bo, in that order of seats, in a round that has begun.
pub fn pair(at: SocketAddr, game: Game) -> [Guest; 2] {
    let (mut ann, mut bo) = (Guest::enter(at, "Ann"), Guest::enter(at, "Bo"));
    ann.ask(Request::Create { game }).unwrap();
    bo.ask(Request::Join { table: ann.table().unwrap().id }).unwrap();
    if game.capacity() > 2 {
        ann.ask(Request::Start).unwrap();
    }
    let mut pair = [ann, bo];
    pair.iter_mut().for_each(|guest| guest.until(|guest| guest.state().is_some()));
    pair
}

/// The seat to move in a game of Junqi.
pub fn mover(pair: &[Guest; 2]) -> usize {
    pair[0].junqi().view.to_move().index()
}

/// Plays one action of Junqi, and waits until both have seen it.
pub fn play_a_ply(pair: &mut [Guest; 2]) {
    let mover = &mut pair[mover(pair)];
    let plies = mover.junqi().view.plies() + 1;
    let action = mover.some_action();
    mover.send(action);
    until_plies(pair, plies);
}

pub fn until_plies(pair: &mut [Guest; 2], plies: u32) {
    for guest in pair {
        guest.until(|guest| guest.junqi().view.plies() == plies && guest.unanswered() == 0);
    }
}
