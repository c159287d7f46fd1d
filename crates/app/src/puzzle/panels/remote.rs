//! The column and dialogs of a race.

use bevy::prelude::*;
use teahouse_net::{self as net, Play, Racer};

use super::{setup, side};
use crate::kit::play::Remote;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::platform::time::Instant;
use crate::puzzle::dialogs::TABLE;
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::PlayerInput;
use crate::puzzle::layout::{Grid, Layout};
use crate::puzzle::remote::{NAME_HEIGHT, SCORE_HEIGHT, race_at, rival_rect, rivals};
use crate::puzzle::settings::Settings;
use crate::remote::{OnlineTable, ServerRequest, rematch_footer, table_dialog};

const GIVE_UP: Dialog = Dialog("puzzle-give-up");

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Panels, draw_column.run_if(is_main::<Puzzle>));
    let dialogs = (
        draw_table_setup.run_if(TABLE.shown()),
        confirm_giving_up.run_if(GIVE_UP.shown()),
        draw_standings.run_if(Dialog::RESULTS.shown().and_then(is_main::<Puzzle>)),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}

/// A racer's place and time, or else how far they are.
fn progress(racer: &Racer) -> (Color32, Phrase) {
    match racer.finish {
        Some(finish) => {
            let time = format::stopwatch(finish.time.as_millis() as u64);
            (theme::GOLD, phrase!("puzzle-place", place = finish.place, time = time))
        }
        None if racer.gave_up => (theme::CORAL, "puzzle-gave-up".into()),
        None => (theme::MUTED, phrase!("puzzle-move-count", count = racer.moves.len())),
    }
}

fn draw_column(
    mut screen: Screen,
    table: Single<(&Session<Puzzle>, &PlayerInput, Has<Live>), With<Remote>>,
    (online, wake): (Res<OnlineTable>, Res<Wake>),
) {
    let ((session, input, live), Some((table, race))) = (*table, race_at(&online)) else { return };
    let (mut ui, grid, now) = (screen.ui("race"), Grid::new(race.shuffle.size()), Instant::now());
    let Layout { board, status, mut column } = Layout::new(&screen.stage, grid);
    side::status_line(&ui, status, &session.board, side::remark(&default(), input, false));
    if let Some(left) = race.starts_at.checked_duration_since(now) {
        ui.write(board, Align::Center, title(120.0).tint(theme::GOLD), left.as_secs() + 1);
    }
    let panel = column.cut_top(SCORE_HEIGHT, 0.0);
    ui.panel(panel);
    let (mut rows, own) = (ui.inside(panel.shrink(16.0)), table.own_seat.unwrap_or(0));
    let running = now.saturating_duration_since(race.starts_at);
    let time = match race.racers.get(own).and_then(|racer| racer.finish) {
        Some(finish) => format::clock(finish.time.as_millis() as u64),
        None if live => format::clock(running.as_millis() as u64),
        None => format::or_dash(None),
    };
    wake.after(if live { 1000 - u64::from(running.subsec_millis()) } else { 60_000 });
    rows.figures(
        bold(40.0),
        vec![("kit-time", time.into()), ("puzzle-moves", session.moves.into())],
    );
    let row = rows.row(40.0);
    if table.own_seat.is_none() {
        rows.write(
            row,
            Align::LEFT,
            bold(16.0),
            table.seats.first().map(|it| it.name.clone()).unwrap_or_default(),
        );
    } else if Button::new(GIVE_UP.0)
        .icon(Icon::Flag)
        .danger()
        .enabled(live && !input.is_locked)
        .show(&mut rows, row)
    {
        screen.dialogs.open(GIVE_UP);
    }

    let rivals = rivals(table, race);
    for (index, (&seat, sitter)) in
        rivals.iter().filter_map(|seat| Some((seat, table.seats.get(*seat)?))).enumerate()
    {
        let line = rival_rect(&screen.stage, grid, index, rivals.len()).cut_top(NAME_HEIGHT, 0.0);
        let (colour, progress) = progress(&race.racers[seat]);
        let taken = ui.write(
            line.with_min_x(line.left() + 30.0),
            Align::RIGHT,
            body(12.0).tint(colour),
            progress,
        );
        let style = if sitter.connected { bold(13.0) } else { bold(13.0).muted() };
        ui.write(line.with_max_x(taken.left() - 4.0), Align::LEFT, style, sitter.name.clone());
    }
}

fn draw_table_setup(mut commands: Commands, mut screen: Screen, mut settings: ResMut<Settings>) {
    table_dialog(&mut screen, &mut commands, TABLE, |ui| {
        ui.paragraph(body(14.0).muted(), "puzzle-table-note");
        setup::choose_size(ui, &mut settings.size);
        net::Game::race(settings.size)
    });
}

fn confirm_giving_up(mut screen: Screen, mut requests: MessageWriter<ServerRequest>) {
    if screen.confirm(GIVE_UP, "puzzle-give-up-text".into(), Button::new(GIVE_UP.0).danger()) {
        requests.write(ServerRequest::new(Play::Resign));
    }
}

fn draw_standings(
    mut commands: Commands,
    mut screen: Screen,
    _: Single<(), (With<Session<Puzzle>>, With<Remote>)>,
    online: Res<OnlineTable>,
) {
    let Some((table, race)) = race_at(&online) else { return };
    let mut standings: Vec<_> = race.racers.iter().zip(&table.seats).collect();
    standings
        .sort_by_key(|(racer, _)| (racer.finish.map_or(usize::MAX, |it| it.place), racer.gave_up));
    screen.dialog(Dialog::RESULTS, 460.0, |ui| {
        for (racer, seat) in standings {
            let ((colour, progress), row) = (progress(racer), ui.row(28.0));
            let taken = ui.write(row, Align::RIGHT, bold(18.0).tint(colour), progress);
            ui.write(
                row.with_max_x(taken.left() - 8.0),
                Align::LEFT,
                bold(18.0),
                seat.name.clone(),
            );
        }
        rematch_footer(ui, &mut commands, &online);
    });
}
