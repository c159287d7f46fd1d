//! The daily puzzle's streak and calendar, in its dialog and in the records.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use chrono::{Datelike, Months};

use crate::kit::clipboard::Clipboard;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::platform::time::unix_ms;
use crate::puzzle::daily::{date_in_words, date_of, play, today};
use crate::puzzle::dialogs::{DAILY, RETRY_DAILY};
use crate::puzzle::game::Puzzle;
use crate::puzzle::solves::short_time;
use crate::puzzle::streak::{Calendar, DAY_MS, Day};

const MOST_MONTHS_BACK: u32 = 120;

pub(super) fn draw_dialog(
    mut commands: Commands,
    mut screen: Screen,
    (records, mut clipboard): (Res<Records<Puzzle>>, Clipboard),
    mut months_back: Local<u32>,
) {
    let (calendar, today) = (&records.statistics.calendar, today());
    let chosen = screen.dialog(DAILY, 520.0, |ui| {
        let solved = calendar.0.get(&today);
        let result = solved.map_or("puzzle-daily-open".into(), result);
        ui.two_lines((title(24.0).gold(), date_in_words(today)), (body(14.0), result.clone()));
        let play =
            Button::new(if solved.is_some() { "puzzle-retry-short" } else { "puzzle-play-today" })
                .icon(Icon::Play);
        let share =
            Button::new("puzzle-share").icon(Icon::Copy).enabled(solved.is_some()).primary();
        let pressed = Button::bar(
            ui,
            [(play.primary_if(solved.is_none()).first_focus(), true), (share, false)],
        );
        if pressed == Some(false) {
            let streak = phrase!("puzzle-streak", count = calendar.streak(today).count());
            let line = phrase!(
                "puzzle-share-line",
                date = date_of(today).to_string(),
                result = result,
                streak = streak
            );
            clipboard.copy(&ui.say(line), "puzzle-share-copied");
        }
        ui.paragraph(body(13.0).muted(), "puzzle-daily-note");
        ui.rule();
        streak(ui, calendar);
        month(ui, calendar, &mut months_back).or((pressed == Some(true)).then_some(today))
    });
    chosen.into_iter().for_each(|day| commands.queue(play(day)));
}

pub(super) fn confirm_retry(mut commands: Commands, mut screen: Screen) {
    if screen.confirm(
        RETRY_DAILY,
        "puzzle-retry-daily-note".into(),
        Button::new("puzzle-retry-short").danger(),
    ) {
        commands.open_game::<Puzzle>(Opening::Again);
    }
}

fn result(day: &Day) -> Phrase {
    let (summary, stars) = (day.summary, day.summary.star_count());
    match day.time() {
        Some(ms) => phrase!(
            "puzzle-daily-result",
            time = format::stopwatch(ms),
            moves = summary.moves,
            stars = stars
        ),
        None if summary.retry => "puzzle-daily-later-try".into(),
        None => "puzzle-daily-helped".into(),
    }
}

pub(super) fn streak(ui: &mut Ui, calendar: &Calendar) {
    let minutes = (DAY_MS - unix_ms().rem_euclid(DAY_MS)) as u64 / 60_000;
    let fastest = calendar.0.values().filter_map(Day::time).min();
    let figures = vec![
        ("puzzle-days-in-a-row", calendar.streak(today()).count().into()),
        ("puzzle-longest-streak", calendar.longest_streak().into()),
        ("puzzle-fastest", format::or_dash(fastest.map(short_time)).into()),
        ("puzzle-next-in", phrase!("puzzle-hours", hours = minutes / 60, minutes = minutes % 60)),
    ];
    ui.figures(bold(22.0).gold(), figures);
}

/// Gives the day that the player wants to play.
pub(super) fn month(ui: &mut Ui, calendar: &Calendar, months_back: &mut u32) -> Option<i64> {
    let today = today();
    let date = date_of(today).with_day(1)?.checked_sub_months(Months::new(*months_back))?;
    let first = today - (date_of(today) - date).num_days();
    let days = first..first + i64::from(date.num_days_in_month());
    ui.across_from_right(ui.target().max(36.0), |ui| {
        *months_back -= u32::from(
            Button::tool(Icon::Forward, "puzzle-next-month").enabled(*months_back > 0).show(ui),
        );
        *months_back += u32::from(
            Button::tool(Icon::Back, "puzzle-last-month")
                .enabled(*months_back < MOST_MONTHS_BACK)
                .show(ui),
        );
        let name = phrase!(
            "puzzle-month-of-year",
            month = phrase!("puzzle-month", number = date.month()),
            year = date.year().to_string()
        );
        ui.rest(|ui| ui.text(bold(16.0), name));
    });
    ui.spacing_mut().item_spacing.y = 3.0;
    // Seven fingers' widths have to fit across a small phone.
    let gap = if ui.is_for_fingers() { 0.0 } else { 3.0 };
    let heads = ui.row(20.0);
    for index in 0..7 {
        ui.write(
            heads.column(index, 7, gap),
            Align::Center,
            body(13.0).muted(),
            phrase!("puzzle-weekday", number = index + 1),
        );
    }
    let streak = Vec::from_iter(calendar.streak(today));
    let fastest = calendar
        .0
        .range(days.clone())
        .filter_map(|(day, it)| Some((it.time()?, *day)))
        .min()
        .map(|it| it.1);
    let (mut row, mut chosen, skipped) =
        (Rect::NOTHING, None, date.weekday().num_days_from_monday() as usize);
    for (index, day) in days.enumerate() {
        let column = (index + skipped) % 7;
        if index == 0 || column == 0 {
            row = ui.row(ui.target().max(38.0));
        }
        let (place, colours, solved) =
            (row.column(column, 7, gap), ui.colours(), calendar.0.get(&day));
        let cell = place.shrink2(vec2(1.5 - gap / 2.0, 0.0));
        let (fill, ink) = match solved {
            _ if fastest == Some(day) => (colours.gold, colours.well),
            Some(_) if streak.contains(&day) => {
                (ui.theme().paper.accent, ui.theme().paper.on_accent)
            }
            Some(_) => (colours.raised, colours.text),
            None if day <= today => (colours.well, colours.text),
            None => (Color32::TRANSPARENT, colours.muted),
        };
        ui.painter().rect_filled(cell, 6, fill);
        ui.outline(
            cell,
            6,
            if day == today { 2.0 } else { 1.0 },
            if day == today { colours.accent } else { colours.line },
        );
        let (number, below) = (cell.shrink(2.0).line(0, 2, 0.0), cell.shrink(2.0).line(1, 2, 0.0));
        ui.write(number, Align::Center, body(13.0).tint(ink), index + 1);
        match solved.map(Day::time) {
            Some(Some(ms)) => _ = ui.write(below, Align::Center, bold(13.0).tint(ink), brief(ms)),
            Some(None) => ui.icon(below, 14.0, Icon::Check, ink),
            None if day <= today => {
                ui.icon(below, 12.0, Icon::Play, colours.accent);
                let response = pressable(ui, place, Role::Button, date_in_words(day));
                focus_ring(ui, &response, 6);
                chosen = chosen.or(response.clicked().then_some(day));
            }
            None => {}
        }
    }
    chosen
}

/// A time in five characters at most.
fn brief(ms: u64) -> String {
    if ms < 60_000 {
        format!("{}.{}", ms / 1000, ms % 1000 / 100)
    } else {
        format::clock(ms.min(3_599_999))
    }
}
