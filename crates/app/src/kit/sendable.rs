//! What can go to wherever a search runs: another thread, or in a browser another memory.

#[cfg(target_family = "wasm")]
use serde::{Serialize, de::DeserializeOwned};

#[cfg(not(target_family = "wasm"))]
pub(crate) trait Sendable: Send + 'static {}
#[cfg(not(target_family = "wasm"))]
impl<T: Send + 'static> Sendable for T {}

#[cfg(target_family = "wasm")]
pub(crate) trait Sendable: Serialize + DeserializeOwned + 'static {}
#[cfg(target_family = "wasm")]
impl<T: Serialize + DeserializeOwned + 'static> Sendable for T {}

#[cfg(target_family = "wasm")]
pub(super) fn to_json(value: &impl Sendable) -> String {
    serde_json::to_string(value).expect("searches have only string keys")
}

#[cfg(target_family = "wasm")]
pub(super) fn from_json<T: Sendable>(json: &str) -> T {
    serde_json::from_str(json).expect("a page and its workers are one program")
}
