//! Which web pages may open a WebSocket. A browser lets any page try, from inside its user's network.

use std::net::IpAddr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};

/// Whether the request is from no page at all, from the room's own, or from an allowed one.
pub fn may_join(headers: &HeaderMap, allowed: &[String]) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let Some(page) = origin.to_str().ok().and_then(Page::read) else { return false };
    let asked_for = headers.get(HOST).and_then(|host| host.to_str().ok());
    let own = asked_for.and_then(|host| Page::read(&format!("{}://{host}", page.scheme)));
    own.as_ref() == Some(&page) && !page.has_a_strangers_name()
        || allowed.iter().any(|it| page.is_named_by(it))
}

#[derive(PartialEq)]
struct Page {
    scheme: String,
    host: String,
    port: u16,
}

impl Page {
    fn read(text: &str) -> Option<Self> {
        let uri: Uri = text.trim().to_lowercase().parse().ok()?;
        let (scheme, host) = (uri.scheme_str()?.to_owned(), uri.host()?.to_owned());
        let port = uri.port_u16().unwrap_or(if scheme == "https" { 443 } else { 80 });
        Some(Self { scheme, host, port })
    }

    /// An owner may give a whole link, or leave the scheme out.
    fn is_named_by(&self, text: &str) -> bool {
        let scheme =
            if text.contains("://") { String::new() } else { format!("{}://", self.scheme) };
        Self::read(&(scheme + text.trim())).as_ref() == Some(self)
    }

    /// Whoever owns a public name can point it at the room, after a browser has loaded their page.
    fn has_a_strangers_name(&self) -> bool {
        let is_address = self.host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        !(is_address || self.host == "localhost" || self.host.ends_with(".local"))
    }
}
