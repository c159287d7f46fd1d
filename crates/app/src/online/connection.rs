//! The client, and the server when the player hosts. Nothing listens or connects until they ask.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use teahouse_net::{
    Address, Client, Credentials, Event, Failure, Invitation, Phase, Refusal, Request, Status,
    TableId,
};

use super::hosting::{Host, OwnRoom};
use super::refusals;
use super::settings::{Seat, Settings};
use crate::kit::KitSystems;
use crate::kit::page::{Lobby, Page};
use crate::kit::prelude::*;
use crate::kit::storage::Disk;
use crate::platform::{sockets, threads};
use crate::remote::{OnlineTable, ServerRequest};

/// What a hosted room's token is filed under: it is the same room on whichever port it opens.
const HOSTED: &str = "hosted";

pub(super) fn plugin(app: &mut App) {
    let systems = (offer_the_way_back, handle_commands, read_news, leave_empty_table).chain();
    app.add_message::<ConnectionCommand>()
        .add_message::<Heard>()
        .init_resource::<Connection>()
        .add_systems(Update, systems.in_set(KitSystems::Devices))
        .add_systems(PostUpdate, send.after(bevy_egui::EguiPostUpdateSet::EndPass));
}

#[derive(Message, Clone)]
pub(super) enum ConnectionCommand {
    Host {
        password: Option<String>,
    },
    /// Joins by the address or the link in the settings.
    Join {
        password: Option<String>,
    },
    Disconnect,
}

/// An event of the client's.
#[derive(Message)]
pub(super) struct Heard(pub Event);

#[derive(Resource, Default)]
pub(super) struct Connection {
    /// Why the last attempt came to nothing.
    pub failure: Option<Phrase>,
    /// The room's addresses to give out, the likeliest first.
    pub addresses: Vec<Address>,
    link: Option<Link>,
    server: Option<OwnRoom>,
    starting: Option<Job<Result<OwnRoom, Phrase>>>,
}

struct Link {
    client: Client,
    /// What the token is filed under.
    server: String,
    /// What was followed to get here. Its table is taken out once it has been asked for.
    invitation: Invitation,
    has_news: Arc<AtomicBool>,
}

impl Connection {
    /// The client, once it has been let in.
    pub(super) fn client(&self) -> Option<&Client> {
        self.link.as_ref().map(|link| &link.client).filter(|it| *it.status() != Status::Connecting)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.starting.is_some() || self.link.is_some()
    }

    pub(super) fn is_hosting(&self) -> bool {
        self.server.is_some()
    }

    /// The player's own room has no page for a browser.
    pub(super) fn lacks_a_site(&self) -> bool {
        self.server.as_ref().is_some_and(|room| !room.has_site())
    }

    pub(super) fn is_owner(&self) -> bool {
        self.client().and_then(|it| it.room().access.as_ref()).is_some_and(|it| it.is_owner)
    }

    fn connect(
        &mut self,
        mut invitation: Invitation,
        password: Option<String>,
        settings: &mut Settings,
        wake: Wake,
    ) {
        let server =
            if self.is_hosting() { HOSTED.to_owned() } else { invitation.address.to_string() };
        let mut credentials = Credentials::new(&settings.name);
        if let Some(seat) = settings.seat.as_ref().filter(|it| it.server == server) {
            credentials.token = (seat.name == settings.name.trim()).then(|| seat.token.clone());
            invitation.key = invitation.key.or(seat.key.clone());
        }
        (credentials.password, credentials.key) = (password, invitation.key.clone());
        credentials.device = Some(settings.device_for(&server));
        let has_news = Arc::new(AtomicBool::new(true));
        let flag = has_news.clone();
        let client = sockets::join(invitation.address.clone(), credentials, move || {
            flag.store(true, Ordering::Release);
            wake.notify();
        });
        self.link = Some(Link { client, server, invitation, has_news });
    }

    fn disconnect(&mut self, failure: Option<Phrase>) {
        let old = std::mem::replace(self, Self { failure, ..default() });
        // A server waits for its guests and its database as it closes.
        threads::spawn(move || drop(old));
    }
}

/// Sits down at a table if it has a seat, and watches if not.
pub(super) fn follow(client: &Client, table: TableId, key: Option<String>) -> Request {
    match client.room().tables.get(&table) {
        _ if client.room().access.is_some() => Request::Follow { table, key },
        Some(listing) if listing.phase == Phase::Waiting => Request::Join { table },
        _ => Request::Watch { table },
    }
}

fn offer_the_way_back(
    (mut lobby, mut settings, connection): (ResMut<Lobby>, ResMut<Settings>, Res<Connection>),
    mut commands: MessageWriter<ConnectionCommand>,
) {
    let seat = settings.seat.as_ref().filter(|seat| seat.playing && !connection.is_busy());
    lobby.has_a_seat = seat.is_some();
    if std::mem::take(&mut lobby.wants_the_seat)
        && let Some(Seat { server, name, .. }) = seat.cloned()
    {
        settings.name = name;
        if server == HOSTED {
            commands.write(ConnectionCommand::Host { password: None });
        } else {
            settings.address = server;
            commands.write(ConnectionCommand::Join { password: None });
        }
    }
}

/// Opens, joins or leaves a room, and connects to one that has just been opened here.
fn handle_commands(
    mut requested: MessageReader<ConnectionCommand>,
    mut connection: ResMut<Connection>,
    (mut settings, disk): (ResMut<Settings>, Option<Res<Disk>>),
    (jobs, wake): (Jobs, Res<Wake>),
    mut host: Local<Host>,
) {
    for command in requested.read().cloned() {
        connection.disconnect(None);
        match command {
            ConnectionCommand::Host { password } => {
                let open = host.opener(&settings, disk.as_deref(), password);
                connection.starting = Some(jobs.spawn(move |_| open()));
            }
            ConnectionCommand::Join { password } => match settings.address.parse::<Invitation>() {
                Ok(invitation) => {
                    connection.addresses = vec![invitation.address.clone()];
                    connection.connect(invitation, password, &mut settings, wake.clone());
                }
                Err(error) => connection.failure = Some(refusals::address(&error)),
            },
            ConnectionCommand::Disconnect => {}
        }
    }
    match Job::finish(&mut connection.starting) {
        Some(Ok(server)) if let Some((own, shared)) = server.addresses() => {
            (connection.addresses, connection.server) = (shared, Some(server));
            connection.connect(own, None, &mut settings, wake.clone());
        }
        Some(Err(failure)) => connection.failure = Some(failure),
        _ => {}
    }
}

/// Takes what the client has heard, and shows the table and the head count as they now are.
fn read_news(
    mut connection: ResMut<Connection>,
    (mut online, mut lobby, mut settings): (ResMut<OnlineTable>, ResMut<Lobby>, ResMut<Settings>),
    wake: Res<Wake>,
    (mut notices, mut heard): (MessageWriter<Notice>, MessageWriter<Heard>),
) {
    let Some(link) = &mut connection.link else {
        (online.0, lobby.head_count) = (None, None);
        return;
    };
    if !link.has_news.swap(false, Ordering::Acquire) {
        return;
    }
    let mut finished = None;
    for event in link.client.poll() {
        match event {
            Event::Finished(table) => finished = Some(*table),
            event => _ = heard.write(Heard(event)),
        }
    }
    if let Status::Failed(failure) = link.client.status() {
        let failure = refusals::failure(failure);
        // A host who has closed their own room needs no telling.
        if link.server == HOSTED
            && matches!(link.client.status(), Status::Failed(Failure::Refused(Refusal::RoomClosed)))
        {
            return connection.disconnect(None);
        }
        if lobby.head_count.is_some() {
            notices.write(Notice::Problem(failure.clone()));
        }
        // A host's own game goes on when they open the room again.
        if let Some(seat) =
            settings.seat.as_mut().filter(|it| it.server == link.server && it.server != HOSTED)
        {
            seat.playing = false;
        }
        return connection.disconnect(Some(failure));
    }
    if *link.client.status() == Status::Online {
        link.settle_in(&mut settings, lobby.head_count.is_none());
        lobby.head_count = Some(link.client.room().head_count());
    }
    // A game that one has just left shows for one more frame, so that it reaches the records.
    let finished = finished.filter(|_| link.client.table().is_none());
    if finished.is_some() {
        link.has_news.store(true, Ordering::Release);
        wake.soon();
    }
    online.0 = finished.or_else(|| link.client.table().cloned());
}

impl Link {
    /// Goes on to the invitation's table, and keeps what it takes to come back.
    fn settle_in(&mut self, settings: &mut Settings, is_new: bool) {
        let Self { client, server, invitation, .. } = self;
        if let Some(table) = invitation.table.take() {
            client.send(follow(client, table, invitation.table_key.take()));
        }
        // Next week the link's table will be another's.
        if is_new && server != HOSTED {
            settings.address.clone_from(server);
        }
        let key = client.room().access.as_ref().and_then(|access| match access.is_owner {
            true => invitation.key.clone().filter(|_| server != HOSTED),
            false => access.key.clone(),
        });
        let playing =
            client.table().is_some_and(|it| it.own_seat.is_some() && it.phase() == Phase::Playing);
        let (server, name) = (server.clone(), settings.name.trim().to_owned());
        settings.seat = client.token().map(|token| Seat {
            server,
            name,
            token: token.to_owned(),
            key,
            playing,
        });
    }
}

/// Back to the lobby when the player has left the table, or it waits for new players.
fn leave_empty_table(
    mut commands: Commands,
    remote: Single<&Remote>,
    online: Res<OnlineTable>,
    mut page: ResMut<NextState<Page>>,
) {
    if online.0.as_ref().is_none_or(|at| at.state.is_none() || at.id != remote.round.0) {
        commands.close_game();
        page.set(Page::Lobby);
    }
}

fn send(mut requests: MessageReader<ServerRequest>, mut connection: ResMut<Connection>) {
    for ServerRequest(request) in requests.read() {
        if let Some(link) = &mut connection.link {
            link.client.send(request.clone());
            link.has_news.store(true, Ordering::Release);
        }
    }
}
