//! `nearby`: the rooms that announce themselves on the local network.

use std::io::{self, Write};
use std::thread::sleep;
use std::time::Duration;

use teahouse_net::{Invitation, Nearby};

use crate::failure::Failure;

/// Long enough for a question that was lost to be asked again.
const LISTENING: Duration = Duration::from_secs(2);

pub fn run() -> Result<(), Failure> {
    let nearby = Nearby::start(|| ())?;
    sleep(LISTENING);
    for room in nearby.rooms() {
        let lock = if room.locked { "locked" } else { "open" };
        writeln!(io::stdout(), "{}\t{lock}\t{}", Invitation::from(room.address), room.name)?;
    }
    Ok(())
}
