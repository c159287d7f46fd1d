//! A race at an online table: the player's own slides never wait, and every rival's board is live.

use std::time::Instant;

use bevy::prelude::*;
use teahouse_net::{self as net, Phase, Play, Race, Racer, State};

use super::game::{Action, Origin, Puzzle, Start};
use super::input::Hand;
use super::layout::{Grid, Layout, Placing};
use super::panels::{self, TABLE};
use super::play::Playing;
use super::settings::Settings;
use super::view::Shown;
use crate::kit::play::Remote;
use crate::kit::prelude::*;
use crate::kit::remote::{Ask, Seating, rematch_footer, sit_down, table_dialog};
use crate::kit::ui::prelude::*;

const GIVE_UP: Dialog = Dialog("puzzle-give-up");
const NAME_HEIGHT: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_table.in_set(GameSystems::Input))
        .add_systems(Update, send_slides.after(Playing).in_set(GameSystems::Simulate))
        .add_systems(Update, show_rivals.after(Placing).in_set(GameSystems::Present));
    add_panel(app, UiSystems::Panels, draw_column);
    let dialogs = (
        draw_table_setup.run_if(TABLE.shown()),
        confirm_giving_up.run_if(GIVE_UP.shown()),
        draw_standings.run_if(Dialog::RESULTS.shown()),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}

/// How many of the session's slides the server has been told of.
#[derive(Component)]
struct Sent(usize);

/// The board of this seat.
#[derive(Component)]
struct Rival(usize);

fn race_at(seating: &Seating) -> Option<(&net::Table, &Race)> {
    match &seating.0 {
        Some(table @ net::Table { state: Some(State::Race(race)), .. }) => Some((table, race)),
        _ => None,
    }
}

/// The seats other than the one on the large board, which for a watcher is the first.
fn rivals(table: &net::Table, race: &Race) -> Vec<usize> {
    (0..race.racers.len()).filter(|seat| *seat != table.own_seat.unwrap_or(0)).collect()
}

fn follow_table(
    mut commands: Commands,
    (seating, settings): (Res<Seating>, Res<Settings>),
    open: Option<Single<(Entity, &mut Session<Puzzle>, &mut Hand, &Remote, Has<Sent>, Has<Live>)>>,
    (mut dialogs, wake): (ResMut<Dialogs>, Res<Wake>),
) {
    let Some((table, race)) = race_at(&seating) else { return };
    let Some((entity, mut session, mut hand, _, joined, live)) =
        open.map(Single::into_inner).filter(|it| it.3.is_at(table))
    else {
        return sit_down::<Puzzle>(
            &mut commands,
            table,
            Start::new(race.shuffle.clone(), Origin::Race, &settings),
        );
    };
    let Some(racer) = race.own.as_ref().or(race.racers.first()) else { return };
    // A watcher follows the server always, and a racer when coming back to the table.
    if (!joined || race.own.is_none()) && racer.moves.len() > session.moves {
        let missed = racer.moves[session.moves..].to_vec();
        let _ = session.act(Action::Slide(missed.into()));
    }
    if !joined {
        commands.entity(entity).insert(Sent(session.moves));
    }
    let countdown = race.starts_at.checked_duration_since(Instant::now());
    (hand.blindfolded, hand.tied) =
        (countdown.is_some(), countdown.is_some() || racer.gave_up || race.own.is_none());
    if let Some(left) = countdown {
        wake.after(left.subsec_millis().into());
    }
    if live && table.phase() == Phase::Finished && !session.board.is_solved() {
        commands.entity(entity).remove::<Live>();
        dialogs.open(Dialog::RESULTS);
    }
}

fn send_slides(
    table: Single<(&Session<Puzzle>, &mut Sent, &Remote)>,
    mut asks: MessageWriter<Ask>,
) {
    let (session, mut sent, remote) = table.into_inner();
    if remote.seated && session.moves > sent.0 {
        asks.write(Ask::new(Play::Slide(session.path()[sent.0..].to_vec().into())));
        sent.0 = session.moves;
    }
}

/// The room for a rival's name and board, in the column under the score.
fn berth(stage: &Stage, grid: Grid, index: usize, count: usize) -> egui::Rect {
    let mut room = Layout::new(stage, grid).column;
    room.cut_top(SCORE_HEIGHT, 8.0);
    let across = [1, 2, 2, 2, 3, 3, 3][count.clamp(1, 7) - 1];
    let height = (room.height() / count.div_ceil(across) as f32)
        .min(room.width() / across as f32 + NAME_HEIGHT);
    room.cut_top(height * (index / across) as f32, 0.0);
    room.cut_top(height - 4.0, 0.0).column(index % across, across, 8.0)
}

const SCORE_HEIGHT: f32 = 148.0;

fn show_rivals(
    mut commands: Commands,
    table: Single<(Entity, &Transform), (With<Session<Puzzle>>, With<Remote>)>,
    mut boards: Query<(&Rival, &mut Shown, &mut Transform), Without<Remote>>,
    (seating, stage): (Res<Seating>, Res<Stage>),
) {
    let Some((seats, race)) = race_at(&seating) else { return };
    let (grid, rivals) = (Grid::new(race.shuffle.size()), rivals(seats, race));
    for (index, &seat) in rivals.iter().enumerate() {
        let mut room = berth(&stage, grid, index, rivals.len());
        room.cut_top(NAME_HEIGHT, 0.0);
        let rect = Stage::fit(room, grid.extent());
        let [low, high] =
            [rect.left_bottom(), rect.right_top()].map(|corner| stage.in_board_units(corner));
        let place =
            Transform::from_translation(low.midpoint(high).extend(0.0) - table.1.translation)
                .with_scale(((high - low) / grid.extent()).extend(1.0));
        let shown = Shown(race.racers[seat].board.clone());
        match boards.iter_mut().find(|board| board.0.0 == seat) {
            Some((_, mut old, mut transform)) => {
                old.set_if_neq(shown);
                transform.set_if_neq(place);
            }
            None => {
                commands.spawn((
                    Rival(seat),
                    shown,
                    place,
                    Visibility::default(),
                    ChildOf(table.0),
                ));
            }
        }
    }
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
    table: Single<(&Session<Puzzle>, &Hand, Has<Live>), With<Remote>>,
    (seating, wake): (Res<Seating>, Res<Wake>),
) {
    let ((session, hand, live), Some((table, race))) = (*table, race_at(&seating)) else { return };
    let (mut ui, grid, now) = (screen.ui("race"), Grid::new(race.shuffle.size()), Instant::now());
    let Layout { board, status, mut column } = Layout::new(&screen.stage, grid);
    panels::status_line(&ui, status, &session.board, panels::remark(&default(), hand, false));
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
    } else if Key::new(GIVE_UP.0)
        .icon(Icon::Flag)
        .danger()
        .enabled(live && !hand.tied)
        .show(&mut rows, row)
    {
        screen.dialogs.open(GIVE_UP);
    }

    let rivals = rivals(table, race);
    for (index, (&seat, sitter)) in
        rivals.iter().filter_map(|seat| Some((seat, table.seats.get(*seat)?))).enumerate()
    {
        let line = berth(&screen.stage, grid, index, rivals.len()).cut_top(NAME_HEIGHT, 0.0);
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
        panels::choose_size(ui, &mut settings.size);
        net::Game::race(settings.size)
    });
}

fn confirm_giving_up(mut screen: Screen, mut asks: MessageWriter<Ask>) {
    if screen.confirm(GIVE_UP, "puzzle-give-up-text".into(), Key::new(GIVE_UP.0).danger()) {
        asks.write(Ask::new(Play::Resign));
    }
}

fn draw_standings(
    mut commands: Commands,
    mut screen: Screen,
    _: Single<(), (With<Session<Puzzle>>, With<Remote>)>,
    seating: Res<Seating>,
) {
    let Some((table, race)) = race_at(&seating) else { return };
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
        rematch_footer(ui, &mut commands, &seating);
    });
}
