//! The column and dialogs of a race.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_net::{self as net, Play, Racer};

use super::setup;
use super::status::{remark, status_line};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::platform::time::Instant;
use crate::puzzle::dialogs::TABLE;
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::PlayerInput;
use crate::puzzle::layout::{Company, Grid, scaffold};
use crate::puzzle::remote::{race_at, rival_rects, rivals};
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
fn progress(racer: &Racer) -> (Tone, Phrase) {
    match racer.finish {
        Some(finish) => {
            let time = format::stopwatch(finish.time.as_millis() as u64);
            (Tone::Gold, phrase!("puzzle-place", place = finish.place, time = time))
        }
        None if racer.gave_up => (Tone::Red, "puzzle-gave-up".into()),
        None => (Tone::Muted, phrase!("puzzle-move-count", count = racer.moves.len())),
    }
}

fn draw_column(
    mut screen: Screen,
    table: Single<(&Session<Puzzle>, &PlayerInput, Has<Live>), With<Remote>>,
    (online, wake): (Res<OnlineTable>, Res<Wake>),
) {
    let ((session, input, live), Some((table, race))) = (*table, race_at(&online)) else { return };
    let (grid, now, own) =
        (Grid::new(race.shuffle.size()), Instant::now(), table.own_seat.unwrap_or(0));
    let running = now.saturating_duration_since(race.starts_at);
    let time = match race.racers.get(own).and_then(|racer| racer.finish) {
        Some(finish) => format::clock(finish.time.as_millis() as u64),
        None if live => format::clock(running.as_millis() as u64),
        None => format::or_dash(None),
    };
    wake.after(if live { 1000 - u64::from(running.subsec_millis()) } else { 60_000 });
    let figures = vec![("kit-time", Phrase::from(time)), ("puzzle-moves", session.moves.into())];
    let mut gives_up = false;
    let mut own_row = |ui: &mut Ui| match table.own_seat {
        None => {
            table.seats.iter().take(1).for_each(|it| ui.text(bold(16.0), player_name(&it.name)))
        }
        Some(_) => {
            gives_up = Button::new(GIVE_UP.0)
                .icon(Icon::Flag)
                .danger()
                .enabled(live && !input.is_locked)
                .show(ui)
        }
    };
    let scaffold = scaffold(&screen.stage, grid, Company::Race);
    scaffold.show(&mut screen, |ui, slot| match slot {
        Slot::Above => ui.across_from_right(ui.available_height(), |ui| {
            own_row(ui);
            let room = ui.row(64.0).shrink2(vec2(8.0, 0.0));
            ui.inside(room).figures(bold(34.0), figures.clone());
        }),
        Slot::Below => status_line(ui, &session.board, remark(&default(), input, false)),
        Slot::Status => ui.panel(|ui| {
            ui.figures(bold(40.0), figures.clone());
            own_row(ui);
        }),
        _ => {}
    });
    screen.dialogs.open_if(gives_up.then_some(GIVE_UP));

    let (mut ui, rivals) = (screen.ui("race"), rivals(table, race));
    mark_seat(
        &ui,
        own,
        scaffold.board.with_min_y(scaffold.board.bottom()).translate(vec2(0.0, 48.0)),
    );
    if let Some(left) = race.starts_at.checked_duration_since(now) {
        ui.write(scaffold.board, Align::Center, title(120.0).gold(), left.as_secs() + 1);
    }
    for (index, (&seat, sitter)) in
        rivals.iter().filter_map(|seat| Some((seat, table.seats.get(*seat)?))).enumerate()
    {
        let ((label, _), (tone, progress)) =
            (rival_rects(&screen.stage, grid, index, rivals.len()), progress(&race.racers[seat]));
        let name = if sitter.connected { bold(13.0) } else { bold(13.0).muted() };
        mark_seat(&ui, seat, label);
        let mut ui = ui.inside(label);
        ui.vertical_centered(|ui| {
            ui.two_lines((name, player_name(&sitter.name)), (body(12.0).tone(tone), progress))
        });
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
            let (tone, progress) = progress(racer);
            ui.pair((bold(18.0), player_name(&seat.name)), (bold(18.0).tone(tone), progress));
        }
        rematch_footer(ui, &mut commands, &online, "kit-replay");
    });
}
