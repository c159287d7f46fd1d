//! `hosting.rs` for a browser, which cannot listen.

use bevy::prelude::*;
use teahouse_net::{Address, Invitation};

use super::settings::Settings;
use crate::kit::prelude::*;
use crate::kit::storage::Disk;

pub(super) const CAN_HOST: bool = false;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(NearbyRooms);
}

#[derive(Resource)]
pub(super) struct NearbyRooms;

impl NearbyRooms {
    pub(super) fn list(&self) -> Vec<(String, Address, bool)> {
        Vec::new()
    }
}

pub(super) enum OwnRoom {}

#[derive(Default)]
pub(super) struct Host;

impl Host {
    pub(super) fn opener(
        &mut self,
        _: &Settings,
        _: Option<&Disk>,
        _: Option<String>,
    ) -> impl FnOnce() -> Result<OwnRoom, Phrase> + use<> {
        || Err("online-refused".into())
    }
}

impl OwnRoom {
    pub(super) fn has_site(&self) -> bool {
        match *self {}
    }

    pub(super) fn addresses(&self) -> Option<(Invitation, Vec<Address>)> {
        match *self {}
    }
}
