//! The client's thread: connects, keeps the connection alive, and connects again.

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use tokio::select;
use tokio::sync::mpsc::UnboundedReceiver;
use web_time::Instant;

use super::outgoing::{Next, Outgoing};
use super::socket::{Socket, sleep};
use super::{Event, Failure, Status};
use crate::Address;
use crate::protocol::{Hello, Refusal, Request, RoomNews, ServerMessage, SessionMessage, to_json};

const HEARTBEAT: Duration = Duration::from_secs(3);
/// How long connecting, a write or the server's silence may last.
const TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);

/// What the connection's thread tells the `Client`. Each message comes with the time it arrived.
#[derive(Debug)]
pub(super) enum Report {
    /// Every message from `welcome` to `ready` in one report, so that the mirror is never half
    /// built.
    CaughtUp(Vec<(ServerMessage, Instant)>),
    ServerMessage(ServerMessage, Instant),
    Answered(usize),
    Event(Event),
    Status(Status),
}

/// Why a connection ended.
enum End {
    Goodbye,
    Failed(Failure),
}

impl From<Failure> for End {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub(super) struct Connection {
    address: Address,
    hello: Hello,
    requests: UnboundedReceiver<Request>,
    report: Box<dyn Fn(Report) + Send>,
    outgoing: Outgoing,
    has_been_online: bool,
    retry: Duration,
}

impl Connection {
    pub fn new(
        address: Address,
        hello: Hello,
        requests: UnboundedReceiver<Request>,
        report: impl Fn(Report) + Send + 'static,
    ) -> Self {
        let (report, outgoing) = (Box::new(report), Outgoing::new());
        Self {
            address,
            hello,
            requests,
            report,
            outgoing,
            has_been_online: false,
            retry: FIRST_RETRY,
        }
    }

    pub async fn run(mut self) {
        if let End::Failed(failure) = self.stay_connected().await {
            (self.report)(Report::Status(Status::Failed(failure)));
        }
    }

    async fn stay_connected(&mut self) -> End {
        loop {
            let Err(end) = self.run_connection().await;
            let may_retry = matches!(&end, End::Failed(failure) if is_temporary(failure));
            if !(may_retry && self.has_been_online) {
                return end;
            }
            (self.report)(Report::Status(Status::Reconnecting));
            // A random delay keeps all clients from reconnecting to a restarted server at the same
            // moment.
            sleep(self.retry.mul_f64(rand::random_range(0.5..1.0))).await;
            self.retry = SLOWEST_RETRY.min(self.retry * 2);
            if self.requests.is_closed() {
                return End::Goodbye;
            }
        }
    }

    async fn run_connection(&mut self) -> Result<Infallible, End> {
        let mut socket = self.open().await?;
        self.catch_up(&mut socket).await?;
        let mut heartbeat = pin!(sleep(HEARTBEAT));
        // Counted and not timed, because a hidden page's timers may come a minute late.
        let mut unanswered_pings = 0;
        loop {
            let pause = self.flush(&mut socket).await?;
            select! {
                biased;
                request = self.requests.recv() => match request {
                    Some(request) => self.queue(request),
                    None => return Err(say_goodbye(socket).await),
                },
                message = receive(&mut socket) => {
                    unanswered_pings = 0;
                    if let Some(message) = message? {
                        self.handle_message(message)?;
                    }
                }
                () = async { sleep(pause.unwrap_or_default()).await }, if pause.is_some() => {}
                () = &mut heartbeat => {
                    heartbeat.set(sleep(HEARTBEAT));
                    unanswered_pings += 1;
                    if HEARTBEAT * unanswered_pings > TIMEOUT {
                        return Err(Failure::unreachable("the server has gone silent").into());
                    }
                    with_timeout(socket.ping()).await?;
                }
            }
        }
    }

    async fn open(&self) -> Result<Socket, Failure> {
        let mut socket = with_timeout(Socket::open(&self.address)).await?;
        with_timeout(socket.send(to_json(&SessionMessage::Hello(&self.hello)))).await?;
        Ok(socket)
    }

    async fn catch_up(&mut self, socket: &mut Socket) -> Result<(), Failure> {
        let mut all = Vec::new();
        loop {
            match with_timeout(receive(socket)).await? {
                Some(ServerMessage::Ready) => break,
                Some(ServerMessage::Error { refusal, .. }) => {
                    return Err(Failure::Refused(refusal));
                }
                Some(message) => all.push((message, Instant::now())),
                None => {}
            }
        }
        all.iter().for_each(|(message, _)| self.keep_key(message));
        let Some((ServerMessage::Welcome(welcome), _)) = all.first() else {
            return Err(Failure::unreachable("the server sent no welcome"));
        };
        let earlier_token = self.hello.token.replace(welcome.token.clone());
        let forgotten = self.has_been_online && earlier_token != self.hello.token;
        let answered = self.outgoing.resume(welcome.seq, forgotten);
        if forgotten {
            (self.report)(Report::ServerMessage(ServerMessage::NoTable, Instant::now()));
            (self.report)(Report::Event(Event::Forgotten));
        }
        (self.report)(Report::CaughtUp(all));
        (self.report)(Report::Answered(answered));
        self.has_been_online = true;
        self.retry = FIRST_RETRY;
        Ok(())
    }

    /// Keeps the room's latest key, which lets this person back in after a long absence. The
    /// owner's key is better still.
    fn keep_key(&mut self, message: &ServerMessage) {
        if let ServerMessage::Room(RoomNews { key: key @ Some(_), owner: false, .. }) = message {
            self.hello.key.clone_from(key);
        }
    }

    fn queue(&mut self, request: Request) {
        match Outgoing::check(&request) {
            // It is now part of an earlier request, so it gets no answer of its own.
            Ok(()) if self.outgoing.try_merge(&request) => self.answer(vec![request], None),
            Ok(()) => self.outgoing.push(request),
            Err(refusal) => self.answer(vec![request], Some(refusal)),
        }
    }

    /// Sends what the rate limit allows, and returns how long to wait before sending more.
    async fn flush(&mut self, socket: &mut Socket) -> Result<Option<Duration>, Failure> {
        loop {
            match self.outgoing.next() {
                Next::Message(json) => with_timeout(socket.send(json)).await?,
                Next::Wait(pause) => return Ok(Some(pause)),
                Next::Nothing => return Ok(None),
            }
        }
    }

    fn handle_message(&mut self, message: ServerMessage) -> Result<(), Failure> {
        let (seq, refusal) = match message {
            // The answer to a browser's ping.
            ServerMessage::Ack { seq: 0 } => return Ok(()),
            ServerMessage::Ack { seq } => (seq, None),
            ServerMessage::Error { refusal, seq: Some(seq), .. } => (seq, Some(refusal)),
            ServerMessage::Error { refusal, seq: None, .. } => {
                return Err(Failure::Refused(refusal));
            }
            message => {
                self.keep_key(&message);
                (self.report)(Report::ServerMessage(message, Instant::now()));
                return Ok(());
            }
        };
        let requests = self.outgoing.answer(seq);
        self.answer(requests, refusal);
        Ok(())
    }

    /// Reports requests as answered, the last of them perhaps with a refusal.
    fn answer(&self, mut requests: Vec<Request>, refusal: Option<Refusal>) {
        let count = requests.len();
        if let (Some(request), Some(refusal)) = (requests.pop(), refusal) {
            (self.report)(Report::Event(Event::Refused { request, refusal }));
        }
        (self.report)(Report::Answered(count));
    }
}

/// Whether trying again later could help.
fn is_temporary(failure: &Failure) -> bool {
    use Refusal::{HelloTooLate, RoomFull, TooFast, TooManyConnections, TooSlow};
    match failure {
        Failure::Unreachable(_) => true,
        Failure::Refused(refusal) => matches!(
            refusal,
            HelloTooLate { .. }
                | RoomFull { .. }
                | TooFast { .. }
                | TooManyConnections { .. }
                | TooSlow
        ),
    }
}

/// The next message, or `None` for one that only shows that the server is alive: a pong, or a
/// message that this version does not know.
async fn receive(socket: &mut Socket) -> Result<Option<ServerMessage>, Failure> {
    Ok(socket.receive().await?.and_then(|json| serde_json::from_str(json.as_ref()).ok()))
}

async fn say_goodbye(mut socket: Socket) -> End {
    let _ = with_timeout(async {
        socket.send(to_json(&SessionMessage::Bye)).await?;
        // Closing with messages unread would reset the connection, and could lose the goodbye.
        while socket.receive().await.is_ok() {}
        Ok(())
    })
    .await;
    End::Goodbye
}

async fn with_timeout<T>(work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    select! {
        biased;
        result = work => result,
        () = async { sleep(TIMEOUT).await } => Err(Failure::unreachable("no answer")),
    }
}
