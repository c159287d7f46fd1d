//! The lobby's frame: tables, chat and people side by side. And the question before leaving a table.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_net::{Client, Phase, Request, Status};

use super::chat::{Channel, Chat};
use super::connection::{Connection, ConnectionCommand};
use super::layout::{HALF_CHAT, LobbyColumns};
use super::news::closes_in;
use super::owner::CLOSE_ROOM;
use super::people::{self, PEOPLE};
use super::settings::Settings;
use super::tables::{self, NEW_TABLE};
use crate::kit::dialog::SheetStop;
use crate::kit::page::Page;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineGames, OnlineTable, ServerRequest};

const HELP: Dialog = Dialog("online-help");
const DISCONNECT: Dialog = Dialog("online-hang-up");

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Bar, draw_bar.run_if(Page::Lobby.shown()));
    add_panel(
        app,
        UiSystems::Panels,
        (tables::draw, draw_chat_and_people).chain().run_if(Page::Lobby.shown()),
    );
    let dialogs = (
        draw_help.run_if(HELP.shown()),
        choose_game.run_if(NEW_TABLE.shown()),
        confirm_disconnecting.run_if(DISCONNECT.shown()),
        confirm_leaving.run_if(Dialog::LEAVE.shown()),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}

fn draw_bar(mut screen: Screen, mut page: ResMut<NextState<Page>>, connection: Res<Connection>) {
    let mut tools =
        vec![(Icon::Help, HELP.0, HELP), (Icon::Settings, "kit-settings", Dialog::SETTINGS)];
    if connection.client().is_some() {
        let leave = if connection.is_hosting() { CLOSE_ROOM } else { DISCONNECT };
        tools.insert(0, (Icon::Close, leave.0, leave));
    }
    let title = ["online-lobby".into(), "online-subtitle".into()];
    if (TopBar { title, has_back: true, tools: &tools }).show(&mut screen) {
        page.set(Page::Home);
    }
    if let Some(client) = connection.client() {
        screen.bar("status", |ui| status(ui, client, true));
    }
}

/// A dot and a word, from the right. All being well it shows only `always`, and on a phone only
/// the dot.
pub(super) fn status(ui: &mut Ui, client: &Client, always: bool) {
    let (tone, word) = match (client.status(), closes_in(client)) {
        (Status::Online, Some(seconds)) => {
            (Tone::Red, phrase!("online-closes-in", time = format::clock(seconds * 1000)))
        }
        (Status::Online, None) if always => (Tone::Accent, "online-connected".into()),
        (Status::Online, None) => return,
        _ => (Tone::Red, "online-reconnecting".into()),
    };
    ui.spacing_mut().item_spacing.x = 2.0;
    if tone == Tone::Red || !ui.is_for_fingers() {
        ui.text(body(14.0).muted(), word);
    }
    let dot = ui.square(16.0);
    ui.painter().circle_filled(dot.center(), 4.0, ui.colour(tone));
}

fn draw_chat_and_people(
    mut commands: Commands,
    mut screen: Screen,
    connection: Res<Connection>,
    (mut chat, mut settings): (ResMut<Chat>, ResMut<Settings>),
    (mut stop, mut last_table): (Local<Option<SheetStop>>, Local<Option<u32>>),
) {
    let Some(client) = connection.client() else { return };
    let (mut ui, columns) = (screen.ui("talk"), LobbyColumns::new(&screen.stage));
    let count = phrase!("online-head-count", count = client.room().head_count());
    if let Some(rect) = columns.people {
        ui.inside(rect).card(Margin::symmetric(14, 12), |ui| {
            ui.spacing_mut().item_spacing = vec2(8.0, 4.0);
            ui.pair((title(20.0), PEOPLE.0), (body(14.0).tone(Tone::Accent), count.clone()));
            ui.rule();
            people::list(ui, &mut commands, client, &mut settings);
        });
    }
    ui.set_on_paper();
    // On a short phone the tables come first.
    let half = HALF_CHAT.min(screen.stage.area.height() * 0.55);
    let stop =
        stop.get_or_insert(if half < HALF_CHAT { SheetStop::Closed } else { SheetStop::Half });
    let table = client.table().map(|table| table.id);
    if std::mem::replace(&mut *last_table, table) != table && table.is_some() {
        chat.channel = Channel::Table;
        // The seats and the rules need the room, unless the player is in the middle of a line.
        if !chat.has_draft() {
            *stop = SheetStop::Closed;
        }
    }
    let inside = match columns.chat {
        Some(rect) => {
            ui.surface(rect);
            Some(ui.inside(rect.shrink(if screen.stage.is_phone() { 10.0 } else { 16.0 })))
        }
        None => sheet(&mut ui, &screen.stage, [CLOSED_SHEET, half], stop),
    };
    let Some(mut ui) = inside else { return };
    ui.across_from_right(ui.target().max(40.0), |ui| {
        let is_closed = *stop == SheetStop::Closed;
        let toggle = Button::tool(if is_closed { Icon::Up } else { Icon::Down }, "online-chat");
        if columns.chat.is_none() && toggle.show(ui) {
            *stop = if is_closed { SheetStop::Half } else { SheetStop::Closed };
        }
        let is_crowded = client.table().is_some() && ui.available_width() < 340.0;
        if columns.people.is_none()
            && Button::new(count).icon(Icon::Person).without_label_if(is_crowded).show(ui)
        {
            screen.dialogs.open(PEOPLE);
        }
        if client.table().is_some() {
            return ui.vertical(|ui| chat.tabs(ui, client)).inner;
        }
        chat.channel = Channel::Room;
        ui.rest(|ui| {
            ui.add_space(4.0);
            ui.text(title(20.0), "online-chat");
            if chat.unread() > 0 {
                ui.pill(bold(13.0).tone(Tone::Red), chat.unread());
            }
        });
    });
    chat.draw(&mut ui, &mut commands, client, &settings);
}

fn draw_help(mut screen: Screen) {
    let sections = [
        ("online-host", "online-help-host"),
        ("online-join", "online-help-join"),
        ("online-help-tables", "online-help-tables-text"),
        ("online-chat", "online-help-chat"),
        ("online-your-room", "online-help-owner"),
        ("online-help-drops", "online-help-drops-text"),
    ];
    screen.dialog(HELP, 640.0, |ui| ui.manual(&sections, &[]));
}

fn choose_game(mut screen: Screen, games: Res<OnlineGames>) {
    let next = screen.dialog(NEW_TABLE, 400.0, |ui| {
        Button::each(
            ui,
            games.iter().map(|it| (Button::new(it.new_table.0).first_focus(), it.new_table)),
        )
    });
    screen.dialogs.open_if(next);
}

fn confirm_disconnecting(
    mut screen: Screen,
    mut connection_commands: MessageWriter<ConnectionCommand>,
) {
    if screen.confirm(DISCONNECT, "online-hang-up-text".into(), Button::new(DISCONNECT.0).danger())
    {
        connection_commands.write(ConnectionCommand::Disconnect);
    }
}

fn confirm_leaving(
    mut screen: Screen,
    online: Res<OnlineTable>,
    mut requests: MessageWriter<ServerRequest>,
) {
    let playing = online
        .0
        .as_ref()
        .is_some_and(|table| table.own_seat.is_some() && table.phase() == Phase::Playing);
    if !playing {
        screen.dialogs.close();
    }
    if !playing
        || screen.confirm(
            Dialog::LEAVE,
            "online-leave-text".into(),
            Button::new(Dialog::LEAVE.0).danger(),
        )
    {
        requests.write(ServerRequest(Request::Leave));
    }
}
