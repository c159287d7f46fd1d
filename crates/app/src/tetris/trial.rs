//! What takes raw keys in the settings: rebinding a key, and the field for trying the handling.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Action, Mode, Setup};

use super::keys::{Bindings, KeyAction, KeyProfile};
use super::settings::Settings;
use crate::kit::KitSystems;
use crate::kit::input::{Control, RawButtonEvent};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_listening = |it: Res<Listening>| !matches!(*it, Listening::No);
    app.init_resource::<Listening>()
        .add_systems(Update, run_trial.run_if(is_listening).in_set(KitSystems::Clock))
        .add_observer(listen);
}

#[derive(Resource, Default)]
pub(super) enum Listening {
    #[default]
    No,
    /// The next press goes into this slot.
    Binding(KeyProfile, KeyAction, usize),
    Trying(Box<rules::Game>, Duration),
}

impl Listening {
    pub(super) fn trial(settings: &Settings) -> Self {
        let mut setup = Setup::default();
        setup.gravity = true;
        let mut game =
            rules::Game::new(settings.solo(Mode::Practice(setup.into()), rand::random()));
        // There is nothing to get ready for.
        let start = game.countdown_ms();
        let _ = game.advance(start);
        Self::Trying(game.into(), Duration::from_millis(start))
    }
}

/// Lets the trial's time pass. Listening ends when its dialog has gone.
fn run_trial(
    (mut listening, dialogs): (ResMut<Listening>, Res<Dialogs>),
    settings: Res<Settings>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    if !dialogs.takes_raw_keys {
        *listening = Listening::No;
    }
    if let Listening::Trying(game, clock) = &mut *listening {
        *clock += time.delta();
        let _ = game.play(clock.as_millis() as u64, &Action::SetHandling(settings.handling()));
        if game.ending().is_some() {
            *listening = Listening::trial(&settings);
        }
        wake.soon();
    }
}

fn listen(event: On<RawButtonEvent>, mut listening: ResMut<Listening>, mut bindings: Bindings) {
    let (control, pressed) = (event.control, event.pressed);
    let leave =
        matches!(control, Control::Key(KeyCode::Escape) | Control::Pad(GamepadButton::Start));
    match &mut *listening {
        _ if event.repeat => {}
        _ if pressed && leave => *listening = Listening::No,
        Listening::Trying(game, _) => {
            if let Some(button) =
                bindings.get(KeyProfile::Alone).actions(control).next().and_then(KeyAction::button)
            {
                let action = if pressed { Action::Press(button) } else { Action::Release(button) };
                let _ = game.play(game.now_ms(), &action);
            }
        }
        &mut Listening::Binding(profile, action, slot)
            if pressed && bindings.get_mut(profile).take_press(action, slot, control) =>
        {
            *listening = Listening::No;
        }
        _ => {}
    }
}

/// Gives the keys back to the dialog. Called while drawing, when egui has been kept from the press
/// that ended the listening.
pub(super) fn sync(listening: &Listening, dialogs: &mut Dialogs) {
    dialogs.takes_raw_keys = dialogs.any() && !matches!(listening, Listening::No);
}
