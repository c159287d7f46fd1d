//! What a drawing system asks for: a `Ui` on our layer, a dialog, or a picture.

use std::hash::Hash;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::{PointerButton, TextureId, Ui, UiBuilder};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};

use super::button::Button;
use super::canvas::{Canvas, Shared, layer};
use super::flow::Flow;
use super::frame;
use super::style::{Themed, body};
use super::words::Words;
use crate::kit::dialog::{Dialog, Dialogs};
use crate::kit::stage::{Stage, premultiplied};
use crate::kit::text::Phrase;
use crate::kit::wake::Wake;

/// egui's copies of pictures, by the original.
#[derive(Resource, Default)]
pub(super) struct Textures(HashMap<AssetId<Image>, (Handle<Image>, TextureId)>);

#[derive(SystemParam)]
pub(crate) struct UiTextures<'w> {
    wake: Res<'w, Wake>,
    textures: ResMut<'w, Textures>,
    images: ResMut<'w, Assets<Image>>,
    egui: ResMut<'w, EguiUserTextures>,
}

impl UiTextures<'_> {
    /// The texture of a picture with straight alpha, which stays for as long as the app runs.
    pub(crate) fn texture(&mut self, picture: &Handle<Image>) -> TextureId {
        if let Some((_, texture)) = self.textures.0.get(&picture.id()) {
            return *texture;
        }
        let Some(copy) = self.images.get(picture).map(premultiplied) else { return default() };
        let copy = copy.map_or_else(|| picture.clone(), |copy| self.add(copy));
        let texture = self.premultiplied_texture(&copy);
        self.textures.0.insert(picture.id(), (copy, texture));
        texture
    }

    pub(crate) fn add(&mut self, picture: Image) -> Handle<Image> {
        // Added this late in a frame, it reaches the graphics card in the next.
        self.wake.soon();
        self.images.add(picture)
    }

    pub(crate) fn size(&self, picture: &Handle<Image>) -> Vec2 {
        self.images.get(picture).map_or(Vec2::ONE, Image::size_f32)
    }

    /// The texture of a picture that is opaque or already premultiplied. It goes with the picture.
    pub(crate) fn premultiplied_texture(&mut self, picture: &Handle<Image>) -> TextureId {
        self.egui.add_image(EguiTextureHandle::Weak(picture.id()))
    }
}

#[derive(SystemParam)]
pub(crate) struct Screen<'w> {
    canvas: Res<'w, Canvas>,
    pub stage: Res<'w, Stage>,
    pub dialogs: ResMut<'w, Dialogs>,
    pub textures: UiTextures<'w>,
}

impl Screen<'_> {
    /// A `Ui` over the whole area, which takes no input while a dialog is open.
    pub(crate) fn ui(&self, name: impl Hash + std::fmt::Debug) -> Ui {
        let mut ui = self.front(name);
        if self.dialogs.any() {
            ui.disable();
        }
        ui
    }

    /// A `Ui` that takes input even over a dialog.
    pub(crate) fn front(&self, name: impl Hash + std::fmt::Debug) -> Ui {
        let context = self.canvas.context.clone().expect("drawing systems run on an open canvas");
        let builder = UiBuilder::new().layer_id(layer()).max_rect(self.stage.whole);
        let builder = if self.canvas.is_frozen { builder.disabled() } else { builder };
        Ui::new(context, layer().id.with(name), builder.style(self.canvas.style.clone()))
    }

    /// Adds widgets to the top bar, from the right.
    pub(crate) fn bar<R>(&self, name: &str, widgets: impl FnOnce(&mut Ui) -> R) -> R {
        let mut ui = self.ui(("bar", name));
        let free = Shared::with(ui.ctx(), |shared| shared.bar);
        ui.inside(free).across_from_right(free.height(), |ui| {
            ui.spacing_mut().item_spacing.x = if ui.is_for_fingers() { 0.0 } else { 12.0 };
            let answer = widgets(ui);
            let left = ui.min_rect().left() - ui.spacing().item_spacing.x;
            Shared::with(ui.ctx(), |shared| shared.bar.max.x = left.max(free.left()));
            answer
        })
    }

    /// The greatest height of a dialog's contents that needs no scrolling.
    pub(crate) fn tallest_dialog(&self) -> f32 {
        frame::tallest_contents(&self.front("measure"), &self.stage)
    }

    /// Asks a question in `dialog`, and closes it on either answer. True means yes.
    pub(crate) fn confirm(&mut self, dialog: Dialog, question: Phrase, yes: Button) -> bool {
        let answer = self.dialog(dialog, 420.0, |ui| {
            ui.paragraph(body(16.0), question);
            ui.add_space(8.0);
            // On a phone the answer can appear right under the finger that asked.
            let is_a_repeated_tap = ui.input(|it| {
                it.pointer.button_double_clicked(PointerButton::Primary)
                    || it.pointer.button_triple_clicked(PointerButton::Primary)
            });
            Button::bar(ui, [(Button::new("kit-cancel").first_focus(), false), (yes, true)])
                .filter(|_| !is_a_repeated_tap)
        });
        if answer.is_some() {
            self.dialogs.close();
        }
        answer == Some(true)
    }

    /// Draws `dialog` with its title and a way out, round contents that scroll when they must.
    pub(crate) fn dialog<R>(
        &mut self,
        dialog: Dialog,
        width: f32,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let (answer, closed) = frame::dialog(
            &mut self.front(dialog),
            &self.stage,
            (dialog, self.dialogs.is_unasked()),
            width,
            contents,
        );
        if closed {
            self.dialogs.close();
        }
        answer
    }
}
