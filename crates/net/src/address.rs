//! Where a server is, as people type it.

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

/// The port of a server whose address names none.
pub const DEFAULT_PORT: u16 = 7878;
const TLS_PORT: u16 = 443;

/// A server's address: `host`, `host:port`, or a `ws`, `wss`, `http` or `https` URL.
///
/// Reading skips spaces and takes full-width characters. Without a port, `wss` and `https` mean
/// 443, and everything else [`DEFAULT_PORT`].
///
/// ```
/// let address: teahouse_net::Address = " 192。168。1。5： 9000 ".parse()?;
/// assert_eq!(address.to_string(), "192.168.1.5:9000");
/// # Ok::<(), teahouse_net::AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    tls: bool,
    /// An IPv6 address keeps its brackets.
    host: String,
    port: u16,
    /// What a reverse proxy puts before `/ws`.
    prefix: String,
}

/// Why some text is not an [`Address`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AddressError {
    /// There is no host.
    #[error("the address is empty")]
    Empty,
    /// What stands before `://` is not known.
    #[error("{0:?} is not ws, wss, http or https")]
    Scheme(String),
    /// The host is neither a name nor an IP address.
    #[error("{0:?} is not a host name or an IP address")]
    Host(String),
    /// The port is not a number in range.
    #[error("{0:?} is not a port from 1 to 65535")]
    Port(String),
    /// The path has more than letters, digits and `/-._~`.
    #[error("{0:?} is not the path of a server")]
    Path(String),
    /// A part of an [`Invitation`](crate::Invitation) after its address is cut short or changed.
    #[error("the link is damaged at {0:?}")]
    Link(String),
}

impl Address {
    pub(crate) fn url(&self) -> String {
        let scheme = if self.tls { "wss" } else { "ws" };
        format!("{scheme}://{}:{}{}/ws", self.host, self.port, self.prefix)
    }

    /// The room's page. `http` always has its port, because here none would not mean 80.
    pub(crate) fn page(&self) -> String {
        let Self { tls, host, port, prefix } = self;
        match (tls, *port) {
            (true, TLS_PORT) => format!("https://{host}{prefix}/"),
            (true, _) => format!("https://{host}:{port}{prefix}/"),
            (false, _) => format!("http://{host}:{port}{prefix}/"),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn is_tls(&self) -> bool {
        self.tls
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        let host = match socket {
            SocketAddr::V4(socket) => socket.ip().to_string(),
            SocketAddr::V6(socket) => format!("[{}]", socket.ip()),
        };
        Self { tls: false, host, port: socket.port(), prefix: String::new() }
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(typed: &str) -> Result<Self, AddressError> {
        let text = typed.nfkc().filter(|symbol| !symbol.is_whitespace()).collect::<String>();
        let text = text.replace('。', ".").replace('【', "[").replace('】', "]");
        let (scheme, rest) = text.split_once("://").unwrap_or(("ws", &text));
        let tls = match scheme.to_ascii_lowercase().as_str() {
            "ws" | "http" => false,
            "wss" | "https" => true,
            _ => return Err(AddressError::Scheme(scheme.to_owned())),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if ipv6(authority).is_none() => (host, Some(read_port(port)?)),
            _ => (authority, None),
        };
        let port = port.unwrap_or(if tls { TLS_PORT } else { DEFAULT_PORT });
        Ok(Self { tls, host: read_host(host)?, port, prefix: read_prefix(path)? })
    }
}

fn ipv6(text: &str) -> Option<Ipv6Addr> {
    let bracketed = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    bracketed.unwrap_or(text).parse().ok()
}

fn read_host(text: &str) -> Result<String, AddressError> {
    let is_label = |label: &str| (1..64).contains(&label.len()) && is_made_of(label, "-_");
    let is_numeric = text.chars().all(|symbol| symbol.is_ascii_digit() || symbol == '.');
    let is_name = !is_numeric && text.len() < 254 && text.split_terminator('.').all(is_label);
    match ipv6(text) {
        Some(ip) => Ok(format!("[{ip}]")),
        None if text.is_empty() => Err(AddressError::Empty),
        None if is_name || text.parse::<Ipv4Addr>().is_ok() => Ok(text.to_ascii_lowercase()),
        None => Err(AddressError::Host(text.to_owned())),
    }
}

fn read_port(text: &str) -> Result<u16, AddressError> {
    text.parse().ok().filter(|&port| port != 0).ok_or_else(|| AddressError::Port(text.to_owned()))
}

fn read_prefix(path: &str) -> Result<String, AddressError> {
    if !is_made_of(path, "/-._~") {
        return Err(AddressError::Path(path.to_owned()));
    }
    let mut parts: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
    while parts.pop_if(|part| *part == "ws").is_some() {}
    Ok(parts.iter().flat_map(|part| ["/", part]).collect())
}

fn is_made_of(text: &str, marks: &str) -> bool {
    text.chars().all(|symbol| symbol.is_ascii_alphanumeric() || marks.contains(symbol))
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { tls, host, port, prefix } = self;
        match (tls, *port) {
            (true, TLS_PORT) => write!(f, "wss://{host}{prefix}"),
            (true, _) => write!(f, "wss://{host}:{port}{prefix}"),
            (false, _) => write!(f, "{host}:{port}{prefix}"),
        }
    }
}
