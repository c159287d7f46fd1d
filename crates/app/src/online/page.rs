//! A room's own page: it knows its address, and its link may name the player and a table.

use bevy::prelude::*;

use super::connection::{Connection, ConnectionCommand};
use super::entrance::{Invited, RoomOfPage};
use super::settings::Settings;
use crate::kit::page::Page;
use crate::platform::page;

/// The parts of the page's link that belong to an invitation.
const PARTS: [&str; 4] = ["lobby", "table", "key", "pass"];

pub(super) fn plugin(app: &mut App) {
    if let Some(address) = page::room() {
        let parts =
            PARTS.iter().filter_map(|name| Some(format!("{name}={}", page::flag(name)?.trim())));
        let query = Vec::from_iter(parts).join("&");
        if !query.is_empty() || page::flag("name").is_some() {
            app.insert_resource(Invited(format!("{address}?{query}")));
        }
        app.insert_resource(RoomOfPage(address));
    }
    app.add_systems(Startup, follow_query.before(super::entrance::follow_link))
        .add_systems(Update, remember_room);
}

fn follow_query(
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut next: ResMut<NextState<Page>>,
    room: Option<Res<RoomOfPage>>,
) {
    let name = page::flag("name").filter(|name| !name.trim().is_empty());
    if let Some(room) = room {
        settings.address.clone_from(&room.0);
    } else if name.is_some() {
        next.set(Page::Lobby);
        commands.write_message(ConnectionCommand::Join { password: None });
    }
    settings.name = name.unwrap_or(settings.name.clone());
}

/// A reload joins again, and the token in the settings gets the seat back.
fn remember_room(connection: Res<Connection>, settings: Res<Settings>, mut was_in: Local<bool>) {
    let is_in = connection.client().is_some();
    if std::mem::replace(&mut *was_in, is_in) != is_in {
        page::remember("name", is_in.then_some(&settings.name));
        PARTS.iter().for_each(|name| page::remember(name, None));
    }
}
