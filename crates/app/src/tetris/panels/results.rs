//! The screen after a game.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Ending, Player, Split};

use super::solo::rates;
use super::versus::name;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::tetris::game::{Round, Tetris};
use crate::tetris::records::Summary;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<&Session<Tetris>, (With<MainGame>, Without<Remote>)>,
    records: Res<Records<Tetris>>,
) {
    let session = *main;
    let Some((summary, ending)) = session.summary().zip(session.ending()) else { return };
    let heading = match ending {
        _ if summary.versus.is_some() => "tetris-match-over",
        Ending::GoalReached => "tetris-finished",
        Ending::TimeUp => "tetris-time-up",
        _ => "tetris-game-over",
    };
    screen.dialog(Dialog(heading), 560.0, |ui| {
        summarise(ui, session, &records);
        results_footer(ui, &mut commands, "kit-replay")
    });
}

pub(in crate::tetris) fn summarise(ui: &mut Ui, session: &Tetris, records: &Records<Tetris>) {
    let Some(summary) = session.summary() else { return };
    let game = session.own();
    let (tone, standing) = standing(&summary, records.statistics.best(summary.contest));
    ui.across(52.0, |ui| {
        ui.text(bold(40.0).gold(), summary.result());
        ui.across_from_right(52.0, |ui| ui.paragraph(bold(16.0).tone(tone), standing));
    });
    if summary.versus.is_some() {
        return rounds(ui, &session.rounds);
    }
    let stats = game.stats();
    let totals = vec![
        ("kit-time", format::clock(summary.ms).into()),
        ("tetris-lines", stats.lines.into()),
        ("tetris-quads", stats.clears[3].into()),
        ("tetris-spins", stats.t_spins.into()),
        ("tetris-best-combo", stats.best_combo.into()),
    ];
    ui.figures(bold(22.0), totals);
    ui.figures(bold(22.0), rates(game));
    ui.rule();
    chart(ui, game, summary.contest.is_timed());
}

/// The first player's figures in each round of a match, and in all of them.
fn rounds(ui: &mut Ui, rounds: &[Round]) {
    let sum = |rounds: &[Round], of: fn(&Round) -> u32| rounds.iter().map(of).sum::<u32>();
    let row = |name: Phrase, rounds: &[Round]| {
        let ms: u64 = rounds.iter().map(|it| it.ms).sum();
        let pace = format::ratio(sum(rounds, |it| it.stats.pieces).into(), ms as f64 / 1000.0);
        let (lines, attack) = (sum(rounds, |it| it.stats.lines), sum(rounds, |it| it.stats.attack));
        [name, format::clock(ms).into(), lines.into(), attack.into(), pace.into()]
    };
    let heads = ["kit-time", "tetris-lines", "tetris-attack", "tetris-pps"];
    let [time, lines, attack, pace] = heads.map(|key| ui.capitals(key));
    ui.table_row(caption(), [String::new().into(), time, lines, attack, pace]);
    for (index, round) in rounds.iter().enumerate() {
        let score = format!("{} – {}", round.won[0], round.won[1]);
        let name = phrase!("tetris-round-score", round = index + 1, score = score);
        ui.table_row(body(15.0), row(name, &[*round]));
    }
    ui.table_row(bold(15.0), row("tetris-total".into(), rounds));
    ui.rule();
    let best_combo = rounds.iter().map(|it| it.stats.best_combo).max().unwrap_or(0);
    let totals = vec![
        ("tetris-quads", sum(rounds, |it| it.stats.clears[3]).into()),
        ("tetris-spins", sum(rounds, |it| it.stats.t_spins).into()),
        ("tetris-best-combo", best_combo.into()),
        ("tetris-finesse-faults", sum(rounds, |it| it.stats.finesse_faults).into()),
    ];
    ui.figures(bold(22.0), totals);
}

fn standing(summary: &Summary, best: Option<&Summary>) -> (Tone, Phrase) {
    match (&summary.versus, best) {
        (Some((_, rival)), _) => {
            let winner = if summary.success { Player::One } else { Player::Two };
            (Tone::Accent, phrase!("kit-winner", name = name(rival, winner)))
        }
        (None, Some(best)) if summary.rank().is_none_or(|rank| best.rank() < Some(rank)) => {
            (Tone::Muted, phrase!("kit-best", best = best.result()))
        }
        (None, _) if summary.rank().is_some() => (Tone::Accent, "kit-new-best".into()),
        (None, _) => (Tone::Muted, summary.contest.name()),
    }
}

/// The score, or the lines, over the time of the game.
fn chart(ui: &mut Ui, game: &rules::Game, lines: bool) {
    const SAMPLES: u64 = 60;
    let value = |split: &Split| if lines { split.lines as f32 } else { split.score as f32 };
    let sample = |step| {
        let reached =
            game.history().partition_point(|it| it.play_ms <= game.play_ms() * step / SAMPLES);
        game.history()[..reached].last().map_or(0.0, value)
    };
    let values: Vec<f32> = (0..=SAMPLES).map(sample).collect();
    let heading = if lines { "tetris-lines-over-time" } else { "tetris-score-over-time" };
    ui.text(caption(), ui.capitals(heading));
    let rect = ui.row(116.0);
    Chart::fitted(&values, 1.0, |value| format::grouped(value as u64)).show(ui, rect);
}
