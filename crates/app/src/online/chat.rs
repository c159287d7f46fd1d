//! Chat: the lines as bubbles, the field under them, and the count of unread lines.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{CornerRadius, vec2};
use teahouse_net::limits::LINE_CHARS;
use teahouse_net::{Client, Line, LineKind, Request};

use super::connection::Connection;
use super::settings::Settings;
use super::teacup::teacup;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

/// Older lines than these are not drawn, because every drawn line is laid out in every frame.
const MOST_SHOWN: usize = 100;
/// The field, and the space above it.
const FOOT: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chat>().add_systems(Update, count_unread.in_set(GameSystems::Present));
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Channel {
    #[default]
    Room,
    Table,
}

#[derive(Resource, Default)]
pub(super) struct Chat {
    pub channel: Channel,
    /// The field takes the keyboard when it is next drawn.
    pub wants_focus: bool,
    /// For each channel: the lines not yet seen, and the id of the last one counted.
    unread: [usize; 2],
    counted: [Option<i64>; 2],
    draft: String,
}

fn lines(client: &Client, channel: Channel) -> Option<&VecDeque<Line>> {
    match channel {
        Channel::Room => Some(&client.room().chat),
        Channel::Table => client.table().map(|table| &table.chat),
    }
}

fn count_unread(
    mut connection: ResMut<Connection>,
    mut chat: ResMut<Chat>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Some(text) = connection.unsaid.take().filter(|_| chat.draft.is_empty()) {
        chat.draft = text;
    }
    for channel in [Channel::Room, Channel::Table] {
        let index = channel as usize;
        let Some((client, lines)) =
            connection.client().and_then(|it| Some((it, lines(it, channel)?)))
        else {
            (chat.unread[index], chat.counted[index]) = (0, None);
            continue;
        };
        // What was said before one came is history, not news.
        let Some(counted) = chat.counted[index].replace(lines.back().map_or(0, |line| line.id))
        else {
            continue;
        };
        let new = lines.iter().rev().take_while(|line| line.id > counted);
        let heard =
            |line: &&Line| line.name != client.name() && !settings.muted.contains(&line.name);
        let count = new.filter(heard).filter(|line| matches!(line.kind, LineKind::Said(_))).count();
        chat.unread[index] += count;
        sounds.write_batch((count > 0).then_some(Sound("kit/message")));
    }
}

impl Chat {
    pub(super) fn unread(&self) -> usize {
        self.unread.iter().sum()
    }

    pub(super) fn has_draft(&self) -> bool {
        !self.draft.is_empty()
    }

    pub(super) fn tabs(&mut self, ui: &mut Ui, client: &Client) {
        let tab = |channel: Channel, name: &'static str| match self.unread[channel as usize] {
            0 => (channel, Phrase::from(name)),
            count => (channel, phrase!("kit-pair", first = name, second = count)),
        };
        let table = client.table().map(|_| tab(Channel::Table, "online-this-table"));
        Choices::new([tab(Channel::Room, "online-room")].into_iter().chain(table))
            .show(ui, &mut self.channel);
    }

    /// Draws the lines and the field on paper. Gives the request for a line that is sent.
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        client: &Client,
        muted: &[String],
    ) -> Option<Request> {
        let lines = lines(client, self.channel).unwrap_or_else(|| {
            self.channel = Channel::Room;
            &client.room().chat
        });
        // A closed sheet shows only its heading.
        if ui.available_height() < 2.0 * FOOT {
            return None;
        }
        self.unread[self.channel as usize] = 0;
        ui.rule();
        let rect = ui.row(ui.available_height() - FOOT);
        ui.scrolling(rect, ["room", "table"][self.channel as usize], true, |ui| {
            let shown = lines.iter().skip(lines.len().saturating_sub(MOST_SHOWN));
            for line in shown.filter(|line| !muted.contains(&line.name)) {
                draw_line(ui, line, line.name == client.name());
            }
        });
        let field = Field::new(&mut self.draft, ["online-say-hint"; 2], LINE_CHARS);
        let field = field.focus_if(std::mem::take(&mut self.wants_focus));
        let foot = ui.row(44.0);
        let (line, send) = foot.split_left_right_at_x(foot.right() - 72.0);
        let entered = field.show(&mut ui.inside(line.with_max_x(line.right() - 8.0)));
        let pressed = Button::new("online-send").primary().at(ui, send);
        self.wants_focus = pressed;
        let text = ((entered || pressed) && !self.draft.trim().is_empty())
            .then(|| std::mem::take(&mut self.draft))?;
        ui.ctx().request_repaint();
        Some(match self.channel {
            Channel::Room => Request::Say { text },
            Channel::Table => Request::SayAtTable { text },
        })
    }
}

fn draw_line(ui: &mut Ui, line: &Line, own: bool) {
    let time = format::time_of_day(line.time);
    let key = match &line.kind {
        LineKind::Said(text) => return bubble(ui, &line.name, text, time, own),
        LineKind::Joined => "online-joined",
        _ => "online-left",
    };
    let words = phrase!("kit-pair", first = phrase!(key, name = line.name.clone()), second = time);
    ui.vertical_centered(|ui| ui.pill(body(12.0).muted(), words));
}

fn bubble(ui: &mut Ui, name: &str, text: &str, time: String, own: bool) {
    const HEAD: f32 = 22.0;
    let colours = ui.colours();
    let (fill, ink) =
        if own { (colours.accent, colours.on_accent) } else { (colours.well, colours.text) };
    let text = ui.wrapped(body(16.0).tint(ink), text.to_owned(), ui.available_width() - 84.0);
    let size = text.size() + vec2(26.0, 16.0);
    let row = ui.row(HEAD + size.y);
    if !ui.is_rect_visible(row) {
        return;
    }
    // One's own lines are the mirror image of the others'.
    let side = if own { egui::Layout::right_to_left } else { egui::Layout::left_to_right };
    let mut part =
        |rect, align| ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(side(align)));
    let (head, rest) = row.split_top_bottom_at_y(row.top() + HEAD);
    let (mut head, mut rest) = (part(head, Align::Center), part(rest, Align::Min));
    head.add_space(44.0);
    head.text(bold(12.0), if own { "kit-you".into() } else { Phrase::from(name.to_owned()) });
    head.text(body(12.0).muted(), time);
    teacup(&mut rest, 36.0, name);
    let ((_, plate), (nw, ne)) = (rest.allocate_space(size), if own { (12, 3) } else { (3, 12) });
    ui.painter().rect_filled(plate, CornerRadius { nw, ne, sw: 12, se: 12 }, fill);
    ui.put_text(plate.min + vec2(13.0, 8.0), text);
}
