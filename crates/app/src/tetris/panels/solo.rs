//! The columns beside a single field, and the key hints under it.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::tetris::{self as rules, Player, Remaining};

use super::callout::{callout, countdown, finesse_tip};
use super::pieces::Blocks;
use crate::kit::input::KeyboardLayout;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::events::Callouts;
use crate::tetris::game::Tetris;
use crate::tetris::keys::{Bindings, KeyAction, KeyProfile, Keys};
use crate::tetris::layout;
use crate::tetris::practice::PracticeCommand;
use crate::tetris::records::{Contest, Summary};
use crate::tetris::settings::Settings;
use crate::tetris::view::Art;

/// The panels of a single field. Practice has its tools in the two lower ones.
pub(super) struct Panels {
    hold: Rect,
    pub news: Rect,
    next: Rect,
    pub goal: Rect,
    pub pace: Rect,
}

impl Panels {
    pub(super) fn new(stage: &Stage, game: &Tetris) -> Self {
        let [mut left, mut right] = layout::columns(stage, game);
        let (compact, gap) = (stage.is_compact(), if stage.is_compact() { 8.0 } else { 16.0 });
        let hold = left.cut_top(if compact { 104.0 } else { 148.0 }, gap);
        let goal = left.cut_bottom(if compact { 256.0 } else { 312.0 }, gap);
        let pace = right.cut_bottom(if compact { 176.0 } else { 196.0 }, gap);
        Self { hold, news: left, next: right, goal, pace }
    }
}

pub(super) fn draw(
    mut screen: Screen,
    main: Single<(&Session<Tetris>, &Callouts, Has<Replay<Tetris>>), With<MainGame>>,
    (art, settings, bindings): (Res<Art>, Res<Settings>, Bindings),
    (records, preferences, time): (Res<Records<Tetris>>, Res<Preferences>, Res<Time<Now>>),
    keyboard: Res<KeyboardLayout>,
    mut commands: Commands,
) {
    let (session, callouts, replay) = *main;
    if session.players().len() > 1 {
        return;
    }
    let (game, panels) = (session.own(), Panels::new(&screen.stage, session));
    let (blocks, mut ui) = (Blocks::new(&mut screen, &art, settings.patterns), screen.ui("tetris"));
    if game.has_button(rules::Button::Hold) {
        blocks.hold(&ui, panels.hold, game);
        blocks.next(&ui, panels.next, game);
    }
    countdown(&ui, [layout::frame(&screen.stage, session, Player::One), panels.news], game);

    let mut news = panels.news;
    if replay
        && Button::new("tetris-practise-here").primary().show(&mut ui, news.cut_bottom(40.0, 8.0))
    {
        commands.trigger(PracticeCommand::TakeOver);
    }
    let called = callouts.clears[0].is_some_and(|(clear, at)| {
        callout(&mut ui, news, clear, time.elapsed_secs() - at, &preferences)
    });
    if let Some(shorter) = callouts
        .finesse
        .as_ref()
        .filter(|_| !called && !replay && game.countdown_ms() == 0 && settings.finesse_tips)
    {
        finesse_tip(&mut ui, news, shorter);
    }
    if replay || !session.is_practice() {
        let contest = Contest::of(&game.start().mode);
        // A game that has just ended is in the records, and is not its own rival.
        let mut others = records.statistics.top.get(&contest).into_iter().flatten();
        let best =
            others.find(|it| it.started != session.recording().started).map(|it| &it.summary);
        goal(&mut inside(&mut ui, panels.goal), game, contest, best);
        pace(&mut inside(&mut ui, panels.pace), game, contest);
    }
    if let Some(foot) = layout::foot(&screen.stage, session).filter(|_| !replay) {
        key_hints(&mut ui, foot, game, bindings.get(KeyProfile::Alone), &keyboard);
    }
}

pub(super) fn inside(ui: &mut Ui, panel: Rect) -> Ui {
    ui.panel(panel);
    let roomy = panel.width() > 200.0;
    let mut rows =
        ui.inside(panel.shrink2(if roomy { vec2(24.0, 20.0) } else { vec2(14.0, 12.0) }));
    rows.spacing_mut().item_spacing.y = if roomy { 10.0 } else { 5.0 };
    rows
}

fn goal(ui: &mut Ui, game: &rules::Game, contest: Contest, best: Option<&Summary>) {
    let stats = game.stats();
    let main = match contest.is_timed() {
        true => ("kit-time", format::stopwatch(game.play_ms()).into()),
        false => ("tetris-score", stats.score.into()),
    };
    ui.figures(bold(40.0).tint(theme::GOLD), vec![main]);
    ui.add_space(-8.0);
    let line = ui.row(20.0);
    let split = best.and_then(|best| best.splits.get(stats.lines.checked_sub(1)? as usize));
    let cleared_at = game.history().iter().find(|it| it.lines == stats.lines).map(|it| it.play_ms);
    match (split.zip(cleared_at), best) {
        (Some((&then, now)), _) => {
            let (key, colour) = if now <= then {
                ("tetris-ahead", theme::JADE)
            } else {
                ("tetris-behind", theme::CORAL)
            };
            let gap = format!("{:.2}", now.abs_diff(then) as f64 / 1000.0);
            ui.write(line, Align::LEFT, bold(14.0).tint(colour), phrase!(key, seconds = gap))
        }
        (None, Some(best)) => ui.write(
            line,
            Align::LEFT,
            body(14.0).muted(),
            phrase!("kit-best", best = best.result()),
        ),
        (None, None) if game.ending() == Some(rules::Ending::GoalReached) => {
            ui.write(line, Align::LEFT, bold(14.0).tint(theme::JADE), "tetris-first-best")
        }
        (None, None) => ui.write(line, Align::LEFT, body(14.0).muted(), contest.name()),
    };
    ui.rule();
    let first = match contest {
        Contest::Marathon | Contest::Endless | Contest::Classic => {
            ("tetris-level", game.level().into())
        }
        _ => ("tetris-pieces", stats.pieces.into()),
    };
    ui.figures(bold(28.0), vec![first, ("tetris-lines", stats.lines.into())]);
    let Some((done, words)) = progress(game, contest) else { return };
    ui.rule();
    let row = ui.row(14.0).at_most(f32::INFINITY, 8.0);
    for step in 0..10 {
        let colour =
            if (step as f32) < (done * 10.0 + 0.01).floor() { theme::JADE } else { theme::LINE };
        ui.painter().rect_filled(row.column(step, 10, 3.0), 3, colour);
    }
    let line = ui.row(20.0);
    ui.write(line, Align::LEFT, body(14.0).muted(), words);
}

/// How far the next goal is done, and what is left of it.
fn progress(game: &rules::Game, contest: Contest) -> Option<(f32, Phrase)> {
    let part = |left: u64, done: u64| done as f32 / (left + done).max(1) as f32;
    Some(match (game.lines_to_next_level(), game.remaining(), contest) {
        (Some(next), goal, _) if !matches!(goal, Some(Remaining::Lines(left)) if left <= next) => (
            1.0 - next as f32 / 10.0,
            phrase!("tetris-to-level", count = next, level = game.level() + 1),
        ),
        (_, Some(Remaining::Lines(left)), _) => (
            part(left.into(), game.stats().lines.into()),
            phrase!("tetris-lines-left", count = left),
        ),
        (_, Some(Remaining::CheeseRows(left)), Contest::Dig(all)) => {
            (1.0 - left as f32 / all as f32, phrase!("tetris-rows-left", count = left))
        }
        (_, Some(Remaining::Millis(left)), _) => (
            part(left, game.play_ms()),
            phrase!("tetris-time-left", time = format::clock(left + 999)),
        ),
        _ => return None,
    })
}

fn pace(ui: &mut Ui, game: &rules::Game, contest: Contest) {
    let stats = game.stats();
    let first = match contest.is_timed() {
        true => ("tetris-score", stats.score.into()),
        false => ("kit-time", format::clock(game.play_ms()).into()),
    };
    ui.figures(bold(28.0), vec![first]);
    ui.rule();
    ui.spacing_mut().item_spacing.y = 4.0;
    for (label, figure) in rates(game) {
        let row = ui.row(22.0);
        let taken = ui.write(row, Align::RIGHT, bold(17.0), figure);
        ui.write(row.with_max_x(taken.left() - 4.0), Align::LEFT, body(13.0).muted(), label);
    }
}

pub(super) fn rates(game: &rules::Game) -> Vec<(&'static str, Phrase)> {
    let (stats, seconds) = (game.stats(), game.play_ms() as f64 / 1000.0);
    vec![
        ("tetris-pieces-per-second", format::ratio(stats.pieces.into(), seconds).into()),
        ("tetris-keys-per-piece", format::ratio(stats.keys.into(), stats.pieces.into()).into()),
        ("tetris-finesse-faults", stats.finesse_faults.into()),
    ]
}

fn key_hints(ui: &mut Ui, foot: Rect, game: &rules::Game, keys: &Keys, keyboard: &KeyboardLayout) {
    let hints: [(&[KeyAction], _); 6] = [
        (&[KeyAction::Left, KeyAction::Right], "tetris-move"),
        (&[KeyAction::SoftDrop], "tetris-soft-drop"),
        (&[KeyAction::HardDrop], "tetris-hard-drop"),
        (&[KeyAction::Anticlockwise, KeyAction::Clockwise], "tetris-rotate"),
        (&[KeyAction::Hold], "tetris-hold"),
        (&[KeyAction::Pause], "kit-pause"),
    ];
    let hints = hints
        .into_iter()
        .filter(|(actions, _)| actions[0].button().is_none_or(|it| game.has_button(it)));
    let draw = |ui: &Ui, mut rest: Rect| {
        for (actions, label) in hints.clone() {
            for control in actions.iter().filter_map(|action| keys.slot(*action, 0)) {
                ui.keycap(&mut rest, keyboard.label(control));
            }
            rest.cut_left(4.0, 0.0);
            let taken = ui.write(rest, Align::LEFT, body(14.0).muted(), label);
            rest.cut_left(taken.width(), 36.0);
        }
        rest.left() - 36.0
    };
    // Once unseen, to learn how wide they are.
    let mut unseen = ui.inside(foot);
    unseen.set_invisible();
    let width = draw(&unseen, foot) - foot.left();
    draw(ui, foot.with_min_x(foot.center().x - width / 2.0));
}
