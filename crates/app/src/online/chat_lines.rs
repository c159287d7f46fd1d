//! One line of chat: a bubble, or a note that somebody came or went.

use bevy_egui::egui::{CornerRadius, vec2};
use teahouse_net::{Line, LineKind, QuickPhrase};

use super::teacup::teacup;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

pub(super) fn quick_words(phrase: QuickPhrase) -> Option<&'static str> {
    Some(match phrase {
        QuickPhrase::Hello => "online-quick-hello",
        QuickPhrase::GoodLuck => "online-quick-good-luck",
        QuickPhrase::NiceMove => "online-quick-nice-move",
        QuickPhrase::Oops => "online-quick-oops",
        QuickPhrase::OneMoment => "online-quick-one-moment",
        QuickPhrase::HurryUp => "online-quick-hurry-up",
        QuickPhrase::WellPlayed => "online-quick-well-played",
        QuickPhrase::Again => "online-quick-again",
        QuickPhrase::Thanks => "online-quick-thanks",
        QuickPhrase::Goodbye => "online-quick-goodbye",
        _ => return None,
    })
}

/// What was said, if the line is no note. A quick phrase is in the reader's language.
pub(super) fn words(line: &Line) -> Option<Phrase> {
    let LineKind::Said(text) = &line.kind else { return None };
    Some(line.phrase.and_then(quick_words).map_or_else(|| text.clone().into(), Phrase::from))
}

/// Says whether the speaker was pressed.
pub(super) fn draw(ui: &mut Ui, line: &Line, own: bool) -> bool {
    let time = format::time_of_day(line.time);
    if let Some(words) = words(line) {
        return bubble(ui, &line.name, words, (Tone::Muted, time.into()), own);
    }
    let key = if line.kind == LineKind::Joined { "online-joined" } else { "online-left" };
    let words = phrase!("kit-pair", first = phrase!(key, name = line.name.clone()), second = time);
    ui.vertical_centered(|ui| ui.pill(body(12.0).muted(), words));
    false
}

/// `note` stands beside the name. Says whether the speaker was pressed.
pub(super) fn bubble(
    ui: &mut Ui,
    name: &str,
    text: Phrase,
    note: (Tone, Phrase),
    own: bool,
) -> bool {
    const HEAD: f32 = 22.0;
    let colours = ui.colours();
    let (fill, ink) =
        if own { (colours.accent, colours.on_accent) } else { (colours.well, colours.text) };
    let text = ui.wrapped(body(16.0).tint(ink), text, ui.available_width() - 84.0);
    let size = text.size() + vec2(26.0, 16.0);
    let row = ui.row(HEAD + size.y);
    if !ui.is_rect_visible(row) {
        return false;
    }
    // One's own lines are the mirror image of the others'.
    let side = if own { egui::Layout::right_to_left } else { egui::Layout::left_to_right };
    let mut part =
        |rect, align| ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(side(align)));
    let (head, rest) = row.split_top_bottom_at_y(row.top() + HEAD);
    let (mut head, mut rest) = (part(head, Align::Center), part(rest, Align::Min));
    head.add_space(44.0);
    head.text(bold(12.0), if own { "kit-you".into() } else { Phrase::from(name.to_owned()) });
    head.text(body(12.0).tone(note.0), note.1);
    teacup(&mut rest, 36.0, name);
    let ((_, plate), (nw, ne)) = (rest.allocate_space(size), if own { (12, 3) } else { (3, 12) });
    ui.painter().rect_filled(plate, CornerRadius { nw, ne, sw: 12, se: 12 }, fill);
    ui.put_text(plate.min + vec2(13.0, 8.0), text);
    // The keyboard reaches people by their list, so this is for the pointer alone.
    let speaker = row.with_max_x(row.left() + 44.0).union(head.min_rect());
    let response = ui.interact(speaker, ui.id().with(row.top().to_bits()), egui::Sense::CLICK);
    response.widget_info(|| egui::WidgetInfo::new(egui::WidgetType::Panel));
    !own && response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
