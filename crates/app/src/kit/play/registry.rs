//! The games of this app, for the screens that serve them all.

use bevy::prelude::*;

use super::exchange::{self, Import};
use super::game::{Card, Game};
use super::records::Records;
use super::saves::Saves;
use super::table::{Opening, open};
use crate::kit::GameSystems;
use crate::kit::dialog::Dialogs;
use crate::kit::text::Phrase;

/// In the order in which the plugins were added.
#[derive(Resource, Default, Deref)]
pub(crate) struct Registry(Vec<Listing>);

#[derive(Clone)]
pub(crate) struct Listing {
    pub card: &'static Card,
    /// Whether there is anything to go back to.
    pub closable: bool,
    pub can_continue: bool,
    /// A label and a figure from the records.
    pub headline: (Phrase, Phrase),
    pub resume: fn(&mut World),
    /// Deals a new game and opens its set-up dialog over it.
    pub set_up: fn(&mut World),
    /// The unfinished games that are worth going back to, the latest first.
    pub earlier: Vec<EarlierGame>,
    pub go_back: fn(&mut World, usize),
    pub(super) import: Import,
}

#[derive(Clone)]
pub(crate) struct EarlierGame {
    /// What [`Listing::go_back`] takes.
    pub index: usize,
    pub about: Phrase,
    /// In Unix milliseconds.
    pub started: i64,
}

impl Registry {
    pub(crate) fn find(&self, id: &str) -> Option<&Listing> {
        self.iter().find(|listing| listing.card.id == id)
    }
}

pub(super) fn register<G: Game>(app: &mut App, closable: bool) {
    app.world_mut().resource_mut::<Registry>().0.push(Listing {
        card: const { &G::CARD },
        closable,
        can_continue: false,
        headline: G::headline(&default()),
        resume: |world| open::<G>(world, Opening::Resume),
        set_up: |world| {
            open::<G>(world, Opening::Deal);
            world.resource_mut::<Dialogs>().open(G::CARD.setup);
        },
        earlier: Vec::new(),
        go_back: |world, index| open::<G>(world, Opening::Continue(index)),
        import: exchange::import::<G>,
    });
    let changed = resource_changed::<Saves<G>>.or_else(resource_changed::<Records<G>>);
    app.add_systems(Update, update_listing::<G>.run_if(changed).after(GameSystems::Present));
}

fn update_listing<G: Game>(
    mut registry: ResMut<Registry>,
    saves: Res<Saves<G>>,
    records: Res<Records<G>>,
) {
    for listing in registry.0.iter_mut().filter(|listing| listing.card.id == G::CARD.id) {
        listing.can_continue = saves.latest(None).is_some();
        let earlier = saves.with_progress().map(|(index, save)| EarlierGame {
            index,
            about: save.about.clone(),
            started: save.recording.started,
        });
        listing.earlier = earlier.collect();
        listing.headline = G::headline(&records.digest);
    }
}
