//! Photos and text, which the browser decodes and draws.

use image::RgbaImage;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./pictures.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchAsset)]
    async fn fetch_asset(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = toJpeg)]
    async fn to_jpeg(file: &[u8], longest_side: u32, ground: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = toPixels)]
    async fn to_pixels(file: &[u8], longest_side: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = drawText)]
    fn draw_text(
        text: &str,
        size: f32,
        colour: &str,
        width: u32,
        height: u32,
        baseline: f32,
    ) -> Vec<u8>;

    type Pixels;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Pixels) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Pixels) -> u32;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Pixels) -> Vec<u8>;
}

/// One of the files that the site has beside the program.
pub(crate) async fn fetch(path: &str) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&fetch_asset(path).await.ok()?).to_vec())
}

/// An upright copy of any picture that the browser can show, on a ground of this CSS colour.
pub(crate) async fn jpeg(file: &[u8], longest_side: u32, ground: &str) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&to_jpeg(file, longest_side, ground).await.ok()?).to_vec())
}

pub(crate) async fn decode(file: &[u8], longest_side: u32) -> Option<RgbaImage> {
    let pixels: Pixels = to_pixels(file, longest_side).await.ok()?.unchecked_into();
    RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.data())
}

/// The pixels of `text` in the browser's own fonts, narrowed if it is wider than the picture.
pub(crate) fn text(
    text: &str,
    size: f32,
    colour: &str,
    [width, height]: [u32; 2],
    baseline: f32,
) -> Vec<u8> {
    draw_text(text, size, colour, width, height, baseline)
}
