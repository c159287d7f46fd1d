//! The dialog that chooses what is on the tiles.

use bevy::prelude::*;

use crate::kit::prelude::*;
use crate::kit::stage::with_mipmaps;
use crate::kit::text::with_drop_hint;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::dialogs::PICTURES;
use crate::puzzle::game::Puzzle;
use crate::puzzle::photo;
use crate::puzzle::picture::PictureRequest;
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
        let small = |bytes| Some(with_mipmaps(&photo::decode(bytes).ok()?.thumbnail(300, 300)));
        thumbnails.job = Some(
            jobs.spawn(move |_| teahouse_assets::SCENES.into_iter().filter_map(small).collect()),
        );
    }
    let textures: Vec<_> = thumbnails
        .images
        .iter()
        .map(|image| screen.textures.premultiplied_texture(image))
        .collect();
    let request = screen.dialog(PICTURES, 600.0, |ui| {
        let (row, mut request) = (ui.row(156.0), None);
        for (index, (picture, name)) in Picture::BUILT_IN.into_iter().enumerate() {
            let mut rect = row.column(index, Picture::BUILT_IN.len(), 8.0);
            ui.write(rect.cut_bottom(20.0, 4.0), Align::Center, body(14.0), name);
            let response = pressable(ui, rect, true);
            ui.well(rect);
            if let Some(texture) = textures.get(index) {
                ui.picture(rect, 8, *texture);
            }
            if session.start().picture == Some(picture) || response.hovered() {
                ui.outline(
                    rect,
                    8,
                    3.0,
                    if response.hovered() { theme::TEXT } else { theme::GOLD },
                );
            }
            ui.focus_ring(&response, 8, theme::JADE);
            request = request.or(response.clicked().then_some(PictureRequest::Picture(picture)));
        }
        let [own, numbers] = ui.row(44.0).columns(8.0);
        let own = (
            Button::new("puzzle-own-picture").icon(Icon::Import).primary(),
            own,
            PictureRequest::Browse,
        );
        let pressed = Button::any(
            ui,
            [own, (Button::new("puzzle-numbers-only"), numbers, PictureRequest::Numbers)],
        );
        ui.paragraph(body(13.0).muted(), with_drop_hint("puzzle-picture-note"));
        Setting::new("puzzle-picture-numbers").switch(ui, &mut settings.numbers_on_picture);
        request.or(pressed)
    });
    if let Some(request) = request {
        commands.trigger(request);
        screen.dialogs.close();
    }
}
