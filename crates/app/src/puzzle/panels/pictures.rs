//! The dialog that chooses what is on the tiles.

use bevy::prelude::*;

use crate::kit::prelude::*;
use crate::kit::stage::with_mipmaps;
use crate::kit::text::with_drop_hint;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::dialogs::PICTURES;
use crate::puzzle::game::Puzzle;
use crate::puzzle::picture::PictureRequest;
use crate::puzzle::pixels;
use crate::puzzle::settings::Settings;
use crate::puzzle::start::Picture;

/// Small copies of the built-in pictures, made when the dialog first opens.
#[derive(Default)]
pub(super) struct Thumbnails {
    job: Option<Job<Vec<Image>>>,
    images: Vec<Handle<Image>>,
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    session: Single<&Session<Puzzle>, With<MainGame>>,
    mut settings: ResMut<Settings>,
    (mut thumbnails, jobs): (Local<Thumbnails>, Jobs),
) {
    if let Some(images) = Job::finish(&mut thumbnails.job) {
        thumbnails.images = images.into_iter().map(|image| screen.textures.add(image)).collect();
    } else if thumbnails.images.is_empty() && thumbnails.job.is_none() {
        thumbnails.job = Some(jobs.spawn_async(async || {
            let mut images = Vec::new();
            for index in 0..Picture::BUILT_IN.len() {
                // One that cannot be fetched keeps its place.
                let small = pixels::scene(index).await.map(|it| it.thumbnail(300, 300));
                images.push(small.map_or_else(Image::transparent, |it| with_mipmaps(&it)));
            }
            images
        }));
    }
    let textures: Vec<_> = thumbnails
        .images
        .iter()
        .map(|image| screen.textures.premultiplied_texture(image))
        .collect();
    let request = screen.dialog(PICTURES, 600.0, |ui| {
        let (across, mut request) = (if ui.available_width() < 500.0 { 2 } else { 4 }, None);
        for (line, pictures) in Picture::BUILT_IN.chunks(across).enumerate() {
            let row = ui.row(156.0);
            for (column, &(picture, name)) in pictures.iter().enumerate() {
                let place = row.column(column, across, 8.0);
                let (rect, label) = place.split_top_bottom_at_y(place.bottom() - 24.0);
                let is_chosen = session.start().picture == Some(picture);
                let response = pressable(ui, place, Role::Choice(is_chosen), name);
                ui.write(label, Align::Center, body(14.0), name);
                ui.well(rect);
                if let Some(texture) = textures.get(line * across + column) {
                    ui.cropped(rect, *texture, egui::Vec2::ONE);
                }
                if is_chosen || response.hovered() {
                    ui.outline(
                        rect,
                        8,
                        3.0,
                        ui.colour(if is_chosen { Tone::Gold } else { Tone::Text }),
                    );
                }
                focus_ring(ui, &response, 8);
                request =
                    request.or(response.clicked().then_some(PictureRequest::Picture(picture)));
            }
        }
        let own = (
            Button::new("puzzle-own-picture").icon(Icon::Import).primary(),
            PictureRequest::Browse,
        );
        let pressed =
            Button::bar(ui, [own, (Button::new("puzzle-numbers-only"), PictureRequest::Numbers)]);
        ui.paragraph(body(13.0).muted(), with_drop_hint("puzzle-picture-note"));
        Setting::new("puzzle-picture-numbers").switch(ui, &mut settings.numbers_on_picture);
        request.or(pressed)
    });
    if let Some(request) = request {
        commands.trigger(request);
        screen.dialogs.close();
    }
}
