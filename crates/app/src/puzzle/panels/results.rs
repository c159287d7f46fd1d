//! The win screen.

use bevy::prelude::*;

use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::advice::Advice;
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::Intent;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(&Session<Puzzle>, &Advice), (With<MainGame>, Without<Remote>)>,
    records: Res<Records<Puzzle>>,
) {
    let (session, advice) = *main;
    let Some(summary) = session.summary() else { return };
    let bests = records.statistics.0.get(&summary.size);
    let mut step_through = false;
    screen.dialog(Dialog("puzzle-solved"), 500.0, |ui| {
        let (time, pace) =
            (format::stopwatch(summary.ms), format!("{:.2}", summary.tiles_per_second()));
        // The moves of a solution that played by itself took no time.
        if advice.plan().is_none() {
            let figures = vec![("kit-time", time.into()), ("puzzle-pace", pace.into())];
            ui.figures(bold(36.0).gold(), figures);
        }
        let (label, best_solution) = match &advice.best_solution {
            Some(best_solution) if best_solution.proven => {
                ("puzzle-par-shortest", best_solution.moves.len().into())
            }
            // The player's own solution is one of those found.
            Some(best_solution) => {
                ("puzzle-par-best", best_solution.moves.len().min(summary.moves).into())
            }
            None => ("puzzle-par-shortest", "…".to_owned().into()),
        };
        ui.figures(
            bold(28.0),
            vec![("puzzle-your-moves", summary.moves.into()), (label, best_solution)],
        );
        let (tone, standing) = match bests {
            _ if summary.assisted => (Tone::Muted, "kit-assisted-note".into()),
            _ if !summary.counts() => (Tone::Muted, "puzzle-no-record".into()),
            Some(bests) if bests.time < summary.ms => {
                (Tone::Muted, phrase!("kit-best", best = format::stopwatch(bests.time)))
            }
            _ => (Tone::Accent, "kit-new-best".into()),
        };
        ui.paragraph(body(15.0).tone(tone), standing);
        step_through = advice.plan().is_some()
            && Button::new("puzzle-step-through").icon(Icon::StepBack).first_focus().show(ui);
        results_footer(ui, &mut commands, "kit-replay");
        let retry =
            (Button::new("puzzle-retry").quiet().enabled(ui.allowed().restart), Intent::Retry);
        let copy = (Button::new("puzzle-copy-moves").quiet(), Intent::CopyMoves);
        if let Some(intent) = Button::bar(ui, [retry, copy]) {
            commands.trigger(intent);
        }
    });
    if step_through {
        screen.dialogs.close();
    }
}
