//! Keys and thumb buttons become timed actions, in the order in which they were pressed.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, Player};

use super::game::{Tetris, act};
use super::keys::{Bindings, KeyAction, KeyProfile};
use super::practice::PracticeCommand;
use super::settings::Settings;
use super::start::Rival;
use super::states::TetrisPhase;
use crate::kit::input::{ButtonEvent, Control, GameKeys, HeldButton, KeyboardLayout};
use crate::kit::play::{Controller, Seats};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (name_keys, follow_handling, ask_for_frames).run_if(is_main::<Tetris>);
    app.init_resource::<Held>()
        .add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(take_keys.run_if(not(in_state(TetrisPhase::Replaying))))
        .add_observer(take_thumbs)
        .add_observer(begin)
        .add_observer(let_go)
        .add_observer(count_down_again);
}

/// The controls that are down, with what they pressed. A charge carries into a restarted game.
#[derive(Resource, Default)]
pub(super) struct Held(Vec<(Source, Player, Button)>);

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Control(Control),
    /// The button on screen for the `KeyAction` with this index.
    Thumb(usize),
}

impl Held {
    pub(super) fn is_under_thumb(&self, action: KeyAction) -> bool {
        self.0.iter().any(|it| it.0 == Source::Thumb(action as usize))
    }

    fn press(
        &mut self,
        game: Entity,
        source: Source,
        player: Player,
        button: Button,
    ) -> Act<Tetris> {
        self.0.push((source, player, button));
        act(game, player, rules::Action::Press(button))
    }

    /// Two keys for one button hold it until both are up.
    fn release(&mut self, game: Entity, source: Source) -> Option<Act<Tetris>> {
        let (_, player, button) = self.0.remove(self.0.iter().position(|it| it.0 == source)?);
        let is_free = self.0.iter().all(|it| (it.1, it.2) != (player, button));
        is_free.then(|| act(game, player, rules::Action::Release(button)))
    }
}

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
        return held
            .release(game, Source::Control(event.control))
            .into_iter()
            .for_each(|it| commands.trigger(it));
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
            commands.trigger(held.press(game, Source::Control(event.control), player, button));
        }
        _ => {}
    }
}

fn take_thumbs(
    thumb: On<HeldButton>,
    mut commands: Commands,
    game: Option<Single<Entity, (With<Session<Tetris>>, With<MainGame>)>>,
    mut held: ResMut<Held>,
) {
    let Some(game) = game.map(Single::into_inner) else { return held.0.clear() };
    let (source, action) = (
        Source::Thumb(thumb.id),
        KeyAction::THUMBS.into_iter().find(|it| *it as usize == thumb.id),
    );
    let act = match action.and_then(KeyAction::button) {
        Some(button) if thumb.pressed => Some(held.press(game, source, Player::One, button)),
        _ => held.release(game, source),
    };
    act.into_iter().for_each(|act| commands.trigger(act));
}
