//! The `[puzzle]` table of the settings.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::puzzle::{Board, Size};

use super::framing::Framing;
use super::start::{Mode, Origin, Picture, Start};
use crate::kit::play::Attachment;
use crate::kit::storage::{Section, add_settings};

pub(super) const LONGEST_SLIDE_MS: u32 = 400;

pub(super) fn plugin(app: &mut App) {
    add_settings::<Settings>(app);
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub size: Size,
    pub shuffle: Origin,
    pub mode: Mode,
    /// In seconds, for the timed modes. 0 is no limit.
    pub inspection: u32,
    /// When the session began, in Unix milliseconds.
    pub session_began: i64,
    pub use_picture: bool,
    pub picture: Picture,
    pub photos: Vec<Photo>,
    pub numbers_on_picture: bool,
    /// Colours tiles by the row and column in which they are solved.
    pub fringe: bool,
    /// Colours them by the block of the board that they belong in.
    pub grids: bool,
    pub slide_ms: u32,
    /// The keys move the gap and not the tile.
    pub invert_keys: bool,
    pub hover_to_move: bool,
    /// Hints follow the row-by-row method, and not the shortest way.
    pub method_hints: bool,
    pub lessons_done: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Photo {
    own: Attachment,
    framing: Framing,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::default(),
            shuffle: Origin::Random,
            mode: Mode::Casual,
            inspection: 0,
            session_began: 0,
            use_picture: false,
            picture: Picture::Lake,
            photos: Vec::new(),
            numbers_on_picture: true,
            fringe: false,
            grids: false,
            slide_ms: 110,
            invert_keys: false,
            hover_to_move: false,
            method_hints: true,
            lessons_done: 0,
        }
    }
}

impl Section for Settings {
    const NAME: &str = "puzzle";

    fn is_valid(&self) -> bool {
        self.slide_ms <= LONGEST_SLIDE_MS
            && self.inspection <= 600
            && matches!(self.shuffle, Origin::Random | Origin::Graded(_))
    }
}

impl Settings {
    /// Puts the chosen picture on a game, or takes it off.
    pub(super) fn dress(&self, start: &mut Start) {
        start.picture = self.use_picture.then_some(self.picture);
        start.framing = start.picture.map(|it| self.framing_of(it)).unwrap_or_default();
    }

    pub(super) fn start(&self, board: Board, origin: Origin) -> Start {
        let mut start = Start::new(board, origin);
        self.dress(&mut start);
        start
    }

    /// The built-in pictures, and then the player's own.
    pub(super) fn pictures(&self) -> Vec<Picture> {
        let own = self.photos.iter().map(|photo| Picture::Own(photo.own));
        let mut all = Vec::from_iter(Picture::BUILT_IN.map(|it| it.0).into_iter().chain(own));
        // Settings from before there was a list have only the chosen photo.
        all.extend((!all.contains(&self.picture)).then_some(self.picture));
        all
    }

    pub(super) fn framing_of(&self, picture: Picture) -> Framing {
        let photo = self.photos.iter().find(|photo| Picture::Own(photo.own) == picture);
        photo.map(|photo| photo.framing).unwrap_or_default()
    }

    /// Adds a photo to the list if it is new there, and frames it.
    pub(super) fn keep_photo(&mut self, picture: Picture, framing: Framing) {
        let Picture::Own(own) = picture else { return };
        match self.photos.iter_mut().find(|photo| photo.own == own) {
            Some(photo) => photo.framing = framing,
            None => self.photos.push(Photo { own, framing }),
        }
    }

    pub(super) fn choose_picture(&mut self, picture: Picture) {
        for kept in [self.picture, picture] {
            self.keep_photo(kept, self.framing_of(kept));
        }
        (self.use_picture, self.picture) = (true, picture);
    }

    pub(super) fn remove_photo(&mut self, picture: Picture) {
        self.photos.retain(|photo| Picture::Own(photo.own) != picture);
        if self.picture == picture {
            self.picture = Picture::Lake;
        }
    }
}
