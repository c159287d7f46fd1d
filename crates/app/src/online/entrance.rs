//! The way in: a nickname, then Host or Join.

use bevy::prelude::*;
use teahouse_net::limits::NAME_CHARS;

use super::connection::{Connection, ConnectionCommand};
use super::hosting::CAN_HOST;
use super::settings::Settings;
use crate::kit::page::Page;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

/// In less width than this, the two cards are one above the other.
const NARROW: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    let outside = |connection: Res<Connection>| connection.client().is_none();
    add_panel(app, UiSystems::Panels, draw.run_if(Page::Lobby.shown().and_then(outside)));
}

/// Present in a page that a room has served, where there is no address to ask for.
#[derive(Resource)]
pub(super) struct RoomOfPage;

fn draw(
    screen: Screen,
    (connection, room_of_page): (Res<Connection>, Option<Res<RoomOfPage>>),
    mut settings: ResMut<Settings>,
    mut password: Local<String>,
    mut connection_commands: MessageWriter<ConnectionCommand>,
) {
    let (mut ui, room) = (
        screen.ui("entrance"),
        screen
            .stage
            .content()
            .at_most(720.0, if screen.stage.is_phone() { f32::INFINITY } else { 480.0 }),
    );
    let (busy, idle) = (connection.is_busy(), ui.memory(|memory| memory.focused().is_none()));
    let (mut command, mut entered) = (None, false);
    ui.scrolling(room, "entrance", false, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(screen.stage.panel_gap());
        ui.panel(|ui| {
            ui.spacing_mut().item_spacing.x = 24.0;
            halves(ui, |ui, is_first| match is_first {
                true => {
                    ui.text(bold(16.0), "online-name");
                    let name = Field::new(
                        &mut settings.name,
                        ["online-name", "online-name-hint"],
                        NAME_CHARS,
                    );
                    entered |= name.focus_if(idle && !ui.is_for_fingers()).show(ui);
                }
                false => {
                    ui.text(bold(16.0), "online-password");
                    entered |=
                        Field::new(&mut password, ["online-password", "online-password-hint"], 100)
                            .secret()
                            .show(ui);
                }
            });
        });
        let password = Some(password.clone()).filter(|text| !text.is_empty());
        // On a phone what comes after the cards would be out of sight.
        if ui.is_for_fingers() {
            command = progress(ui, &connection);
        }
        let mut card = |ui: &mut Ui, is_host: bool| {
            ui.paper_card(ui.spacing().window_margin, |ui| {
                let [heading, note] = if is_host {
                    ["online-host", "online-host-note"]
                } else if room_of_page.is_some() {
                    ["online-join", "online-join-here"]
                } else {
                    ["online-join", "online-join-note"]
                };
                ui.text(title(28.0), heading);
                let entered = ui.scope(|ui| {
                    // Side by side, the two buttons are level.
                    ui.set_min_height(if room.width() < NARROW || !CAN_HOST { 0.0 } else { 116.0 });
                    ui.paragraph(body(14.0).muted(), note);
                    let address = Field::new(
                        &mut settings.address,
                        ["online-address", "online-address-hint"],
                        300,
                    );
                    if room_of_page.is_some() { entered } else { !is_host && address.show(ui) }
                });
                let (label, icon, wanted) = match is_host {
                    true => (
                        "online-host-button",
                        Icon::Cup,
                        ConnectionCommand::Host { password: password.clone() },
                    ),
                    false => (
                        "online-join-button",
                        Icon::Globe,
                        ConnectionCommand::Join { password: password.clone() },
                    ),
                };
                if Button::new(label).icon(icon).primary().enabled(!busy).show(ui)
                    || entered.inner && !busy
                {
                    command = Some(wanted);
                }
            });
        };
        if CAN_HOST {
            halves(ui, card)
        } else {
            card(ui, false)
        }
        if !ui.is_for_fingers() {
            command = progress(ui, &connection).or(command.take());
        }
    });
    connection_commands.write_batch(command);
}

/// Fills two columns, or in a narrow room one after the other. `fill` is told which is the first.
fn halves(ui: &mut Ui, mut fill: impl FnMut(&mut Ui, bool)) {
    if ui.available_width() < NARROW - 48.0 {
        return [true, false].into_iter().for_each(|is_first| fill(ui, is_first));
    }
    ui.columns_const(|[left, right]| {
        left.vertical(|ui| fill(ui, true));
        right.vertical(|ui| fill(ui, false));
    });
}

fn progress(ui: &mut Ui, connection: &Connection) -> Option<ConnectionCommand> {
    if connection.is_busy() {
        let cancelled = ui.centred(44.0, |ui| {
            ui.text(body(16.0), "online-connecting");
            Button::new("kit-cancel").show(ui)
        });
        return cancelled.then_some(ConnectionCommand::Disconnect);
    }
    ui.paragraph(body(16.0).tone(Tone::Red), connection.failure.clone()?);
    None
}
