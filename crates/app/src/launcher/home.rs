//! The first screen.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::art::Art;
use super::card::GameCard;
use crate::kit::page::{Featured, Lobby, Page};
use crate::kit::play::Registry;
use crate::kit::preferences::{ActiveLanguage, set_language};
use crate::kit::prelude::*;
use crate::kit::stage::card_picture;
use crate::kit::text::Language;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Panels, draw.run_if(Page::Home.shown()));
}

fn draw(
    mut commands: Commands,
    mut screen: Screen,
    (art, assets): (Res<Art>, Res<AssetServer>),
    (registry, language, mut lobby): (Res<Registry>, Res<ActiveLanguage>, Option<ResMut<Lobby>>),
    (mut page, featured): (ResMut<NextState<Page>>, Option<Res<Featured>>),
) {
    let (area, form, is_phone) = (screen.stage.area, screen.stage.form(), screen.stage.is_phone());
    let (mut ui, is_wide) = (screen.ui("home"), form == Form::Wide);
    if ui.theme().has_scenery {
        let scene = vec2(680.0, 260.0)
            * if is_wide {
                1.0
            } else if is_phone {
                0.4
            } else {
                0.62
            };
        let rect = Rect::from_min_size(area.right_top() - vec2(scene.x, 0.0), scene);
        ui.picture(rect, 0, screen.textures.texture(&art.moon));
    }
    let seal = screen.textures.texture(&art.seal);
    let cards = registry.iter().enumerate().map(|(index, listing)| {
        let picture = screen.textures.texture(&assets.load(card_picture(listing.card.id)));
        GameCard { listing, picture, is_first: index == 0 }
    });
    let cards = Vec::from_iter(cards);

    let (room, gap) = match form {
        Form::Wide => (area.shrink(24.0).at_most(1152.0, 720.0), 24.0),
        _ if is_phone => (area.shrink2(vec2(10.0, 6.0)), 8.0),
        _ => (area.shrink(16.0).at_most(900.0, 720.0), 12.0),
    };
    let mut ui = ui.inside(room);
    ui.spacing_mut().item_spacing = vec2(gap, gap);
    let head_count = lobby.as_ref().map(|lobby| lobby.head_count);
    let (games, chosen) = ui.at_bottom(0.0, |ui| footer(ui, form, head_count, **language));
    ui.scrolling(games, "games", false, |ui| {
        logo(ui, seal, if is_wide { 64.0 } else { 42.0 }, **language);
        ui.add_space(-gap / 2.0);
        let way_back = lobby.as_ref().is_some_and(|lobby| lobby.has_a_seat).then(|| {
            (Button::new("launcher-back-to-table").icon(Icon::Globe).primary().first_focus(), None)
        });
        let of_today =
            featured.map(|it| (Button::new(it.0.clone()).icon(Icon::Calendar).link(), Some(it.1)));
        let buttons = way_back.into_iter().chain(of_today);
        let pressed = match form {
            Form::Portrait => Button::each(ui, buttons),
            _ => ui.across(ui.target().max(40.0), |ui| Button::each(ui, buttons)),
        };
        screen.dialogs.open_if(pressed.flatten());
        if let (Some(None), Some(lobby)) = (pressed, &mut lobby) {
            lobby.wants_the_seat = true;
            page.set(Page::Lobby);
        }
        // Tall cards must all fit abreast, as a second row of them would be out of sight.
        let growth = ui.theme().text_growth;
        let are_tall = is_wide && cards.len() as f32 * (250.0 + 8.0 * growth) <= room.width();
        let across = match ui.available_width() {
            _ if are_tall => cards.len().max(3),
            ..720.0 => 1,
            _ => 2,
        };
        let is_narrow = ui.available_width() / (across as f32) < 520.0 || form == Form::Portrait;
        if is_wide {
            ui.add_space(-8.0);
        }
        let words = if across == 3 { 224.0 } else { 244.0 + 6.0 * growth };
        let picture_height = (ui.available_height() - words).max(120.0);
        for line in cards.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, card) in columns.iter_mut().zip(line) {
                    let show = |ui: &mut Ui| match are_tall {
                        true => card.tall(ui, picture_height),
                        false => card.row(ui, is_narrow),
                    };
                    let opened = ui.vertical(show).inner;
                    opened.into_iter().for_each(|open| commands.queue(open));
                }
            });
        }
    });
    match chosen {
        Some(Chosen::Page(next)) => page.set(next),
        Some(Chosen::Settings) => screen.dialogs.open(Dialog::SETTINGS),
        Some(Chosen::Language(language)) => commands.queue(set_language(language)),
        None => {}
    }
}

enum Chosen {
    Page(Page),
    Settings,
    Language(Language),
}

/// `lobby` is there if the program has one, and holds its head count while connected.
fn footer(
    ui: &mut Ui,
    form: Form,
    lobby: Option<Option<usize>>,
    language: Language,
) -> Option<Chosen> {
    let online = lobby.map(|count| {
        let here = count.map(|count| phrase!("launcher-here", count = count));
        let label = here.map_or("kit-online".into(), |it| {
            phrase!("kit-pair", first = "kit-online", second = it)
        });
        (Button::new(label).icon(Icon::Globe), Chosen::Page(Page::Lobby))
    });
    let records = (Button::new("launcher-records").icon(Icon::Trophy), Chosen::Page(Page::Records));
    let settings = (Button::new("kit-settings").icon(Icon::Settings), Chosen::Settings);
    let links =
        online.into_iter().chain([records, settings]).map(|(it, chosen)| (it.link(), chosen));
    ui.card(Margin::same(if ui.is_for_fingers() { 2 } else { 8 }), |ui| {
        if form == Form::Portrait {
            return Button::bar(ui, links.map(|(it, chosen)| (it.stacked(), chosen)));
        }
        ui.across(ui.target().max(40.0), |ui| {
            let pressed = Button::each(ui, links);
            let rest = ui.row(ui.target().max(40.0));
            let mut corner = ui.inside(rest.with_min_x(rest.left().max(rest.right() - 176.0)));
            Choices::new(Language::NAMED)
                .press(&mut corner, &language)
                .map(Chosen::Language)
                .or(pressed)
        })
    })
}

fn logo(ui: &mut Ui, seal: egui::TextureId, size: f32, language: Language) {
    let gap = ui.spacing().item_spacing.y;
    ui.across(size * 1.4, |ui| {
        ui.spacing_mut().item_spacing.x = size * 0.25;
        ui.text(title(size), "launcher-name");
        // The seal has the Chinese name, so each language shows both.
        if language == Language::Chinese {
            return ui
                .text(title(size * 0.4).muted(), Language::English.say(&"launcher-name".into()));
        }
        let stamp = ui.allocate_space(vec2(40.0, 68.0) * size / 64.0).1;
        ui.picture(stamp, 0, seal);
    });
    ui.add_space(size * 0.12 - gap - 6.0);
    ui.paragraph(body(16.0).muted(), "launcher-motto");
}
