//! Shrinks a picture as its rows arrive, so that the whole of it need not be in memory.

use image::RgbaImage;

use crate::puzzle::photo_limits::KEPT_SIDE;

/// Each kept pixel is the average of a block of the original's.
pub(super) struct Shrinker {
    /// 1 to 4 bytes a pixel: grey, grey and alpha, RGB or RGBA.
    channels: usize,
    height: usize,
    kept_width: usize,
    kept_height: usize,
    /// The kept column for each column of the original.
    columns: Vec<usize>,
    /// For each kept pixel, the sums of red, green, blue and alpha, and the number of pixels.
    /// Colours are weighted by alpha, or the hidden colour of clear pixels would show at edges.
    sums: Vec<[u32; 5]>,
}

impl Shrinker {
    pub(super) fn new(width: u32, height: u32, channels: usize) -> Self {
        let scale = (f64::from(KEPT_SIDE) / f64::from(width.max(height))).min(1.0);
        let [kept_width, kept_height] =
            [width, height].map(|side| (f64::from(side) * scale).round().max(1.0) as usize);
        let columns = (0..width as usize).map(|x| kept_index(x, width as usize, kept_width));
        Self {
            channels,
            height: height as usize,
            kept_width,
            kept_height,
            columns: columns.collect(),
            sums: vec![[0; 5]; kept_width * kept_height],
        }
    }

    /// Takes pixels of row `y`, which start at column `left` and are `step` columns apart.
    pub(super) fn add(&mut self, y: usize, left: usize, step: usize, pixels: &[u8]) {
        let start = kept_index(y, self.height, self.kept_height) * self.kept_width;
        let sums = &mut self.sums[start..start + self.kept_width];
        let mut x = left;
        for pixel in pixels.chunks_exact(self.channels) {
            let (red, green, blue, alpha) = match *pixel {
                [grey] => (grey, grey, grey, u8::MAX),
                [grey, alpha] => (grey, grey, grey, alpha),
                [red, green, blue] => (red, green, blue, u8::MAX),
                _ => (pixel[0], pixel[1], pixel[2], pixel[3]),
            };
            let alpha = u32::from(alpha);
            let sum = &mut sums[self.columns[x]];
            sum[0] += u32::from(red) * alpha / 255;
            sum[1] += u32::from(green) * alpha / 255;
            sum[2] += u32::from(blue) * alpha / 255;
            sum[3] += alpha;
            sum[4] += 1;
            x += step;
        }
    }

    pub(super) fn finish(self) -> RgbaImage {
        let mut kept = RgbaImage::new(self.kept_width as u32, self.kept_height as u32);
        for (pixel, sum) in kept.as_chunks_mut::<4>().0.iter_mut().zip(&self.sums) {
            let [red, green, blue, alpha, count] = *sum;
            let scale = 255.0 / alpha.max(1) as f32;
            let colour = |sum: u32| (sum as f32 * scale + 0.5) as u8;
            *pixel = [colour(red), colour(green), colour(blue), (alpha / count.max(1)) as u8];
        }
        kept
    }
}

/// The kept row or column that holds the centre of this one.
fn kept_index(index: usize, side: usize, kept_side: usize) -> usize {
    ((2 * index as u64 + 1) * kept_side as u64 / (2 * side as u64)) as usize
}
