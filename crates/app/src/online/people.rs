//! The list of people, in which anybody can be muted.

use bevy_egui::egui::{Rect, vec2};
use teahouse_net::{Activity, Client};

use super::teacup::tint;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(super) fn draw(ui: &mut Ui, rect: Rect, client: &Client, muted: &mut Vec<String>) {
    let mut people = client.room().people();
    people.sort_by_key(|person| (person.name != client.name(), person.activity != Activity::Idle));
    ui.list(rect, "people", None, people.len(), 48.0, |ui, index, mut row| {
        let (person, own) = (people[index], people[index].name == client.name());
        let is_muted = muted.iter().any(|name| name == person.name);
        if own {
            ui.painter().rect_filled(row.expand2(vec2(8.0, -2.0)), 8, theme::RAISED);
        } else {
            let button = if is_muted {
                Button::square(Icon::Mute, "online-unmute").danger()
            } else {
                Button::square(Icon::Mute, "online-mute").quiet()
            };
            if button.show(ui, row.cut_right(28.0, 2.0).at_most(28.0, 28.0)) {
                muted.retain(|name| name != person.name);
                muted.extend((!is_muted).then(|| person.name.to_owned()));
            }
        }
        ui.avatar(row.cut_left(32.0, 10.0), Icon::Cup, tint(person.name));
        let mut words = row.shrink2(vec2(0.0, 5.0));
        let name = if own {
            phrase!("online-me", name = person.name.to_owned())
        } else {
            person.name.to_owned().into()
        };
        ui.write(words.cut_top(20.0, 0.0), Align::LEFT, bold(14.0), name);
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
        ui.write(words, Align::LEFT, body(12.0).muted(), doing);
    });
}
