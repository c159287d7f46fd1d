//! Searches in Web Workers. A worker is this same program, with a memory of its own.

use std::sync::atomic::{AtomicU32, Ordering};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen(raw_module = "./searches.js")]
extern "C" {
    fn run(
        id: u32,
        name: &str,
        question: &str,
        tables: Option<String>,
        progress: JsValue,
    ) -> js_sys::Promise;
    fn cancel(id: u32);
    /// In a worker, tells the page what part of the search is done.
    pub(crate) fn report(progress: f32);
}

#[wasm_bindgen(raw_module = "./tables.js")]
extern "C" {
    /// In a worker, a table that an earlier search left in IndexedDB.
    #[wasm_bindgen(js_name = get)]
    pub(crate) fn load_table(name: &str) -> Option<Vec<u64>>;
    #[wasm_bindgen(js_name = put)]
    pub(crate) fn save_table(name: &str, words: &[u64]);
}

/// Dropping it ends the search.
pub(crate) struct Running(u32);

/// `tables` is how the names of the tables that it may want begin.
pub(crate) fn start(
    name: &str,
    question: &str,
    tables: Option<String>,
    progress: impl Fn(f32) + 'static,
    answer: impl FnOnce(&str) + 'static,
) -> Running {
    static STARTED: AtomicU32 = AtomicU32::new(0);
    let id = STARTED.fetch_add(1, Ordering::Relaxed);
    let progress = Closure::<dyn Fn(f32)>::new(progress).into_js_value();
    let promise = run(id, name, question, tables, progress);
    spawn_local(async move {
        // A cancelled search has none.
        if let Some(json) = JsFuture::from(promise).await.ok().and_then(|it| it.as_string()) {
            answer(&json);
        }
    });
    Running(id)
}

impl Drop for Running {
    fn drop(&mut self) {
        cancel(self.0);
    }
}
