//! The table that the player is at: its seats, its rules and who is watching. It fills the lobby
//! while the table waits, and is a dialog during a game.

use bevy::prelude::*;
use teahouse_net::{Client, Phase, Request, Seat, Table, computer_level};

use super::connection::Connection;
use super::invitations::INVITE;
use super::people::Chosen;
use super::teacup::{free_seat, teacup};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineGames, ServerRequest, score};

pub(super) const AT_THE_TABLE: Dialog = Dialog("online-at-the-table");
const COMPUTER: Dialog = Dialog("online-seat-computer");

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        UiSystems::Dialogs,
        (draw_in_game.run_if(AT_THE_TABLE.shown()), choose_level.run_if(COMPUTER.shown())),
    );
}

/// The place that the computer's level is being chosen for.
#[derive(Resource)]
struct ComputerPlace(usize);

pub(super) struct OwnTable<'a, 'w, 's> {
    pub commands: &'a mut Commands<'w, 's>,
    pub client: &'a Client,
    pub table: &'a Table,
    pub games: &'a OnlineGames,
}

fn free_place(table: &Table) -> Option<usize> {
    (0..table.game.capacity()).find(|&place| table.seats.iter().all(|seat| seat.place != place))
}

impl OwnTable<'_, '_, '_> {
    /// Gives the dialog to open, if any.
    pub(super) fn waiting(&mut self, ui: &mut Ui) -> Option<Dialog> {
        let (table, mut next) = (self.table, None);
        ui.panel(|ui| {
            ui.across_from_right(44.0, |ui| {
                self.button(ui, Button::new("online-leave"), Request::Leave);
                let name = self
                    .games
                    .find(&table.game)
                    .map_or("online-unknown-game", |it| it.0.new_table.0);
                let number = phrase!("online-table-number", number = table.id);
                ui.rest(|ui| ui.two_lines((title(22.0), name), (body(13.0).muted(), number)));
            });
            ui.rule();
            for place in 0..table.game.capacity() {
                match table.seats.iter().position(|seat| seat.place == place) {
                    Some(number) => self.seat(ui, number, &table.seats[number]),
                    // Where the places are all alike, one free seat stands for all.
                    None if self.needs_every_seat() || free_place(table) == Some(place) => {
                        next = self.free_seat(ui, place).or(next);
                    }
                    None => {}
                }
            }
            ui.add_space(2.0);
            next = self.ready_and_invite(ui).or(next);
        });
        ui.panel(|ui| self.rules(ui));
        ui.panel(|ui| self.watchers_and_lock(ui));
        next
    }

    fn own_seat(&self) -> Option<&Seat> {
        self.table.seats.get(self.table.own_seat?)
    }

    fn needs_every_seat(&self) -> bool {
        self.games.find(&self.table.game).is_some_and(|it| it.0.needs_every_seat)
    }

    /// An older server knows nothing of places, being ready, the computer or locks.
    fn is_new_server(&self) -> bool {
        self.client.room().access.is_some()
    }

    fn button(&mut self, ui: &mut Ui, button: Button, request: Request) {
        if button.show(ui) {
            self.commands.write_message(ServerRequest(request));
        }
    }

    fn seat(&mut self, ui: &mut Ui, number: usize, seat: &Seat) {
        let is_computer = computer_level(&seat.name).is_some();
        let (tone, state) = match seat {
            Seat { connected: false, .. } => (Tone::Red, "online-away"),
            Seat { ready: true, .. } => (Tone::Accent, "online-is-ready"),
            _ => (Tone::Muted, "online-is-not-ready"),
        };
        ui.across_from_right(52.0, |ui| {
            mark_seat(
                ui,
                number,
                ui.max_rect().with_min_x(ui.max_rect().center().x).shrink2(egui::vec2(0.0, 40.0)),
            );
            if is_computer && self.own_seat().is_some() {
                let dismiss = Button::square(Icon::Close, "online-dismiss-computer");
                self.button(ui, dismiss, Request::DismissComputer { place: seat.place });
            } else if seat.ready {
                ui.symbol(24.0, Icon::Check, Tone::Accent);
            }
            let name = player_name(&seat.name);
            let name = if self.table.own_seat == Some(number) {
                phrase!("online-me", name = name)
            } else {
                name
            };
            let state = phrase!(
                "kit-pair",
                first = phrase!("online-place", number = seat.place + 1),
                second = state
            );
            ui.rest(|ui| {
                teacup(ui, 44.0, &seat.name);
                ui.two_lines((bold(16.0), name), (body(13.0).tone(tone), state));
            });
        });
    }

    fn free_seat(&mut self, ui: &mut Ui, place: usize) -> Option<Dialog> {
        ui.across_from_right(52.0, |ui| {
            let is_narrow = ui.available_width() < 400.0;
            let mut seats_computer = false;
            if self.own_seat().is_none() {
                self.button(
                    ui,
                    Button::new("online-sit").primary(),
                    Request::Join { table: self.table.id },
                );
            } else if self.is_new_server() {
                seats_computer = Button::new("kit-computer").icon(Icon::Computer).show(ui);
                let take =
                    Button::new("online-take-place").icon(Icon::Swap).without_label_if(is_narrow);
                self.button(ui, take, Request::TakePlace { place });
            }
            ui.rest(|ui| {
                free_seat(ui);
                ui.two_lines(
                    (bold(16.0).muted(), "online-free-seat"),
                    (body(13.0).muted(), phrase!("online-place", number = place + 1)),
                );
            });
            if seats_computer {
                self.commands.insert_resource(ComputerPlace(place));
            }
            seats_computer.then_some(COMPUTER)
        })
    }

    fn ready_and_invite(&mut self, ui: &mut Ui) -> Option<Dialog> {
        let (table, has_room) = (self.table, free_place(self.table).is_some());
        let mut buttons = vec![(Button::new(INVITE.0).icon(Icon::Code), None)];
        if let Some(own) = self.own_seat() {
            let host = table.seats.iter().find(|seat| computer_level(&seat.name).is_none());
            // A table with seats to spare starts when its host says so.
            if host == Some(own) && has_room && table.seats.len() > 1 && !self.needs_every_seat() {
                let are_ready = table.seats.iter().all(|seat| seat.ready || seat == own);
                let start = Button::new("kit-start").icon(Icon::Play).primary().enabled(are_ready);
                buttons.push((start.first_focus(), Some(Request::Start)));
            } else if self.is_new_server() {
                let (label, icon) = if own.ready {
                    ("online-not-ready", Icon::Pause)
                } else {
                    ("online-ready", Icon::Check)
                };
                let button = Button::new(label).icon(icon).primary_if(!own.ready).first_focus();
                buttons.push((button, Some(Request::Ready { ready: !own.ready })));
            }
        }
        let Some(request) = Button::bar(ui, buttons)? else { return Some(INVITE) };
        self.commands.write_message(ServerRequest(request));
        None
    }

    fn rules(&self, ui: &mut Ui) {
        ui.text(caption(), ui.capitals("online-rules"));
        let mut rules = self
            .games
            .find(&self.table.game)
            .map_or(Vec::new(), |it| (it.0.rules)(&self.table.game));
        rules.sort_by_key(|rule| !rule.is_unusual);
        for rule in rules {
            ui.paragraph(if rule.is_unusual { bold(15.0).gold() } else { body(14.0) }, rule.words);
        }
    }

    fn watchers_and_lock(&mut self, ui: &mut Ui) {
        let (table, people) = (self.table, self.client.room().people());
        ui.text(caption(), ui.capitals(phrase!("online-watchers", count = table.watchers.len())));
        for name in &table.watchers {
            let is_own = name == self.client.name();
            if Button::new(name.clone()).icon(Icon::Eye).enabled(!is_own).show(ui) {
                let mark = people.iter().find(|it| it.name == name).map_or("", |it| it.mark);
                self.commands.queue(Chosen::open(name, mark));
            }
        }
        let is_owner = self.client.room().access.as_ref().is_some_and(|access| access.is_owner);
        if self.is_new_server() && self.own_seat().is_some() || is_owner {
            let mut locked = table.key.is_some();
            Setting::new("online-lock-table")
                .note("online-lock-table-note")
                .switch(ui, &mut locked);
            if locked != table.key.is_some() {
                self.commands
                    .write_message(ServerRequest(Request::LockTable { table: table.id, locked }));
            }
        }
    }
}

fn draw_in_game(
    mut commands: Commands,
    mut screen: Screen,
    connection: Res<Connection>,
    games: Res<OnlineGames>,
) {
    let Some((client, table)) = connection.client().and_then(|it| Some((it, it.table()?))) else {
        return screen.dialogs.close();
    };
    let mut own = OwnTable { commands: &mut commands, client, table, games: &games };
    let invites = screen.dialog(AT_THE_TABLE, 480.0, |ui| {
        score(ui, table);
        let computer =
            table.seats.iter().find(|seat| !seat.left && computer_level(&seat.name).is_some());
        if let Some(seat) =
            computer.filter(|_| table.phase() == Phase::Finished && table.own_seat.is_some())
        {
            own.button(
                ui,
                Button::new("online-dismiss-computer"),
                Request::DismissComputer { place: seat.place },
            );
        }
        ui.rule();
        own.watchers_and_lock(ui);
        let invites = Button::new(INVITE.0).icon(Icon::Code).show(ui);
        ui.rule();
        own.rules(ui);
        invites
    });
    screen.dialogs.open_if(invites.then_some(INVITE));
}

fn choose_level(
    mut screen: Screen,
    (connection, games, If(place)): (Res<Connection>, Res<OnlineGames>, If<Res<ComputerPlace>>),
    mut requests: MessageWriter<ServerRequest>,
) {
    let place = place.0;
    let is_free = |table: &&Table| table.seats.iter().all(|seat| seat.place != place);
    let table = connection.client().and_then(Client::table).filter(is_free);
    let Some((game, _)) = table.and_then(|table| games.find(&table.game)) else {
        return screen.dialogs.close();
    };
    let level = screen.dialog(COMPUTER, 340.0, |ui| {
        let buttons = game.computer_levels.iter().map(|name| Button::new(*name).first_focus());
        Button::each(ui, buttons.zip(1..))
    });
    if let Some(level) = level {
        requests.write(ServerRequest(Request::SeatComputer { place, level }));
        screen.dialogs.close();
    }
}
