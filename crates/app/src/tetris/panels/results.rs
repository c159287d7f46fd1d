//! The screen after a game.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Drill, Ending, Player, Split, Tally};

use super::drills::explain;
use super::solo::rates;
use super::versus::name;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::dialogs::REVIEW;
use crate::tetris::drills;
use crate::tetris::game::{Round, Tetris};
use crate::tetris::records::Summary;
use crate::tetris::settings::Settings;
use crate::tetris::start::Rival;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<&Session<Tetris>, (With<MainGame>, Without<Remote>)>,
    (records, settings): (Res<Records<Tetris>>, Res<Settings>),
) {
    let session = *main;
    let Some((summary, ending)) = session.summary().zip(session.ending()) else { return };
    if let Some(drill) = session.drill() {
        let heading = if summary.success { "tetris-passed" } else { "tetris-not-passed" };
        return screen.dialog(Dialog(heading), 460.0, |ui| {
            after_a_drill(ui, &mut commands, drill, session.own())
        });
    }
    let heading = match ending {
        _ if summary.versus.is_some() => "tetris-match-over",
        Ending::GoalReached | Ending::Finished => "tetris-finished",
        Ending::TimeUp => "tetris-time-up",
        _ => "tetris-game-over",
    };
    let reviews = screen.dialog(Dialog(heading), 560.0, |ui| {
        summarise(ui, session, &records, settings.expert_figures);
        results_footer(ui, &mut commands, "kit-replay");
        session.is_solo_game()
            && ui.allowed().hints
            && Button::new(REVIEW.0).icon(Icon::Hint).show(ui)
    });
    screen.dialogs.open_if(reviews.then_some(REVIEW));
}

fn after_a_drill(ui: &mut Ui, commands: &mut Commands, drill: &Drill, game: &rules::Game) {
    let (is_passed, Allowed { hints, other_games, restart, .. }) =
        (game.ending() == Some(Ending::GoalReached), ui.allowed());
    ui.paragraph(title(24.0).gold(), drills::title(drill.name()));
    let figures = vec![
        ("kit-time", format::clock(game.play_ms()).into()),
        ("tetris-retries", game.stats().retries.into()),
    ];
    if is_passed {
        ui.figures(bold(22.0), figures)
    } else {
        explain(ui, drill)
    }
    let next = drills::after(drill).filter(|_| is_passed && other_games);
    if let Some(next) = next {
        ui.rule();
        ui.paragraph(bold(16.0).gold(), drills::title(next.name()));
        explain(ui, next);
        if Button::new("tetris-next-drill").icon(Icon::Arrow).primary().first_focus().show(ui) {
            commands.queue(drills::play(next.clone()));
        }
    }
    if Button::new("kit-again")
        .icon(Icon::Restart)
        .primary_if(next.is_none())
        .first_focus()
        .enabled(restart)
        .show(ui)
    {
        commands.open_game::<Tetris>(Opening::Restart);
    }
    let others = [
        (Button::new("tetris-show-me").icon(Icon::Eye).enabled(hints && other_games), true),
        (Button::new("kit-new-game").icon(Icon::Plus).enabled(other_games), false),
    ];
    match Button::bar(ui, others) {
        Some(true) => commands.queue(drills::show(drill.clone())),
        Some(false) => commands.trigger(crate::kit::play::MenuCommand::NewGame),
        None => {}
    }
}

pub(in crate::tetris) fn summarise(
    ui: &mut Ui,
    session: &Tetris,
    records: &Records<Tetris>,
    is_expert: bool,
) {
    let Some(summary) = session.summary() else { return };
    let game = session.own();
    let (tone, standing) = standing(&summary, records.statistics.best(summary.contest));
    ui.across(52.0, |ui| {
        ui.text(bold(40.0).gold(), summary.result());
        ui.across_from_right(52.0, |ui| ui.paragraph(bold(16.0).tone(tone), standing));
    });
    if let Some((_, rival)) = &summary.versus {
        compare(ui, &session.rounds, rival);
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
    if is_expert {
        ui.figures(bold(22.0), rates(game));
    }
    ui.rule();
    chart(ui, game, summary.contest.measure() != Some(crate::tetris::contest::Measure::Score));
}

fn sum(rounds: &[Round], player: Player) -> Tally {
    rounds.iter().map(|round| round.tallies[player as usize]).sum()
}

/// Both players over the whole match, with the higher figure of each pair in gold.
fn compare(ui: &mut Ui, rounds: &[Round], rival: &Rival) {
    type Figure = fn(&Tally) -> f64;
    // Each with its number of decimals.
    let figures: [(&'static str, Figure, usize); 7] = [
        ("tetris-apm", Tally::attack_per_minute, 1),
        ("tetris-pieces-per-second", Tally::pieces_per_second, 2),
        ("tetris-sent", |it| it.sent.into(), 0),
        ("tetris-lines", |it| it.stats.lines.into(), 0),
        ("tetris-quads", |it| it.stats.clears[3].into(), 0),
        ("tetris-spins", |it| it.stats.t_spins.into(), 0),
        ("tetris-best-combo", |it| it.stats.best_combo.into(), 0),
    ];
    let (tallies, height) =
        (Player::BOTH.map(|player| sum(rounds, player)), 22.0 + ui.theme().text_growth);
    let (sides, heads) = ([Align::LEFT, Align::RIGHT], ui.row(height));
    ui.spacing_mut().item_spacing.y = 3.0;
    for player in Player::BOTH {
        ui.write(
            heads.column(player as usize, 2, 8.0),
            sides[player as usize],
            bold(16.0),
            name(rival, player),
        );
    }
    for (label, figure, decimals) in figures {
        let (row, values) = (ui.row(height), tallies.each_ref().map(figure));
        ui.write(row.shrink2(egui::vec2(64.0, 0.0)), Align::Center, body(14.0).muted(), label);
        for side in 0..2 {
            let style =
                if values[side] > values[1 - side] { bold(16.0).gold() } else { body(16.0) };
            ui.write(row, sides[side], style, format!("{:.decimals$}", values[side]));
        }
    }
    ui.rule();
}

/// The length of each round, and the rows that each side sent in it.
fn rounds(ui: &mut Ui, rounds: &[Round]) {
    let row = |name: Phrase, rounds: &[Round]| {
        let [own, other] = Player::BOTH.map(|player| sum(rounds, player));
        [name, format::clock(own.play_ms).into(), format!("{} – {}", own.sent, other.sent).into()]
    };
    ui.table_row(
        caption(),
        [String::new().into(), ui.capitals("kit-time"), ui.capitals("tetris-sent")],
    );
    for (index, round) in rounds.iter().enumerate() {
        let score = format!("{} – {}", round.won[0], round.won[1]);
        let name = phrase!("tetris-round-score", round = index + 1, score = score);
        ui.table_row(body(15.0), row(name, &[*round]));
    }
    ui.table_row(bold(15.0), row("tetris-total".into(), rounds));
    ui.add_space(4.0);
}

fn standing(summary: &Summary, best: Option<&Summary>) -> (Tone, Phrase) {
    match (&summary.versus, best) {
        (Some((_, rival)), _) => {
            let winner = if summary.success { Player::One } else { Player::Two };
            (
                if summary.success || *rival == Rival::Person { Tone::Accent } else { Tone::Muted },
                phrase!("kit-winner", name = name(rival, winner)),
            )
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
