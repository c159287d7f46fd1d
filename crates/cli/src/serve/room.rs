//! `room`: comes into a running room as its owner, does one thing, and leaves.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use teahouse_net::{
    self as net, Client, Credentials, Event, Invitation, Refusal, Request, Status, TableId,
};

use super::folder::Folder;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    folder: Folder,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the invitation link, and in a terminal its QR code
    Link,
    /// List the people, the tables and the bans
    List {
        /// In a crowded room, a part of a name or a table's number
        search: Option<String>,
    },
    /// Send somebody out. They may come back
    Remove { name: String },
    /// Send somebody out and keep them out
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
    /// Let in only those who are here or have a new invitation
    Lock {
        /// Also let in those who know this
        #[arg(long, conflicts_with = "table")]
        password: Option<String>,
        /// Lock this table, and not the room
        #[arg(long)]
        table: Option<TableId>,
    },
    /// Let everybody in
    Unlock {
        /// Unlock this table, and not the room
        #[arg(long)]
        table: Option<TableId>,
    },
    /// Give everybody notice, and then end the server
    Close {
        /// How much notice, up to 3600
        #[arg(long, default_value_t = 60)]
        seconds: u32,
    },
}

pub fn run(args: Args) -> Result<(), Failure> {
    let [local, mut public] = args.folder.read_owner_links()?;
    let mut owner = Owner::enter(local)?;
    match args.command {
        Command::Link => {
            public.key = owner.client.room().access.as_ref().and_then(|access| access.key.clone());
            print_link(&public)
        }
        Command::List { search } => {
            owner.ask(Request::Find { text: search.unwrap_or_default() })?;
            Ok(print_lists(&owner.client)?)
        }
        Command::Remove { name } => owner.ask(Request::Remove { name, ban: false }),
        Command::Ban { name } => owner.ask(Request::Remove { name, ban: true }),
        Command::Unban { name } => owner.ask(Request::Unban { name }),
        Command::Lock { table: Some(table), .. } => {
            owner.ask(Request::LockTable { table, locked: true })
        }
        Command::Lock { password, .. } => owner.ask(Request::LockRoom { password }),
        Command::Unlock { table: Some(table) } => {
            owner.ask(Request::LockTable { table, locked: false })
        }
        Command::Unlock { .. } => owner.ask(Request::UnlockRoom),
        Command::Close { seconds } => owner.ask(Request::CloseRoom { seconds }),
    }
}

struct Owner {
    client: Client,
    woken: Receiver<()>,
}

impl Owner {
    fn enter(link: Invitation) -> Result<Self, Failure> {
        // Not a fixed name, which a guest could take first.
        let mut credentials = Credentials::new(&format!("Host {}", std::process::id()));
        credentials.key = link.key;
        let (wake, woken) = mpsc::channel();
        let client = Client::enter(link.address, credentials, move || _ = wake.send(()));
        let mut owner = Self { client, woken };
        owner.wait()?;
        Ok(owner)
    }

    fn ask(&mut self, request: Request) -> Result<(), Failure> {
        let closes = matches!(request, Request::CloseRoom { .. });
        self.client.send(request);
        let answer = self.wait();
        // The room may close before it has answered.
        let has_closed =
            *self.client.status() == Status::Failed(net::Failure::Refused(Refusal::RoomClosed));
        if closes && has_closed { Ok(()) } else { answer }
    }

    /// Waits until the client is online with every request answered. It gives up by itself.
    fn wait(&mut self) -> Result<(), Failure> {
        loop {
            for event in self.client.poll() {
                if let Event::Refused { refusal, .. } = event {
                    return Err(Failure::input(refusal));
                }
            }
            match self.client.status() {
                Status::Online if self.client.unanswered() == 0 => return Ok(()),
                Status::Failed(failure) => return Err(Failure::input(failure)),
                Status::Reconnecting => return Err(Failure::input("the server has gone away")),
                _ => _ = self.woken.recv(),
            }
        }
    }
}

fn print_link(link: &Invitation) -> Result<(), Failure> {
    writeln!(io::stdout(), "{link}")?;
    if io::stdout().is_terminal() {
        let code = QrCode::new(link.to_string()).map_err(Failure::input)?;
        // Black on white whatever the terminal's colours, or a camera may not read it.
        for line in code.render::<Dense1x2>().build().lines() {
            writeln!(io::stdout(), "\x1b[30;107m{line}\x1b[0m")?;
        }
    }
    Ok(())
}

fn print_lists(client: &Client) -> io::Result<()> {
    let (room, mut out) = (client.room(), io::stdout().lock());
    for person in room.people().iter().filter(|person| person.name != client.name()) {
        writeln!(out, "person\t{}", person.name)?;
    }
    for table in room.tables.values() {
        let lock = if table.locked { "locked" } else { "open" };
        writeln!(out, "table\t{}\t{lock}\t{}", table.id, table.players.join("\t"))?;
    }
    for name in room.access.iter().flat_map(|access| &access.banned) {
        writeln!(out, "banned\t{name}")?;
    }
    if room.is_partial() {
        let (people, tables) = (room.head_count(), room.table_count());
        writeln!(
            io::stderr(),
            "These are some of {people} people and {tables} tables. Give a name to search for."
        )?;
    }
    Ok(())
}
