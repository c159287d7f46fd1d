//! Keys and thumb buttons become timed actions, in the order in which they were pressed.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Player};

use super::game::{Tetris, act};
use super::held::{Held, Source};
use super::keys::{Bindings, KeyAction, KeyProfile};
use super::practice::PracticeCommand;
use super::settings::Settings;
use crate::kit::input::{Control, GameButton, GameKeys, HeldButton, KeyboardLayout};
use crate::kit::play::{Controller, Seats};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (name_keys, follow_handling).run_if(is_main::<Tetris>);
    app.add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(take_keys)
        .add_observer(take_thumbs)
        .add_observer(count_down_first)
        .add_observer(count_down_again);
}

/// A continued game counts down before it runs.
fn count_down_first(
    added: On<Add, Session<Tetris>>,
    mut commands: Commands,
    games: Query<&Session<Tetris>, With<Live>>,
) {
    if games.get(added.entity).is_ok_and(|it| it.own().play_ms() > 0 && it.own().has_gravity()) {
        commands.trigger(act(added.entity, Player::One, rules::Action::Resume));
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
    let mut handling = settings.handling();
    // An online match has no DAS cut, because the first release's clients could not follow it.
    if session.online().is_some() {
        handling.das_cut_ms = 0;
    }
    for player in seats.of(Controller::Local).map(|seat| Player::BOTH[seat]) {
        if session.game_of(player).handling() != handling
            && session.game_of(player).ending().is_none()
        {
            commands.trigger(act(game, player, rules::Action::SetHandling(handling)));
        }
    }
}

/// The key profiles in use, and whose they are.
fn profiles_in_use(seats: Option<&Seats>) -> &'static [(KeyProfile, Player)] {
    match [0, 1].map(|seat| seats.is_some_and(|it| it.is(seat, Controller::Local))) {
        [true, true] => &[(KeyProfile::Left, Player::One), (KeyProfile::Right, Player::Two)],
        [false, true] => &[(KeyProfile::Alone, Player::Two)],
        [_, false] => &[(KeyProfile::Alone, Player::One)],
    }
}

/// Tells the kit which keys are bound, and what the help is to call them.
fn name_keys(
    game: Single<(&Session<Tetris>, Option<&Seats>, &mut GameKeys)>,
    bindings: Bindings,
    layout: Res<KeyboardLayout>,
) {
    let (session, seats, mut keys) = game.into_inner();
    if !keys.is_added() && !bindings.is_changed() && !layout.is_changed() {
        return;
    }
    let profiles = profiles_in_use(seats).iter().map(|(profile, _)| bindings.get(*profile));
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
    event: On<GameButton>,
    mut commands: Commands,
    games: Query<(&Session<Tetris>, &Seats, Has<MainGame>, Has<Remote>)>,
    bindings: Bindings,
    (mut held, mut dialogs): (ResMut<Held>, ResMut<Dialogs>),
) {
    let GameButton { game, button: key } = *event;
    if !key.pressed {
        return held.release(Source::Control(key.control), &mut commands);
    }
    let Ok((session, seats, is_main, remote)) = games.get(game) else { return };
    let bound = profiles_in_use(Some(seats)).iter().find_map(|&(profile, player)| {
        Some((bindings.get(profile).actions(key.control).next()?, player))
    });
    match (PracticeCommand::of(&key), bound) {
        _ if key.repeat => {}
        (Some(command), _) if is_main && session.is_practice() => commands.trigger(command),
        (_, Some((KeyAction::Pause, _))) if is_main => dialogs.open(Dialog::PAUSE),
        (_, Some((_, player))) if seats.is(player as usize, Controller::Bot) => {}
        (_, Some((KeyAction::Restart, _))) if !remote => {
            commands.restart_game::<Tetris>(game, Opening::Restart)
        }
        (_, Some((KeyAction::Undo, player))) => {
            commands.trigger(act(game, player, rules::Action::Undo))
        }
        (_, Some((action, player))) if let Some(button) = action.button() => {
            held.press(game, (Source::Control(key.control), player, button), &mut commands);
        }
        _ => {}
    }
}

fn take_thumbs(
    thumb: On<HeldButton>,
    mut commands: Commands,
    game: Single<Entity, (With<Session<Tetris>>, With<MainGame>)>,
    mut held: ResMut<Held>,
) {
    let (source, action) = (
        Source::Thumb(thumb.id),
        KeyAction::THUMBS.into_iter().find(|it| *it as usize == thumb.id),
    );
    match action.and_then(KeyAction::button) {
        Some(button) if thumb.pressed => {
            held.press(*game, (source, Player::One, button), &mut commands)
        }
        _ => held.release(source, &mut commands),
    }
}
