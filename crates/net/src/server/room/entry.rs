//! Who may come into the room: its lock, its bans and its owner.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::limits::BANS;
use crate::protocol::{Hello, Refusal};
use crate::server::admission::Origin;
use crate::server::secrets::{matches_secret, new_key};

const MARK_DIGITS: usize = 16;

/// What is stored of the room itself.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    /// Salts the marks and the password, so that they mean nothing in another room.
    salt: String,
    pub owner_key: String,
    lock: Option<Lock>,
    bans: VecDeque<Ban>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Lock {
    key: String,
    password_hash: Option<String>,
    /// The tokens of those who were in the room when it was locked.
    tokens: BTreeSet<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ban {
    pub name: String,
    pub mark: String,
    pub origin: Option<Origin>,
}

impl Default for Entry {
    fn default() -> Self {
        Self { salt: new_key(), owner_key: new_key(), lock: None, bans: VecDeque::new() }
    }
}

impl Entry {
    /// The key for invitations, while the room is locked.
    pub fn key(&self) -> Option<&String> {
        self.lock.as_ref().map(|lock| &lock.key)
    }

    pub fn is_owner(&self, hello: &Hello) -> bool {
        matches_secret(&self.owner_key, hello.key.as_deref())
    }

    /// What tells a person from others whatever their name, and shows nothing about them.
    pub fn mark(&self, hello: &Hello, origin: Origin) -> String {
        let device = hello.device.as_ref().map(|device| format!("device {device}"));
        self.hash(&device.unwrap_or_else(|| format!("address {}", origin.0)))[..MARK_DIGITS]
            .to_owned()
    }

    /// `token` is that of the person who is coming back, if it is one.
    pub fn check(&self, hello: &Hello, origin: Origin, token: Option<&str>) -> Result<(), Refusal> {
        if self.is_owner(hello) {
            return Ok(());
        }
        if let Some(lock) = &self.lock
            && !(matches_secret(&lock.key, hello.key.as_deref())
                || token.is_some_and(|token| lock.tokens.contains(token))
                || hello.password.as_deref().is_some_and(|password| self.has_password(password)))
        {
            return Err(Refusal::WrongPassword);
        }
        // A ban ends its person's token, so one who has a token only shares their address.
        let mark = self.mark(hello, origin);
        if token.is_none()
            && self.bans.iter().any(|it| it.mark == mark || it.origin == Some(origin))
        {
            return Err(Refusal::Banned);
        }
        Ok(())
    }

    pub fn has_password(&self, password: &str) -> bool {
        let hash = self.lock.as_ref().and_then(|lock| lock.password_hash.as_deref());
        matches_secret(&self.hash_password(password), hash)
    }

    /// Makes a new key, so earlier invitations stop working.
    pub fn lock(&mut self, password: Option<&str>, tokens: BTreeSet<String>) {
        let password_hash = password.filter(|it| !it.is_empty()).map(|it| self.hash_password(it));
        self.lock = Some(Lock { key: new_key(), password_hash, tokens });
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }

    pub fn ban(&mut self, ban: Ban) {
        self.bans.push_back(ban);
        if self.bans.len() > BANS {
            self.bans.pop_front();
        }
    }

    pub fn unban(&mut self, name: &str) -> Result<(), Refusal> {
        let before = self.bans.len();
        self.bans.retain(|ban| ban.name != name);
        if self.bans.len() < before { Ok(()) } else { Err(Refusal::NoSuchPerson) }
    }

    pub fn banned(&self) -> Vec<String> {
        self.bans.iter().map(|ban| ban.name.clone()).collect()
    }

    fn hash_password(&self, password: &str) -> String {
        self.hash(&format!("password {password}"))
    }

    fn hash(&self, text: &str) -> String {
        blake3::hash(format!("{} {text}", self.salt).as_bytes()).to_string()
    }
}
