//! What takes raw keys in the settings: rebinding a key, and the field for trying the handling.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Action, Mode, Setup};

use super::keys::{Bindings, Set, Verb};
use super::settings::Settings;
use crate::kit::input::{Control, RawStroke};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listening>().add_systems(Update, listen.in_set(GameSystems::Input));
}

#[derive(Resource, Default)]
pub(super) enum Listening {
    #[default]
    No,
    /// The next press goes into this slot.
    Binding(Set, Verb, usize),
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

fn listen(
    mut strokes: MessageReader<RawStroke>,
    (mut listening, dialogs): (ResMut<Listening>, Res<Dialogs>),
    mut bindings: Bindings,
    settings: Res<Settings>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    if !dialogs.takes_raw_keys {
        *listening = Listening::No;
        return strokes.clear();
    }
    if let Listening::Trying(game, clock) = &mut *listening {
        *clock += time.delta();
        let _ = game.play(clock.as_millis() as u64, &Action::SetHandling(settings.handling()));
        if game.ending().is_some() {
            *listening = Listening::trial(&settings);
        }
        wake.soon();
    }
    for stroke in strokes.read().filter(|stroke| !stroke.repeat) {
        let control = stroke.control;
        let leave =
            matches!(control, Control::Key(KeyCode::Escape) | Control::Pad(GamepadButton::Start));
        match &mut *listening {
            _ if stroke.pressed && leave => {}
            Listening::Trying(game, _) => {
                if let Some(button) =
                    bindings.get(Set::Alone).verbs(control).next().and_then(Verb::button)
                {
                    let action = if stroke.pressed {
                        Action::Press(button)
                    } else {
                        Action::Release(button)
                    };
                    let _ = game.play(game.now_ms(), &action);
                }
                continue;
            }
            &mut Listening::Binding(set, verb, slot) if stroke.pressed && control.is_storable() => {
                let clear = control == Control::Key(KeyCode::Delete);
                if !clear && matches!(control, Control::Pad(_)) != (slot == 2) {
                    continue;
                }
                bindings.get_mut(set).bind(verb, slot, (!clear).then_some(control));
            }
            _ => continue,
        }
        *listening = Listening::No;
    }
}

/// Gives the keys back to the dialog. Called while drawing, when egui has been kept from the press
/// that ended the listening.
pub(super) fn sync(listening: &Listening, dialogs: &mut Dialogs) {
    dialogs.takes_raw_keys = dialogs.any() && !matches!(listening, Listening::No);
}
