//! The dialogs for a new game and for the house rules.

use bevy::prelude::*;
use teahouse_rules::junqi::{ColourRule, DrawLimit, FlagRule, Rules};

use crate::army::{Names, person_name};
use crate::junqi::dialogs::{RULES, SETUP};
use crate::junqi::game::Junqi;
use crate::junqi::offer::lesson_opening;
use crate::junqi::settings::{First, Settings};
use crate::junqi::start::Level;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(super) fn draw_setup(
    mut commands: Commands,
    mut screen: Screen,
    (mut settings, mut names): (ResMut<Settings>, ResMut<Names>),
) {
    let next = screen.dialog(SETUP, 620.0, |ui| {
        let opponents = [(false, "kit-computer"), (true, "kit-person")];
        Setting::new("kit-opponent").choose(ui, &mut settings.two_players, opponents);
        let (south, north): (Phrase, Phrase) = match settings.two_players {
            true => {
                names.edit(ui, 2);
                [0, 1].map(|person| person_name(&names.get(person), person)).into()
            }
            false => {
                let levels = (1..=5).map(Level::nearest).map(|level| (level, level.name()));
                Setting::new("kit-level").choose(ui, &mut settings.level, levels);
                ("kit-you".into(), "kit-computer".into())
            }
        };
        let firsts = [
            (First::Random, "junqi-first-random".into()),
            (First::South, south),
            (First::North, north),
        ];
        Setting::new("junqi-first").choose(ui, &mut settings.first, firsts);
        let next = clock_and_rules(ui, &mut settings);
        let learn = (Button::new("army-learn").icon(Icon::Book), lesson_opening(0));
        let start = Button::new("kit-start").icon(Icon::Play).primary().first_focus();
        if let Some(opening) = Button::bar(ui, [learn, (start, Opening::Deal)]) {
            commands.open_game::<Junqi>(opening);
        }
        next
    });
    screen.dialogs.open_if(next);
}

/// The rows that a game here and a table online share. Gives the dialog to open next, if any.
pub(in crate::junqi) fn clock_and_rules(ui: &mut Ui, settings: &mut Settings) -> Option<Dialog> {
    let name = |(minutes, increment)| match minutes {
        0 => Phrase::from("kit-none"),
        _ => format!("{minutes} + {increment}").into(),
    };
    let mut clock = (settings.minutes, settings.increment);
    let clocks = [(0, 0), (3, 2), (5, 3), (10, 5), (20, 10)].map(|clock| (clock, name(clock)));
    Setting::new("junqi-clock").note("junqi-clock-note").choose(ui, &mut clock, clocks);
    (settings.minutes, settings.increment) = clock;

    let presets = [Rules::standard(), Rules::blind()];
    let preset = presets.into_iter().find(|preset| *preset == settings.rules());
    let note = match preset {
        None => "junqi-custom-note",
        Some(preset) if preset == Rules::standard() => "junqi-standard-note",
        Some(_) => "junqi-blind-note",
    };
    let choices = [
        (Some(presets[0]), "junqi-standard"),
        (Some(presets[1]), "junqi-blind"),
        (None, "junqi-custom"),
    ];
    match Setting::new("junqi-rules").note(note).press(ui, &preset, choices)? {
        Some(preset) => settings.set_rules(preset),
        None => return Some(RULES),
    }
    None
}

pub(super) fn draw_rules(mut screen: Screen, mut settings: ResMut<Settings>) {
    let done = screen.dialog(RULES, 660.0, |ui| {
        let colours = [
            (ColourRule::OwnPreviousFlip, "junqi-colours-own", "junqi-colours-own-note"),
            (ColourRule::PreviousFlip, "junqi-colours-any", "junqi-colours-any-note"),
            (ColourRule::FirstFlip, "junqi-colours-first", "junqi-colours-first-note"),
        ];
        explained(ui, "junqi-colours", &mut settings.colours, colours);
        Setting::new("junqi-attack-down")
            .note("junqi-attack-down-note")
            .switch(ui, &mut settings.attack_face_down);
        Setting::new("junqi-attack-higher")
            .note("junqi-attack-higher-note")
            .switch(ui, &mut settings.attack_higher_rank);
        Setting::new("junqi-touch-mines")
            .note("junqi-touch-mines-note")
            .switch(ui, &mut settings.any_piece_attacks_mines);
        let flags = [
            (FlagRule::AnyPiece, "junqi-flag-any", "junqi-flag-any-note"),
            (FlagRule::Engineer, "army-engineer", "junqi-flag-engineer-note"),
            (FlagRule::LowestRank, "junqi-flag-lowest", "junqi-flag-lowest-note"),
        ];
        explained(ui, "junqi-flag-rule", &mut settings.flag, flags);
        let mut plies = settings.draw_limit.plies().into();
        let range = DrawLimit::MIN.into()..=DrawLimit::MAX.into();
        Setting::new("junqi-draw-limit")
            .note("junqi-draw-limit-note")
            .step(ui, &mut plies, range, 10);
        settings.draw_limit = DrawLimit::new(plies as u16).unwrap_or(settings.draw_limit);
        Button::new("kit-done").primary().first_focus().show(ui)
    });
    if done {
        screen.dialogs.close();
    }
}

/// A choice among values, each with the keys of its name and of a line about it.
fn explained<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &'static str,
    value: &mut T,
    all: [(T, &'static str, &'static str); 3],
) {
    let note = all.iter().find(|it| it.0 == *value).unwrap_or(&all[0]).2;
    Setting::new(label).note(note).choose(ui, value, all.map(|(value, name, _)| (value, name)));
}
