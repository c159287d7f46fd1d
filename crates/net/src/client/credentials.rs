//! What a person shows to come in.

use crate::protocol::{Hello, VERSION};

/// A name, and the secrets that go with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Credentials {
    /// What others will call this person.
    pub name: String,
    /// The room's password.
    pub password: Option<String>,
    /// The key of an [`Invitation`](crate::Invitation), or the owner's.
    pub key: Option<String>,
    /// From an earlier [`Client::token`](crate::Client::token), to get a seat back.
    pub token: Option<String>,
    /// Any secret text that stays the same on this device. The server makes the person's
    /// [mark](crate::Person::mark) from it, and otherwise from their network address.
    pub device: Option<String>,
}

impl Credentials {
    /// A name alone.
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), password: None, key: None, token: None, device: None }
    }

    pub(super) fn hello(self, understands: &[&str]) -> Hello {
        let Self { name, password, key, token, device } = self;
        let understands = understands.iter().map(|&word| word.to_owned()).collect();
        Hello { version: VERSION, name, password, token, lobby: true, key, device, understands }
    }
}
