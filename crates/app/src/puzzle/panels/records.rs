//! The puzzle's page of the records: filters, bests and averages, the trend, the calendar and the
//! list of solves.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::session::average_name;
use super::solve_list::{self, Wish};
use super::{calendar, trend};
use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::storage::Disk;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;
use crate::puzzle::averages::{AVERAGES, DNF};
use crate::puzzle::daily::play;
use crate::puzzle::game::Puzzle;
use crate::puzzle::records::{Statistics, size_name};
use crate::puzzle::solves::{Choice, Kind, Solves, SolvesCache};
use crate::puzzle::start::{Device, Mode};
use crate::puzzle::streak::Calendar;

/// In less width than this, the list is under the rest.
const TWO_COLUMNS: f32 = 900.0;

pub(super) struct View {
    /// `None` until the player changes something, so that it follows the records as they load.
    choice: Option<Choice>,
    cache: SolvesCache,
    trend_of: usize,
    months_back: u32,
}

impl Default for View {
    fn default() -> Self {
        Self { choice: None, cache: default(), trend_of: 200, months_back: 0 }
    }
}

/// The size that has been played most, and of it the solves that set records, if there are any.
fn usual_choice(statistics: &Statistics) -> Choice {
    let size = statistics.sizes.iter().max_by_key(|it| it.1).map(|it| *it.0).unwrap_or_default();
    let kind = if statistics.bests.contains_key(&size) || statistics.sizes.is_empty() {
        Kind::Single
    } else {
        Kind::Any
    };
    Choice { size, kind, ..default() }
}

pub(super) fn draw(
    mut commands: Commands,
    screen: Screen,
    (page, mut records, disk): (Res<RecordsPage>, ResMut<Records<Puzzle>>, Option<Res<Disk>>),
    (mut files, jobs): (ResMut<GameFiles>, Jobs),
    mut view: Local<View>,
) {
    let Some((_, room)) = page.0 else { return };
    let (statistics, view) = (&records.statistics, &mut *view);
    let before = view.choice.unwrap_or_else(|| usual_choice(statistics));
    let (solves, mut choice) = (view.cache.get(&records.list, before, &jobs), before);
    let (mut wish, mut day, gap) = (None, None, screen.stage.panel_gap());
    let mut list = |ui: &mut Ui, choice: &mut Choice, lit| {
        wish = ui.card(Margin::symmetric(14, 10), |ui| {
            ui.set_min_height(ui.available_height().max(0.0));
            solve_list::draw(ui, &solves, choice, lit, records.can_undelete())
        });
    };
    let mut ui = screen.ui("puzzle records");
    if room.width() < TWO_COLUMNS {
        ui.scrolling(room, "page", false, |ui| {
            ui.spacing_mut().item_spacing = vec2(gap, gap);
            filters(ui, statistics, &mut choice);
            tiles(ui, &solves);
            let lit = chart(ui, &solves, &mut view.trend_of, 150.0);
            let height = (150.0 + 44.0 * solves.len() as f32).min(room.height() * 0.85).max(200.0);
            let rect = ui.row(height);
            list(&mut ui.inside(rect), &mut choice, lit);
            day = daily(ui, &statistics.calendar, &mut view.months_back);
        });
    } else {
        let mut ui = ui.inside(room);
        ui.spacing_mut().item_spacing = vec2(gap, gap);
        filters(&mut ui, statistics, &mut choice);
        let rest = ui.remainder(0.0);
        let (left, right) = rest.split_left_right_at_x(rest.right() - 470.0);
        let lit = ui.scrolling(left.with_max_x(left.right() - gap), "summary", false, |ui| {
            ui.spacing_mut().item_spacing = vec2(gap, gap);
            tiles(ui, &solves);
            let lit =
                chart(ui, &solves, &mut view.trend_of, (left.height() - 500.0).clamp(130.0, 300.0));
            day = daily(ui, &statistics.calendar, &mut view.months_back);
            lit
        });
        list(&mut ui.inside(right), &mut choice, lit);
    }
    if choice != before || wish.is_some() {
        view.choice = Some(choice);
        ui.ctx().request_repaint();
    }
    day.into_iter().for_each(|day| commands.queue(play(day)));
    match wish {
        Some(Wish::Watch(name)) => files.watch_record::<Puzzle>(name),
        Some(Wish::Delete(record)) => records.delete(record, disk.as_deref()),
        Some(Wish::Undelete) => records.undelete(disk.as_deref()),
        Some(Wish::Export) => {
            files.export_file(format!("solves-{}.csv", choice.size), move || solves.csv())
        }
        None => {}
    }
}

fn filters(ui: &mut Ui, statistics: &Statistics, choice: &mut Choice) {
    let kinds = [
        (Kind::Single, "puzzle-ranked"),
        (Kind::Of(Mode::Relay), "puzzle-relay"),
        (Kind::Of(Mode::FewestMoves), "puzzle-fewest-moves"),
        (Kind::Any, "puzzle-all-games"),
    ];
    let controls =
        [(None, "puzzle-by-any")].into_iter().chain(Device::ALL.map(|it| (Some(it), it.name())));
    let (width, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
    let row = (width >= TWO_COLUMNS).then(|| ui.row(ui.target().max(40.0)));
    let mut part = |from: f32, to: f32, contents: &mut dyn FnMut(&mut Ui)| match row {
        Some(row) => contents(
            &mut ui.inside(
                row.with_min_x(row.left() + from * (width + gap))
                    .with_max_x(row.left() + to * (width + gap) - gap),
            ),
        ),
        None => contents(ui),
    };
    part(0.0, 0.22, &mut |ui| {
        choice.size = pager(ui, size_name(choice.size).into(), &statistics.sizes, choice.size)
            .unwrap_or(choice.size)
    });
    part(0.22, 0.62, &mut |ui| Choices::new(kinds).show(ui, &mut choice.kind));
    part(0.62, 1.0, &mut |ui| Choices::new(controls.clone()).show(ui, &mut choice.control));
}

/// The best solve and the three averages, each with how it compares with as many solves before.
fn tiles(ui: &mut Ui, solves: &Solves) {
    let (across, height) =
        (if ui.available_width() < 520.0 { 2 } else { 4 }, 96.0 + 2.0 * ui.theme().text_growth);
    let (gap, mut row) = (ui.spacing().item_spacing.x, egui::Rect::NOTHING);
    for index in 0..4 {
        if index % across == 0 {
            row = ui.row(height);
        }
        let (rect, which) = (row.column(index % across, across, gap), usize::checked_sub(index, 1));
        let mut ui = ui.inside(rect);
        if which.is_none() {
            ui.set_on_paper();
        }
        ui.surface(rect);
        let inside = rect.shrink2(vec2(12.0, 8.0));
        let (top, foot) =
            (inside.with_max_y(inside.top() + 20.0), inside.with_min_y(inside.bottom() - 20.0));
        let (name, value, note) = match which {
            Some(which) => {
                change(&ui, top, solves, which);
                (
                    average_name(which),
                    solves.latest_average(which),
                    Some(phrase!("kit-best", best = solves.words(solves.best_average(which)))),
                )
            }
            None => {
                let moves = solves.best.map(|it| {
                    phrase!("puzzle-move-count", count = solves.record(it).summary.moves)
                });
                ("puzzle-best", solves.best.map(|it| solves.results[it]), moves)
            }
        };
        ui.write(top, Align::LEFT, bold(13.0).muted(), name);
        ui.write(inside, Align::LEFT, bold(32.0), solves.words(value));
        note.into_iter().for_each(|note| _ = ui.write(foot, Align::LEFT, body(13.0).muted(), note));
    }
}

fn change(ui: &Ui, rect: egui::Rect, solves: &Solves, which: usize) {
    let earlier = solves
        .len()
        .checked_sub(AVERAGES[which] + 1)
        .and_then(|number| solves.average(which, number));
    if let Some((now, before)) =
        solves.latest_average(which).zip(earlier).filter(|it| it.0 != DNF && it.1 != DNF)
    {
        let (icon, tone) =
            if now > before { (Icon::Up, Tone::Red) } else { (Icon::Down, Tone::Accent) };
        let words = ui.write(
            rect,
            Align::RIGHT,
            bold(13.0).tone(tone),
            solves.words(Some(now.abs_diff(before))),
        );
        ui.icon(
            rect.with_min_x(words.left() - 16.0).with_max_x(words.left()),
            14.0,
            icon,
            ui.colour(tone),
        );
    }
}

fn chart(ui: &mut Ui, solves: &Solves, count: &mut usize, height: f32) -> Option<usize> {
    ui.card(Margin::symmetric(14, 10), |ui| {
        let ranges = [
            (50, "50".to_owned().into()),
            (200, "200".to_owned().into()),
            (usize::MAX, Phrase::from("puzzle-by-any")),
        ];
        ui.across_from_right(ui.target().max(40.0), |ui| {
            let room = ui.allocate_space(vec2(156.0, ui.target().max(40.0))).1;
            Choices::new(ranges).show(&mut ui.inside(room), count);
            ui.rest(|ui| {
                ui.text(title(20.0), "puzzle-trend");
                if ui.available_width() > 170.0 {
                    trend::legend(ui);
                }
            });
        });
        let rect = ui.row(height);
        trend::draw(ui, rect, solves, *count)
    })
}

fn daily(ui: &mut Ui, days: &Calendar, months_back: &mut u32) -> Option<i64> {
    ui.card(Margin::symmetric(if ui.is_for_fingers() { 8 } else { 14 }, 10), |ui| {
        if ui.available_width() < 520.0 {
            ui.text(title(20.0), "puzzle-daily");
            calendar::streak(ui, days);
            return calendar::month(ui, days, months_back);
        }
        let contents = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_width(140.0);
                ui.text(title(20.0), "puzzle-daily");
                calendar::streak(ui, days);
            });
            ui.vertical(|ui| calendar::month(ui, days, months_back)).inner
        };
        ui.horizontal_top(contents).inner
    })
}
