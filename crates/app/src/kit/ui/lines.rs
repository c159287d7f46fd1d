//! Remembers lines of text from pass to pass. Most stay the same, and translating and looking up
//! each again is the largest part of drawing a panel.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{Color32, Context, FontId, Galley, Id};

use super::canvas::Shared;
use super::fonts::family;
use crate::kit::text::{Language, Phrase};
use crate::kit::theme::Face;

/// With the bits of the size, which as a float has no hash.
type LineKey = (Phrase, Face, u32, Color32);

/// How many lines are kept beyond those in use. Many come back, as "Your turn" does.
const SPARE: usize = 256;

#[derive(Clone, Default)]
struct Lines {
    /// Each line, and the last pass that used it.
    known: HashMap<LineKey, (Arc<Galley>, u64)>,
    pass: u64,
    /// With more lines than this, those that are not in use are forgotten.
    limit: usize,
    /// What the lines were set with.
    setting: Option<(Language, Arc<Galley>)>,
}

/// Forgets the unused lines when there are too many, or all when they no longer hold.
pub(super) fn begin_pass(context: &Context, language: Language) {
    // egui lays this out anew exactly when its glyphs have moved or the scale has changed.
    let probe = lay_out(context, String::new(), FontId::default(), Color32::WHITE);
    with_lines(context, |lines| {
        let before = lines.setting.replace((language, probe.clone()));
        let holds = before.is_some_and(|it| it.0 == language && Arc::ptr_eq(&it.1, &probe));
        if !holds || lines.known.len() > lines.limit {
            lines.known.retain(|_, (_, used)| holds && *used == lines.pass);
            lines.limit = lines.known.len() + SPARE;
        }
        lines.pass += 1;
    });
}

/// `phrase` in the player's language, on one line of any length.
pub(super) fn unwrapped(
    context: &Context,
    (face, size): (Face, f32),
    colour: Color32,
    phrase: Phrase,
) -> Arc<Galley> {
    let key = (phrase, face, size.to_bits(), colour);
    let known = with_lines(context, |lines| {
        let (galley, used) = lines.known.get_mut(&key)?;
        *used = lines.pass;
        Some(galley.clone())
    });
    known.unwrap_or_else(|| {
        let language = Shared::with(context, |shared| shared.language);
        let galley =
            lay_out(context, language.say(&key.0), FontId::new(size, family(face)), colour);
        with_lines(context, |lines| lines.known.insert(key, (galley.clone(), lines.pass)));
        galley
    })
}

fn with_lines<R>(context: &Context, use_them: impl FnOnce(&mut Lines) -> R) -> R {
    context.data_mut(|data| use_them(data.get_temp_mut_or_default(Id::NULL)))
}

fn lay_out(context: &Context, text: String, font: FontId, colour: Color32) -> Arc<Galley> {
    context.fonts_mut(|fonts| fonts.layout_no_wrap(text, font, colour))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::ui::fonts;

    #[test]
    fn a_line_that_comes_back_is_not_set_again_and_old_lines_do_not_pile_up() {
        let context = Context::default();
        fonts::add(&context);
        let pass_with = |count: usize| {
            context.begin_pass(Default::default());
            begin_pass(&context, Language::English);
            let line = unwrapped(&context, (Face::Body, 14.0), Color32::WHITE, count.into());
            context.end_pass().drop_without_applying_deltas();
            line
        };
        let [first, .., again] = [0, 1, 2, 3, 0].map(pass_with);
        assert!(Arc::ptr_eq(&first, &again));
        for count in 0..3 * SPARE {
            assert_eq!(pass_with(count).text(), count.to_string());
        }
        assert!(with_lines(&context, |lines| lines.known.len()) <= SPARE + 2);
    }
}
