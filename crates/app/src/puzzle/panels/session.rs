//! What stands round the board in a timed mode: the timer, the averages and the list of times.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_rules::Playable;

use super::status::{heading, remark, status_line};
use crate::kit::input::KeyboardLayout;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::platform::time::unix_ms;
use crate::puzzle::averages::AVERAGES;
use crate::puzzle::dialogs::{DETAILS, SETUP};
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::{Intent, PlayerInput};
use crate::puzzle::keys::{KeyAction, Keys};
use crate::puzzle::layout::{Company, Grid, scaffold};
use crate::puzzle::settings::Settings;
use crate::puzzle::solves::{Choice, Kind, Solves, SolvesCache, short_time};

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(&Session<Puzzle>, &PlayerInput), (With<MainGame>, Without<Replay<Puzzle>>)>,
    (records, mut settings, keys, layout): (
        Res<Records<Puzzle>>,
        ResMut<Settings>,
        Res<Keys>,
        Res<KeyboardLayout>,
    ),
    (mut cache, jobs, wake): (Local<SolvesCache>, Jobs, Res<Wake>),
) {
    let (game, input) = *main;
    let start = game.start();
    if !start.mode.is_timed() {
        return;
    }
    let choice = Choice {
        size: start.board.size(),
        kind: Kind::Of(start.mode),
        since: settings.session_began,
        ..default()
    };
    let solves = cache.get(&records.list, choice, &jobs);
    if (game.is_timing() || game.inspection_left().is_some()) && !screen.dialogs.hide_board() {
        wake.soon();
    }
    let next_key = keys
        .slot(KeyAction::Next, 0)
        .filter(|_| !screen.stage.is_phone())
        .map(|it| layout.label(it));
    let (is_portrait, mut dialog) = (screen.stage.form() == Form::Portrait, None);
    scaffold(&screen.stage, Grid::new(game.board.size()), Company::Solo).show(
        &mut screen,
        |ui, slot| match slot {
            Slot::Above => timer(&mut ui.inside(ui.max_rect().shrink2(vec2(8.0, 2.0))), game, 34.0),
            Slot::Below => status_line(ui, &game.board, remark(&default(), input, false)),
            Slot::Status => ui.panel(|ui| {
                if !is_portrait {
                    timer(ui, game, 44.0);
                    ui.rule();
                }
                averages(ui, &solves);
            }),
            Slot::Actions => {
                let label = if game.is_timing() { "puzzle-abandon" } else { "puzzle-next-shuffle" };
                let label = next_key
                    .clone()
                    .map_or(label.into(), |key| phrase!("kit-pair", first = label, second = key));
                if Button::new(label).icon(Icon::Shuffle).primary_if(!game.is_timing()).show(ui) {
                    commands.trigger(Intent::Shuffle);
                }
            }
            Slot::Details => {
                let buttons = [
                    (
                        Button::new(DETAILS.0).icon(Icon::List).enabled(game.is_over()),
                        Some(DETAILS),
                    ),
                    (
                        Button::new("puzzle-new-session")
                            .icon(Icon::Timer)
                            .enabled(solves.len() > 0 && !game.is_timing()),
                        None,
                    ),
                    (Button::new("puzzle-change-mode").icon(Icon::Sliders), Some(SETUP)),
                ];
                match Button::bar(ui, buttons.map(|(it, dialog)| (it.stacked(), dialog))) {
                    Some(None) => {
                        settings.session_began = unix_ms();
                        commands.trigger(Intent::Shuffle);
                    }
                    pressed => dialog = pressed.flatten(),
                }
                ui.card(Margin::symmetric(14, 10), |ui| times(ui, &solves));
            }
            Slot::Aside => {}
        },
    );
    screen.dialogs.open_if(dialog);
}

fn timer(ui: &mut Ui, game: &Session<Puzzle>, size: f32) {
    ui.text(bold(14.0).gold(), heading(game));
    ui.add_space(-6.0);
    let (tone, time) = match game.inspection_left() {
        Some(left) => (Tone::Gold, ("puzzle-inspection", left.div_ceil(1000).into())),
        None if game.is_over() => (Tone::Accent, ("kit-time", short_time(game.time()).into())),
        None => (Tone::Text, ("kit-time", short_time(game.time()).into())),
    };
    ui.figures(bold(size).tone(tone), vec![time, ("puzzle-moves", game.moves.into())]);
}

pub(super) fn average_name(which: usize) -> &'static str {
    ["puzzle-ao5", "puzzle-ao12", "puzzle-ao100"][which]
}

fn averages(ui: &mut Ui, solves: &Solves) {
    let all = (0..AVERAGES.len())
        .map(|which| (average_name(which), solves.words(solves.latest_average(which))));
    ui.figures(bold(22.0), all.collect());
}

fn times(ui: &mut Ui, solves: &Solves) {
    let best = solves.words(solves.best.map(|number| solves.results[number]));
    ui.pair(
        (caption(), ui.capitals("puzzle-this-session")),
        (bold(14.0).gold(), phrase!("kit-best", best = best)),
    );
    if solves.len() == 0 {
        return ui.paragraph(body(14.0).muted(), "puzzle-no-times-yet");
    }
    ui.table_row(
        caption(),
        ["#".to_owned().into(), "kit-time".into(), "puzzle-moves".into(), average_name(0).into()],
    );
    ui.list("times", None, solves.len(), 26.0 + ui.theme().text_growth, |ui, row| {
        let number = solves.order[row];
        let style = if solves.best == Some(number) { bold(15.0).gold() } else { body(15.0) };
        let (result, average) =
            (solves.words(Some(solves.results[number])), solves.words(solves.average(0, number)));
        ui.table_row(
            style,
            [(number + 1).into(), result, solves.record(number).summary.moves.into(), average],
        );
    });
}
