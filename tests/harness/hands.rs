//! Input, as the messages that a window would send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};

use super::Headless;

impl Headless {
    pub fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap()
    }

    /// Sends an event by itself and among the window's events, as Bevy does. No frame passes.
    pub fn emit<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message::<WindowEvent>(event.into());
    }

    pub fn key_with(&mut self, key_code: KeyCode, logical_key: Key, pressed: bool) {
        let state = if pressed { ButtonState::Pressed } else { ButtonState::Released };
        let window = self.window();
        self.emit(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// One edge of a key, with no frame after it.
    pub fn key(&mut self, key: KeyCode, pressed: bool) {
        self.key_with(key, Key::Unidentified(NativeKey::Unidentified), pressed);
    }

    /// A press and a release inside one frame, and a frame for the screen to follow.
    pub fn tap(&mut self, key: KeyCode) {
        self.key(key, true);
        self.key(key, false);
        self.frames(2);
    }

    pub fn write(&mut self, text: &str) {
        for character in text.chars() {
            self.key_with(KeyCode::KeyX, Key::Character(character.to_string().into()), true);
            self.key(KeyCode::KeyX, false);
        }
        self.frames(2);
    }

    /// Taps the key in this place, on a layout that has `symbol` there.
    pub fn tap_symbol(&mut self, key: KeyCode, symbol: &str) {
        self.key_with(key, Key::Character(symbol.into()), true);
        self.key_with(key, Key::Character(symbol.into()), false);
        self.frames(2);
    }

    /// The same with Ctrl, which goes down and up within the same frame.
    pub fn tap_with_control(&mut self, key: KeyCode, symbol: &str) {
        self.key_with(KeyCode::ControlLeft, Key::Control, true);
        self.key_with(key, Key::Character(symbol.into()), true);
        self.key_with(key, Key::Character(symbol.into()), false);
        self.key_with(KeyCode::ControlLeft, Key::Control, false);
        self.frames(2);
    }

    pub fn point(&mut self, position: Vec2) {
        let window = self.window();
        self.emit(CursorMoved { window, position, delta: None });
    }

    pub fn button(&mut self, pressed: bool) {
        let state = if pressed { ButtonState::Pressed } else { ButtonState::Released };
        let window = self.window();
        self.emit(MouseButtonInput { button: MouseButton::Left, state, window });
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.button(true);
        self.frames(1);
        self.point(to);
        self.button(false);
        self.frames(2);
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.drag(position, position);
    }

    pub fn click_board(&mut self, point: Vec2) {
        let position = self.on_board(point);
        self.click_at(position);
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window();
        self.emit(TouchInput { phase, position, window, force: None, id });
        self.frames(1);
    }

    /// A finger goes down on one point of the board and up on another.
    pub fn touch_board(&mut self, from: Vec2, to: Vec2) {
        for (phase, point) in
            [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)]
        {
            let position = self.on_board(point);
            self.finger(1, phase, position);
        }
    }

    pub fn lose_focus(&mut self) {
        self.emit(KeyboardFocusLost);
        self.frames(3);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window();
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.emit(WindowResized { window, width, height });
        self.frames(3);
    }

    pub fn drop_file(&mut self, path: &std::path::Path) {
        let window = self.window();
        self.emit(FileDragAndDrop::DroppedFile { window, path_buf: path.to_owned() });
        self.frames(2);
    }

    pub fn plug_in_gamepad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
        pad
    }

    pub fn tap_pad(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.app.world_mut().write_message(RawGamepadEvent::Button(
                RawGamepadButtonChangedEvent::new(pad, button, value),
            ));
            self.frames(2);
        }
    }
}
