//! The lines over and under the board.

use teahouse_rules::puzzle::{Board, Direction};

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::puzzle::advice::Advice;
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::PlayerInput;
use crate::puzzle::layout::STATUS_HEIGHT;
use crate::puzzle::plan::{Plan, Source};
use crate::puzzle::records::size_name;
use crate::puzzle::start::{Mode, Origin};

/// The size, and the difficulty or the mode.
pub(super) fn heading(game: &Session<Puzzle>) -> Phrase {
    let start = game.start();
    let kind: Phrase = match start.mode {
        Mode::Casual if start.origin == Origin::Daily && start.retry => {
            "puzzle-daily-second-try".into()
        }
        Mode::Casual => start.origin.name().into(),
        Mode::Relay => {
            phrase!("puzzle-relay-leg", number = game.legs.len() + 1, all = start.later.len() + 1)
        }
        mode => mode.words().0.into(),
    };
    phrase!("kit-pair", first = size_name(game.board.size()), second = kind)
}

pub(super) fn next_slide(plan: &Plan) -> Option<Phrase> {
    let key = match plan.next()? {
        Direction::Up => "puzzle-hint-up",
        Direction::Down => "puzzle-hint-down",
        Direction::Left => "puzzle-hint-left",
        Direction::Right => "puzzle-hint-right",
    };
    Some(phrase!(key, tile = plan.board().tiles()[plan.board().mover(plan.next()?)?]))
}

pub(super) fn remark(
    advice: &Advice,
    input: &PlayerInput,
    loading: bool,
) -> Option<(Icon, Tone, Phrase)> {
    let hint = advice.plan().and_then(|plan| match plan.source {
        Source::Method(aim) => {
            let (key, [first, second]) = aim.words();
            Some(phrase!(key, first = first, second = second))
        }
        _ => next_slide(plan).filter(|_| !advice.playhead.playing),
    });
    let hint = hint.map(|words| (Icon::Hint, Tone::Accent, words));
    let typed =
        input.typed.map(|tile| (Icon::Keyboard, Tone::Gold, phrase!("puzzle-typed", tile = tile)));
    let refused = input.remark.clone().map(|remark| (Icon::Warning, Tone::Red, remark));
    let loading = loading.then(|| (Icon::Picture, Tone::Accent, "puzzle-loading-picture".into()));
    typed.or(refused).or(loading).or(hint)
}

pub(super) fn status_line(ui: &mut Ui, board: &Board, remark: Option<(Icon, Tone, Phrase)>) {
    let home = board.tiles().iter().zip(1..).filter(|(tile, place)| *tile == place).count();
    let count = phrase!("puzzle-home", count = home, all = board.size().cells() - 1);
    ui.across_from_right(STATUS_HEIGHT, |ui| {
        ui.add_space(6.0);
        let wanted =
            remark.as_ref().map_or(0.0, |it| ui.measure(body(16.0), it.2.clone()).x + 64.0);
        // A long remark matters more than the count.
        if wanted + ui.measure(body(14.0), count.clone()).x <= ui.available_width() {
            ui.text(body(14.0).muted(), count);
            let swatch = ui.square(14.0);
            ui.painter().rect_filled(swatch, 4, ui.theme().board.home);
        }
        if let Some((icon, tone, phrase)) = remark {
            ui.rest(|ui| {
                ui.add_space(4.0);
                ui.symbol(20.0, icon, tone);
                let style = body(if wanted > ui.available_width() + 40.0 { 13.0 } else { 16.0 });
                // In large text a hint's reason may not fit, and is read in the hint's panel.
                let height = ui.wrapped(style, phrase.clone(), ui.available_width()).size().y;
                if tone != Tone::Accent || ui.theme().text_growth == 0.0 || height <= STATUS_HEIGHT
                {
                    ui.paragraph(style, phrase);
                }
            });
        }
    });
}
