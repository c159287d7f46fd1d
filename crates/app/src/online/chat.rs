//! Chat: the lines, the field under them, quick phrases, and the count of unread lines.

use std::collections::VecDeque;

use bevy::prelude::*;
use teahouse_net::limits::LINE_CHARS;
use teahouse_net::{Client, Event, Line, QuickPhrase, Request, Status};

use super::bubbles::Bubbles;
use super::chat_lines::{self, quick_words};
use super::connection::{Connection, Heard};
use super::people::Chosen;
use super::settings::Settings;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::ServerRequest;

/// Older lines than these are not drawn, because every drawn line is laid out in every frame.
const MOST_SHOWN: usize = 100;
/// The field, and the space above it.
const FOOT: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chat>()
        .add_systems(Update, (keep_unsent, count_unread).in_set(GameSystems::Present));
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
    pub shows_phrases: bool,
    /// The player's own lines that have not come back from the server, oldest first.
    on_their_way: Vec<(Channel, Phrase)>,
}

fn lines(client: &Client, channel: Channel) -> Option<&VecDeque<Line>> {
    match channel {
        Channel::Room => Some(&client.room().chat),
        Channel::Table => client.table().map(|table| &table.chat),
    }
}

/// A line that was refused, or was on its way when the room went, goes back into the field.
fn keep_unsent(
    connection: Res<Connection>,
    mut chat: ResMut<Chat>,
    mut heard: MessageReader<Heard>,
    mut notices: MessageWriter<Notice>,
) {
    let mut unsent = heard
        .read()
        .filter_map(|Heard(event)| match event {
            Event::Refused {
                request: Request::Say { text } | Request::SayAtTable { text },
                ..
            } => Some(text.clone()),
            _ => None,
        })
        .last();
    match connection.client() {
        Some(client) if client.unanswered() == 0 => chat.on_their_way.clear(),
        None if let Some((_, words)) = std::mem::take(&mut chat.on_their_way).pop() => {
            let why = connection.failure.clone().unwrap_or("online-you-left".into());
            notices.write(Notice::Problem(phrase!(
                "online-unsent",
                why = why,
                line = words.clone()
            )));
            unsent = if let Phrase::Text(text) = words { Some(text) } else { None };
        }
        _ => {}
    }
    if let Some(text) = unsent.filter(|_| chat.draft.is_empty()) {
        chat.draft = text;
    }
}

fn count_unread(
    (connection, settings, time): (Res<Connection>, Res<Settings>, Res<Time<Now>>),
    (mut chat, mut bubbles): (ResMut<Chat>, ResMut<Bubbles>),
    mut sounds: MessageWriter<Sound>,
) {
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
        for line in lines.range(lines.partition_point(|line| line.id <= counted)..) {
            let is_own = line.name == client.name();
            let Some(words) = chat_lines::words(line)
                .filter(|_| is_own || !settings.is_muted(&line.name, &line.mark))
            else {
                continue;
            };
            if channel == Channel::Table {
                bubbles.add(&line.name, words, time.elapsed());
            }
            if !is_own {
                chat.unread[index] += 1;
                sounds.write(Sound("kit/message"));
            } else if let Some(first) = chat.on_their_way.iter().position(|it| it.0 == channel) {
                chat.on_their_way.remove(first);
            }
        }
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

    /// Draws the lines and the field on paper. Says whether a quick phrase was sent.
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        commands: &mut Commands,
        client: &Client,
        settings: &Settings,
    ) -> bool {
        let lines = lines(client, self.channel).unwrap_or_else(|| {
            self.channel = Channel::Room;
            &client.room().chat
        });
        // A closed sheet shows only its heading.
        if ui.available_height() < 2.0 * FOOT {
            return false;
        }
        self.unread[self.channel as usize] = 0;
        ui.rule();
        let rect = ui.row(ui.available_height() - FOOT);
        let mut phrase = None;
        if self.shows_phrases {
            let buttons =
                QuickPhrase::ALL.iter().filter_map(|&it| Some((Button::new(quick_words(it)?), it)));
            phrase = ui.scrolling(rect, "phrases", false, |ui| Button::bar(ui, buttons));
        } else {
            let name = ["room", "table"][self.channel as usize];
            ui.scrolling(rect, name, true, |ui| {
                self.draw_lines(ui, commands, lines, client, settings)
            });
        }
        let at_table = self.channel == Channel::Table;
        let (words, request) = match (phrase, self.draw_foot(ui)) {
            (Some(phrase), _) => (
                quick_words(phrase).unwrap_or_default().into(),
                Request::SayPhrase { phrase, at_table },
            ),
            (_, Some(text)) if at_table => (text.clone().into(), Request::SayAtTable { text }),
            (_, Some(text)) => (text.clone().into(), Request::Say { text }),
            _ => return false,
        };
        self.shows_phrases = false;
        self.on_their_way.push((self.channel, words));
        commands.write_message(ServerRequest(request));
        ui.ctx().request_repaint();
        phrase.is_some()
    }

    fn draw_lines(
        &self,
        ui: &mut Ui,
        commands: &mut Commands,
        lines: &VecDeque<Line>,
        client: &Client,
        settings: &Settings,
    ) {
        for line in lines.iter().skip(lines.len().saturating_sub(MOST_SHOWN)) {
            let is_own = line.name == client.name();
            if (is_own || !settings.is_muted(&line.name, &line.mark))
                && chat_lines::draw(ui, line, is_own)
            {
                commands.queue(Chosen::open(&line.name, &line.mark));
            }
        }
        let note = if *client.status() == Status::Online {
            (Tone::Muted, "online-sending")
        } else {
            (Tone::Red, "online-not-sent-yet")
        };
        for (_, words) in self.on_their_way.iter().filter(|it| it.0 == self.channel) {
            chat_lines::bubble(ui, client.name(), words.clone(), (note.0, note.1.into()), true);
        }
    }

    /// Gives the line that the player has finished.
    fn draw_foot(&mut self, ui: &mut Ui) -> Option<String> {
        let foot = ui.row(44.0);
        let (phrases, rest) = foot.split_left_right_at_x(foot.left() + 44.0);
        let (line, send) = rest.split_left_right_at_x(rest.right() - 72.0);
        let field = Field::new(&mut self.draft, ["online-say-hint"; 2], LINE_CHARS);
        let field = field.focus_if(std::mem::take(&mut self.wants_focus));
        let entered = field.show(&mut ui.inside(line.shrink2(egui::vec2(6.0, 0.0))));
        let pressed = Button::new("online-send").primary().at(ui, send);
        self.wants_focus = pressed;
        self.shows_phrases ^= Button::square(Icon::Smile, "online-quick")
            .primary_if(self.shows_phrases)
            .at(ui, phrases);
        ((entered || pressed) && !self.draft.trim().is_empty())
            .then(|| std::mem::take(&mut self.draft))
    }
}
