//! A race at an online table: the player's own slides never wait, and every rival's board is live.

use bevy::prelude::*;
use teahouse_net::{self as net, Phase, Play, Race, State};

use super::dialogs::TABLE;
use super::game::{Action, Puzzle};
use super::intent::PlayerInput;
use super::layout::{Company, Grid, Placing, rivals_room, scaffold};
use super::records::size_name;
use super::settings::Settings;
use super::start::{Origin, Start};
use super::view::ShownBoard;
use crate::kit::play::Ended;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::{Divide, egui};
use crate::platform::time::Instant;
use crate::remote::{Online, OnlineTable, Rule, ServerRequest, add_online, is_online};

const NAME_HEIGHT: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    add_online::<Puzzle>(app);
    let systems = (
        follow_race.in_set(GameSystems::Simulate),
        show_rivals.after(Placing).in_set(GameSystems::Present),
    );
    app.add_systems(Update, systems.distributive_run_if(is_online::<Puzzle>))
        .add_observer(send_slides);
}

impl Online for Puzzle {
    const NEW_TABLE: Dialog = TABLE;
    const WAITS_FOR_SERVER: bool = false;

    fn describe_table(game: &net::Game) -> Option<Phrase> {
        let net::Game::Race { size, .. } = game else { return None };
        Some(size_name(*size).into())
    }

    fn rules(game: &net::Game) -> Vec<Rule> {
        Self::describe_table(game)
            .into_iter()
            .chain(["puzzle-table-note".into()])
            .map(Rule::usual)
            .collect()
    }

    fn start_at(table: &net::Table, world: &World) -> Option<Start> {
        let Some(State::Race(race)) = &table.state else { return None };
        Some(world.resource::<Settings>().start(race.shuffle.clone(), Origin::Race))
    }
}

/// The board of this seat.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct Rival(usize);

pub(super) fn race_at(online: &OnlineTable) -> Option<(&net::Table, &Race)> {
    match &online.0 {
        Some(table @ net::Table { state: Some(State::Race(race)), .. }) => Some((table, race)),
        _ => None,
    }
}

/// The seats other than the one on the large board, which for a watcher is the first.
pub(super) fn rivals(table: &net::Table, race: &Race) -> Vec<usize> {
    (0..race.racers.len()).filter(|seat| *seat != table.own_seat.unwrap_or(0)).collect()
}

fn follow_race(
    mut commands: Commands,
    game: Single<(Entity, &Session<Puzzle>, &mut PlayerInput, Ref<Remote>), With<Live>>,
    (online, wake): (Res<OnlineTable>, Res<Wake>),
) {
    let (game, session, mut input, remote) = game.into_inner();
    let Some((table, race)) = race_at(&online) else { return };
    let Some(racer) = race.own.as_ref().or(race.racers.first()) else { return };
    // A watcher follows the server always, and a racer when coming back to the table.
    if (remote.is_added() || race.own.is_none()) && racer.moves.len() > session.moves {
        let missed = racer.moves[session.moves..].to_vec();
        commands.trigger(Act::<Puzzle>::by_referee(game, Action::Play(missed.into())));
    }
    let countdown = race.starts_at.checked_duration_since(Instant::now());
    input.is_hidden = countdown.is_some();
    input.is_locked = countdown.is_some() || racer.gave_up || race.own.is_none();
    if let Some(left) = countdown {
        wake.after(left.subsec_millis().into());
    }
    // The race can end without this board being solved.
    if table.phase() == Phase::Finished && !racer.board.is_solved() {
        commands.entity(game).remove::<Live>().insert(Ended);
    }
}

fn send_slides(
    applied: On<Applied<Puzzle>>,
    races: Query<(), With<Remote>>,
    mut requests: MessageWriter<ServerRequest>,
) {
    if let (Action::Play(moves), Some(_), true) =
        (&applied.action, applied.seat, races.contains(applied.game))
    {
        requests.write(ServerRequest::new(Play::Slide(moves.clone())));
    }
}

/// The room for a rival's name, and for the board under it.
pub(super) fn rival_rects(
    stage: &Stage,
    grid: Grid,
    index: usize,
    count: usize,
) -> (egui::Rect, egui::Rect) {
    let room = rivals_room(&scaffold(stage, grid, Company::Race));
    // As many in a line as makes the boards largest.
    let side = |across: usize| {
        (room.width() / across as f32)
            .min(room.height() / count.div_ceil(across) as f32 - NAME_HEIGHT)
    };
    let across = (1..=count).max_by(|a, b| side(*a).total_cmp(&side(*b))).unwrap_or(1);
    let lines = count.div_ceil(across);
    let room = room.with_max_y(room.top() + (side(across) + NAME_HEIGHT) * lines as f32);
    let cell = room.line(index / across, lines, 0.0).column(index % across, across, 8.0);
    cell.split_top_bottom_at_y(cell.top() + NAME_HEIGHT)
}

fn show_rivals(
    mut commands: Commands,
    table: Single<&Drawn, (With<Session<Puzzle>>, With<Remote>)>,
    mut boards: Query<(&Rival, &mut ShownBoard, &mut Transform)>,
    (online, stage): (Res<OnlineTable>, Res<Stage>),
) {
    let Some((seats, race)) = race_at(&online) else { return };
    let (grid, rivals) = (Grid::new(race.shuffle.size()), rivals(seats, race));
    for (index, &seat) in rivals.iter().enumerate() {
        let (_, room) = rival_rects(&stage, grid, index, rivals.len());
        let rect = Stage::fit(room, grid.extent());
        let [low, high] =
            [rect.left_bottom(), rect.right_top()].map(|corner| stage.in_board_units(corner));
        let place = Transform::from_translation(low.midpoint(high).extend(0.0))
            .with_scale(((high - low) / grid.extent()).extend(1.0));
        let shown = ShownBoard(race.racers[seat].board.clone());
        match boards.iter_mut().find(|board| board.0.0 == seat) {
            Some((_, mut old, mut transform)) => {
                old.set_if_neq(shown);
                transform.set_if_neq(place);
            }
            None => {
                commands.spawn((
                    Name::new("Rival"),
                    Rival(seat),
                    shown,
                    place,
                    Visibility::default(),
                    ChildOf(table.root),
                ));
            }
        }
    }
}
