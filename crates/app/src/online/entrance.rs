//! The way in: a nickname, then Host or Join.

use bevy::prelude::*;
use teahouse_net::limits::NAME_CHARS;

use super::connection::{Connection, ConnectionCommand};
use super::settings::Settings;
use crate::kit::page::Page;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let outside = |connection: Res<Connection>| connection.client().is_none();
    add_panel(app, UiSystems::Panels, draw.run_if(Page::Lobby.shown().and_then(outside)));
}

fn draw(
    screen: Screen,
    connection: Res<Connection>,
    mut settings: ResMut<Settings>,
    mut password: Local<String>,
    mut connection_commands: MessageWriter<ConnectionCommand>,
) {
    let (mut ui, mut room) = (screen.ui("entrance"), screen.stage.content().at_most(720.0, 472.0));
    let (busy, idle) = (connection.is_busy(), ui.memory(|memory| memory.focused().is_none()));
    let top = room.cut_top(128.0, theme::GUTTER);
    ui.panel(top);
    let [mut name, mut secret] = top.shrink(24.0).columns(24.0);
    ui.write(name.cut_top(28.0, 8.0), Align::LEFT, bold(16.0), "online-name");
    Field::new(&mut settings.name, "online-name-hint", NAME_CHARS)
        .focus_if(idle)
        .show(&mut ui, name);
    ui.write(secret.cut_top(28.0, 8.0), Align::LEFT, bold(16.0), "online-password");
    Field::new(&mut password, "online-password-hint", 100).secret().show(&mut ui, secret);
    let password = Some(password.clone()).filter(|text| !text.is_empty());

    let [host, join] = room.cut_top(264.0, 8.0).columns(theme::GUTTER);
    let (_, button) = card(&mut ui, host, "online-host", "online-host-note");
    if Button::new("online-host-button")
        .icon(Icon::Cup)
        .primary()
        .on_paper()
        .enabled(!busy)
        .show(&mut ui, button)
    {
        connection_commands.write(ConnectionCommand::Host { password: password.clone() });
    }
    let (field, button) = card(&mut ui, join, "online-join", "online-join-note");
    let entered = Field::new(&mut settings.address, "online-address-hint", 300)
        .on_paper()
        .show(&mut ui, field);
    let join =
        Button::new("online-join-button").icon(Icon::Globe).primary().on_paper().enabled(!busy);
    if join.show(&mut ui, button) || entered && !busy {
        connection_commands.write(ConnectionCommand::Join { password });
    }

    if busy {
        let [words, mut cancel] = room.at_most(360.0, 40.0).columns(16.0);
        ui.write(words, Align::RIGHT, body(16.0), "online-connecting");
        if Button::new("kit-cancel").show(&mut ui, cancel.cut_left(110.0, 0.0)) {
            connection_commands.write(ConnectionCommand::Disconnect);
        }
    } else if let Some(failure) = connection.failure.clone() {
        ui.inside(room.shrink(8.0)).paragraph(body(16.0).tint(theme::CORAL), failure);
    }
}

/// Draws a paper card, and gives the room for its field and its button.
fn card(
    ui: &mut Ui,
    rect: egui::Rect,
    heading: &'static str,
    note: &'static str,
) -> (egui::Rect, egui::Rect) {
    ui.paper(rect);
    let mut rest = rect.shrink2(egui::vec2(24.0, 20.0));
    ui.write(rest.cut_top(36.0, 4.0), Align::LEFT, title(28.0).tint(theme::INK), heading);
    let (button, field) = (rest.cut_bottom(48.0, 12.0), rest.cut_bottom(44.0, 0.0));
    ui.inside(rest).paragraph(body(14.0).tint(theme::SOFT), note);
    (field, button)
}
