//! A slow, uneven line to a server on this machine.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

/// An address that passes one connection on to `server`, 150 ms late each way, give or take 40.
pub fn slow_line(server: SocketAddr) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    spawn(move || {
        let (near, far) = (listener.accept().unwrap().0, TcpStream::connect(server).unwrap());
        pass_on(near.try_clone().unwrap(), far.try_clone().unwrap());
        pass_on(far, near);
    });
    address
}

fn pass_on(mut from: TcpStream, mut to: TcpStream) {
    let (post, letters) = mpsc::channel();
    to.set_nodelay(true).unwrap();
    spawn(move || {
        let mut buffer = [0; 4096];
        for jitter in [0, 70, 20, 80, 40, 10, 60].into_iter().cycle() {
            let Ok(length @ 1..) = from.read(&mut buffer) else { return };
            let due = Instant::now() + Duration::from_millis(110 + jitter);
            let _ = post.send((due, buffer[..length].to_vec()));
        }
    });
    spawn(move || {
        for (due, bytes) in letters {
            sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
