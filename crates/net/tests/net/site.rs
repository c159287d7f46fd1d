//! The site that a room serves, and the pages that may join it.

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::json;
use tempfile::TempDir;

use crate::raw::Raw;
use crate::{server, server_with};

/// The head and the body of the answer, with the head in lower case.
fn ask(at: SocketAddr, path: &str, headers: &str) -> (String, String) {
    let mut stream = TcpStream::connect(at).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.to_lowercase(), body.to_owned())
}

#[test]
fn the_site_is_compressed_and_cached_and_nothing_beside_it_is_served() {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("web");
    fs::create_dir_all(site.join("app-1-2")).unwrap();
    let files =
        [("index.html", "page"), ("app-1-2/a.wasm", "plain"), ("app-1-2/a.wasm.gz", "packed")];
    files.iter().for_each(|(name, text)| fs::write(site.join(name), text).unwrap());
    fs::write(folder.path().join("server.sqlite"), "tokens").unwrap();
    let server = server_with(|config| config.web_dir = Some(site));
    let get = |path, headers: &str| ask(server.address(), path, headers);

    let (head, body) = get("/?name=Ann", "");
    assert!(body == "page" && head.contains("cache-control: no-cache"), "{head}");
    let tag = head.lines().find_map(|it| it.strip_prefix("etag: ")).unwrap();
    assert!(get("/", &format!("If-None-Match: {tag}\r\n")).0.contains(" 304 "));
    let (head, body) = get("/app-1-2/a.wasm", "Accept-Encoding: gzip, deflate\r\n");
    for line in ["content-encoding: gzip", "immutable", "application/wasm"] {
        assert!(body == "packed" && head.contains(line), "{head}");
    }
    assert_eq!(get("/app-1-2/a.wasm", "").1, "plain");
    for path in ["/app-1-2/b.wasm", "/../server.sqlite", "/%2e%2e/server.sqlite"] {
        let (head, _) = get(path, "");
        assert!(head.contains(" 404 ") && head.contains("no-cache"), "{path}: {head}");
    }
    assert_eq!(get("/health", "").1, "ok\n");
}

#[test]
fn with_no_site_the_page_says_how_to_get_one() {
    let empty = TempDir::new().unwrap();
    for server in [server(), server_with(|config| config.web_dir = Some(empty.path().into()))] {
        let (head, body) = ask(server.address(), "/", "");
        assert!(head.contains(" 200 ") && body.contains("scripts/web") && body.contains("网页版"));
    }
}

#[test]
fn only_the_rooms_own_page_and_the_allowed_ones_may_join() {
    let allowed = ["https://Tea.example.org/room/", "friends.example:8000"];
    let server = server_with(|config| config.allowed_origins = allowed.map(String::from).into());
    for (host, origin, status) in [
        ("evil.example:7878", None, "101"),
        ("192.168.1.5:7878", Some("http://192.168.1.5:7878"), "101"),
        ("[::1]:7878", Some("http://[::1]:7878"), "101"),
        ("localhost", Some("http://localhost"), "101"),
        ("Anns-laptop.local:7878", Some("http://anns-laptop.local:7878"), "101"),
        ("127.0.0.1:7878", Some("https://tea.example.org"), "101"),
        ("127.0.0.1:7878", Some("http://friends.example:8000"), "101"),
        ("127.0.0.1:7878", Some("http://tea.example.org"), "403"),
        ("127.0.0.1:7878", Some("https://tea.example.org.evil.example"), "403"),
        ("192.168.1.5:7878", Some("http://192.168.1.5:8000"), "403"),
        ("192.168.1.5:7878", Some("http://evil.example"), "403"),
        ("192.168.1.5:7878", Some("null"), "403"),
        // A stranger's name that has been pointed at the room.
        ("evil.example:7878", Some("http://evil.example:7878"), "403"),
    ] {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        let page = origin.map(|it| format!("Origin: {it}\r\n")).unwrap_or_default();
        let upgrade = "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13";
        let key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
        write!(stream, "GET /ws HTTP/1.1\r\nHost: {host}\r\n{page}{upgrade}\r\n{key}\r\n\r\n")
            .unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        assert_eq!(String::from_utf8_lossy(&start[9..]), status, "{origin:?} at {host}");
    }
}

#[test]
fn a_browsers_ping_is_acknowledged() {
    let server = server();
    let mut raw = Raw::enter(server.address(), "Ann");
    raw.send(json!({"type": "ping", "seq": 0}));
    assert_eq!(raw.expect("ack")["seq"], 0);
}
