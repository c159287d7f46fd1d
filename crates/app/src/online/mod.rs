//! The lobby and chat. Games are reached only through [`crate::remote`].

mod chat;
mod connection;
mod drawer;
mod entrance;
#[cfg_attr(target_family = "wasm", path = "hosting_in_browser.rs")]
mod hosting;
mod layout;
mod lobby;
#[cfg(target_family = "wasm")]
mod page;
mod people;
mod refusals;
mod settings;
mod table_card;
mod tables;
mod teacup;

use bevy::prelude::*;

use crate::kit::page::Lobby;

pub(crate) fn plugin(app: &mut App) {
    crate::remote::ensure(app);
    app.init_resource::<Lobby>()
        .add_plugins((settings::plugin, connection::plugin, chat::plugin))
        .add_plugins((entrance::plugin, lobby::plugin, drawer::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins(page::plugin);
}
