//! The keys and thumb buttons that are down, and letting go of them for the player.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, Player};

use super::game::{Tetris, act};
use super::keys::KeyAction;
use crate::kit::input::{Control, KeyHolder};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let any_is_down = |held: Res<Held>| !held.down.is_empty();
    app.init_resource::<Held>()
        .add_systems(Update, follow_keys.run_if(any_is_down).in_set(GameSystems::Simulate))
        .add_observer(carry_over)
        .add_observer(let_go_in_pause);
}

/// The controls that are down, with what they pressed.
#[derive(Resource, Default)]
pub(super) struct Held {
    /// The game that they were pressed in.
    game: Option<Entity>,
    down: Vec<(Source, Player, Button)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Control(Control),
    /// The button on screen for the `KeyAction` with this index.
    Thumb(usize),
}

impl Held {
    pub(super) fn is_under_thumb(&self, action: KeyAction) -> bool {
        self.down.iter().any(|it| it.0 == Source::Thumb(action as usize))
    }

    pub(super) fn press(
        &mut self,
        game: Entity,
        press: (Source, Player, Button),
        commands: &mut Commands,
    ) {
        if self.game != Some(game) {
            self.let_go(commands);
        }
        self.game = Some(game);
        self.down.push(press);
        commands.trigger(act(game, press.1, rules::Action::Press(press.2)));
    }

    /// Two keys for one button hold it until both are up.
    pub(super) fn release(&mut self, source: Source, commands: &mut Commands) {
        let Some(index) = self.down.iter().position(|it| it.0 == source) else { return };
        let (_, player, button) = self.down.remove(index);
        let is_free = self.down.iter().all(|it| (it.1, it.2) != (player, button));
        if let Some(game) = self.game.filter(|_| is_free) {
            commands.trigger(act(game, player, rules::Action::Release(button)));
        }
    }

    fn let_go(&mut self, commands: &mut Commands) {
        while let Some(&(source, ..)) = self.down.first() {
            self.release(source, commands);
        }
    }
}

/// A held key repeats, even where nothing falls. A game that loses the keys hears no release.
fn follow_keys(mut commands: Commands, mut held: ResMut<Held>, holder: KeyHolder, wake: Res<Wake>) {
    if held.game != holder.game() {
        held.let_go(&mut commands);
    }
    wake.soon();
}

/// A charge carries into a restarted game.
fn carry_over(
    added: On<Add, MainGame>,
    mut commands: Commands,
    games: Query<Has<Live>, With<Session<Tetris>>>,
    mut held: ResMut<Held>,
) {
    if games.get(added.entity) != Ok(true) || held.game.is_some_and(|old| games.contains(old)) {
        return;
    }
    held.game = Some(added.entity);
    for &(_, player, button) in &held.down {
        if matches!(button, Button::Left | Button::Right | Button::SoftDrop) {
            commands.trigger(act(added.entity, player, rules::Action::Press(button)));
        }
    }
}

/// A key's release may go to another window during a pause.
fn let_go_in_pause(paused: On<Add, Paused>, mut commands: Commands, mut held: ResMut<Held>) {
    if held.game == Some(paused.entity) {
        held.let_go(&mut commands);
    }
}
