//! Text in the theme and the player's language.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align, Align2, Color32, FontId, Galley, Pos2, Rect, Ui, Vec2, vec2};

use super::canvas::Shared;
use super::fonts::family;
use super::lines;
use super::style::{Themed, Type, font_of, smallest_text};
use crate::kit::text::Phrase;

pub(crate) trait Words {
    fn say(&self, phrase: impl Into<Phrase>) -> String;
    fn capitals(&self, phrase: impl Into<Phrase>) -> Phrase;
    /// The size of the text on one line.
    fn measure(&self, style: Type, phrase: impl Into<Phrase>) -> Vec2;
    /// One line. Text too long for `width` is set smaller, and at last ends in an ellipsis.
    fn line(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley>;
    fn wrapped(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley>;
    fn put_text(&self, corner: Pos2, text: Arc<Galley>);
    /// Writes one line in the middle of `rect`'s height, and gives the room that it took.
    fn write(&self, rect: Rect, align: Align, style: Type, phrase: impl Into<Phrase>) -> Rect;

    /// One line, as the next widget.
    fn text(&mut self, style: Type, phrase: impl Into<Phrase>);
    /// Wrapped text, as the next widget.
    fn paragraph(&mut self, style: Type, phrase: impl Into<Phrase>);
    /// A row with text at each end. If they would meet, the first wraps.
    fn pair(&mut self, left: (Type, impl Into<Phrase>), right: (Type, impl Into<Phrase>));
    /// One line close above another, as one widget.
    fn two_lines(&mut self, upper: (Type, impl Into<Phrase>), lower: (Type, impl Into<Phrase>));
}

impl Words for Ui {
    fn say(&self, phrase: impl Into<Phrase>) -> String {
        Shared::with(self.ctx(), |shared| shared.language).say(&phrase.into())
    }

    fn capitals(&self, phrase: impl Into<Phrase>) -> Phrase {
        self.say(phrase).to_uppercase().into()
    }

    fn measure(&self, style: Type, phrase: impl Into<Phrase>) -> Vec2 {
        self.line(style, phrase, f32::INFINITY).size()
    }

    fn line(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley> {
        let ((face, size), colour) = (font_of(self, style), self.colour(style.tone));
        let full = lines::unwrapped(self.ctx(), (face, size), colour, phrase.into());
        if full.size().x <= width + 0.5 {
            return full;
        }
        let size = (size * width / full.size().x).floor().max(smallest_text(self));
        let mut job = LayoutJob::simple_singleline(
            full.text().to_owned(),
            FontId::new(size, family(face)),
            colour,
        );
        job.wrap = TextWrapping::truncate_at_width(width + 2.0);
        self.painter().layout_job(job)
    }

    fn wrapped(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley> {
        let full = self.line(style, phrase, f32::INFINITY);
        if full.size().x <= width + 0.5 {
            return full;
        }
        let (mut text, format) = (full.text().to_owned(), &full.job.sections[0].format);
        loop {
            let galley = self.painter().layout(text, format.font_id.clone(), format.color, width);
            let Some(at) = better_break(&galley) else { return galley };
            text = galley.text().to_owned();
            text.insert(at, '\n');
        }
    }

    fn put_text(&self, corner: Pos2, text: Arc<Galley>) {
        // Chinese fonts carry their letters low in the line.
        let lift = text.job.sections.first().map_or(0.0, |it| it.format.font_id.size * 0.05);
        self.painter().galley(corner - vec2(0.0, lift), text, Color32::WHITE);
    }

    fn write(&self, rect: Rect, align: Align, style: Type, phrase: impl Into<Phrase>) -> Rect {
        let text = self.line(style, phrase, rect.width());
        let place = Align2([align, Align::Center]).align_size_within_rect(text.size(), rect);
        self.put_text(place.min, text);
        place
    }

    fn text(&mut self, style: Type, phrase: impl Into<Phrase>) {
        let text = self.line(style, phrase, self.available_width());
        let (_, rect) = self.allocate_space(text.size());
        self.put_text(rect.min, text);
    }

    fn paragraph(&mut self, style: Type, phrase: impl Into<Phrase>) {
        self.add(egui::Label::new(self.wrapped(style, phrase, self.available_width())));
    }

    fn pair(&mut self, left: (Type, impl Into<Phrase>), right: (Type, impl Into<Phrase>)) {
        let width = self.available_width().max(0.0);
        let right = self.wrapped(right.0, right.1, width * 0.62);
        let left = self.wrapped(left.0, left.1, width - right.size().x - 6.0);
        let (_, row) = self.allocate_space(vec2(width, left.size().y.max(right.size().y)));
        for (text, align) in [(left, Align2::LEFT_CENTER), (right, Align2::RIGHT_CENTER)] {
            self.put_text(align.align_size_within_rect(text.size(), row).min, text);
        }
    }

    fn two_lines(&mut self, upper: (Type, impl Into<Phrase>), lower: (Type, impl Into<Phrase>)) {
        const CLOSER: f32 = 3.0;
        let width = self.available_width();
        let (upper, lower) =
            (self.line(upper.0, upper.1, width), self.line(lower.0, lower.1, width));
        let down = vec2(0.0, upper.size().y - CLOSER);
        let (_, rect) = self.allocate_space(upper.size().max(lower.size() + down));
        self.put_text(rect.min, upper);
        self.put_text(rect.min + down, lower);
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
