//! The way in: a nickname, then Host or Join.

use bevy::prelude::*;
use teahouse_net::limits::NAME_CHARS;

use super::connection::{Connection, ConnectionCommand};
use super::hosting::{CAN_HOST, NearbyRooms};
use super::settings::Settings;
use crate::kit::page::Page;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

/// In less width than this, the two cards are one above the other.
const NARROW: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    let outside = |connection: Res<Connection>| connection.client().is_none();
    app.add_systems(Startup, follow_link);
    add_panel(app, UiSystems::Panels, draw.run_if(Page::Lobby.shown().and_then(outside)));
}

/// The address of the room that has served this page, where there is none to ask for.
#[derive(Resource)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page has one"))]
pub(super) struct RoomOfPage(pub String);

/// The link that the program was started with.
#[derive(Resource)]
pub(super) struct Invited(pub String);

/// Goes straight in, unless the player has yet to choose a nickname.
pub(super) fn follow_link(
    link: If<Res<Invited>>,
    (mut settings, mut page): (ResMut<Settings>, ResMut<NextState<Page>>),
    mut commands: MessageWriter<ConnectionCommand>,
) {
    settings.address.clone_from(&link.0.0);
    page.set(Page::Lobby);
    if !settings.name.trim().is_empty() {
        commands.write(ConnectionCommand::Join { password: None });
    }
}

fn draw(
    screen: Screen,
    (connection, nearby): (Res<Connection>, Res<NearbyRooms>),
    (room_of_page, invited): (Option<Res<RoomOfPage>>, Option<Res<Invited>>),
    mut settings: ResMut<Settings>,
    mut password: Local<String>,
    mut connection_commands: MessageWriter<ConnectionCommand>,
) {
    let knows_the_room = room_of_page.is_some()
        || invited.is_some_and(|it| it.0 == settings.address) && connection.failure.is_none();
    let (width, height) = (
        if knows_the_room { 420.0 } else { 720.0 },
        if screen.stage.is_phone() { f32::INFINITY } else { 600.0 },
    );
    let (mut ui, room) = (screen.ui("entrance"), screen.stage.content().at_most(width, height));
    let mut form = Entrance {
        settings: &mut settings,
        password: &mut password,
        connection: &connection,
        command: None,
    };
    ui.scrolling(room, "entrance", false, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(screen.stage.panel_gap());
        if knows_the_room {
            form.invited(ui);
            return form.progress(ui);
        }
        ui.panel(|ui| {
            ui.spacing_mut().item_spacing.x = 24.0;
            halves(ui, |ui, is_first| _ = if is_first { form.name(ui) } else { form.password(ui) });
        });
        // On a phone what comes after the cards would be out of sight.
        if ui.is_for_fingers() {
            form.progress(ui);
        }
        form.nearby(ui, &nearby);
        let is_level = CAN_HOST && room.width() >= NARROW;
        if CAN_HOST {
            halves(ui, |ui, is_host| form.card(ui, is_host, is_level));
        } else {
            form.card(ui, false, is_level);
        }
        if !ui.is_for_fingers() {
            form.progress(ui);
        }
    });
    connection_commands.write_batch(form.command);
}

struct Entrance<'a> {
    settings: &'a mut Settings,
    password: &'a mut String,
    connection: &'a Connection,
    command: Option<ConnectionCommand>,
}

impl Entrance<'_> {
    /// These two say whether Enter was pressed.
    fn name(&mut self, ui: &mut Ui) -> bool {
        let is_idle = ui.memory(|memory| memory.focused().is_none());
        ui.text(bold(16.0), "online-name");
        let field =
            Field::new(&mut self.settings.name, ["online-name", "online-name-hint"], NAME_CHARS);
        field.focus_if(is_idle && !ui.is_for_fingers()).show(ui)
    }

    fn password(&mut self, ui: &mut Ui) -> bool {
        ui.text(bold(16.0), "online-password");
        Field::new(self.password, ["online-password", "online-password-hint"], 100)
            .secret()
            .show(ui)
    }

    /// The one card for a player who has come by a link.
    fn invited(&mut self, ui: &mut Ui) {
        ui.paper_card(ui.spacing().window_margin, |ui| {
            ui.text(title(28.0), "online-welcome");
            ui.paragraph(body(14.0).muted(), "online-join-here");
            let is_locked = self.connection.failure == Some("online-wrong-password".into());
            let entered =
                self.name(ui) | ((is_locked || !self.password.is_empty()) && self.password(ui));
            self.button(ui, false, entered);
        });
    }

    /// `is_level` keeps its button at the height of the other card's.
    fn card(&mut self, ui: &mut Ui, is_host: bool, is_level: bool) {
        ui.paper_card(ui.spacing().window_margin, |ui| {
            let [heading, note] = if is_host {
                ["online-host", "online-host-note"]
            } else {
                ["online-join", "online-join-note"]
            };
            ui.text(title(28.0), heading);
            let entered = ui.scope(|ui| {
                ui.set_min_height(if is_level { 116.0 } else { 0.0 });
                ui.paragraph(body(14.0).muted(), note);
                let address = Field::new(
                    &mut self.settings.address,
                    ["online-address", "online-address-hint"],
                    1_000,
                );
                !is_host && address.show(ui)
            });
            self.button(ui, is_host, entered.inner);
        });
    }

    fn button(&mut self, ui: &mut Ui, is_host: bool, entered: bool) {
        let (label, icon) = if is_host {
            ("online-host-button", Icon::Cup)
        } else {
            ("online-join-button", Icon::Globe)
        };
        let is_free = !self.connection.is_busy();
        if Button::new(label).icon(icon).primary().enabled(is_free).show(ui) || entered && is_free {
            self.go(is_host);
        }
    }

    fn go(&mut self, is_host: bool) {
        let password = Some(self.password.clone()).filter(|text| !text.is_empty());
        self.command = Some(if is_host {
            ConnectionCommand::Host { password }
        } else {
            ConnectionCommand::Join { password }
        });
    }

    fn nearby(&mut self, ui: &mut Ui, nearby: &NearbyRooms) {
        let rooms = nearby.list();
        if rooms.is_empty() {
            return;
        }
        ui.panel(|ui| {
            ui.text(bold(16.0), "online-nearby");
            for (host, address, is_locked) in rooms {
                ui.across_from_right(44.0, |ui| {
                    let name = phrase!("online-room-of", name = host);
                    let join = Button::new("online-come-in").of(name.clone()).primary();
                    if join.enabled(!self.connection.is_busy()).show(ui) {
                        self.settings.address = address.to_string();
                        self.go(false);
                    }
                    if is_locked {
                        ui.symbol(20.0, Icon::Lock, Tone::Gold);
                    }
                    ui.rest(|ui| {
                        ui.two_lines((bold(15.0), name), (body(13.0).muted(), address.to_string()))
                    });
                });
            }
        });
    }

    fn progress(&mut self, ui: &mut Ui) {
        if self.connection.is_busy() {
            ui.centred(44.0, |ui| {
                ui.text(body(16.0), "online-connecting");
                if Button::new("kit-cancel").show(ui) {
                    self.command = Some(ConnectionCommand::Disconnect);
                }
            });
        } else if let Some(failure) = self.connection.failure.clone() {
            ui.paragraph(body(16.0).tone(Tone::Red), failure);
        }
    }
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
