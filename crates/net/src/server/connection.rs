//! One WebSocket, from its hello to its end.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::select;
use tokio::sync::mpsc::Sender;
use tokio::sync::{Mutex, Semaphore};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::admission::{Admission, Origin};
use super::broadcaster::encode;
use super::input::{Input, Queued};
use super::limiter::Limiter;
use super::listener::{Listener, Peer};
use super::outbox::Outbox;
use super::stalls::Stalls;
use crate::limits::{HELLO_TIMEOUT, IDLE_TIMEOUT, MESSAGE_BYTES, MESSAGES, Rate};
use crate::pacer::Pacer;
use crate::protocol::{Hello, Incoming, Refusal, ServerMessage};

const HEARTBEAT: Duration = Duration::from_secs(15);
/// How long a client gets to read the reason before its connection is closed.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// How many costly requests may wait for the room at once, ahead of somebody's move.
const COSTLY_AT_ONCE: usize = 4;
/// All recaps together take about 150 MB a second at most, which leaves the machine time for games.
const TIME_FOR_A_PART: Duration = Duration::from_micros(160);
const PARTS_AT_ONCE: u32 = 12;

type Sink = SplitSink<WebSocket, Message>;

struct Shared {
    admission: Admission,
    to_room: Sender<Queued>,
    stalls: Arc<Stalls>,
    costly: Arc<Semaphore>,
    /// Held for a turn of the scheduler before each part of a recap is written, so that other
    /// messages wait for one part at most, however many recaps are on their way.
    next_part: Mutex<Pacer>,
}

/// Why a connection ends.
enum End {
    Bye,
    Disconnected,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub async fn serve(
    listener: Listener,
    site: Router,
    admission: Admission,
    to_room: Sender<Queued>,
    stalls: Arc<Stalls>,
) {
    let costly = Arc::new(Semaphore::new(COSTLY_AT_ONCE));
    let mut parts = Pacer::new(Rate { count: PARTS_AT_ONCE, seconds: 0 }, Instant::now().into());
    parts.period = TIME_FOR_A_PART;
    let next_part = Mutex::new(parts);
    let routes = Router::new()
        .route("/health", get(async || "ok\n"))
        .route("/ws", get(upgrade))
        .with_state(Arc::new(Shared { admission, to_room, stalls, costly, next_part }))
        .fallback_service(site);
    // It never returns: axum waits out a failure to accept.
    let _ = axum::serve(listener, routes.into_make_service_with_connect_info::<Peer>()).await;
}

async fn upgrade(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<Peer>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    if !shared.admission.allows_page(&headers) {
        let why = "This page may not join. The room's owner can allow it with --allow-origin.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let origin = shared.admission.origin(peer.ip, &headers);
    // The default buffers take 256 KB for each connection.
    (request.read_buffer_size(1 << 10).write_buffer_size(8 << 10))
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .on_upgrade(async move |socket| {
            peer.upgraded();
            let (mut sink, stream) = socket.split();
            let mut reader =
                Reader { stream, rate_limit: MESSAGES.limiter(), stalls: shared.stalls.clone() };
            let Err(end) = shared.run_connection(origin, &mut reader, &mut sink).await;
            let _ = timeout(CLOSE_TIMEOUT, close(end, reader, sink)).await;
        })
}

impl Shared {
    async fn run_connection(
        &self,
        origin: Origin,
        reader: &mut Reader,
        sink: &mut Sink,
    ) -> Result<Infallible, End> {
        let _permit = self.admission.admit(origin)?;
        let too_late = Refusal::HelloTooLate { limit: HELLO_TIMEOUT.as_secs() };
        let first = timeout(HELLO_TIMEOUT, reader.next()).await.map_err(|_| too_late)??;
        let hello = Box::new(Hello::read(first?.as_str())?);

        let outbox = Outbox::new();
        let connection = outbox.id;
        self.send_to_room(Input::Hello { outbox: outbox.clone(), origin, hello }).await?;
        let end = select! {
            Err(end) = self.forward_requests(reader, connection) => end,
            _ = write(sink, &outbox, &self.next_part) => End::Disconnected,
            refusal = outbox.closed() => refusal.map_or(End::Disconnected, End::Refused),
        };
        self.send_to_room(Input::Disconnected { connection, said_bye: matches!(end, End::Bye) })
            .await?;
        Err(end)
    }

    async fn forward_requests(
        &self,
        reader: &mut Reader,
        connection: u64,
    ) -> Result<Infallible, End> {
        loop {
            let (seq, request) = match reader.next().await?.map(|text| Incoming::read(&text)) {
                Ok(Incoming::Request { seq, request }) => (seq, request),
                Ok(Incoming::Bye) => return Err(End::Bye),
                Err(refusal) => (None, Err(refusal)),
            };
            self.send_to_room(Input::Request { connection, seq, request }).await?;
        }
    }

    async fn send_to_room(&self, input: Input) -> Result<(), End> {
        let permit =
            if input.is_costly() { self.costly.clone().acquire_owned().await.ok() } else { None };
        self.to_room.send((input, permit)).await.map_err(|_| End::Disconnected)
    }
}

struct Reader {
    stream: SplitStream<WebSocket>,
    rate_limit: Limiter,
    stalls: Arc<Stalls>,
}

impl Reader {
    /// The next message: its text, or the refusal of one that is not text.
    async fn next(&mut self) -> Result<Result<Utf8Bytes, Refusal>, End> {
        loop {
            let frame = timeout(IDLE_TIMEOUT, self.stream.next())
                .await
                .ok()
                .flatten()
                .ok_or(End::Disconnected)?;
            if !self.stalls.is_catching_up(Instant::now().into()) {
                self.rate_limit.check().map_err(|_| Refusal::too_fast(MESSAGES))?;
            }
            match frame.map_err(read_failure)? {
                Message::Text(text) => return Ok(Ok(text)),
                Message::Binary(_) => return Ok(Err(Refusal::malformed("it is not text"))),
                Message::Close(_) => return Err(End::Disconnected),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }
}

fn read_failure(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => {
            Refusal::MessageTooBig { limit: MESSAGE_BYTES }.into()
        }
        Some(error @ tungstenite::Error::Utf8(_)) => Refusal::malformed(error).into(),
        _ => End::Disconnected,
    }
}

async fn write(
    sink: &mut Sink,
    outbox: &Outbox,
    next_part: &Mutex<Pacer>,
) -> Result<(), axum::Error> {
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    let ping = || Message::Ping(Vec::new().into());
    loop {
        let is_ping_due = select! {
            () = outbox.filled() => false,
            _ = heartbeat.tick() => true,
        };
        for message in outbox.take() {
            if message.is_part {
                // On a slow line the parts can take longer than a client may be silent.
                if heartbeat.tick().now_or_never().is_some() {
                    sink.feed(ping()).await?;
                }
                let mut pacer = next_part.lock().await;
                while let Err(wait) = pacer.take(Instant::now().into()) {
                    sleep(wait).await;
                }
                tokio::task::yield_now().await;
            }
            sink.feed(Message::Text(message.text)).await?;
        }
        if is_ping_due {
            sink.feed(ping()).await?;
        }
        sink.flush().await?;
    }
}

async fn close(end: End, mut reader: Reader, mut sink: Sink) -> Result<(), axum::Error> {
    let End::Refused(refusal) = end else { return sink.close().await };
    let is_unreadable = matches!(refusal, Refusal::MessageTooBig { .. });
    sink.send(Message::Text(encode(&ServerMessage::error(refusal, None)))).await?;
    sink.close().await?;
    // Dropping a socket with input unread resets it, which may wipe the error before it is read.
    if is_unreadable {
        sleep(CLOSE_TIMEOUT).await;
    }
    while let Some(Ok(_)) = reader.stream.next().await {}
    Ok(())
}
