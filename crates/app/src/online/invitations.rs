//! Inviting a friend by a link, a QR code or their name, and being invited.

use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Mesh, Rect, vec2};
use qrcode::QrCode;
use teahouse_net::{Activity, Client, Event, Game, Invitation, Request, TableId};

use super::chat::Chat;
use super::connection::{Connection, Heard, follow};
use super::settings::Settings;
use super::teacup::teacup;
use crate::kit::clipboard::Clipboard;
use crate::kit::page::Page;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineGames, ServerRequest};

pub(super) const INVITE: Dialog = Dialog("online-invite");
const INVITED: Dialog = Dialog("online-invitation");
/// The others can be found in the list of people.
const MOST_NAMES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Received>().add_systems(Update, receive.in_set(GameSystems::Simulate));
    add_panel(app, UiSystems::Tools, draw_reminder);
    add_panel(
        app,
        UiSystems::Dialogs,
        (draw_invite.run_if(INVITE.shown()), draw_invited.run_if(INVITED.shown())),
    );
}

/// The last invitation, until it is answered.
#[derive(Resource, Default)]
struct Received(Option<(String, TableId, Game, Option<String>)>);

/// Asks at once, unless that would interrupt something.
fn receive(
    mut commands: Commands,
    mut heard: MessageReader<Heard>,
    (mut received, mut dialogs): (ResMut<Received>, ResMut<Dialogs>),
    (connection, settings, time): (Res<Connection>, Res<Settings>, Res<Time<Now>>),
    games: Query<(), With<MainGame>>,
    (chat, mut waits_for_a_line): (Res<Chat>, Local<bool>),
) {
    for Heard(event) in heard.read() {
        if let Event::Invited { name, mark, table, game, key, .. } = event.clone()
            && !settings.is_muted(&name, &mark)
        {
            commands.write_message(Sound("kit/invite"));
            *waits_for_a_line = games.is_empty() && !dialogs.any();
            if !*waits_for_a_line || chat.has_draft() {
                commands.write_message(Notice::Done(phrase!(
                    "online-invites-you",
                    name = name.clone()
                )));
            }
            received.0 = Some((name, table, game, key));
        }
    }
    if *waits_for_a_line && !chat.has_draft() {
        *waits_for_a_line = false;
        if received.0.is_some() && games.is_empty() && !dialogs.any() {
            dialogs.open_unasked(INVITED, time.elapsed());
        }
    }
    let is_open = |client: &Client, table| client.table().is_none_or(|own| own.id != table);
    received.0.take_if(|it| !connection.client().is_some_and(|client| is_open(client, it.1)));
}

fn draw_reminder(mut screen: Screen, received: Res<Received>, _: Single<(), With<MainGame>>) {
    if received.0.is_some()
        && screen.bar("invitation", |ui| Button::square(Icon::Cup, INVITED.0).primary().show(ui))
    {
        screen.dialogs.open(INVITED);
    }
}

fn draw_invited(
    mut commands: Commands,
    mut screen: Screen,
    (connection, games): (Res<Connection>, Res<OnlineGames>),
    (mut received, mut page): (ResMut<Received>, ResMut<NextState<Page>>),
    at_table: Query<(), With<Remote>>,
) {
    let (Some(client), Some((name, table, game, key))) = (connection.client(), received.0.clone())
    else {
        return screen.dialogs.close();
    };
    let answer = screen.dialog(INVITED, 420.0, |ui| {
        ui.across(48.0, |ui| {
            teacup(ui, 44.0, &name);
            ui.paragraph(bold(16.0), phrase!("online-invites-you", name = name.clone()));
        });
        if let Some((game, options)) = games.find(&game) {
            ui.paragraph(
                body(15.0).muted(),
                phrase!("kit-pair", first = game.new_table.0, second = options),
            );
        }
        Button::bar(
            ui,
            [
                (Button::new("online-not-now"), false),
                (Button::new("online-go-to-table").primary().first_focus(), true),
            ],
        )
    });
    received.0.take_if(|_| answer.is_some());
    if answer == Some(true) {
        commands.write_message(ServerRequest(follow(client, table, key)));
        page.set(Page::Lobby);
        if at_table.is_empty() {
            commands.close_game();
        }
    }
}

fn draw_invite(
    mut commands: Commands,
    mut screen: Screen,
    connection: Res<Connection>,
    mut clipboard: Clipboard,
    (mut chosen, mut code, mut invited): (
        Local<Option<usize>>,
        Local<Option<(String, QrCode)>>,
        Local<Vec<(TableId, String)>>,
    ),
) {
    let addresses = &connection.addresses;
    let address = chosen.and_then(|index| addresses.get(index)).or(addresses.first());
    let (Some(client), Some(address)) = (connection.client(), address) else {
        return screen.dialogs.close();
    };
    let mut link = Invitation::from(address.clone());
    link.key = client.room().access.as_ref().and_then(|access| access.key.clone());
    link.table = client.table().map(|table| table.id);
    link.table_key = client.table().and_then(|table| table.key.clone());
    let text = link.to_string();
    if code.as_ref().is_none_or(|code| code.0 != text) {
        *code = QrCode::new(&text).ok().map(|code| (text.clone(), code));
    }
    screen.dialog(INVITE, 460.0, |ui| {
        let words = match link.table {
            _ if connection.lacks_a_site() => "online-link-without-site",
            Some(_) => "online-link-to-table",
            None => "online-link-to-room",
        };
        ui.paragraph(body(15.0), words);
        if let Some((_, code)) = &*code {
            let room = ui.row(216.0);
            paint_code(ui, room, code);
        }
        ui.paragraph(body(13.0).muted(), text.clone());
        if ["127.", "localhost", "[::1]"].iter().any(|own| address.to_string().starts_with(own)) {
            ui.paragraph(body(13.0).tone(Tone::Red), "online-link-is-local");
        }
        if Button::new("online-copy-link").icon(Icon::Copy).primary().first_focus().show(ui) {
            clipboard.copy(&text, "online-link-copied");
        }
        match &mut *chosen {
            _ if addresses.len() < 2 => {}
            Some(index) => {
                Choices::new(addresses.iter().map(ToString::to_string).enumerate()).show(ui, index)
            }
            None => *chosen = Button::new("online-other-addresses").quiet().show(ui).then_some(0),
        }
        if let Some(table) = link.table {
            invite_by_name(ui, &mut commands, client, table, &mut invited);
        }
    });
}

fn invite_by_name(
    ui: &mut Ui,
    commands: &mut Commands,
    client: &Client,
    table: TableId,
    invited: &mut Vec<(TableId, String)>,
) {
    let mut idle = client.room().people();
    idle.retain(|person| person.activity == Activity::Idle && person.name != client.name());
    invited.retain(|it| it.0 == table && idle.iter().any(|person| person.name == it.1));
    if !idle.is_empty() {
        ui.rule();
    }
    for name in idle.into_iter().take(MOST_NAMES).map(|person| person.name.to_owned()) {
        ui.across_from_right(44.0, |ui| {
            let is_new = invited.iter().all(|it| it.1 != name);
            if Button::new(if is_new { "online-invite-one" } else { "online-invite-again" })
                .of(name.clone())
                .show(ui)
            {
                commands.write_message(ServerRequest(Request::Invite { name: name.clone() }));
                invited.push((table, name.clone()));
            }
            ui.rest(|ui| {
                teacup(ui, 32.0, &name);
                ui.text(bold(15.0), name);
            });
        });
    }
}

/// Black on white in any theme, with a clear margin and whole pixels, so that a camera can read it.
fn paint_code(ui: &Ui, room: Rect, code: &QrCode) {
    const MARGIN: usize = 4;
    let (scale, across) = (ui.pixels_per_point(), (code.width() + 2 * MARGIN) as f32);
    let module = (room.height() * scale / across).floor().max(1.0) / scale;
    let whole = room.at_most(module * across, module * across).round_to_pixels(scale);
    ui.painter().rect_filled(whole, 8, Color32::WHITE);
    let mut mesh = Mesh::default();
    for (index, _) in code.to_colors().iter().enumerate().filter(|it| *it.1 == qrcode::Color::Dark)
    {
        let place =
            vec2((index % code.width() + MARGIN) as f32, (index / code.width() + MARGIN) as f32);
        mesh.add_colored_rect(
            Rect::from_min_size(whole.min + place * module, vec2(module, module)),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
}
