//! Text in the theme and the player's language.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextFormat, TextWrapping};
use bevy_egui::egui::{Align, Align2, Galley, Rect, Ui, vec2};

use super::lines;
use super::pass::Shared;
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
        let format = TextFormat::simple(style.font(), style.colour);
        let mut job = LayoutJob::single_section(self.say(phrase), format);
        job.wrap.max_width = width;
        self.painter().layout_job(job)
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
