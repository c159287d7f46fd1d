//! Text in the theme and the player's language.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align, Align2, Galley, Rect, Ui, vec2};

use super::canvas::Shared;
use super::lines;
use super::rows::Rows;
use super::theme::Type;
use crate::kit::text::Phrase;

pub(crate) trait Words {
    fn say(&self, phrase: impl Into<Phrase>) -> String;
    /// One line. Text too long for `width` is set smaller, and at last ends in an ellipsis.
    fn line(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley>;
    fn wrapped(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley>;
    /// Writes one line in the middle of `rect`'s height, and gives the room that it took.
    fn write(&self, rect: Rect, align: Align, style: Type, phrase: impl Into<Phrase>) -> Rect;
    /// Wrapped text as the next row.
    fn paragraph(&mut self, style: Type, phrase: impl Into<Phrase>);
}

impl Words for Ui {
    fn say(&self, phrase: impl Into<Phrase>) -> String {
        Shared::with(self.ctx(), |shared| shared.language).say(&phrase.into())
    }

    fn line(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley> {
        let full = lines::unwrapped(self.ctx(), style, phrase.into());
        if full.size().x <= width + 0.5 {
            return full;
        }
        let size = (style.size * width / full.size().x).floor().max(style.size.min(11.0));
        let (text, font) = (full.text().to_owned(), Type { size, ..style }.font());
        let mut job = LayoutJob::simple_singleline(text, font, style.colour);
        job.wrap = TextWrapping::truncate_at_width(width + 2.0);
        self.painter().layout_job(job)
    }

    fn wrapped(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley> {
        let mut text = self.say(phrase);
        loop {
            let galley = self.painter().layout(text, style.font(), style.colour, width);
            let Some(at) = better_break(&galley) else { return galley };
            text = galley.text().to_owned();
            text.insert(at, '\n');
        }
    }

    fn write(&self, rect: Rect, align: Align, style: Type, phrase: impl Into<Phrase>) -> Rect {
        let galley = self.line(style, phrase, rect.width());
        let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
        // Chinese fonts carry their letters low in the line.
        self.painter().galley(place.min - vec2(0.0, style.size * 0.05), galley, style.colour);
        place
    }

    fn paragraph(&mut self, style: Type, phrase: impl Into<Phrase>) {
        let galley = self.wrapped(style, phrase, self.available_width());
        let rect = self.row(galley.size().y);
        self.painter().galley(rect.min, galley, style.colour);
    }
}

/// In Chinese no line starts with a closing mark or ends with an opening one, and egui knows only
/// some of them. Gives the byte before which the first such line should end instead.
fn better_break(galley: &Galley) -> Option<usize> {
    const CLOSING: &str = "，。、：；！？）》」』】”’…～％";
    const OPENING: &str = "（《「『【“‘";
    let is_bad = |before: char, after: char| OPENING.contains(before) || CLOSING.contains(after);
    let (characters, mut start): (Vec<_>, _) = (galley.text().char_indices().collect(), 0);
    for row in &galley.rows {
        let end = start + row.glyphs.len();
        let is_bad_at =
            |at: &usize| characters.get(*at).is_some_and(|it| is_bad(characters[at - 1].1, it.1));
        if !row.ends_with_newline
            && end > start
            && is_bad_at(&end)
            && let Some(at) = (start + 1..end).rfind(|at| !is_bad_at(at))
        {
            return Some(characters.get(at)?.0);
        }
        start = end + usize::from(row.ends_with_newline);
    }
    None
}
