//! The games of this app, for the screens that serve them all.

use bevy::prelude::*;

use super::attachment::Attachments;
use super::game_files::GameFiles;
use super::main_game::MainGame;
use super::open::{MainGameCommands, Opening, open, open_if_allowed};
use super::records::Records;
use super::saves::Saves;
use super::session::Session;
use super::traits::{Card, Offered};
use crate::kit::dialog::Dialogs;
use crate::kit::schedule::GameSystems;
use crate::kit::storage::Disk;
use crate::kit::text::Phrase;

/// What the shared menus can ask of the main game, whichever game it is.
#[derive(Event, Clone, Copy)]
pub(crate) enum MenuCommand {
    Restart,
    NewGame,
    Replay,
    Export,
}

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

pub(super) fn register<G: Offered>(app: &mut App, closable: bool) {
    let is_new = app.world().resource::<Registry>().find(G::ID).is_none();
    assert!(is_new, "Two games have the id `{}`. Give yours another.", G::ID);
    app.world_mut().resource_mut::<Registry>().0.push(Listing {
        card: const { &G::CARD },
        closable,
        can_continue: false,
        headline: G::headline(&default()),
        resume: |world| open::<G>(world, Opening::Resume),
        set_up: |world| {
            open::<G>(world, Opening::Deal);
            world.resource_mut::<Dialogs>().open_if(G::CARD.setup);
        },
        earlier: Vec::new(),
        go_back: |world, index| open_if_allowed::<G>(world, Opening::Continue(index)),
    });
    app.world_mut().resource_mut::<GameFiles>().register::<G>();
    app.add_observer(handle_menu_command::<G>);
    let changed = resource_changed::<Saves<G>>.or_else(resource_changed::<Records<G>>);
    app.add_systems(Update, update_listing::<G>.run_if(changed).after(GameSystems::Present));
}

fn update_listing<G: Offered>(
    mut registry: ResMut<Registry>,
    saves: Res<Saves<G>>,
    records: Res<Records<G>>,
) {
    for listing in registry.0.iter_mut().filter(|listing| listing.card.id == G::ID) {
        listing.can_continue = saves.latest(None).is_some();
        let earlier = saves.with_progress().map(|(index, save)| EarlierGame {
            index,
            about: save.about.clone(),
            started: save.recording.started,
        });
        listing.earlier = earlier.collect();
        listing.headline = G::headline(&records.statistics);
    }
}

fn handle_menu_command<G: Offered>(
    command: On<MenuCommand>,
    mut commands: Commands,
    session: Single<&Session<G>, With<MainGame>>,
    mut dialogs: ResMut<Dialogs>,
    (mut files, attachments, disk): (ResMut<GameFiles>, Res<Attachments>, Option<Res<Disk>>),
) {
    match *command {
        MenuCommand::Restart => commands.open_game::<G>(Opening::Restart),
        MenuCommand::NewGame if let Some(setup) = G::CARD.setup => dialogs.open(setup),
        MenuCommand::NewGame => commands.open_game::<G>(Opening::Deal),
        MenuCommand::Replay => commands.open_game(Opening::Watch(session.recording().clone())),
        MenuCommand::Export => {
            files.export(session.recording().clone(), &attachments, disk.as_deref())
        }
    }
}
