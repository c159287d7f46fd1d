//! `serve`: the chat and game server, for a machine with no screen.

mod folder;
pub mod nearby;
pub mod room;

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use teahouse_net::limits::NAME_CHARS;
use teahouse_net::{Address, AddressError, Config, DEFAULT_PORT, Invitation, Server};

use crate::failure::Failure;
use folder::Folder;

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen: HOST:PORT, a host or a port. 0.0.0.0 is every interface
    #[arg(long, value_name = "ADDR", default_value_t = loopback(DEFAULT_PORT), value_parser = read_listen)]
    listen: SocketAddr,
    #[command(flatten)]
    folder: Folder,
    /// What people must know to come in. The room stays locked until it is given an empty one
    #[arg(long, env = "TEAHOUSE_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    /// The most connections, and the most tables, for one network address [default: 32]
    #[arg(long, value_name = "N")]
    max_per_address: Option<NonZeroUsize>,
    /// Take each client's address from X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// The site to serve at / [default: `web` beside this program, or in the user's Teahouse folder]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Let this page join from a browser, such as https://tea.example.org. May be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = read_origin)]
    allow_origin: Vec<String>,
    /// Where friends reach the room, such as https://tea.example.org: for invitations, and a page that may join
    #[arg(long, value_name = "URL", env = "TEAHOUSE_PUBLIC_URL")]
    public_url: Option<Invitation>,
    /// Announce the room on the local network under this name
    #[arg(long, value_name = "NAME", value_parser = read_name)]
    announce: Option<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut config = Config::new(args.listen).with_installed_site();
    if let Some(folder) = args.web.as_ref().filter(|it| !it.join("index.html").is_file()) {
        let cause =
            format!("--web: {} has no index.html; scripts/web builds the site", folder.display());
        return Err(Failure::input(cause));
    }
    config.web_dir = args.web.or(config.web_dir);
    config.allowed_origins = args.allow_origin;
    config.allowed_origins.extend(args.public_url.iter().map(Invitation::to_string));
    config.data_dir = Some(args.folder.path()?);
    config.announce = args.announce;
    config.password = args.password;
    config.max_per_address = args.max_per_address.map_or(config.max_per_address, usize::from);
    config.behind_proxy = args.behind_proxy;

    let server = Server::start(config).map_err(Failure::input)?;
    let public = args.public_url.map(|link| link.address);
    args.folder.write_owner_links(
        &server,
        public.unwrap_or_else(|| server.shared_addresses().remove(0)),
    )?;
    // A server goes on even if nobody reads its output.
    let _ = writeln!(io::stdout(), "listening on {}", server.address());
    if server.address().ip().is_unspecified() {
        for address in server.shared_addresses() {
            let _ = writeln!(io::stdout(), "join at {address}");
        }
    }
    server.run_until_signal().map_err(Failure::input)
}

/// A mistyped one would only show as a friend who cannot join.
fn read_origin(text: &str) -> Result<String, AddressError> {
    let page = text.split(['?', '#']).next().unwrap_or_default();
    page.parse::<Address>().map(|_| page.to_owned())
}

fn read_name(text: &str) -> Result<String, String> {
    let fits = (1..=NAME_CHARS).contains(&text.trim().chars().count());
    fits.then(|| text.to_owned()).ok_or(format!("a name has 1 to {NAME_CHARS} characters"))
}

fn loopback(port: u16) -> SocketAddr {
    ([127, 0, 0, 1], port).into()
}

fn read_listen(text: &str) -> io::Result<SocketAddr> {
    if let Ok(port) = text.parse() {
        return Ok(loopback(port));
    }
    if let Ok(ip) = text.parse::<IpAddr>() {
        return Ok((ip, DEFAULT_PORT).into());
    }
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(io::Error::other("a port is a number from 0 to 65535"));
    }
    let has_port = text.contains(':') && !text.ends_with(']');
    let address = if has_port { text.to_owned() } else { format!("{text}:{DEFAULT_PORT}") };
    address.to_socket_addrs()?.next().ok_or_else(|| io::ErrorKind::NotFound.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_without_a_port_gets_the_usual_one() {
        for (text, port) in [("[::1]", 7878), ("::1", 7878), ("localhost", 7878), ("[::1]:9", 9)] {
            let address = read_listen(text).unwrap();
            assert!(address.ip().is_loopback() && address.port() == port, "{text}");
        }
        assert!(read_listen("78780").unwrap_err().to_string().contains("0 to 65535"));
    }
}
