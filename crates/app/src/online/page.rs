//! A room's own page: it knows its address, and its query may name the player and a table.

use bevy::prelude::*;
use teahouse_net::{Phase, Request, Status};

use super::connection::{Connection, ConnectionCommand};
use super::entrance::RoomOfPage;
use super::settings::Settings;
use crate::kit::page::Page;
use crate::platform::page;
use crate::remote::ServerRequest;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, follow_query).add_systems(Update, (go_to_table, remember_room));
}

fn follow_query(
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut next: ResMut<NextState<Page>>,
) {
    if let Some(address) = page::room() {
        settings.address = address;
        commands.insert_resource(RoomOfPage);
    }
    let name = page::flag("name").filter(|name| !name.trim().is_empty());
    if name.is_some() || page::flag("table").is_some() {
        next.set(Page::Lobby);
    }
    if let Some(name) = name {
        settings.name = name;
        commands.write_message(ConnectionCommand::Join { password: None });
    }
}

/// Sits down if there is a seat, and watches if not. The server names a table that has gone.
fn go_to_table(
    connection: Res<Connection>,
    mut is_done: Local<bool>,
    mut requests: MessageWriter<ServerRequest>,
) {
    let Some(client) = connection.client().filter(|it| *it.status() == Status::Online) else {
        return;
    };
    if !std::mem::replace(&mut *is_done, true)
        && let Some(table) = page::flag("table").and_then(|it| it.trim().parse().ok())
        && client.table().is_none_or(|own| own.id != table)
    {
        let has_seat =
            client.room().tables.get(&table).is_some_and(|it| it.phase == Phase::Waiting);
        requests.write(ServerRequest(if has_seat {
            Request::Join { table }
        } else {
            Request::Watch { table }
        }));
    }
}

/// A reload joins again, and the token in the settings gets the seat back.
fn remember_room(connection: Res<Connection>, settings: Res<Settings>, mut was_in: Local<bool>) {
    let is_in = connection.client().is_some();
    if std::mem::replace(&mut *was_in, is_in) != is_in {
        page::remember("name", is_in.then_some(&settings.name));
        page::remember("table", None);
    }
}
