//! The lobby and chat. Games are reached only through [`crate::remote`].

mod bubbles;
mod chat;
mod chat_lines;
mod connection;
mod drawer;
mod entrance;
#[cfg_attr(target_family = "wasm", path = "hosting_in_browser.rs")]
mod hosting;
mod invitations;
mod layout;
mod lobby;
mod news;
mod own_table;
mod owner;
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

/// `link` is an invitation to follow at the start.
pub(crate) fn add(app: &mut App, link: Option<String>) {
    crate::remote::ensure(app);
    app.init_resource::<Lobby>()
        .add_plugins((settings::plugin, connection::plugin, news::plugin, hosting::plugin))
        .add_plugins((
            chat::plugin,
            bubbles::plugin,
            entrance::plugin,
            lobby::plugin,
            drawer::plugin,
        ))
        .add_plugins((own_table::plugin, invitations::plugin, people::plugin, owner::plugin));
    if let Some(link) = link {
        app.insert_resource(entrance::Invited(link));
    }
    #[cfg(target_family = "wasm")]
    app.add_plugins(page::plugin);
}
