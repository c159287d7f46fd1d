//! Links that lead to a room, or to a table in it.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::protocol::KEY_DIGITS;
use crate::{Address, AddressError, TableId};

/// A link that opens a room in a browser or in the program.
///
/// Reading takes a bare [`Address`] too, and finds a link in the message that it came in.
///
/// ```
/// let text = "Come and play! https://tea.example.org/?table=3。";
/// let invitation: teahouse_net::Invitation = text.parse()?;
/// assert_eq!(invitation.table, Some(3));
/// assert_eq!(invitation.to_string(), "https://tea.example.org/?table=3");
/// # Ok::<(), teahouse_net::AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invitation {
    /// Where the room is.
    pub address: Address,
    /// Opens a locked room in place of its password, until it is locked anew.
    pub key: Option<String>,
    /// The table to go to.
    pub table: Option<TableId>,
    /// Opens that table, if it is locked.
    pub table_key: Option<String>,
}

impl From<Address> for Invitation {
    fn from(address: Address) -> Self {
        Self { address, key: None, table: None, table_key: None }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.table {
            Some(table) => write!(f, "{}?table={table}", self.address.page())?,
            None => write!(f, "{}?lobby", self.address.page())?,
        }
        // A browser sends nothing after `#`, so the keys reach no proxy's log.
        let keys = [("key", &self.key), ("pass", &self.table_key)];
        let keys = keys.into_iter().filter_map(|(name, key)| Some((name, key.as_ref()?)));
        ['#', '&']
            .iter()
            .zip(keys)
            .try_for_each(|(mark, (name, key))| write!(f, "{mark}{name}={key}"))
    }
}

impl FromStr for Invitation {
    type Err = AddressError;

    fn from_str(typed: &str) -> Result<Self, AddressError> {
        let text: String = typed.nfkc().collect();
        if let Ok(address) = text.parse::<Address>()
            && !text.trim().split_once("://").is_some_and(|(_, rest)| rest.contains(' '))
        {
            return Ok(address.into());
        }
        let mut parts = link_in(&text).split(['?', '#', '&']);
        let mut invitation = Self::from(parts.next().unwrap_or_default().parse::<Address>()?);
        for part in parts {
            let damaged = || AddressError::Link(part.to_owned());
            let key = |text: &str| {
                let is_key =
                    text.len() == KEY_DIGITS && text.bytes().all(|it| it.is_ascii_hexdigit());
                is_key.then(|| text.to_ascii_lowercase()).ok_or_else(damaged)
            };
            match part.trim().split_once('=') {
                Some(("table", id)) => invitation.table = Some(id.parse().map_err(|_| damaged())?),
                Some(("key", text)) => invitation.key = Some(key(text)?),
                Some(("pass", text)) => invitation.table_key = Some(key(text)?),
                // Messengers add parts of their own.
                _ => {}
            }
        }
        Ok(invitation)
    }
}

/// The first link in a text, without the punctuation after it, or else the whole text.
fn link_in(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let starts = ["http://", "https://", "ws://", "wss://"].map(|scheme| lower.find(scheme));
    let Some(start) = starts.into_iter().flatten().min() else { return text };
    let ends_it = |it: char| !it.is_ascii_graphic() || "\"'<>(),;!".contains(it);
    text[start..].split(ends_it).next().unwrap_or_default().trim_end_matches(['.', '?'])
}
