//! The main game: the one that has the screen, with its bar, panels, dialogs and keys.

use std::time::Duration;

use bevy::input::keyboard::KeyboardFocusLost;
use bevy::prelude::*;

use super::session::Session;
use super::status::{Ended, Live, Paused, Remote};
use super::traits::{Card, Recorded};
use crate::kit::allowed::Allowed;
use crate::kit::clock::Now;
use crate::kit::dialog::{Dialog, Dialogs};
use crate::kit::options::Options;
use crate::kit::schedule::{GameSystems, KitSystems};
use crate::kit::wake::Wake;
use crate::platform::suspend::SuspendDetector;

/// Lets the last move be seen, and the last key be let go, before the results cover the board.
const RESULTS_DELAY: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    let away = (pause_when_away, watch_for_suspension);
    app.init_state::<OpenGame>()
        .add_systems(Update, away.after(KitSystems::Clock).before(KitSystems::Devices))
        .add_systems(Update, show_results.in_set(GameSystems::Present))
        .add_systems(
            Update,
            follow_options.run_if(resource_changed::<Options>).before(KitSystems::Clock),
        )
        .add_systems(Last, pause_under_dialogs)
        .add_observer(follow_opening)
        .add_observer(follow_closing)
        .add_observer(wait_for_results);
}

/// At most one game has this.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(opaque, Component)]
pub(crate) struct MainGame {
    pub card: &'static Card,
}

/// The id of the main game. Each game's public state is computed from it.
// `pub` because those states name it as their source; it is not exported.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OpenGame(Option<&'static str>);

impl OpenGame {
    pub(crate) fn is<G: Recorded>(self) -> bool {
        self.0 == Some(G::ID)
    }
}

/// A run condition: the main game is of this kind. Unlike its state, this holds from the frame in
/// which it opens.
pub(crate) fn is_main<G: Recorded>(games: Query<(), (With<Session<G>>, With<MainGame>)>) -> bool {
    !games.is_empty()
}

/// The game shows its results beside its board and not in a dialog, unless it is online.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(crate) struct OwnResults;

/// When the results are to open.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct ResultsDue(Duration);

fn follow_opening(
    added: On<Add, MainGame>,
    games: Query<&MainGame>,
    mut open: ResMut<NextState<OpenGame>>,
    mut dialogs: ResMut<Dialogs>,
    wake: Res<Wake>,
) {
    NextState::set_if_neq(&mut open, OpenGame(games.get(added.entity).ok().map(|it| it.card.id)));
    dialogs.close_all();
    wake.soon();
}

fn follow_closing(
    _: On<Remove, MainGame>,
    mut open: ResMut<NextState<OpenGame>>,
    mut dialogs: ResMut<Dialogs>,
    wake: Res<Wake>,
) {
    NextState::set_if_neq(&mut open, OpenGame(None));
    dialogs.close_all();
    wake.soon();
}

fn follow_options(mut allowed: Single<&mut Allowed, With<MainGame>>, options: Res<Options>) {
    allowed.set_if_neq(options.allowed);
}

/// A dialog, a full sheet or the host pauses a local game. This runs after egui, whose buttons open
/// and close dialogs too.
pub(crate) fn pause_under_dialogs(
    mut commands: Commands,
    game: Single<(Entity, Has<Paused>), (With<MainGame>, Without<Remote>)>,
    (dialogs, options, wake): (Res<Dialogs>, Res<Options>, Res<Wake>),
) {
    match (dialogs.hide_board() || options.paused, game.1) {
        (true, false) => commands.entity(game.0).insert(Paused),
        (false, true) => commands.entity(game.0).remove::<Paused>(),
        _ => return,
    };
    wake.soon();
}

type RunningLocally = (With<Live>, Without<Paused>, Without<Remote>);

/// Pauses the game when the program was suspended, or when one that cannot wait loses the focus.
fn pause_when_away(
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    game: Option<Single<&MainGame, RunningLocally>>,
    mut dialogs: ResMut<Dialogs>,
    time: Res<Time<Now>>,
) {
    let lost_focus = focus_lost.read().count() > 0;
    let Some(game) = game else { return };
    if time.context().suspended.is_some() {
        dialogs.open_unasked(Dialog::PAUSE, time.elapsed());
    } else if lost_focus && game.card.needs_focus {
        dialogs.open(Dialog::PAUSE);
    }
}

/// Keeps the detector's thread for only as long as a clock needs it.
fn watch_for_suspension(
    mut commands: Commands,
    games: Query<(), RunningLocally>,
    detector: Option<Res<SuspendDetector>>,
    wake: Res<Wake>,
) {
    if games.is_empty() && detector.is_some() {
        commands.remove_resource::<SuspendDetector>();
    } else if !games.is_empty() && detector.is_none() {
        let wake = wake.clone();
        commands.insert_resource(SuspendDetector::start(move || wake.notify()));
    }
}

fn wait_for_results(
    ended: On<Add, Ended>,
    mut commands: Commands,
    time: Res<Time<Now>>,
    own: Query<(), (With<OwnResults>, Without<Remote>)>,
) {
    if own.contains(ended.entity) {
        return;
    }
    commands.entity(ended.entity).try_insert(ResultsDue(time.elapsed() + RESULTS_DELAY));
}

fn show_results(
    mut commands: Commands,
    game: Single<(Entity, &ResultsDue), With<MainGame>>,
    mut dialogs: ResMut<Dialogs>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    let (game, ResultsDue(due)) = *game;
    if let Some(wait) = due.checked_sub(time.elapsed()) {
        wake.after(wait.as_millis() as u64);
    } else if !dialogs.any() {
        dialogs.open_unasked(Dialog::RESULTS, time.elapsed());
        commands.entity(game).remove::<ResultsDue>();
    }
}
