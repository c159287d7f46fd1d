//! Keys become timed actions, in the order in which they were pressed.

use bevy::input::keyboard::KeyboardFocusLost;
use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, Player};

use super::game::{Rival, Tetris};
use super::keys::{Bindings, Set, Verb};
use super::play::{Intent, act};
use super::practice::Chore;
use super::settings::Settings;
use crate::kit::input::{Control, KeyboardLayout, Stroke};
use crate::kit::play::{GameKeys, Remote};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .add_systems(Update, (name_keys, resume, take_keys).chain().in_set(GameSystems::Input));
}

/// Whether the game has stood still since it last ran. `None` until its first frame.
#[derive(Component, Default)]
pub(super) struct Interrupted(Option<bool>);

/// The controls that are down, with what they pressed. A charge carries into a restarted game.
#[derive(Resource, Default)]
struct Held(Vec<(Control, Player, Button)>);

fn resume(
    table: Single<(&Session<Tetris>, &mut Interrupted, Has<Remote>), With<Live>>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    (dialogs, settings, wake): (Res<Dialogs>, Res<Settings>, Res<Wake>),
    mut held: ResMut<Held>,
    mut intents: MessageWriter<Intent>,
) {
    let (session, mut interrupted, remote) = table.into_inner();
    if focus_lost.read().count() > 0 || dialogs.any() {
        let released =
            held.0.drain(..).map(|(_, player, it)| act(player, rules::Action::Release(it)));
        intents.write_batch(released);
    }
    let was = interrupted.0.replace(dialogs.any());
    if dialogs.any() {
        return;
    }
    if !held.0.is_empty() {
        wake.soon();
    }
    let begun = session.own().now_ms() > 0 && (session.own().play_ms() > 0 || was.is_some());
    // A game without gravity waits for the player anyway.
    if was != Some(false) && begun && session.own().has_gravity() && !remote {
        intents.write(act(Player::One, rules::Action::Resume));
    }
    if was.is_none() {
        let repeating = held
            .0
            .iter()
            .filter(|it| matches!(it.2, Button::Left | Button::Right | Button::SoftDrop));
        intents
            .write_batch(repeating.map(|&(_, player, it)| act(player, rules::Action::Press(it))));
    }
    for &(_, player) in seats(session.start().rival()) {
        if was != Some(false) && session.field(player).handling() != settings.handling() {
            intents.write(act(player, rules::Action::SetHandling(settings.handling())));
        }
    }
}

/// The key sets in use, and whose they are.
pub(super) fn seats(rival: Option<&Rival>) -> &'static [(Set, Player)] {
    match rival {
        Some(Rival::Person) => &[(Set::Left, Player::One), (Set::Right, Player::Two)],
        _ => &[(Set::Alone, Player::One)],
    }
}

/// Tells the kit which keys are bound, and what the help is to call them.
fn name_keys(
    game: Single<(Ref<Session<Tetris>>, &mut GameKeys)>,
    bindings: Bindings,
    layout: Res<KeyboardLayout>,
) {
    let (session, mut keys) = game.into_inner();
    if !session.is_added() && !bindings.is_changed() && !layout.is_changed() {
        return;
    }
    let sets = seats(session.start().rival()).iter().map(|(set, _)| bindings.get(*set));
    keys.bound = sets.flat_map(|set| set.0.values().flatten().copied()).collect();
    // A gamepad has to reach Practice's tools.
    keys.bound.retain(|it| !session.is_practice() || matches!(it, Control::Key(_)));
    let labels = bindings.get(Set::Alone).0.keys().map(|&verb| {
        let label = |slot| bindings.get(Set::Alone).slot(verb, slot).map(|it| layout.label(it));
        let label = match (label(0), label(1)) {
            (Some(first), Some(second)) => phrase!("kit-key-or", first = first, second = second),
            (first, _) => first.unwrap_or_else(|| "kit-none".into()),
        };
        (verb.name().rsplit('-').find(|it| *it != "drop").unwrap_or_default(), label)
    });
    keys.labels = labels.collect();
}

fn take_keys(
    mut commands: Commands,
    mut strokes: MessageReader<Stroke>,
    table: Option<Single<(&Session<Tetris>, Has<Remote>), Without<Replay<Tetris>>>>,
    bindings: Bindings,
    (mut held, mut dialogs): (ResMut<Held>, ResMut<Dialogs>),
    mut intents: MessageWriter<Intent>,
) {
    let Some((session, remote)) = table.map(Single::into_inner) else {
        held.0.clear();
        return strokes.clear();
    };
    for stroke in strokes.read().filter(|stroke| !stroke.repeat) {
        if !stroke.pressed {
            let Some(index) = held.0.iter().position(|it| it.0 == stroke.control) else { continue };
            let (_, player, button) = held.0.remove(index);
            // Two keys for one button hold it until both are up.
            if held.0.iter().all(|it| (it.1, it.2) != (player, button)) {
                intents.write(act(player, rules::Action::Release(button)));
            }
        } else if let Some(chore) = Chore::of(stroke).filter(|_| session.is_practice()) {
            commands.write_message(chore);
        } else {
            let mut seats = seats(session.start().rival()).iter();
            let found = seats.find_map(|&(set, player)| {
                Some((bindings.get(set).verbs(stroke.control).next()?, player))
            });
            match found {
                Some((Verb::Restart, _)) if !remote => {
                    commands.open_game::<Tetris>(Opening::Restart)
                }
                Some((Verb::Undo, player)) => {
                    intents.write(act(player, rules::Action::Undo));
                }
                Some((Verb::Pause, _)) => dialogs.open(Dialog::PAUSE),
                Some((verb, player)) => {
                    let Some(button) = verb.button() else { continue };
                    held.0.push((stroke.control, player, button));
                    intents.write(act(player, rules::Action::Press(button)));
                }
                None => {}
            }
        }
    }
}
