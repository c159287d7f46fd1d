//! Tetris's page of the records.

use bevy::prelude::*;
use teahouse_rules::tetris::Player;

use super::versus::name;
use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;
use crate::tetris::game::Tetris;
use crate::tetris::records::{Contest, Summary};

pub(super) fn draw(
    screen: Screen,
    (page, records): (Res<RecordsPage>, Res<Records<Tetris>>),
    mut files: ResMut<GameFiles>,
    mut chosen: Local<Option<Contest>>,
) {
    let Some(mut ui) = page.show(&screen, &records, &mut files, describe) else { return };
    let statistics = &records.statistics;
    let contest = chosen.or(statistics.top.keys().next().copied()).unwrap_or(Contest::Marathon);
    *chosen = pager(&mut ui, contest.name(), &statistics.top, contest).or(*chosen);

    let mut rest = ui.available_rect_before_wrap();
    let [won, lost] = statistics.matches;
    ui.write(
        rest.cut_bottom(20.0, 4.0),
        Align::LEFT,
        body(14.0).muted(),
        phrase!("tetris-matches", won = won, lost = lost),
    );
    let top = statistics.top.get(&contest).map_or(&[][..], Vec::as_slice);
    if top.is_empty() {
        ui.write(rest, Align::Center, body(15.0).muted(), "tetris-no-scores");
    }
    ui.list(rest, "top", None, top.len(), 44.0, |ui, index, mut rect| {
        let record = &top[index];
        let watch = rect.cut_right(36.0, 12.0).at_most(36.0, 36.0);
        ui.write(rect.cut_left(28.0, 0.0), Align::LEFT, bold(16.0).muted(), index + 1);
        let style = if index == 0 { bold(20.0).tint(theme::GOLD) } else { bold(18.0) };
        ui.write(rect, Align::LEFT, style, record.summary.result());
        ui.write(rect, Align::RIGHT, body(13.0).muted(), format::date(record.started));
        if let Some(file) = record
            .file
            .as_ref()
            .filter(|_| Button::square(Icon::Play, "kit-replay").show(ui, watch))
        {
            files.watch_record::<Tetris>(file.clone());
        }
    });
}

fn describe(summary: &Summary) -> RecordRow {
    let detail = match &summary.versus {
        Some((_, rival)) => name(rival, Player::Two),
        None => phrase!("tetris-line-count", count = summary.lines),
    };
    let what = phrase!("kit-pair", first = summary.contest.name(), second = detail);
    RecordRow { what, result: summary.result(), assisted: false }
}
