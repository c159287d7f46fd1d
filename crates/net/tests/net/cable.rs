//! A loopback relay that can delay or lose traffic, be cut, and lead to a restarted server.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::ops::Range;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

pub struct Cable {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    server: Option<SocketAddr>,
    sockets: Vec<TcpStream>,
    /// The sockets before this index lose what the server sends.
    deaf: usize,
    delay_ms: Option<Range<u64>>,
}

impl Cable {
    pub fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        cable.plug(server);
        let state = Arc::downgrade(&cable.state);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Some(state) = state.upgrade() else { return };
                relay(client, &state);
            }
        });
        cable
    }

    /// On new connections, everything takes some time from this range, each way and in order.
    pub fn delay(&self, milliseconds: Range<u64>) {
        self.state.lock().unwrap().delay_ms = Some(milliseconds);
    }

    pub fn plug(&self, server: SocketAddr) {
        self.state.lock().unwrap().server = Some(server);
    }

    /// Ends every connection, and turns new ones away.
    pub fn unplug(&self) {
        let mut state = self.state.lock().unwrap();
        state.server = None;
        state.deaf = 0;
        for socket in state.sockets.drain(..) {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }

    pub fn cut(&self) {
        let server = self.state.lock().unwrap().server.unwrap();
        self.unplug();
        self.plug(server);
    }

    /// On the present connections, requests still arrive but nothing comes back.
    pub fn deafen(&self) {
        let mut state = self.state.lock().unwrap();
        state.deaf = state.sockets.len();
    }
}

impl Drop for Cable {
    fn drop(&mut self) {
        self.unplug();
    }
}

fn relay(client: TcpStream, shared: &Arc<Mutex<State>>) -> Option<()> {
    let mut state = shared.lock().unwrap();
    let server = TcpStream::connect(state.server?).ok()?;
    let index = state.sockets.len();
    let copy = |socket: &TcpStream| socket.try_clone().unwrap();
    state.sockets.extend([copy(&client), copy(&server)]);
    pump(copy(&client), copy(&server), state.delay_ms.clone(), || false);
    let shared = shared.clone();
    pump(server, client, state.delay_ms.clone(), move || index < shared.lock().unwrap().deaf);
    Some(())
}

fn pump(
    mut from: TcpStream,
    mut to: TcpStream,
    delay_ms: Option<Range<u64>>,
    is_lost: impl Fn() -> bool + Send + 'static,
) {
    let _ = to.set_nodelay(true);
    let (wire, far_end) = mpsc::sync_channel(256);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer)
            && let delay = Duration::from_millis(delay_ms.clone().map_or(0, rand::random_range))
            && (is_lost() || wire.send((Instant::now() + delay, buffer[..count].to_vec())).is_ok())
        {
        }
    });
    thread::spawn(move || {
        let _ = far_end.iter().try_for_each(|(due, bytes)| {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)
        });
        let _ = to.shutdown(Shutdown::Write);
    });
}
