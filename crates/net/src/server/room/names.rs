//! Finds who has a name, or one that could be mistaken for it.

use std::collections::HashMap;

use crate::protocol::text::comparison_keys;

/// For each kind of key, the name that holds it.
#[derive(Default)]
pub struct Names([HashMap<String, String>; 2]);

impl Names {
    pub fn add(&mut self, name: &str) {
        for (names, key) in self.0.iter_mut().zip(comparison_keys(name)) {
            names.insert(key, name.to_owned());
        }
    }

    pub fn remove(&mut self, name: &str) {
        for (names, key) in self.0.iter_mut().zip(comparison_keys(name)) {
            // A database from before look-alikes were refused may have two names with one key.
            if names.get(&key).is_some_and(|holder| holder == name) {
                names.remove(&key);
            }
        }
    }

    pub fn like(&self, name: &str) -> Vec<String> {
        let keys = self.0.iter().zip(comparison_keys(name));
        let mut like: Vec<_> = keys.filter_map(|(names, key)| names.get(&key).cloned()).collect();
        like.dedup();
        like
    }
}
