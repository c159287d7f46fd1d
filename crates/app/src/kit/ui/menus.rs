//! The dialogs that every game has: pause, help and settings.

use bevy::prelude::*;

use super::button::Button;
use super::prelude::*;
use crate::kit::Options;
use crate::kit::dialog::Dialog;
use crate::kit::input::{GameKeys, Shortcut};
use crate::kit::page::OwnsWindow;
use crate::kit::play::{Live, MainGame, MainGameCommands, MenuCommand, Playhead, Registry, Remote};
use crate::kit::preferences::{ActiveLanguage, Preferences, TextSize, set_language};
use crate::kit::sound::NoSoundDevice;
use crate::kit::text::{Language, Phrase};

const EARLIER: Dialog = Dialog("kit-earlier-games");

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        pause.run_if(Dialog::PAUSE.shown()),
        earlier_games.run_if(EARLIER.shown()),
        help.run_if(Dialog::HELP.shown()),
        settings.run_if(Dialog::SETTINGS.shown()),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}

fn pause(
    mut commands: Commands,
    mut screen: Screen,
    game: Single<(&MainGame, Has<Live>, Has<Playhead>, Has<Remote>)>,
    registry: Res<Registry>,
) {
    let (game, live, replay, remote) = *game;
    let closable = registry.find(game.card.id).is_some_and(|listing| listing.closable);
    let has_earlier = registry.find(game.card.id).is_some_and(|it| !it.earlier.is_empty());
    let heading = if live && !remote { Dialog::PAUSE } else { Dialog("kit-menu") };
    let (mut resume, mut next) = (false, None);
    screen.dialog(heading, 340.0, |ui| {
        resume = Button::new("kit-resume").icon(Icon::Play).primary().first_focus().show(ui);
        let (can_restart, can_change) =
            (!remote && ui.allowed().restart, !remote && ui.allowed().other_games);
        if !replay && can_restart && Button::new("kit-restart").icon(Icon::Restart).show(ui) {
            commands.trigger(MenuCommand::Restart);
        }
        if !live && Button::new("kit-export").icon(Icon::Export).show(ui) {
            commands.trigger(MenuCommand::Export);
        }
        if can_change && Button::new("kit-new-game").icon(Icon::Plus).show(ui) {
            commands.trigger(MenuCommand::NewGame);
        }
        for (label, icon, dialog, offered) in [
            (EARLIER.0, Icon::Undo, EARLIER, has_earlier && can_change),
            ("kit-help", Icon::Help, Dialog::HELP, true),
            ("kit-settings", Icon::Settings, Dialog::SETTINGS, true),
            (Dialog::LEAVE.0, Icon::Back, Dialog::LEAVE, remote),
        ] {
            if offered && Button::new(label).icon(icon).show(ui) {
                next = Some(dialog);
            }
        }
        if closable && !remote && Button::new("kit-leave").icon(Icon::Back).show(ui) {
            commands.close_game();
        }
    });
    if resume {
        screen.dialogs.close();
    }
    screen.dialogs.open_if(next);
}

/// What the help says of this game in particular, beside its keys.
#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(crate) struct HelpValues(pub Vec<(&'static str, Phrase)>);

fn help(mut screen: Screen, game: Single<(&MainGame, &GameKeys, Option<&HelpValues>)>) {
    let (game, keys, own) = *game;
    let values = [&keys.labels[..], own.map_or(&[], |own| &own.0)].concat();
    screen.dialog(Dialog::HELP, 680.0, |ui| ui.manual(game.card.help, &values));
}

fn earlier_games(
    mut commands: Commands,
    mut screen: Screen,
    game: Single<&MainGame>,
    registry: Res<Registry>,
) {
    let Some(listing) = registry.find(game.card.id) else { return };
    screen.dialog(EARLIER, 480.0, |ui| {
        for game in &listing.earlier {
            ui.across_from_right(44.0, |ui| {
                if Button::new("kit-continue").first_focus().show(ui) {
                    let (go_back, index) = (listing.go_back, game.index);
                    commands.queue(move |world: &mut World| go_back(world, index));
                }
                let date = (body(13.0).muted(), format::date(game.started));
                ui.rest(|ui| ui.two_lines((body(15.0), game.about.clone()), date));
            });
        }
    });
}

fn settings(
    mut commands: Commands,
    mut screen: Screen,
    mut preferences: ResMut<Preferences>,
    (language, options, registry): (Res<ActiveLanguage>, Res<Options>, Res<Registry>),
    game: Option<Single<&MainGame>>,
    (silent, own_window): (Option<Res<NoSoundDevice>>, Option<Res<OwnsWindow>>),
    launcher: Option<Res<crate::kit::page::AlwaysOpen>>,
) {
    let mut next = None;
    screen.dialog(Dialog::SETTINGS, 460.0, |ui| {
        if let Some(language) = Setting::new("kit-language").press(ui, &**language, Language::NAMED)
        {
            commands.queue(set_language(language));
        }
        let sizes = [
            (TextSize::Normal, "kit-text-normal"),
            (TextSize::Large, "kit-text-large"),
            (TextSize::Larger, "kit-text-larger"),
        ];
        Setting::new("kit-text-size").choose(ui, &mut preferences.text_size, sizes);
        if silent.is_some() {
            ui.paragraph(body(14.0).muted(), "kit-no-sound");
        } else if cfg!(any(feature = "audio", target_family = "wasm")) && options.sound {
            let percent = |volume| format!("{volume}%").into();
            Setting::new("kit-volume").slide(ui, &mut preferences.volume, 0..=100, 5, percent);
            if options.has_music(launcher.is_some()) {
                Setting::new("kit-music").slide(
                    ui,
                    &mut preferences.music_volume,
                    0..=100,
                    5,
                    percent,
                );
            }
        }
        Setting::new("kit-high-contrast").switch(ui, &mut preferences.high_contrast);
        let motion = Setting::new("kit-reduced-motion").note("kit-reduced-motion-note");
        motion.switch(ui, &mut preferences.reduced_motion);
        if own_window.is_some() && Button::new("kit-full-screen").icon(Icon::FullScreen).show(ui) {
            commands.write_message(Shortcut::FullScreen);
        }
        let cards = registry.iter().map(|listing| listing.card);
        let cards = cards.filter(|card| game.as_ref().is_none_or(|it| it.card.id == card.id));
        for dialog in cards.filter_map(|card| card.settings) {
            if Button::new(dialog.0).icon(Icon::Sliders).show(ui) {
                next = Some(dialog);
            }
        }
    });
    screen.dialogs.open_if(next);
}
