//! `hosting.rs` for a browser, which cannot listen.

use teahouse_net::Address;

use super::settings::Settings;
use crate::kit::prelude::*;
use crate::kit::storage::Disk;

pub(super) const CAN_HOST: bool = false;

pub(super) enum OwnRoom {}

impl OwnRoom {
    pub(super) fn opener(
        _: &Settings,
        _: Option<&Disk>,
        _: Option<String>,
    ) -> impl FnOnce() -> Result<Self, Phrase> + use<> {
        || Err("online-refused".into())
    }

    pub(super) fn addresses(&self) -> (Address, Vec<Address>) {
        match *self {}
    }
}
