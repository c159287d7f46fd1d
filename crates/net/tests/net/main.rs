//! A real server and real clients, over loopback.

mod address;
mod cable;
mod chat;
mod computer;
mod crowd;
mod cuts;
mod foursome;
mod garbled;
mod guest;
mod junqi;
mod limits;
#[cfg(target_os = "linux")]
mod nearby;
mod owner;
mod pilot;
mod race;
mod raw;
mod released;
mod restarts;
mod seats;
mod siguo;
mod siguo_seats;
mod site;
mod stacker;
mod tables;
mod versus;

use teahouse_net::{Config, Server};

fn config() -> Config {
    Config::new(([127, 0, 0, 1], 0).into())
}

fn server() -> Server {
    Server::start(config()).unwrap()
}

fn server_with(change: impl FnOnce(&mut Config)) -> Server {
    let mut config = config();
    change(&mut config);
    Server::start(config).unwrap()
}
