//! The lobby's frame: tables, chat and people side by side. And the question before leaving a table.

use bevy::prelude::*;
use teahouse_net::{Phase, Request, Status};

use super::chat::{Channel, Chat};
use super::connection::{Connection, ConnectionCommand};
use super::layout::Columns;
use super::people;
use super::settings::Settings;
use super::tables::{self, NEW_TABLE};
use crate::kit::page::Page;
use crate::kit::prelude::*;
use crate::kit::stage::KitArt;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineGames, OnlineTable, ServerRequest};

const HELP: Dialog = Dialog("online-help");
const PEOPLE: Dialog = Dialog("online-people");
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
        draw_people.run_if(PEOPLE.shown()),
        choose_game.run_if(NEW_TABLE.shown()),
        confirm_disconnecting.run_if(DISCONNECT.shown()),
        confirm_leaving.run_if(Dialog::LEAVE.shown()),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}

fn draw_bar(
    mut screen: Screen,
    mut page: ResMut<NextState<Page>>,
    connection: Res<Connection>,
    art: Res<KitArt>,
) {
    let mut bar = TopBar::new(&screen, "lobby");
    if bar.back() {
        page.set(Page::Home);
    }
    bar.title(screen.textures.texture(&art.seal), "online-lobby", "online-subtitle");
    let mut tools = vec![(1, Icon::Help, HELP), (0, Icon::Settings, Dialog::SETTINGS)];
    if let Some(client) = connection.client() {
        tools.insert(0, (2, Icon::Close, DISCONNECT));
        let slot = TopBar::slot(screen.stage.area, 3);
        status(&bar.ui, slot.with_min_x(slot.left() - 80.0), client.status());
    }
    for (index, icon, dialog) in tools {
        if bar.tool(index, icon, dialog.0) {
            screen.dialogs.open(dialog);
        }
    }
}

/// A dot and a word, at the right of `rect`.
pub(super) fn status(ui: &Ui, rect: egui::Rect, status: &Status) {
    let (colour, word) = match status {
        Status::Online => (theme::JADE, "online-connected"),
        _ => (theme::CORAL, "online-reconnecting"),
    };
    let taken = ui.write(rect, Align::RIGHT, body(14.0).muted(), word);
    ui.painter().circle_filled(taken.left_center() - egui::vec2(12.0, 0.0), 4.0, colour);
}

fn draw_chat_and_people(
    mut screen: Screen,
    connection: Res<Connection>,
    (mut chat, mut settings): (ResMut<Chat>, ResMut<Settings>),
    mut requests: MessageWriter<ServerRequest>,
) {
    let Some(client) = connection.client() else { return };
    let (mut ui, columns) = (screen.ui("talk"), Columns::new(&screen.stage));
    ui.paper(columns.chat);
    let mut rest = columns.chat.shrink(16.0);
    let mut head = rest.cut_top(32.0, 8.0);
    let count = phrase!("online-head-count", count = client.room().head_count());
    match columns.people {
        Some(mut rect) => {
            ui.panel(rect);
            rect = rect.shrink2(egui::vec2(16.0, 12.0));
            let mut head = rect.cut_top(36.0, 4.0);
            ui.pill(head.cut_right(64.0, 4.0), count);
            ui.write(head, Align::LEFT, title(20.0), PEOPLE.0);
            ui.hairline(rect.cut_top(8.0, 4.0), theme::LINE);
            people::draw(&mut ui, rect, client, &mut settings.muted);
        }
        None if Button::new(count)
            .icon(Icon::Person)
            .on_paper()
            .show(&mut ui, head.cut_right(104.0, 8.0)) =>
        {
            screen.dialogs.open(PEOPLE);
        }
        None => {}
    }
    if client.table().is_none() {
        chat.channel = Channel::Room;
        ui.write(
            head.shrink2(egui::vec2(8.0, 0.0)),
            Align::LEFT,
            title(20.0).tint(theme::INK),
            "online-chat",
        );
    } else {
        chat.tabs(&mut ui, head, client);
    }
    requests.write_batch(chat.draw(&mut ui, rest, client, &settings.muted).map(ServerRequest));
}

fn draw_help(mut screen: Screen) {
    let sections = [
        ("online-host", "online-help-host"),
        ("online-join", "online-help-join"),
        ("online-help-tables", "online-help-tables-text"),
        ("online-chat", "online-help-chat"),
        ("online-help-drops", "online-help-drops-text"),
    ];
    screen.dialog(HELP, 640.0, |ui| ui.manual(&sections, &[]));
}

fn draw_people(mut screen: Screen, connection: Res<Connection>, mut settings: ResMut<Settings>) {
    screen.dialog(PEOPLE, 360.0, |ui| {
        let rect = ui.row(400.0).shrink2(egui::vec2(8.0, 4.0));
        if let Some(client) = connection.client() {
            people::draw(ui, rect, client, &mut settings.muted);
        }
    });
}

fn choose_game(mut screen: Screen, games: Res<OnlineGames>) {
    let next = screen.dialog(NEW_TABLE, 400.0, |ui| {
        let keys: Vec<_> = games
            .iter()
            .map(|it| it.new_table)
            .map(|it| (Button::new(it.0).first_focus(), ui.row(48.0), it))
            .collect();
        Button::any(ui, keys)
    });
    screen.dialogs.open_if(next);
}

fn confirm_disconnecting(
    mut screen: Screen,
    connection: Res<Connection>,
    mut connection_commands: MessageWriter<ConnectionCommand>,
) {
    let question = if connection.shared.is_empty() {
        "online-hang-up-text"
    } else {
        "online-stop-hosting-text"
    };
    if screen.confirm(DISCONNECT, question.into(), Button::new(DISCONNECT.0).danger()) {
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
