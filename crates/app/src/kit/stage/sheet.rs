//! Packs small pictures onto shared textures, so that hundreds of them take one draw call.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use image::RgbaImage;

/// A sheet is sent to the graphics card whole whenever it changes, so it is kept small.
const SIDE: u32 = 512;
const PADDING: u32 = 1;

#[derive(SystemParam)]
pub(super) struct Sheets<'w> {
    images: ResMut<'w, Assets<Image>>,
    layouts: ResMut<'w, Assets<TextureAtlasLayout>>,
    open: ResMut<'w, OpenSheet>,
}

/// The sheet that is being filled.
#[derive(Resource, Default)]
pub(super) struct OpenSheet(Option<Sheet>);

struct Sheet {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    packer: DynamicTextureAtlasBuilder,
}

impl Sheets<'_> {
    /// A sprite of `pixels`, at their own size. A sheet goes with the last sprite that shows it.
    pub(super) fn add(&mut self, pixels: RgbaImage) -> Sprite {
        let picture = texture(pixels);
        self.pack(&picture).unwrap_or_else(|| {
            let size = (picture.size() + 2 * PADDING).max(UVec2::splat(SIDE));
            self.open.0 = Some(Sheet {
                image: self.images.add(texture(blank(size))),
                layout: self.layouts.add(TextureAtlasLayout::new_empty(size)),
                packer: DynamicTextureAtlasBuilder::new(size, PADDING),
            });
            self.pack(&picture).expect("the new sheet was cut to fit")
        })
    }

    /// Lets go of the sheet that is being filled.
    pub(super) fn close(&mut self) {
        self.open.0 = None;
    }

    fn pack(&mut self, picture: &Image) -> Option<Sprite> {
        let Sheet { image, layout, packer } = self.open.0.as_mut()?;
        let (mut places, mut pixels) =
            (self.layouts.get_mut(&*layout)?, self.images.get_mut(&*image)?);
        let index = packer.add_texture(&mut places, picture, &mut pixels).ok()?;
        let atlas = TextureAtlas { layout: layout.clone(), index };
        let custom_size = Some(picture.size_f32());
        Some(Sprite { custom_size, ..Sprite::from_atlas_image(image.clone(), atlas) })
    }
}

/// Clear, and white so that filtering gives white letters no dark edge.
pub(super) fn blank(size: UVec2) -> RgbaImage {
    let pixels = [255, 255, 255, 0].repeat(size.element_product() as usize);
    RgbaImage::from_raw(size.x, size.y, pixels).expect("four bytes a pixel")
}

fn texture(pixels: RgbaImage) -> Image {
    let image = Image::from_dynamic(pixels.into(), true, RenderAssetUsages::default());
    Image { sampler: ImageSampler::linear(), ..image }
}
