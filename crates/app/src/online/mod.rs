//! The lobby and chat. Games are reached only through [`crate::kit::remote`].

mod chat;
mod connection;
mod drawer;
mod entrance;
mod lobby;
mod people;
mod refusals;
mod settings;
mod tables;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::kit::page::Lobby;
use crate::kit::ui::theme;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>()
        .add_plugins((settings::plugin, connection::plugin, chat::plugin))
        .add_plugins((entrance::plugin, lobby::plugin, drawer::plugin));
}

/// The colour of a person's teacup, the same on every screen.
fn tint(name: &str) -> Color32 {
    const TINTS: [Color32; 6] =
        [theme::JADE, theme::GOLD, theme::SKY, theme::CORAL, theme::LILAC, theme::HOME];
    TINTS[crc32fast::hash(name.as_bytes()) as usize % TINTS.len()]
}
