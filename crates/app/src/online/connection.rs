//! The client, and the server when the player hosts. Nothing listens or connects until they ask.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use teahouse_net::{Address, Client, Event, Play, Request, Status};

use super::hosting::OwnRoom;
use super::refusals;
use super::settings::{Seat, Settings};
use crate::kit::KitSystems;
use crate::kit::page::{Lobby, Page};
use crate::kit::prelude::*;
use crate::kit::storage::Disk;
use crate::platform::{sockets, threads};
use crate::remote::{OnlineTable, ServerRequest};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ConnectionCommand>()
        .init_resource::<Connection>()
        .add_systems(
            Update,
            (handle_commands, read_news, leave_empty_table).chain().in_set(KitSystems::Devices),
        )
        .add_systems(PostUpdate, send.after(bevy_egui::EguiPostUpdateSet::EndPass));
}

#[derive(Message, Clone)]
pub(super) enum ConnectionCommand {
    Host { password: Option<String> },
    Join { password: Option<String> },
    Disconnect,
}

#[derive(Resource, Default)]
pub(super) struct Connection {
    /// Why the last attempt came to nothing.
    pub failure: Option<Phrase>,
    /// When hosting, the addresses to give out.
    pub shared: Vec<Address>,
    /// A chat line that the server refused, to go back into the field.
    pub unsaid: Option<String>,
    link: Option<Link>,
    server: Option<OwnRoom>,
    starting: Option<Job<Result<(OwnRoom, Option<String>), Phrase>>>,
}

struct Link {
    client: Client,
    /// What the token is filed under.
    server: String,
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

    fn connect(
        &mut self,
        address: Address,
        password: Option<&str>,
        settings: &Settings,
        wake: Wake,
    ) {
        // A hosted room is the same room on whichever port it opens.
        let server = if self.server.is_some() { "hosted".to_owned() } else { address.to_string() };
        let seat = settings
            .seat
            .as_ref()
            .filter(|it| it.server == server && it.name == settings.name.trim());
        let (token, has_news) =
            (seat.map(|seat| seat.token.as_str()), Arc::new(AtomicBool::new(true)));
        let flag = has_news.clone();
        let client = sockets::join(address, &settings.name, password, token, move || {
            flag.store(true, Ordering::Release);
            wake.notify();
        });
        self.link = Some(Link { client, server, has_news });
    }

    fn disconnect(&mut self, failure: Option<Phrase>) {
        let old = std::mem::replace(self, Self { failure, ..default() });
        // A server waits for its database as it closes.
        threads::spawn(move || drop(old));
    }
}

/// Opens, joins or leaves a room, and connects to one that has just been opened here.
fn handle_commands(
    mut requested: MessageReader<ConnectionCommand>,
    mut connection: ResMut<Connection>,
    (settings, disk): (Res<Settings>, Option<Res<Disk>>),
    (jobs, wake): (Jobs, Res<Wake>),
) {
    for command in requested.read().cloned() {
        connection.disconnect(None);
        match command {
            ConnectionCommand::Host { password } => {
                let open = OwnRoom::opener(&settings, disk.as_deref(), password.clone());
                connection.starting = Some(jobs.spawn(move |_| Ok((open()?, password))));
            }
            ConnectionCommand::Join { password } => match settings.address.parse() {
                Ok(address) => {
                    connection.connect(address, password.as_deref(), &settings, wake.clone())
                }
                Err(error) => connection.failure = Some(refusals::address(&error)),
            },
            ConnectionCommand::Disconnect => {}
        }
    }
    match Job::finish(&mut connection.starting) {
        Some(Ok((server, password))) => {
            let (address, shared) = server.addresses();
            (connection.shared, connection.server) = (shared, Some(server));
            connection.connect(address, password.as_deref(), &settings, wake.clone());
        }
        Some(Err(failure)) => connection.failure = Some(failure),
        None => {}
    }
}

/// Takes what the client has heard, and shows the table and the head count as they now are.
fn read_news(
    mut commands: Commands,
    mut connection: ResMut<Connection>,
    (mut online, mut lobby, mut settings): (ResMut<OnlineTable>, ResMut<Lobby>, ResMut<Settings>),
    open: Query<(), With<Remote>>,
    wake: Res<Wake>,
    mut notices: MessageWriter<Notice>,
) {
    let Connection { link: Some(link), unsaid, .. } = &mut *connection else {
        (online.0, lobby.head_count) = (None, None);
        return;
    };
    if !link.has_news.swap(false, Ordering::Acquire) {
        return;
    }
    let mut finished = None;
    for event in link.client.poll() {
        if let Event::Finished(table) = event {
            finished = Some(*table);
            continue;
        }
        let Event::Refused { request, refusal, .. } = event else { continue };
        notices.write(Notice::Problem(refusals::refusal(&refusal)));
        match request {
            Request::Say { text } | Request::SayAtTable { text } => *unsaid = Some(text),
            // The board here has run ahead of the server's. Closed, it opens again from that one.
            Request::Play { play: Play::Slide(_) } if !open.is_empty() => commands.close_game(),
            _ => {}
        }
    }
    let client = &link.client;
    if let Status::Failed(failure) = client.status() {
        let failure = refusals::failure(failure);
        if lobby.head_count.is_some() {
            notices.write(Notice::Problem(failure.clone()));
        }
        return connection.disconnect(Some(failure));
    }
    if let Some(token) = client.token().filter(|_| *client.status() == Status::Online) {
        let (server, name) = (link.server.clone(), settings.name.trim().to_owned());
        settings.seat = Some(Seat { server, name, token: token.to_owned() });
        lobby.head_count = Some(client.room().head_count());
    }
    // A game that one has just left shows for one more frame, so that it reaches the records.
    let finished = finished.filter(|_| client.table().is_none());
    if finished.is_some() {
        link.has_news.store(true, Ordering::Release);
        wake.soon();
    }
    online.0 = finished.or_else(|| client.table().cloned());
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
