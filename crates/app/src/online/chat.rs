//! Chat: the lines as bubbles, the field under them, and the count of unread lines.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{CornerRadius, Rect, vec2};
use teahouse_net::limits::LINE_CHARS;
use teahouse_net::{Client, Line, LineKind, Request};

use super::connection::Connection;
use super::settings::Settings;
use super::teacup::tint;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

/// Older lines than these are not drawn, because every drawn line is laid out in every frame.
const MOST_SHOWN: usize = 100;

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

    pub(super) fn tabs(&mut self, ui: &mut Ui, rect: Rect, client: &Client) {
        let tab = |channel: Channel, name: &'static str| match self.unread[channel as usize] {
            0 => (channel, Phrase::from(name)),
            count => (channel, phrase!("kit-pair", first = name, second = count)),
        };
        let table = client.table().map(|_| tab(Channel::Table, "online-this-table"));
        Choices::new([tab(Channel::Room, "online-room")].into_iter().chain(table)).show(
            ui,
            rect,
            &mut self.channel,
        );
    }

    /// Draws the lines and the field on paper. Gives the request for a line that is sent.
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        client: &Client,
        muted: &[String],
    ) -> Option<Request> {
        let lines = lines(client, self.channel).unwrap_or_else(|| {
            self.channel = Channel::Room;
            &client.room().chat
        });
        self.unread[self.channel as usize] = 0;
        ui.hairline(rect.cut_top(2.0, 4.0), theme::CREASE);
        let mut foot = rect.cut_bottom(48.0, 12.0);
        ui.scrolling(rect, ["room", "table"][self.channel as usize], true, |ui| {
            let shown = lines.iter().skip(lines.len().saturating_sub(MOST_SHOWN));
            for line in shown.filter(|line| !muted.contains(&line.name)) {
                draw_line(ui, line, line.name == client.name());
            }
        });
        let send = foot.cut_right(72.0, 8.0);
        let field = Field::new(&mut self.draft, "online-say-hint", LINE_CHARS).on_paper();
        let entered = field.focus_if(std::mem::take(&mut self.wants_focus)).show(ui, foot);
        let pressed = Button::new("online-send").primary().on_paper().show(ui, send);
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
    let (row, style) = (ui.row(24.0), body(12.0).tint(theme::SOFT));
    let words = phrase!("kit-pair", first = phrase!(key, name = line.name.clone()), second = time);
    let width = ui.line(style, words.clone(), row.width() - 24.0).size().x;
    ui.painter().rect_filled(
        row.at_most(width + 24.0, 24.0),
        12,
        theme::SHADE.lerp_to_gamma(theme::CREASE, 0.2),
    );
    ui.write(row.shrink2(vec2(12.0, 0.0)), Align::Center, style, words);
}

fn bubble(ui: &mut Ui, name: &str, text: &str, time: String, own: bool) {
    let (fill, ink) =
        if own { (theme::PINE, theme::PORCELAIN) } else { (theme::PORCELAIN, theme::INK) };
    let text = ui.wrapped(body(16.0).tint(ink), text.to_owned(), ui.available_width() - 96.0);
    let size = text.size() + vec2(26.0, 16.0);
    let mut row = ui.row(size.y + 24.0);
    if !ui.is_rect_visible(row) {
        return;
    }
    // One's own lines are the mirror image of the others'.
    let cut = |rect: &mut Rect, width, gap| {
        if own { rect.cut_right(width, gap) } else { rect.cut_left(width, gap) }
    };
    let (align, mut head) = (if own { Align::RIGHT } else { Align::LEFT }, row.cut_top(20.0, 2.0));
    cut(&mut head, 36.0, 10.0);
    let who = if own { "kit-you".into() } else { Phrase::from(name.to_owned()) };
    let taken = ui.write(head, align, bold(12.0).tint(theme::INK), who);
    cut(&mut head, taken.width(), 8.0);
    ui.write(head, align, body(12.0).tint(theme::SOFT), time);
    ui.avatar(cut(&mut row, 36.0, 10.0).cut_top(40.0, 0.0), Icon::Cup, tint(name));
    let plate = cut(&mut row, size.x, 0.0).cut_top(size.y, 0.0);
    let (nw, ne) = if own { (12, 3) } else { (3, 12) };
    ui.painter().rect_filled(plate, CornerRadius { nw, ne, sw: 12, se: 12 }, fill);
    ui.painter().galley(plate.min + vec2(13.0, 7.0), text, ink);
}
