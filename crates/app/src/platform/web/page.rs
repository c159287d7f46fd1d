//! The page round the canvas.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = onNews)]
    fn on_news(wake: JsValue);
    /// One value of the page's query.
    pub(crate) fn flag(name: &str) -> Option<String>;
    /// Sets or removes a flag for the next reload of this tab.
    pub(crate) fn remember(name: &str, value: Option<&str>);
    /// The address of the room that served the page, if one did.
    pub(crate) fn room() -> Option<String>;
    /// If the tab has been hidden since the last call, for how long.
    #[wasm_bindgen(js_name = takeHiddenMs)]
    pub(crate) fn take_hidden_ms() -> Option<f64>;
    /// Gives the page's own sentences this language.
    #[wasm_bindgen(js_name = setLanguage)]
    pub(crate) fn set_language(is_chinese: bool);
    /// Takes the loading bar away.
    pub(crate) fn reveal();
}

/// `wake` is called whenever the page has something for the next frame.
pub(crate) fn wake_with(wake: impl Fn() + 'static) {
    on_news(Closure::<dyn Fn()>::new(wake).into_js_value());
}
