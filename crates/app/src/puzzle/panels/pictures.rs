//! The dialog that chooses what is on the tiles.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, TextureId, vec2};

use super::stars;
use crate::kit::prelude::*;
use crate::kit::text::with_drop_hint;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::dialogs::{FRAMING, PICTURES};
use crate::puzzle::game::Puzzle;
use crate::puzzle::picture::PictureRequest;
use crate::puzzle::records::size_name;
use crate::puzzle::settings::Settings;
use crate::puzzle::start::Picture;
use crate::puzzle::thumbnails::Thumbnails;

/// A picture with its stars under it. Says whether it was pressed.
pub(super) fn picture_tile(
    ui: &mut Ui,
    place: Rect,
    picture: Picture,
    thumbnail: Option<(TextureId, Vec2)>,
    stars: usize,
    is_chosen: bool,
) -> bool {
    let (rect, foot) = place.split_top_bottom_at_y(place.bottom() - 22.0);
    let response = pressable(ui, place, Role::Choice(is_chosen), picture.name());
    ui.well(rect);
    if let Some((texture, size)) = thumbnail {
        ui.cropped(rect, texture, vec2(size.x, size.y));
    }
    if is_chosen || response.hovered() {
        ui.outline(rect, 8, 3.0, ui.colour(if is_chosen { Tone::Accent } else { Tone::Text }));
    }
    stars::row(ui, foot, stars);
    focus_ring(ui, &response, 8);
    response.clicked()
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    session: Single<&Session<Puzzle>, With<MainGame>>,
    (mut settings, records): (ResMut<Settings>, Res<Records<Puzzle>>),
    (mut thumbnails, wake): (ResMut<Thumbnails>, Res<Wake>),
    mut to_remove: Local<Option<Picture>>,
) {
    let (size, chosen) = (session.start().board.size(), session.start().picture);
    let all = Vec::from_iter(
        settings
            .pictures()
            .into_iter()
            .map(|it| (it, thumbnails.get(it, &mut screen.textures, &wake))),
    );
    let (mut request, mut frames) = (None, false);
    screen.dialog(PICTURES, 600.0, |ui| {
        ui.text(caption(), ui.capitals(phrase!("puzzle-your-pictures", size = size_name(size))));
        let across = if ui.available_width() < 500.0 { 2 } else { 4 };
        for pictures in all.chunks(across) {
            let has_own = pictures.iter().any(|it| matches!(it.0, Picture::Own(_)));
            let (row, names, tools) =
                (ui.row(146.0), ui.row(18.0), has_own.then(|| ui.row(ui.target().max(36.0))));
            for (column, &(picture, thumbnail)) in pictures.iter().enumerate() {
                let best = records.statistics.collected(picture, size);
                if picture_tile(
                    ui,
                    row.column(column, across, 8.0),
                    picture,
                    thumbnail,
                    best.stars,
                    chosen == Some(picture),
                ) {
                    request = Some(PictureRequest::Picture(picture));
                }
                let words = best.time.map_or(picture.name().into(), |ms| {
                    phrase!("kit-best", best = format::stopwatch(ms))
                });
                ui.write(names.column(column, across, 8.0), Align::Center, body(13.0), words);
                if let (Picture::Own(_), Some(tools)) =
                    (picture, tools.map(|it| it.column(column, across, 8.0)))
                {
                    if *to_remove == Some(picture) {
                        if Button::square(Icon::Close, "kit-cancel").at(ui, tools.column(2, 3, 4.0))
                        {
                            *to_remove = None;
                        }
                        let yes = tools.with_max_x(tools.column(1, 3, 4.0).right());
                        if Button::new("puzzle-remove").danger().at(ui, yes) {
                            *to_remove = None;
                            settings.remove_photo(picture);
                            request = (chosen == Some(picture))
                                .then_some(PictureRequest::Picture(settings.picture));
                        }
                        continue;
                    }
                    if Button::square(Icon::FullScreen, FRAMING.0).at(ui, tools.column(0, 2, 6.0)) {
                        (request, frames) = (Some(PictureRequest::Picture(picture)), true);
                    }
                    if Button::square(Icon::Bin, "puzzle-remove-photo")
                        .at(ui, tools.column(1, 2, 6.0))
                    {
                        *to_remove = Some(picture);
                    }
                }
            }
        }
        let own = (
            Button::new("puzzle-own-picture").icon(Icon::Import).primary(),
            PictureRequest::Browse,
        );
        request =
            Button::bar(ui, [own, (Button::new("puzzle-numbers-only"), PictureRequest::Numbers)])
                .or(request.take());
        ui.paragraph(body(13.0).muted(), with_drop_hint("puzzle-picture-note"));
        Setting::new("puzzle-picture-numbers").switch(ui, &mut settings.numbers_on_picture);
    });
    if let Some(request) = request {
        screen.dialogs.close();
        commands.trigger(request);
        // After the request, which may start a game and so close every dialog.
        if frames {
            commands.queue(|world: &mut World| world.resource_mut::<Dialogs>().open(FRAMING));
        }
    }
}
