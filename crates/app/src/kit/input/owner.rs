//! Decides who gets each key: a text field, a dialog, a button, the game or the host.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::button::{ButtonEvent, GameButton, Modifiers, Pending};
use super::control::Control;
use super::holder::KeyHolder;
use super::layout::{GameKeys, KeyboardLayout};
use crate::kit::Options;
use crate::kit::clock::Now;
use crate::kit::dialog::{Dialog, Dialogs};
use crate::kit::page::Page;
use crate::kit::play::Live;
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

/// A press or release for our widgets, with the key's own event.
#[derive(Message)]
pub(crate) struct UiButtonEvent(pub ButtonEvent, pub Option<KeyboardInput>);

/// A press or release for a dialog that takes keys as they are, as when one is being rebound.
#[derive(Event, Clone, Copy, Deref)]
pub(crate) struct RawButtonEvent(ButtonEvent);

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

/// What is on screen, as far as it decides who has the keys.
#[derive(SystemParam)]
pub(super) struct Screen<'w, 's> {
    game: Option<Single<'w, 's, (&'static GameKeys, Has<Live>)>>,
    dialogs: ResMut<'w, Dialogs>,
    focus: Res<'w, Focus>,
    options: Res<'w, Options>,
    holder: KeyHolder<'w, 's>,
}

impl Screen<'_, '_> {
    /// The keys that the player has given a job in the game, while the game can take them.
    fn bound(&self) -> &[Control] {
        let listening = !self.dialogs.any() && matches!(*self.focus, Focus::None | Focus::Button);
        match self.game.as_deref() {
            Some((keys, true)) if listening => &keys.bound,
            _ => &[],
        }
    }

    /// The first rule that fits decides.
    fn owner_of(&self, press: &ButtonEvent) -> Owner {
        use {Control::*, GamepadButton::*, KeyCode::*};
        let (top, in_game) = (self.dialogs.top(), self.game.is_some());
        let (typing, unasked) = (*self.focus == Focus::TextField, self.dialogs.is_unasked());
        let in_play = in_game && top.is_none() && *self.focus == Focus::None;
        let once = |owner| if press.repeat { Owner::Nobody } else { owner };
        let bare_game = self.holder.spawned.iter().next().filter(|_| !in_game && top.is_none());
        match press.control {
            _ if in_game && self.options.paused => Owner::Nobody,
            _ if self.dialogs.takes_raw_keys => Owner::RawDialog,
            _ if *self.focus == Focus::Host => Owner::Nobody,
            Key(Escape) | Pad(Start) if in_game && !self.options.takes_escape => Owner::Nobody,
            Key(Escape) | Pad(Start) if bare_game.is_some() => Owner::Nobody,
            _ if !typing && let Some((_, paused)) = bare_game => match paused {
                true => Owner::Nobody,
                false => Owner::Game,
            },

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
    fn note_press(&mut self, press: &ButtonEvent, now: Duration) {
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

/// Gives out the pending presses and releases, up to the first that may change who owns the next. The others
/// wait for a frame, in which the screen follows.
pub(super) fn route_buttons(
    (mut pending, mut modifiers): (ResMut<Pending>, ResMut<Modifiers>),
    mut screen: Screen,
    mut commands: Commands,
    (mut page, mut layout): (ResMut<NextState<Page>>, ResMut<KeyboardLayout>),
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    while let Some((mut button, event)) = pending.0.pop_front() {
        if let Some(event) = &event {
            modifiers.teach(&mut layout, event);
            modifiers.follow(event);
        }
        modifiers.apply(&mut button, screen.bound());
        if !button.pressed {
            commands.trigger(ForGame(button));
            commands.trigger(RawButtonEvent(button));
            commands.write_message(UiButtonEvent(button, event));
            continue;
        }
        screen.note_press(&button, time.elapsed());
        match screen.owner_of(&button) {
            Owner::Nobody => continue,
            Owner::Game => {
                commands.trigger(ForGame(button));
                continue;
            }
            Owner::RawDialog => {
                commands.trigger(RawButtonEvent(button));
                continue;
            }
            Owner::Widgets => {
                commands.write_message(UiButtonEvent(button, event));
                if *screen.focus == Focus::TextField && !button.control.ends_typing() {
                    continue;
                }
            }
            Owner::Shortcut(shortcut) => {
                commands.write_message(shortcut);
            }
            Owner::Open(dialog) => screen.dialogs.open(dialog),
            Owner::CloseDialog => screen.dialogs.close(),
            Owner::LeavePage => page.set(Page::Home),
        }
        return wake.soon();
    }
}

#[derive(Event)]
pub(super) struct ForGame(ButtonEvent);

/// A press may replace the game, so each finds its own only when its turn comes.
pub(super) fn give_to_game(event: On<ForGame>, mut commands: Commands, holder: KeyHolder) {
    if let Some(game) = holder.game() {
        commands.trigger(GameButton { game, button: event.0 });
    }
}
