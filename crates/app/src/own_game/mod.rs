//! Games from other crates. They implement one small trait, and this folder fills in the kit's.

mod game;
mod panel;
mod screens;

use std::marker::PhantomData;

use bevy::prelude::*;

pub use self::game::{OwnGame, OwnResult};
pub use self::panel::Panel;
use crate::kit::Language;
use crate::kit::play::add_game;
use crate::kit::stage::add_file;

/// Adds an [`OwnGame`], with its card, saves, replays and records.
pub struct OwnGamePlugin<G> {
    closed: bool,
    text: Vec<(Language, &'static str)>,
    picture: Option<&'static [u8]>,
    game: PhantomData<G>,
}

/// Opens the game at once, as a program of its own.
impl<G> Default for OwnGamePlugin<G> {
    fn default() -> Self {
        Self { closed: false, text: Vec::new(), picture: None, game: PhantomData }
    }
}

impl<G> OwnGamePlugin<G> {
    /// Waits to be opened from the launcher, or to be spawned.
    pub fn closed() -> Self {
        Self { closed: true, ..default() }
    }

    /// Adds the game's text in one language, as [Fluent](https://projectfluent.org) source. Start
    /// every key with the game's id.
    pub fn with_text(mut self, language: Language, fluent: &'static str) -> Self {
        self.text.push((language, fluent));
        self
    }

    /// Sets the picture on the launcher's card: a PNG file of about 704 by 496 pixels.
    pub fn with_picture(self, png: &'static [u8]) -> Self {
        Self { picture: Some(png), ..self }
    }
}

impl<G: OwnGame> Plugin for OwnGamePlugin<G> {
    fn build(&self, app: &mut App) {
        let is_plain = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '-';
        assert!(
            !G::ID.is_empty() && G::ID.chars().all(is_plain),
            "The id `{}` names a folder, so it can have only a to z, digits and `-`.",
            G::ID
        );
        crate::kit::ensure(app);
        self.text.iter().for_each(|(language, fluent)| language.add_text(fluent));
        let picture = self.picture.unwrap_or(teahouse_assets::ICON);
        add_file(app, &format!("pictures/{}/card.png", G::ID), picture);
        add_game::<G>(app, self.closed);
        if crate::kit::draws(app) {
            app.add_plugins(screens::plugin::<G>);
        }
    }
}
