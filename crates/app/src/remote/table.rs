//! Following an online table: whichever game it plays opens as the main game.

use bevy::prelude::*;
use teahouse_net::{self as net, Phase, Request, Table};

use crate::kit::play::{Card, Ended, Offered, Recording, live_game, replace_main_game};
use crate::kit::prelude::*;
use crate::kit::stage::add_files;

/// A game that can be played at an online table. A game need not be.
pub(crate) trait Online: Offered {
    /// The dialog that opens a table for it.
    const NEW_TABLE: Dialog;
    /// See [`Remote::waits_for_server`].
    const WAITS_FOR_SERVER: bool;
    /// A round cannot begin with a seat free, and it matters who sits where.
    const NEEDS_EVERY_SEAT: bool = false;
    /// The keys of the names of the server's computer levels, from the weakest.
    const COMPUTER_LEVELS: &[&str] =
        &["online-level-1", "online-level-2", "online-level-3", "online-level-4", "online-level-5"];

    /// A few words on a table's options, if it plays this game.
    fn describe_table(game: &net::Game) -> Option<Phrase>;

    /// What a player should know of a table's options before saying that they are ready.
    fn rules(game: &net::Game) -> Vec<Rule>;

    /// The start of the table's present round, if it has one of this game.
    fn start_at(table: &Table, world: &World) -> Option<Self::Start>;
}

/// A sentence about a table's game.
pub(crate) struct Rule {
    pub words: Phrase,
    /// It is not what a player of the standard game would expect.
    pub is_unusual: bool,
}

impl Rule {
    pub(crate) fn usual(words: impl Into<Phrase>) -> Self {
        Self { words: words.into(), is_unusual: false }
    }
}

/// The online table that the player sits at or watches, as the server last told it.
#[derive(Resource, Default)]
pub(crate) struct OnlineTable(pub Option<Table>);

#[derive(Message)]
pub(crate) struct ServerRequest(pub Request);

impl ServerRequest {
    pub(crate) fn new(request: impl Into<Request>) -> Self {
        Self(request.into())
    }
}

/// The games that have tables, for the lobby.
#[derive(Resource, Default, Deref)]
pub(crate) struct OnlineGames(Vec<OnlineGame>);

pub(crate) struct OnlineGame {
    pub card: &'static Card,
    pub new_table: Dialog,
    pub needs_every_seat: bool,
    pub computer_levels: &'static [&'static str],
    pub rules: fn(&net::Game) -> Vec<Rule>,
    describe: fn(&net::Game) -> Option<Phrase>,
    open: fn(&mut World),
}

impl OnlineGames {
    /// The game that a table plays, and a few words on its options. A newer server may have games
    /// that this program lacks.
    pub(crate) fn find(&self, game: &net::Game) -> Option<(&OnlineGame, Phrase)> {
        self.iter().find_map(|it| Some((it, (it.describe)(game)?)))
    }
}

/// The player has only seconds left to move, so nothing should cover the board.
#[derive(Message)]
pub(crate) struct TimeRunsOut;

/// Adds what online games and the lobby share, unless one of them has.
pub(crate) fn ensure(app: &mut App) {
    if !app.world().contains_resource::<OnlineGames>() {
        add_files(app, teahouse_assets::ONLINE);
        app.init_resource::<OnlineGames>()
            .init_resource::<OnlineTable>()
            .add_message::<ServerRequest>()
            .add_message::<TimeRunsOut>();
        app.add_systems(Update, follow_table.in_set(GameSystems::Input)).add_observer(note_end);
    }
}

pub(crate) fn add_online<G: Online>(app: &mut App) {
    ensure(app);
    app.world_mut().resource_mut::<OnlineGames>().0.push(OnlineGame {
        card: const { &G::CARD },
        new_table: G::NEW_TABLE,
        needs_every_seat: G::NEEDS_EVERY_SEAT,
        computer_levels: G::COMPUTER_LEVELS,
        rules: G::rules,
        describe: G::describe_table,
        open: open_round::<G>,
    });
}

/// A run condition: a game of this kind is at a table.
pub(crate) fn is_online<G: Online>(games: Query<(), (With<Session<G>>, With<Remote>)>) -> bool {
    !games.is_empty()
}

/// The names in the first seats.
pub(crate) fn names_at<const SEATS: usize>(table: &Table) -> [String; SEATS] {
    std::array::from_fn(|seat| table.seats.get(seat).map(|it| it.name.clone()).unwrap_or_default())
}

/// The key of the words for a player who is not there.
pub(crate) fn why_away(seat: &net::Seat) -> Option<&'static str> {
    match seat {
        net::Seat { left: true, .. } => Some("online-left-table"),
        net::Seat { connected: false, .. } => Some("online-away"),
        _ => None,
    }
}

/// Opens each new round of the table.
fn follow_table(
    mut commands: Commands,
    table: Res<OnlineTable>,
    games: Res<OnlineGames>,
    open: Option<Single<Option<&Remote>, With<MainGame>>>,
) {
    let Some(table) = &table.0 else { return };
    if table.state.is_none() {
        if table.own_seat.is_some() {
            commands.insert_resource(LastRound { round: (table.id, table.round), has_ended: true });
        }
        return;
    }
    let is_due = match open.as_deref() {
        Some(Some(remote)) => remote.round != (table.id, table.round),
        // A review of the finished round stays until the player closes it.
        Some(None) => table.phase() == Phase::Playing,
        None => true,
    };
    if is_due {
        games.iter().for_each(|game| commands.queue(game.open));
    }
}

/// The latest round that the player had a seat in, or the one before that which they wait for.
#[derive(Resource)]
struct LastRound {
    round: (net::TableId, u32),
    /// Its end was seen here.
    has_ended: bool,
}

fn note_end(ended: On<Add, Ended>, games: Query<&Remote>, If(mut last): If<ResMut<LastRound>>) {
    last.has_ended |= games.get(ended.entity).is_ok_and(|remote| remote.round == last.round);
}

/// The server keeps the game, so it has no file until it ends.
fn open_round<G: Online>(world: &mut World) {
    let Some(table) = &world.resource::<OnlineTable>().0 else { return };
    let Some(start) = G::start_at(table, world) else { return };
    // A round that is over is in the records already, or is not ours, unless it ended unseen.
    let round = (table.id, table.round);
    let is_missed = world
        .get_resource::<LastRound>()
        .is_some_and(|last| last.round.0 == table.id && (last.round != round || !last.has_ended));
    let kept = table.own_seat.is_some() && (table.phase() == Phase::Playing || is_missed);
    if kept {
        world.insert_resource(LastRound { round, has_ended: false });
    }
    let remote = Remote { round, kept, waits_for_server: G::WAITS_FOR_SERVER };
    replace_main_game::<G>(world, (live_game(Recording::<G>::new(start)), remote));
}
