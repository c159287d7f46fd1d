//! Keys become timed actions, in the order in which they were pressed.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, Player};

use super::game::{Tetris, act};
use super::keys::{Bindings, KeyAction, KeyProfile};
use super::practice::PracticeCommand;
use super::settings::Settings;
use super::start::Rival;
use super::states::TetrisPhase;
use crate::kit::input::{ButtonEvent, Control, GameKeys, KeyboardLayout};
use crate::kit::play::{Controller, Remote, Seats};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (name_keys, follow_handling, ask_for_frames).run_if(is_main::<Tetris>);
    app.init_resource::<Held>()
        .add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(take_keys.run_if(not(in_state(TetrisPhase::Replaying))))
        .add_observer(begin)
        .add_observer(let_go)
        .add_observer(count_down_again);
}

/// The controls that are down, with what they pressed. A charge carries into a restarted game.
#[derive(Resource, Default)]
struct Held(Vec<(Control, Player, Button)>);

fn begin(
    added: On<Add, MainGame>,
    mut commands: Commands,
    games: Query<&Session<Tetris>, With<Live>>,
    held: Res<Held>,
) {
    let Ok(session) = games.get(added.entity) else { return };
    if session.own().play_ms() > 0 && session.own().has_gravity() {
        commands.trigger(act(added.entity, Player::One, rules::Action::Resume));
    }
    for &(_, player, button) in &held.0 {
        if matches!(button, Button::Left | Button::Right | Button::SoftDrop) {
            commands.trigger(act(added.entity, player, rules::Action::Press(button)));
        }
    }
}

/// A key's release may go to another window during a pause.
fn let_go(
    paused: On<Add, Paused>,
    mut commands: Commands,
    games: Query<(), (With<Session<Tetris>>, With<MainGame>)>,
    mut held: ResMut<Held>,
) {
    if games.contains(paused.entity) {
        for (_, player, button) in held.0.drain(..) {
            commands.trigger(act(paused.entity, player, rules::Action::Release(button)));
        }
    }
}

/// A game without gravity waits for the player anyway.
fn count_down_again(
    resumed: On<Remove, Paused>,
    mut commands: Commands,
    games: Query<&Session<Tetris>, With<Live>>,
) {
    if games.get(resumed.entity).is_ok_and(|it| it.own().now_ms() > 0 && it.own().has_gravity()) {
        commands.trigger(act(resumed.entity, Player::One, rules::Action::Resume));
    }
}

/// Gives the fields of this screen the handling in the settings, when the game next runs.
fn follow_handling(
    mut commands: Commands,
    game: Single<(Entity, &Session<Tetris>, &Seats), (With<MainGame>, With<Live>, Without<Paused>)>,
    settings: Res<Settings>,
) {
    let (game, session, seats) = *game;
    for player in seats.of(Controller::Local).map(|seat| Player::BOTH[seat]) {
        if session.game_of(player).handling() != settings.handling()
            && session.game_of(player).ending().is_none()
        {
            commands.trigger(act(game, player, rules::Action::SetHandling(settings.handling())));
        }
    }
}

/// A held key repeats, even where nothing falls.
fn ask_for_frames(held: Res<Held>, wake: Res<Wake>) {
    if !held.0.is_empty() {
        wake.soon();
    }
}

/// The key profiles in use, and whose they are.
fn profiles_in_use(rival: Option<&Rival>) -> &'static [(KeyProfile, Player)] {
    match rival {
        Some(Rival::Person) => &[(KeyProfile::Left, Player::One), (KeyProfile::Right, Player::Two)],
        _ => &[(KeyProfile::Alone, Player::One)],
    }
}

/// Tells the kit which keys are bound, and what the help is to call them.
fn name_keys(
    game: Single<(&Session<Tetris>, &mut GameKeys)>,
    bindings: Bindings,
    layout: Res<KeyboardLayout>,
) {
    let (session, mut keys) = game.into_inner();
    if !keys.is_added() && !bindings.is_changed() && !layout.is_changed() {
        return;
    }
    let profiles =
        profiles_in_use(session.start().rival()).iter().map(|(profile, _)| bindings.get(*profile));
    keys.bound = profiles.flat_map(|profile| profile.0.values().flatten().copied()).collect();
    // A gamepad has to reach Practice's tools.
    keys.bound.retain(|it| !session.is_practice() || matches!(it, Control::Key(_)));
    let labels = bindings.get(KeyProfile::Alone).0.keys().map(|&action| {
        let label =
            |slot| bindings.get(KeyProfile::Alone).slot(action, slot).map(|it| layout.label(it));
        let label = match (label(0), label(1)) {
            (Some(first), Some(second)) => phrase!("kit-key-or", first = first, second = second),
            (first, _) => first.unwrap_or_else(|| "kit-none".into()),
        };
        (action.name().rsplit('-').find(|it| *it != "drop").unwrap_or_default(), label)
    });
    keys.labels = labels.collect();
}

fn take_keys(
    event: On<ButtonEvent>,
    mut commands: Commands,
    game: Option<Single<(Entity, &Session<Tetris>, Has<Remote>), With<MainGame>>>,
    bindings: Bindings,
    (mut held, mut dialogs): (ResMut<Held>, ResMut<Dialogs>),
) {
    let Some((game, session, remote)) = game.map(Single::into_inner) else { return held.0.clear() };
    if !event.pressed {
        let Some(index) = held.0.iter().position(|it| it.0 == event.control) else { return };
        let (_, player, button) = held.0.remove(index);
        // Two keys for one button hold it until both are up.
        if held.0.iter().all(|it| (it.1, it.2) != (player, button)) {
            commands.trigger(act(game, player, rules::Action::Release(button)));
        }
        return;
    }
    let mut profiles = profiles_in_use(session.start().rival()).iter();
    let bound = profiles.find_map(|&(profile, player)| {
        Some((bindings.get(profile).actions(event.control).next()?, player))
    });
    match (PracticeCommand::of(&event), bound) {
        _ if event.repeat => {}
        (Some(command), _) if session.is_practice() => commands.trigger(command),
        (_, Some((KeyAction::Restart, _))) if !remote => {
            commands.open_game::<Tetris>(Opening::Restart)
        }
        (_, Some((KeyAction::Undo, player))) => {
            commands.trigger(act(game, player, rules::Action::Undo))
        }
        (_, Some((KeyAction::Pause, _))) => dialogs.open(Dialog::PAUSE),
        (_, Some((action, player))) if let Some(button) = action.button() => {
            held.0.push((event.control, player, button));
            commands.trigger(act(game, player, rules::Action::Press(button)));
        }
        _ => {}
    }
}
