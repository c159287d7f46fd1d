//! The list of people, in which anybody can be muted.

use bevy_egui::egui::vec2;
use teahouse_net::{Activity, Client};

use super::teacup::teacup;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(super) fn draw(ui: &mut Ui, client: &Client, muted: &mut Vec<String>) {
    let mut people = client.room().people();
    people.sort_by_key(|person| (person.name != client.name(), person.activity != Activity::Idle));
    let height = 48.0 + 2.0 * ui.theme().text_growth;
    ui.list("people", None, people.len(), height, |ui, index| {
        let (person, own) = (people[index], people[index].name == client.name());
        let is_muted = muted.iter().any(|name| name == person.name);
        if own {
            ui.painter().rect_filled(
                ui.max_rect().expand2(vec2(6.0, -2.0)),
                8,
                ui.colours().raised,
            );
        }
        teacup(ui, 32.0, person.name);
        let name = if own {
            phrase!("online-me", name = person.name.to_owned())
        } else {
            person.name.to_owned().into()
        };
        let at = |doing: &'static str, table: u32| {
            phrase!(
                "kit-pair",
                first = phrase!("online-table-number", number = table),
                second = doing
            )
        };
        let doing = match person.activity {
            Activity::Waiting(table) => at("online-waiting", table),
            Activity::Playing(table) => at("online-playing", table),
            Activity::Watching(table) => at("online-watching", table),
            _ => "online-idle".into(),
        };
        ui.across_from_right(height, |ui| {
            let button = match is_muted {
                true => Button::square(Icon::Mute, "online-unmute").danger(),
                false => Button::tool(Icon::Mute, "online-mute"),
            };
            ui.spacing_mut().item_spacing.x = 0.0;
            if !own && button.of(person.name.to_owned()).show(ui) {
                muted.retain(|name| name != person.name);
                muted.extend((!is_muted).then(|| person.name.to_owned()));
            }
            ui.rest(|ui| ui.two_lines((bold(14.0), name), (body(12.0).muted(), doing)));
        });
    });
}
