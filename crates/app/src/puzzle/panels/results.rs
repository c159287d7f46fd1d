//! The win screen.

use bevy::prelude::*;

use crate::kit::play::{Remote, Table};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::puzzle::advice::Advice;
use crate::puzzle::game::Puzzle;
use crate::puzzle::play::Intent;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    table: Single<(&Session<Puzzle>, &Advice, &Table), Without<Remote>>,
    records: Res<Records<Puzzle>>,
) {
    let (session, advice, table) = *table;
    let Some((summary, _)) = session.result() else { return };
    let bests = records.digest.0.get(&summary.size);
    let mut step_through = false;
    let next = screen.dialog(Dialog("puzzle-solved"), 500.0, |ui| {
        let (time, pace) =
            (format::stopwatch(summary.ms), format!("{:.2}", summary.tiles_per_second()));
        // The moves of a solution that played by itself took no time.
        if advice.plan().is_none() {
            let figures = vec![("kit-time", time.into()), ("puzzle-pace", pace.into())];
            ui.figures(bold(36.0).tint(theme::GOLD), figures);
        }
        let (label, par) = match &advice.par {
            Some(par) if par.proven => ("puzzle-par-shortest", par.moves.len().into()),
            // The player's own solution is one of those found.
            Some(par) => ("puzzle-par-best", par.moves.len().min(summary.moves).into()),
            None => ("puzzle-par-shortest", "…".to_owned().into()),
        };
        ui.figures(bold(28.0), vec![("puzzle-your-moves", summary.moves.into()), (label, par)]);
        let (colour, standing) = match bests {
            _ if summary.assisted => (theme::MUTED, "kit-assisted-note".into()),
            _ if !summary.counts() => (theme::MUTED, "puzzle-no-record".into()),
            Some(bests) if bests.time < summary.ms => {
                (theme::MUTED, phrase!("kit-best", best = format::stopwatch(bests.time)))
            }
            _ => (theme::JADE, "kit-new-best".into()),
        };
        ui.paragraph(body(15.0).tint(colour), standing);
        step_through = advice.plan().is_some()
            && Key::new("puzzle-step-through").icon(Icon::StepBack).first_focus().row(ui);
        let next = results_footer(ui, &mut commands, table, "kit-replay");
        let [retry, copy] = ui.row(36.0).columns(8.0);
        let retry = (Key::new("puzzle-retry").quiet(), retry, Intent::Retry);
        if let Some(intent) =
            Key::any(ui, [retry, (Key::new("puzzle-copy-moves").quiet(), copy, Intent::CopyMoves)])
        {
            commands.write_message(intent);
        }
        next
    });
    if step_through {
        screen.dialogs.close();
    }
    screen.dialogs.open_if(next);
}
