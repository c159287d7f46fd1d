//! A race at an online table: the player's own slides never wait, and every rival's board is live.

use std::time::Instant;

use bevy::prelude::*;
use teahouse_net::{self as net, Phase, Play, Race, State};

use super::game::{Action, Origin, Puzzle, Start};
use super::input::Hand;
use super::layout::{Grid, Layout, Placing};
use super::play::Playing;
use super::settings::Settings;
use super::view::Shown;
use crate::kit::play::Remote;
use crate::kit::prelude::*;
use crate::kit::remote::{Ask, Seating, sit_down};
use crate::kit::ui::prelude::{Cut, egui};

pub(super) const NAME_HEIGHT: f32 = 22.0;
pub(super) const SCORE_HEIGHT: f32 = 148.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_table.in_set(GameSystems::Input))
        .add_systems(Update, send_slides.after(Playing).in_set(GameSystems::Simulate))
        .add_systems(Update, show_rivals.after(Placing).in_set(GameSystems::Present));
}

/// How many of the session's slides the server has been told of.
#[derive(Component)]
struct Sent(usize);

/// The board of this seat.
#[derive(Component)]
struct Rival(usize);

pub(super) fn race_at(seating: &Seating) -> Option<(&net::Table, &Race)> {
    match &seating.0 {
        Some(table @ net::Table { state: Some(State::Race(race)), .. }) => Some((table, race)),
        _ => None,
    }
}

/// The seats other than the one on the large board, which for a watcher is the first.
pub(super) fn rivals(table: &net::Table, race: &Race) -> Vec<usize> {
    (0..race.racers.len()).filter(|seat| *seat != table.own_seat.unwrap_or(0)).collect()
}

fn follow_table(
    mut commands: Commands,
    (seating, settings): (Res<Seating>, Res<Settings>),
    open: Option<Single<(Entity, &mut Session<Puzzle>, &mut Hand, &Remote, Has<Sent>, Has<Live>)>>,
    (mut dialogs, time, wake): (ResMut<Dialogs>, Res<Time<Now>>, Res<Wake>),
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
        dialogs.open_unasked(Dialog::RESULTS, time.elapsed());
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
pub(super) fn berth(stage: &Stage, grid: Grid, index: usize, count: usize) -> egui::Rect {
    let mut room = Layout::new(stage, grid).column;
    room.cut_top(SCORE_HEIGHT, 8.0);
    let across = [1, 2, 2, 2, 3, 3, 3][count.clamp(1, 7) - 1];
    let height = (room.height() / count.div_ceil(across) as f32)
        .min(room.width() / across as f32 + NAME_HEIGHT);
    room.cut_top(height * (index / across) as f32, 0.0);
    room.cut_top(height - 4.0, 0.0).column(index % across, across, 8.0)
}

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
