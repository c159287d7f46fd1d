//! The figures of a single field, and the key hints under it.

use teahouse_rules::tetris::{self as rules, Remaining};

use super::asked::Asked;
use crate::kit::input::KeyboardLayout;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::contest::{Contest, Measure};
use crate::tetris::keys::{KeyAction, Keys};
use crate::tetris::records::Summary;

/// What the contest is played for.
pub(super) fn main_figure(game: &rules::Game, contest: Contest) -> (&'static str, Phrase) {
    match contest.measure() {
        Some(Measure::Fastest | Measure::Longest) => {
            ("kit-time", format::stopwatch(game.play_ms()).into())
        }
        Some(Measure::Lines) => ("tetris-lines", game.stats().lines.into()),
        _ => ("tetris-score", game.stats().score.into()),
    }
}

pub(super) fn second_figure(game: &rules::Game, contest: Contest) -> (&'static str, Phrase) {
    match contest {
        Contest::Marathon | Contest::Endless | Contest::Classic => {
            ("tetris-level", game.level().into())
        }
        Contest::Custom(_) if game.has_gravity() => ("tetris-level", game.level().into()),
        _ => ("tetris-pieces", game.stats().pieces.into()),
    }
}

pub(super) fn goal(ui: &mut Ui, game: &rules::Game, contest: Contest, best: Option<&Summary>) {
    let stats = game.stats();
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.figures(bold(40.0).gold(), vec![main_figure(game, contest)]);
    ui.add_space(-6.0);
    let split = best.and_then(|best| best.splits.get(stats.lines.checked_sub(1)? as usize));
    let cleared_at = game.history().iter().find(|it| it.lines == stats.lines).map(|it| it.play_ms);
    match (split.zip(cleared_at), best) {
        (Some((&then, now)), _) => {
            let (key, tone) = if now <= then {
                ("tetris-ahead", Tone::Accent)
            } else {
                ("tetris-behind", Tone::Red)
            };
            let gap = format!("{:.2}", now.abs_diff(then) as f64 / 1000.0);
            ui.text(bold(14.0).tone(tone), phrase!(key, seconds = gap));
        }
        (None, Some(best)) => {
            ui.text(body(14.0).muted(), phrase!("kit-best", best = best.result()))
        }
        (None, None) if game.ending() == Some(rules::Ending::GoalReached) => {
            ui.text(bold(14.0).tone(Tone::Accent), "tetris-first-best")
        }
        (None, None) => ui.text(body(14.0).muted(), contest.name()),
    }
    ui.rule();
    let third = match contest.measure() {
        Some(Measure::Lines) => ("tetris-score", stats.score.into()),
        _ => ("tetris-lines", stats.lines.into()),
    };
    ui.figures(bold(28.0), vec![second_figure(game, contest), third]);
    let Some((done, words)) = progress(game, contest) else { return };
    let (row, colours) = (ui.row(14.0).at_most(f32::INFINITY, 8.0), ui.colours());
    for step in 0..10 {
        let is_done = (step as f32) < (done * 10.0 + 0.01).floor();
        ui.painter().rect_filled(
            row.column(step, 10, 3.0),
            3,
            if is_done { colours.accent } else { colours.line },
        );
    }
    ui.text(body(14.0).muted(), words);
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

pub(super) fn pace(
    ui: &mut Ui,
    game: &rules::Game,
    contest: Contest,
    is_expert: bool,
) -> Option<Asked> {
    let stats = game.stats();
    let first = match contest.is_timed() {
        true => ("tetris-score", stats.score.into()),
        false => ("kit-time", format::clock(game.play_ms()).into()),
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.figures(bold(28.0), vec![first]);
    ui.rule();
    for (label, figure) in rates(game).into_iter().filter(|_| is_expert) {
        ui.pair((body(13.0).muted(), label), (bold(17.0), figure));
    }
    let label = if is_expert { "tetris-fewer-figures" } else { "tetris-more-figures" };
    Button::new(label).quiet().show(ui).then_some(Asked::OtherFigures)
}

pub(super) fn rates(game: &rules::Game) -> Vec<(&'static str, Phrase)> {
    let (stats, seconds) = (game.stats(), game.play_ms() as f64 / 1000.0);
    vec![
        ("tetris-pieces-per-second", format::ratio(stats.pieces.into(), seconds).into()),
        ("tetris-keys-per-piece", format::ratio(stats.keys.into(), stats.pieces.into()).into()),
        ("tetris-finesse-faults", stats.finesse_faults.into()),
    ]
}

pub(super) fn key_hints(ui: &mut Ui, game: &rules::Game, keys: &Keys, keyboard: &KeyboardLayout) {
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
    ui.add_space(8.0);
    ui.centred(28.0, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (index, (actions, label)) in hints.enumerate() {
            ui.add_space(if index > 0 { 32.0 } else { 0.0 });
            for control in actions.iter().filter_map(|action| keys.slot(*action, 0)) {
                ui.keycap(keyboard.label(control));
            }
            ui.add_space(4.0);
            ui.text(body(14.0).muted(), label);
        }
    });
}
