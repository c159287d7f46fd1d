//! Presses and releases, and who gets them: a dialog, a focused widget or the game.

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::{Control, PadEdge};
use crate::kit::KitSystems;
use crate::kit::dialog::{Dialog, Dialogs};
use crate::kit::page::Page;
use crate::kit::play::{Live, Remote, Table};
use crate::kit::stage::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Stroke>().add_message::<RawStroke>().add_systems(
        Update,
        (collect, route, pause_without_focus).chain().in_set(KitSystems::Devices),
    );
}

/// A press or release for the game. Releases always arrive, so that no key sticks.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub control: Control,
    pub pressed: bool,
    /// The system repeated a held key.
    pub repeat: bool,
    /// Ctrl or Command was down.
    pub command: bool,
    pub shift: bool,
}

/// Any press or release, whoever it is for.
#[derive(Message, Clone, Copy, Deref)]
pub(crate) struct RawStroke(Stroke);

fn collect(
    mut keys: MessageReader<KeyboardInput>,
    mut pads: MessageReader<PadEdge>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Vec<Control>>,
    mut strokes: MessageWriter<RawStroke>,
) {
    use KeyCode::*;
    let keys = keys.read().map(|it| (Control::Key(it.key_code), it.state.is_pressed(), it.repeat));
    let pads = pads.read().map(|it| (Control::Pad(it.button), it.pressed, false));
    for (control, pressed, repeat) in keys.chain(pads) {
        held.retain(|it| *it != control);
        held.extend(pressed.then_some(control));
        let any = |keys: &[KeyCode]| keys.iter().any(|key| held.contains(&Control::Key(*key)));
        let command = any(&[ControlLeft, ControlRight, SuperLeft, SuperRight]);
        let shift = any(&[ShiftLeft, ShiftRight]);
        strokes.write(RawStroke(Stroke { control, pressed, repeat, command, shift }));
    }
    if focus_lost.read().count() > 0 {
        held.clear();
    }
}

fn route(
    mut raw: MessageReader<RawStroke>,
    table: Option<Single<(), With<Table>>>,
    stage: Res<Stage>,
    (mut dialogs, mut page): (ResMut<Dialogs>, ResMut<Page>),
    mut strokes: MessageWriter<Stroke>,
) {
    use {Control::*, GamepadButton::*, KeyCode::*};
    for &RawStroke(stroke) in raw.read() {
        let fresh = stroke.pressed && !stroke.repeat && !dialogs.takes_raw_keys;
        let for_game = table.is_some() && !dialogs.any() && !stage.widget_has_focus;
        match stroke.control {
            Key(Escape) | Pad(East | Start) if fresh && dialogs.any() => dialogs.close(),
            Key(Escape) | Pad(Start) if fresh && for_game => dialogs.open(Dialog::PAUSE),
            Key(Escape) | Pad(East) if fresh && table.is_none() => *page = Page::Home,
            Key(F1) if fresh && table.is_some() => dialogs.open(Dialog::HELP),
            _ if for_game || !stroke.pressed => {
                strokes.write(stroke);
            }
            _ => {}
        }
    }
}

fn pause_without_focus(
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    table: Option<Single<&Table, (With<Live>, Without<Remote>)>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let lost = focus_lost.read().count() > 0;
    if lost && table.is_some_and(|table| table.card.needs_focus) && !dialogs.any() {
        dialogs.open(Dialog::PAUSE);
    }
}
