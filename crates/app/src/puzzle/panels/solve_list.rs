//! The table of solves in the records.

use bevy_egui::egui::{Rect, vec2};

use crate::kit::play::Record;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::records::Summary;
use crate::puzzle::solves::{Choice, Column, Kind, Solves, short_time};
use crate::puzzle::start::{Mode, Origin};

pub(super) enum Wish {
    Watch(String),
    Delete(Record<Summary>),
    Undelete,
    Export,
}

/// Each column with its heading and its share of the width. A narrow table has the first three.
const COLUMNS: [(Column, &str, f32); 5] = [
    (Column::Result, "kit-time", 1.15),
    (Column::Moves, "puzzle-moves", 1.0),
    (Column::When, "puzzle-when", 1.1),
    (Column::Pace, "puzzle-pace-short", 0.9),
    (Column::Average, "puzzle-ao5", 1.0),
];

/// The places in a row: for the number, the columns, and the two buttons.
fn cells(ui: &Ui, row: Rect, digits: usize) -> (Rect, Vec<(Column, &'static str, Rect)>, Rect) {
    let (rest, buttons) =
        row.split_left_right_at_x(row.right() - 2.0 * ui.target().max(32.0) - 6.0);
    let (number, rest) = rest.split_left_right_at_x(rest.left() + 9.0 * digits as f32 + 4.0);
    let order: &[usize] = if rest.width() < 290.0 { &[0, 1, 2] } else { &[0, 1, 3, 4, 2] };
    let unit = rest.width() / order.iter().map(|it| COLUMNS[*it].2).sum::<f32>();
    let columns =
        order.iter().map(|it| COLUMNS[*it]).scan(rest.left(), |left, (column, name, share)| {
            *left += share * unit;
            Some((column, name, rest.with_min_x(*left - share * unit).with_max_x(*left)))
        });
    (number, columns.collect(), buttons.with_min_x(buttons.left() + 6.0))
}

/// `lit` is the solve that the pointer is on in the chart.
pub(super) fn draw(
    ui: &mut Ui,
    solves: &Solves,
    choice: &mut Choice,
    lit: Option<usize>,
    can_undelete: bool,
) -> Option<Wish> {
    let mut wish = ui.across_from_right(ui.target().max(40.0), |ui| {
        let export = Button::new("puzzle-export-csv").icon(Icon::Export).enabled(solves.len() > 0);
        let undo = can_undelete
            .then(|| (Button::square(Icon::Undo, "puzzle-undelete").primary(), Wish::Undelete));
        let wish = Button::each(ui, [(export, Wish::Export)].into_iter().chain(undo));
        let count =
            phrase!("puzzle-solve-count", count = solves.len(), unfinished = solves.unfinished);
        ui.rest(|ui| ui.two_lines((title(20.0), "puzzle-solves"), (body(13.0).muted(), count)));
        wish
    });
    if solves.len() == 0 {
        ui.paragraph(body(15.0).muted(), "puzzle-no-solves");
        return wish;
    }
    let (head, digits) = (ui.row(ui.target().max(36.0)), solves.len().to_string().len());
    ui.painter().rect_filled(head.expand2(vec2(6.0, 0.0)), 8, ui.colours().well);
    let (number, columns, _) = cells(ui, head, digits);
    ui.write(number, Align::LEFT, bold(13.0).muted(), "#".to_owned());
    for (column, name, cell) in columns {
        // An average of all kinds of game would say nothing, so the kind takes its place.
        if column == Column::Average && choice.kind == Kind::Any {
            ui.write(cell, Align::RIGHT, bold(13.0).muted(), "puzzle-kind");
            continue;
        }
        let (is_chosen, response) = (
            choice.sorted_by == column,
            pressable(ui, cell, Role::Choice(choice.sorted_by == column), name),
        );
        let words = ui.write(
            cell,
            Align::RIGHT,
            bold(13.0).tone(if is_chosen { Tone::Accent } else { Tone::Muted }),
            name,
        );
        if is_chosen {
            let y = if choice.reversed { words.top() } else { words.bottom() };
            ui.painter().hline(words.x_range(), y, (2.0, ui.colours().accent));
        }
        focus_ring(ui, &response, 6);
        if response.clicked() {
            (choice.sorted_by, choice.reversed) = (column, is_chosen && !choice.reversed);
        }
    }
    let follow = lit.and_then(|lit| solves.order.iter().position(|it| *it == lit));
    ui.list("solves", follow, solves.len(), ui.target().max(40.0), |ui, row| {
        let number = solves.order[row];
        wish = draw_row(ui, solves, number, digits, lit == Some(number)).or(wish.take());
    });
    wish
}

fn draw_row(
    ui: &mut Ui,
    solves: &Solves,
    number: usize,
    digits: usize,
    is_lit: bool,
) -> Option<Wish> {
    let (row, record, is_best) =
        (ui.max_rect(), solves.record(number), solves.best == Some(number));
    let summary = &record.summary;
    if is_lit || is_best {
        let fill =
            if is_lit { ui.colours().raised } else { ui.colours().gold.gamma_multiply(0.14) };
        ui.painter().rect_filled(row.expand2(vec2(6.0, -1.0)), 8, fill);
    }
    ui.hairline(row.with_min_y(row.bottom()));
    let (first, columns, buttons) = cells(ui, row, digits);
    ui.write(first, Align::LEFT, body(13.0).muted(), (number + 1).to_string());
    // In the list of all games, those that set no record are faint.
    let tone = if is_best {
        Tone::Gold
    } else if summary.counts() {
        Tone::Text
    } else {
        Tone::Muted
    };
    let by_moves = solves.choice.kind == Kind::Of(Mode::FewestMoves);
    for (column, _, cell) in columns {
        let (style, words): (_, Phrase) = match column {
            Column::Result if summary.dnf => (bold(14.0).tone(Tone::Red), "puzzle-dnf".into()),
            Column::Result => (
                if by_moves { body(14.0) } else { bold(16.0).tone(tone) },
                short_time(summary.ms).into(),
            ),
            Column::Moves => {
                (if by_moves { bold(16.0).tone(tone) } else { body(14.0) }, summary.moves.into())
            }
            Column::Pace if summary.dnf => (body(14.0), format::or_dash(None).into()),
            Column::Pace => (body(14.0), format!("{:.2}", summary.tiles_per_second()).into()),
            Column::Average if solves.choice.kind == Kind::Any => {
                (body(13.0).muted(), kind_of(summary).into())
            }
            Column::Average => (body(14.0), solves.words(solves.average(0, number))),
            Column::When => (body(13.0).muted(), format::when(record.started).into()),
        };
        ui.write(cell, Align::RIGHT, style, words);
    }
    let [watch, delete] =
        [0, 1].map(|index| buttons.column(index, 2, 0.0).at_most(44.0, ui.target().max(32.0)));
    let subject = || format!("#{}", number + 1);
    let is_watched =
        record.file.is_some() && Button::tool(Icon::Play, "kit-replay").of(subject()).at(ui, watch);
    // Deleting a daily puzzle would give its first try back.
    if summary.origin != Origin::Daily
        && Button::tool(Icon::Bin, "puzzle-delete").of(subject()).at(ui, delete)
    {
        return Some(Wish::Delete(record.clone()));
    }
    record.file.clone().filter(|_| is_watched).map(Wish::Watch)
}

/// In one short word.
fn kind_of(summary: &Summary) -> &'static str {
    match (summary.mode, summary.origin) {
        _ if summary.retry => "puzzle-retry-short",
        _ if summary.assisted => "puzzle-kind-helped",
        (Mode::FewestMoves, _) => "puzzle-kind-fewest",
        (_, Origin::Daily) => "puzzle-kind-daily",
        (mode, Origin::Random) => mode.words().0,
        (_, origin) => origin.name(),
    }
}
