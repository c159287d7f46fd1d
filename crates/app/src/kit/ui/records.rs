//! The parts that all games' results and records screens share.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::button::Button;
use super::flow::Flow;
use super::icon::Icon;
use super::paint::Paint;
use super::screen::Screen;
use super::style::{Themed, body, bold, title};
use super::words::Words;
use crate::kit::Allowed;
use crate::kit::play::{GameFiles, MenuCommand, Offered, Record, Records};
use crate::kit::text::{Phrase, format, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecordsPage>();
}

/// The game whose records the launcher is showing, and the room that it has for them.
#[derive(Resource, Default)]
pub(crate) struct RecordsPage(pub Option<(&'static str, Rect)>);

/// One finished game in the list.
pub(crate) struct RecordRow {
    pub what: Phrase,
    pub result: Phrase,
    pub assisted: bool,
}

impl RecordsPage {
    /// A run condition: the page is `G`'s.
    pub(crate) fn shows<G: Offered>(page: Res<Self>) -> bool {
        page.0.is_some_and(|(id, _)| id == G::ID)
    }

    /// Draws the game's own summary, and the finished games beside it or, if room is short, under it.
    pub(crate) fn show<G: Offered>(
        &self,
        screen: &Screen,
        records: &Records<G>,
        files: &mut GameFiles,
        describe: fn(&G::Summary) -> RecordRow,
        summary: impl FnOnce(&mut Ui, &mut GameFiles),
    ) {
        let Some((_, room)) = self.0 else { return };
        screen.ui(("records", G::CARD.id)).scrolling(room, "page", false, |ui| {
            ui.spacing_mut().item_spacing = screen.stage.gutter() * bevy_egui::egui::vec2(1.0, 0.5);
            if room.width() < 720.0 {
                // The summary is given no height, so it takes only what it needs.
                ui.allocate_ui(room.with_max_y(room.top()).size(), |ui| {
                    ui.panel(|ui| summary(ui, files))
                });
                ui.allocate_ui(room.size(), |ui| ui.panel(|ui| list(ui, records, files, describe)));
                return;
            }
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| {
                    ui.panel(|ui| {
                        ui.set_min_height(ui.available_height());
                        summary(ui, files);
                    })
                });
                right.vertical(|ui| ui.panel(|ui| list(ui, records, files, describe)));
            });
        });
    }
}

fn list<G: Offered>(
    ui: &mut Ui,
    records: &Records<G>,
    files: &mut GameFiles,
    describe: fn(&G::Summary) -> RecordRow,
) {
    let count = records.list.len();
    ui.pair(
        (bold(16.0), "kit-finished-games"),
        (body(14.0).muted(), phrase!("kit-games", count = count)),
    );
    if count == 0 {
        ui.paragraph(
            body(15.0).muted(),
            if records.loaded { "kit-no-games" } else { "kit-reading" },
        );
    }
    ui.list("finished", None, count, 56.0 + 3.0 * ui.theme().text_growth, |ui, index| {
        let record = &records.list[count - 1 - index];
        if let Some(name) = draw_row(ui, record, describe(&record.summary)) {
            files.watch_record::<G>(name);
        }
    });
}

/// Gives the game's file if the player wants to watch it.
fn draw_row<S>(ui: &mut Ui, record: &Record<S>, row: RecordRow) -> Option<String> {
    let rect = ui.max_rect();
    ui.hairline(rect.with_max_y(rect.top()));
    ui.across_from_right(rect.height(), |ui| {
        let watched = record.file.is_some() && Button::square(Icon::Play, "kit-replay").show(ui);
        let mut date = Phrase::from(format::date(record.started));
        let mut result = bold(16.0).gold();
        if row.assisted {
            (date, result) = (phrase!("kit-assisted-on", date = date), result.muted());
        }
        // The description is the longest part, so it has a line to itself.
        let words = ui.row(rect.height() - 8.0);
        let mut words = ui.inside(words);
        words.spacing_mut().item_spacing.y = 0.0;
        words.text(body(15.0), row.what);
        words.across_from_right(22.0, |ui| {
            ui.text(result, row.result);
            ui.rest(|ui| ui.text(body(12.0).muted(), date));
        });
        if watched { record.file.clone() } else { None }
    })
}

/// The buttons at the foot of a results dialog.
pub(crate) fn results_footer(ui: &mut Ui, commands: &mut Commands, watch: &'static str) {
    let Allowed { restart, other_games, .. } = ui.allowed();
    ui.add_space(4.0);
    if restart && Button::new("kit-again").icon(Icon::Restart).primary().first_focus().show(ui) {
        commands.trigger(MenuCommand::Restart);
    }
    let buttons = [
        (Button::new("kit-new-game").icon(Icon::Plus).enabled(other_games), MenuCommand::NewGame),
        (Button::new(watch).icon(Icon::Play).first_focus(), MenuCommand::Replay),
        (Button::new("kit-export").icon(Icon::Export), MenuCommand::Export),
    ];
    if let Some(command) = Button::bar(ui, buttons) {
        commands.trigger(command);
    }
}

/// A heading with buttons that lead to the keys before and after `key`. Gives the one asked for.
pub(crate) fn pager<K: Ord + Copy, V>(
    ui: &mut Ui,
    heading: Phrase,
    pages: &BTreeMap<K, V>,
    key: K,
) -> Option<K> {
    ui.across_from_right(ui.target().max(36.0), |ui| {
        let mut page = |icon, label, to: Option<&K>| {
            Button::square(icon, label)
                .enabled(to.is_some())
                .show(ui)
                .then_some(to.copied())
                .flatten()
        };
        let after = page(Icon::Forward, "kit-next", pages.keys().find(|it| **it > key));
        let before = page(Icon::Back, "kit-previous", pages.keys().rfind(|it| **it < key));
        ui.rest(|ui| ui.text(title(24.0), heading));
        after.or(before)
    })
}
