//! The parts that all games' results and records screens share.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::button::Button;
use super::prelude::*;
use crate::kit::dialog::Dialog;
use crate::kit::play::{GameFiles, MainGame, MenuCommand, Offered, Record, Records};
use crate::kit::text::{Phrase, phrase};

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

    /// Lists the finished games and gives a `Ui` for the summary beside them.
    pub(crate) fn show<G: Offered>(
        &self,
        screen: &Screen,
        records: &Records<G>,
        files: &mut GameFiles,
        describe: fn(&G::Summary) -> RecordRow,
    ) -> Option<Ui> {
        let (_, mut room) = self.0?;
        let mut ui = screen.ui(("records", G::CARD.id));
        let summary = room.cut_left(room.width() * 0.5, theme::GUTTER);
        ui.panel(summary);
        ui.panel(room);
        let summary = ui.inside(summary.shrink(20.0));

        let mut room = room.shrink2(vec2(20.0, 12.0));
        let (head, count) = (room.cut_top(36.0, 4.0), records.list.len());
        ui.write(head, Align::LEFT, bold(16.0), "kit-finished-games");
        ui.write(head, Align::RIGHT, body(14.0).muted(), phrase!("kit-games", count = count));
        if count == 0 {
            let why = if records.loaded { "kit-no-games" } else { "kit-reading" };
            ui.write(room, Align::Center, body(15.0).muted(), why);
        }
        ui.list(room, "finished", None, count, 52.0, |ui, index, rect| {
            let record = &records.list[count - 1 - index];
            if let Some(name) = draw_row(ui, rect, record, describe(&record.summary)) {
                files.watch_record::<G>(name);
            }
        });
        Some(summary)
    }
}

/// Gives the game's file if the player wants to watch it.
fn draw_row<S>(ui: &mut Ui, mut rect: Rect, record: &Record<S>, row: RecordRow) -> Option<String> {
    ui.hairline(rect.with_max_y(rect.top()), theme::LINE);
    let watch = rect.cut_right(36.0, 12.0).at_most(36.0, 36.0);
    let result = if row.assisted { bold(16.0).muted() } else { bold(16.0).tint(theme::GOLD) };
    ui.write(rect.cut_right(rect.width() * 0.36, 8.0), Align::RIGHT, result, row.result);
    let mut words = rect.shrink2(vec2(0.0, 6.0));
    ui.write(words.cut_top(22.0, 0.0), Align::LEFT, body(15.0), row.what);
    let date = format::date(record.started);
    let date = if row.assisted { phrase!("kit-assisted-on", date = date) } else { date.into() };
    ui.write(words, Align::LEFT, body(12.0).muted(), date);
    let file = record.file.as_ref()?;
    Button::square(Icon::Play, "kit-replay").show(ui, watch).then(|| file.clone())
}

/// The buttons at the foot of a results dialog. Gives the dialog to open next, if any.
pub(crate) fn results_footer(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &MainGame,
    watch: &'static str,
) -> Option<Dialog> {
    ui.add_space(4.0);
    if Button::new("kit-again").icon(Icon::Restart).primary().first_focus().row(ui) {
        commands.trigger(MenuCommand::Restart);
    }
    let [new, replay, export] = ui.row(40.0).columns(8.0);
    let set_up = Button::new("kit-new-game").icon(Icon::Plus).show(ui, new);
    if Button::new(watch).icon(Icon::Play).show(ui, replay) {
        commands.trigger(MenuCommand::Replay);
    }
    if Button::new("kit-export").icon(Icon::Export).show(ui, export) {
        commands.trigger(MenuCommand::Export);
    }
    set_up.then_some(game.card.setup)
}

/// A heading with buttons that lead to the keys before and after `key`. Gives the one asked for.
pub(crate) fn pager<K: Ord + Copy, V>(
    ui: &mut Ui,
    heading: Phrase,
    pages: &BTreeMap<K, V>,
    key: K,
) -> Option<K> {
    let mut head = ui.row(36.0);
    let (after, before) = (head.cut_right(36.0, 4.0), head.cut_right(36.0, 8.0));
    ui.write(head, Align::LEFT, title(24.0), heading);
    let keys = [
        (Button::square(Icon::Back, "kit-previous"), before, pages.keys().rfind(|it| **it < key)),
        (Button::square(Icon::Forward, "kit-next"), after, pages.keys().find(|it| **it > key)),
    ];
    Button::any(ui, keys.map(|(button, rect, to)| (button.enabled(to.is_some()), rect, to)))?
        .copied()
}
