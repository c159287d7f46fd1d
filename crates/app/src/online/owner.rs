//! What the room's owner can do: lock it, lift bans, and close it.

use bevy::prelude::*;
use teahouse_net::Request;

use super::connection::{Connection, ConnectionCommand};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::ServerRequest;

pub(super) const YOUR_ROOM: Dialog = Dialog("online-your-room");
pub(super) const CLOSE_ROOM: Dialog = Dialog("online-stop-hosting");
const NOTICE_SECONDS: u32 = 60;

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        UiSystems::Dialogs,
        (draw_room.run_if(YOUR_ROOM.shown()), confirm_closing.run_if(CLOSE_ROOM.shown())),
    );
}

fn draw_room(
    mut screen: Screen,
    connection: Res<Connection>,
    mut requests: MessageWriter<ServerRequest>,
    mut password: Local<String>,
) {
    let Some(access) = connection.client().and_then(|client| client.room().access.as_ref()) else {
        return screen.dialogs.close();
    };
    let closes = screen.dialog(YOUR_ROOM, 460.0, |ui| {
        let request = if access.key.is_some() {
            ui.paragraph(body(15.0), "online-locked-note");
            Button::new("online-unlock").show(ui).then_some(Request::UnlockRoom)
        } else {
            ui.paragraph(body(15.0), "online-open-note");
            let entered = Field::new(&mut password, ["online-password", "online-lock-hint"], 100)
                .secret()
                .show(ui);
            let locks = Button::new("online-lock").icon(Icon::Lock).primary().show(ui) || entered;
            locks.then(|| Request::LockRoom { password: Some(std::mem::take(&mut *password)) })
        };
        requests.write_batch(request.map(ServerRequest));
        ui.rule();
        ui.paragraph(
            body(14.0).muted(),
            if access.banned.is_empty() { "online-how-to-ban" } else { "online-banned" },
        );
        for name in &access.banned {
            ui.across_from_right(44.0, |ui| {
                if Button::new("online-unban").of(name.clone()).show(ui) {
                    requests.write(ServerRequest(Request::Unban { name: name.clone() }));
                }
                ui.rest(|ui| ui.text(bold(15.0), name.clone()));
            });
        }
        ui.rule();
        Button::new(CLOSE_ROOM.0).danger().show(ui)
    });
    screen.dialogs.open_if(closes.then_some(CLOSE_ROOM));
}

fn confirm_closing(mut commands: Commands, mut screen: Screen, connection: Res<Connection>) {
    let has_guests = connection.client().is_some_and(|client| client.room().head_count() > 1);
    let answer = screen.dialog(CLOSE_ROOM, 420.0, |ui| {
        ui.paragraph(body(16.0), "online-stop-hosting-text");
        let later =
            has_guests.then(|| (Button::new("online-close-soon").primary(), Some(NOTICE_SECONDS)));
        let others = [
            (Button::new("online-close-now").danger(), Some(0)),
            (Button::new("kit-cancel").first_focus(), None),
        ];
        Button::each(ui, later.into_iter().chain(others))
    });
    match answer {
        None => return,
        Some(None) => return screen.dialogs.close(),
        Some(Some(0)) if connection.is_hosting() => {
            _ = commands.write_message(ConnectionCommand::Disconnect)
        }
        Some(Some(seconds)) => {
            _ = commands.write_message(ServerRequest(Request::CloseRoom { seconds }))
        }
    }
    screen.dialogs.close_all();
}
