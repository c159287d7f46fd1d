//! The list of people, and what one can do about any of them.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_net::{Activity, Client, Request};

use super::connection::{Connection, follow};
use super::settings::Settings;
use super::teacup::teacup;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::ServerRequest;

pub(super) const PEOPLE: Dialog = Dialog("online-people");
const PERSON: Dialog = Dialog("online-person");

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        UiSystems::Dialogs,
        (draw_people.run_if(PEOPLE.shown()), draw_person.run_if(PERSON.shown())),
    );
}

/// Whom the dialog is about.
#[derive(Resource)]
pub(super) struct Chosen {
    name: String,
    mark: String,
}

impl Chosen {
    pub(super) fn open(name: &str, mark: &str) -> impl Command + use<> {
        let chosen = Self { name: name.to_owned(), mark: mark.to_owned() };
        |world: &mut World| {
            world.insert_resource(chosen);
            world.resource_mut::<Dialogs>().open(PERSON);
        }
    }
}

/// The table that somebody is at, and what they do there.
fn doing(activity: Activity) -> (Option<u32>, Phrase) {
    let (table, doing) = match activity {
        Activity::Waiting(table) => (table, "online-waiting"),
        Activity::Playing(table) => (table, "online-playing"),
        Activity::Finished(table) => (table, "online-between-games"),
        Activity::Watching(table) => (table, "online-watching"),
        _ => return (None, "online-idle".into()),
    };
    (
        Some(table),
        phrase!("kit-pair", first = phrase!("online-table-number", number = table), second = doing),
    )
}

pub(super) fn list(ui: &mut Ui, commands: &mut Commands, client: &Client, settings: &mut Settings) {
    let mut people = client.room().people();
    people.sort_by_key(|person| (person.name != client.name(), person.activity != Activity::Idle));
    let height = 48.0 + 2.0 * ui.theme().text_growth;
    ui.list("people", None, people.len(), height, |ui, index| {
        let (person, own) = (people[index], people[index].name == client.name());
        let (row, name) = (ui.max_rect(), Phrase::from(person.name.to_owned()));
        let response = (!own)
            .then(|| pressable(ui, row.with_max_x(row.right() - 44.0), Role::Button, name.clone()));
        if response.as_ref().is_none_or(egui::Response::hovered) {
            ui.painter().rect_filled(row.expand2(vec2(6.0, -2.0)), 8, ui.colours().raised);
        }
        if let Some(response) = response {
            focus_ring(ui, &response, 8);
            if response.clicked() {
                commands.queue(Chosen::open(person.name, person.mark));
            }
        }
        teacup(ui, 32.0, person.name);
        ui.across_from_right(height, |ui| {
            let button = match settings.is_muted(person.name, person.mark) {
                true => Button::square(Icon::Mute, "online-unmute").danger(),
                false => Button::tool(Icon::Speaker, "online-mute"),
            };
            ui.spacing_mut().item_spacing.x = 0.0;
            if !own && button.of(name.clone()).show(ui) {
                settings.toggle_muted(person.name, person.mark);
            }
            let name = if own { phrase!("online-me", name = name) } else { name };
            // In a crowd, somebody who seems idle may be at a table that is not listed.
            let is_known = !client.room().is_partial() || person.activity != Activity::Idle;
            let doing = if is_known { doing(person.activity).1 } else { "online-connected".into() };
            ui.rest(|ui| ui.two_lines((bold(14.0), name), (body(12.0).muted(), doing)));
        });
    });
}

fn draw_people(
    mut commands: Commands,
    mut screen: Screen,
    connection: Res<Connection>,
    mut settings: ResMut<Settings>,
) {
    screen.dialog(PEOPLE, 360.0, |ui| {
        if let Some(client) = connection.client() {
            let rect = ui.row(52.0 * client.room().head_count().clamp(3, 8) as f32);
            list(&mut ui.inside(rect), &mut commands, client, &mut settings);
        }
    });
}

fn draw_person(
    mut commands: Commands,
    mut screen: Screen,
    (connection, chosen): (Res<Connection>, Res<Chosen>),
    mut settings: ResMut<Settings>,
) {
    let (Some(client), Chosen { name, mark }) = (connection.client(), &*chosen) else {
        return screen.dialogs.close();
    };
    let here =
        client.room().people().into_iter().find(|it| it.name == name).map(|it| doing(it.activity));
    let (own_table, their_table) =
        (client.table().map(|it| it.id), here.as_ref().and_then(|it| it.0));
    let request = screen.dialog(PERSON, 360.0, |ui| {
        ui.across(52.0, |ui| {
            teacup(ui, 48.0, name);
            let doing = here.clone().map_or("online-away".into(), |it| it.1);
            ui.two_lines((bold(18.0), name.clone()), (body(14.0).muted(), doing));
        });
        let mute = match settings.is_muted(name, mark) {
            true => Button::new("online-unmute").icon(Icon::Speaker),
            false => Button::new("online-mute").icon(Icon::Mute),
        };
        if mute.show(ui) {
            settings.toggle_muted(name, mark);
        }
        let mut buttons = Vec::new();
        if own_table.is_some() && own_table != their_table {
            buttons.push((
                Button::new("online-invite-to-table").icon(Icon::Plus).primary(),
                Request::Invite { name: name.clone() },
            ));
        }
        if let Some(table) = their_table.filter(|_| own_table.is_none()) {
            buttons.push((
                Button::new("online-go-to-table").icon(Icon::Forward),
                follow(client, table, None),
            ));
        }
        if connection.is_owner() {
            for (label, ban) in [("online-remove", false), ("online-ban", true)] {
                buttons.push((
                    Button::new(label).danger(),
                    Request::Remove { name: name.clone(), ban },
                ));
            }
        }
        Button::each(ui, buttons)
    });
    if let Some(request) = request {
        commands.write_message(ServerRequest(request));
        screen.dialogs.close_all();
    }
}
