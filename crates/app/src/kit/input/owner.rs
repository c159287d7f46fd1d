//! Decides who gets each key: a text field, a dialog, a button, the game or the host.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::control::Control;
use super::layout::KeyboardLayout;
use super::stroke::{Modifiers, Pending, Stroke};
use crate::kit::clock::Now;
use crate::kit::dialog::{Dialog, Dialogs};
use crate::kit::page::Page;
use crate::kit::play::{GameKeys, Live};
use crate::kit::wake::Wake;

/// A dialog that opened by itself takes keys once play's own have been still for this long.
const STILLNESS: Duration = Duration::from_secs(1);

/// The kind of widget that has egui's focus.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Focus {
    #[default]
    None,
    Button,
    TextField,
    /// One of the host's own.
    Host,
}

/// A stroke for our widgets, with the key's own event.
#[derive(Message)]
pub(crate) struct UiStroke(pub Stroke, pub Option<KeyboardInput>);

/// A stroke for a dialog that takes keys as they are, as when one is being rebound.
#[derive(Message, Clone, Copy, Deref)]
pub(crate) struct RawStroke(Stroke);

/// A key that means the same on every screen.
#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) enum Shortcut {
    Chat,
    FullScreen,
}

enum Owner {
    Nobody,
    Game,
    Widgets,
    RawDialog,
    Shortcut(Shortcut),
    Open(Dialog),
    CloseDialog,
    LeavePage,
}

#[derive(SystemParam)]
pub(super) struct Situation<'w, 's> {
    game: Option<Single<'w, 's, (&'static GameKeys, Has<Live>)>>,
    dialogs: ResMut<'w, Dialogs>,
    focus: Res<'w, Focus>,
}

impl Situation<'_, '_> {
    /// The keys that the player has given a job in the game, while the game can take them.
    fn bound(&self) -> &[Control] {
        let listening = !self.dialogs.any() && matches!(*self.focus, Focus::None | Focus::Button);
        match self.game.as_deref() {
            Some((keys, true)) if listening => &keys.bound,
            _ => &[],
        }
    }

    /// The first rule that fits decides.
    fn owner_of(&self, press: &Stroke) -> Owner {
        use {Control::*, GamepadButton::*, KeyCode::*};
        let (top, in_game) = (self.dialogs.top(), self.game.is_some());
        let (typing, unasked) = (*self.focus == Focus::TextField, self.dialogs.is_unasked());
        let in_play = in_game && top.is_none() && *self.focus == Focus::None;
        let once = |owner| if press.repeat { Owner::Nobody } else { owner };
        match press.control {
            _ if self.dialogs.takes_raw_keys => Owner::RawDialog,
            _ if *self.focus == Focus::Host => Owner::Nobody,
            Key(Escape) | Pad(Start) if in_play => once(Owner::Open(Dialog::PAUSE)),
            control if control != Key(Escape) && self.bound().contains(&control) => Owner::Game,

            Key(F11) => once(Owner::Shortcut(Shortcut::FullScreen)),
            Key(Enter) if press.alt => once(Owner::Shortcut(Shortcut::FullScreen)),
            Key(F2) => once(Owner::Shortcut(Shortcut::Chat)),
            Key(F1) if in_game => once(Owner::Open(Dialog::HELP)),

            _ if typing && unasked => Owner::Widgets,
            Key(Escape) | Pad(Start) if top.is_some() => once(Owner::CloseDialog),
            Pad(East) if top.is_some() && !unasked => Owner::CloseDialog,
            Key(Escape) | Pad(East) if !in_game => once(Owner::LeavePage),
            _ if typing => Owner::Widgets,
            Key(Tab) | Pad(GamepadButton::Select) => Owner::Widgets,
            _ if in_play => Owner::Game,

            // A finished game still hears its restart key.
            control if top == Some(Dialog::RESULTS) && !control.works_menus() => Owner::Game,
            _ if unasked => Owner::Nobody,
            Key(Enter | NumpadEnter | Space) => once(Owner::Widgets),
            _ => Owner::Widgets,
        }
    }

    /// Ends a dialog's wait when the player has stopped playing, or has turned to its buttons.
    fn note_press(&mut self, press: &Stroke, now: Duration) {
        let Some(since) = self.dialogs.unasked_since else { return };
        let is_play = self.game.as_ref().is_some_and(|it| it.0.bound.contains(&press.control));
        let to_buttons = [Control::Key(KeyCode::Tab), Control::Pad(GamepadButton::Select)];
        let still = now >= since + STILLNESS && !press.repeat;
        if *self.focus != Focus::TextField && (still || to_buttons.contains(&press.control)) {
            self.dialogs.unasked_since = None;
        } else if is_play {
            self.dialogs.unasked_since = Some(now);
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Owners<'w> {
    game: MessageWriter<'w, Stroke>,
    widgets: MessageWriter<'w, UiStroke>,
    raw: MessageWriter<'w, RawStroke>,
    shortcuts: MessageWriter<'w, Shortcut>,
}

/// Gives out the pending strokes, up to the first that may change who owns the next. The others
/// wait for a frame, in which the screen follows.
pub(super) fn route_strokes(
    (mut pending, mut modifiers): (ResMut<Pending>, ResMut<Modifiers>),
    mut situation: Situation,
    mut owners: Owners,
    (mut page, mut layout): (ResMut<Page>, ResMut<KeyboardLayout>),
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    while let Some((mut stroke, event)) = pending.0.pop_front() {
        if let Some(event) = &event {
            modifiers.teach(&mut layout, event);
            modifiers.follow(event);
        }
        modifiers.apply(&mut stroke, situation.bound());
        if !stroke.pressed {
            owners.game.write(stroke);
            owners.raw.write(RawStroke(stroke));
            owners.widgets.write(UiStroke(stroke, event));
            continue;
        }
        situation.note_press(&stroke, time.elapsed());
        match situation.owner_of(&stroke) {
            Owner::Nobody => continue,
            Owner::Game => {
                owners.game.write(stroke);
                continue;
            }
            Owner::RawDialog => {
                owners.raw.write(RawStroke(stroke));
                continue;
            }
            Owner::Widgets => {
                owners.widgets.write(UiStroke(stroke, event));
                if *situation.focus == Focus::TextField && !stroke.control.ends_typing() {
                    continue;
                }
            }
            Owner::Shortcut(shortcut) => {
                owners.shortcuts.write(shortcut);
            }
            Owner::Open(dialog) => situation.dialogs.open(dialog),
            Owner::CloseDialog => situation.dialogs.close(),
            Owner::LeavePage => *page = Page::Home,
        }
        return wake.soon();
    }
}
