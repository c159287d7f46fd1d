//! Other people: where they sit on the screen, what they are called, and the score against each.

use std::collections::BTreeMap;

use bevy_egui::egui::{Rect, Ui};

use super::canvas::Shared;
use super::flow::Flow;
use super::readout::Readouts;
use super::style::{body, caption};
use crate::kit::text::{Phrase, phrase};

/// Notes where a seat's name is drawn, so that what its player says can appear there.
pub(crate) fn mark_seat(ui: &Ui, seat: usize, rect: Rect) {
    Shared::with(ui.ctx(), |shared| shared.seats.get_mut(seat).map(|place| *place = Some(rect)));
}

/// The places that have been marked since the last call, by seat.
pub(crate) fn take_marked_seats(ui: &Ui) -> [Option<Rect>; 8] {
    Shared::with(ui.ctx(), |shared| std::mem::take(&mut shared.seats))
}

/// A name at an online table. The server's computer has one in English, which is translated.
pub(crate) fn player_name(name: &str) -> Phrase {
    // A stored game has such names too, and is shown without the network. No person's is this long.
    let level = name.strip_prefix("Computer (level ").filter(|_| name.chars().count() > 20);
    let level = level.and_then(|rest| rest.split_once(',')?.0.parse::<u8>().ok());
    level.map_or_else(
        || name.to_owned().into(),
        |level| phrase!("kit-computer-level", level = level),
    )
}

/// The games won, drawn and lost against each name.
#[derive(Default)]
pub(crate) struct HeadToHead(BTreeMap<String, [u32; 3]>);

impl HeadToHead {
    /// `won` is `None` for a draw.
    pub(crate) fn add(&mut self, name: &str, won: Option<bool>) {
        // The computer's name also has its seat, which makes it no other opponent.
        let same = self
            .0
            .keys()
            .find(|known| name.starts_with("Computer") && player_name(known) == player_name(name));
        let name = same.map_or(name, String::as_str).to_owned();
        self.0.entry(name).or_default()[won.map_or(1, |won| if won { 0 } else { 2 })] += 1;
    }

    pub(crate) fn show(&self, ui: &mut Ui) {
        if self.0.is_empty() {
            return;
        }
        ui.rule();
        ui.table_row(
            caption(),
            ["kit-head-to-head", "kit-won", "kit-drawn", "kit-lost"].map(Phrase::from),
        );
        for (name, [won, drawn, lost]) in &self.0 {
            ui.table_row(
                body(16.0),
                [player_name(name), (*won).into(), (*drawn).into(), (*lost).into()],
            );
        }
    }
}
