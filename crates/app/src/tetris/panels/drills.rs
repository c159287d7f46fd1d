//! Choosing a drill or pasting a quiz, and what stands beside the field during one.

use std::collections::BTreeSet;

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Drill, Fumen, Remaining};

use super::asked::Asked;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::dialogs::QUIZ;
use crate::tetris::drills::{self, GROUPS};

pub(super) fn choose(ui: &mut Ui, chosen: &mut String, passed: &BTreeSet<String>) {
    let drill = drills::named(chosen);
    let name = drill.name().unwrap_or_default();
    let group = GROUPS.iter().map(|it| it.0).find(|it| name.starts_with(it)).unwrap_or_default();
    let names = |group| {
        Drill::catalogue()
            .iter()
            .filter_map(Drill::name)
            .filter(move |it: &&str| it.starts_with::<&str>(group))
    };
    let mut pressed = Choices::new(GROUPS)
        .press(ui, &group)
        .and_then(|group| names(group).find(|it| !passed.contains(*it)).or(names(group).next()));
    ui.spacing_mut().item_spacing.y = 4.0;
    for it in names(group) {
        let button = Button::new(drills::title(Some(it))).primary_if(it == name);
        if (if passed.contains(it) { button.icon(Icon::Check) } else { button }).show(ui) {
            pressed = Some(it);
        }
        if it == name {
            explain(ui, drill);
        }
    }
    if let Some(name) = pressed {
        *chosen = name.to_owned();
    }
}

pub(super) fn explain(ui: &mut Ui, drill: &Drill) {
    ui.paragraph(bold(14.0), drills::goal(drill));
    drills::tip(drill).into_iter().for_each(|tip| ui.paragraph(body(13.0).muted(), tip));
}

pub(super) fn beside_the_field(ui: &mut Ui, drill: &Drill, game: &rules::Game) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.paragraph(title(20.0).gold(), drills::title(drill.name()));
    explain(ui, drill);
    ui.paragraph(body(14.0).tone(Tone::Accent), pieces_left(game));
}

pub(super) fn pieces_left(game: &rules::Game) -> Phrase {
    let left = if let Some(Remaining::Pieces(left)) = game.remaining() { left } else { 0 };
    phrase!("tetris-pieces-left", count = left)
}

pub(super) fn buttons(ui: &mut Ui, drill: &Drill, is_replay: bool) -> Option<Asked> {
    let Allowed { hints, other_games, .. } = ui.allowed();
    let show = Button::new("tetris-show-me").icon(Icon::Eye).enabled(hints && other_games);
    let is_shown = !is_replay && show.show(ui);
    let play = if is_replay {
        Button::new("tetris-try-it").primary()
    } else {
        Button::new("kit-restart").icon(Icon::Restart)
    };
    let is_played = play.enabled(other_games).show(ui);
    is_played
        .then(|| Asked::PlayDrill(drill.clone()))
        .or(is_shown.then(|| Asked::ShowDrill(drill.clone())))
}

/// The quiz is read only when its text changes, because that plays its whole answer.
#[derive(Default)]
pub(super) struct Quiz {
    text: String,
    read: Option<Result<Drill, Phrase>>,
}

pub(super) fn draw_quiz(mut commands: Commands, mut screen: Screen, mut quiz: Local<Quiz>) {
    let starts = screen.dialog(QUIZ, 520.0, |ui| {
        ui.paragraph(body(14.0).muted(), "tetris-quiz-note");
        let (idle, before) = (ui.memory(|it| it.focused().is_none()), quiz.text.clone());
        let field = Field::new(&mut quiz.text, [QUIZ.0, "tetris-quiz-hint"], Fumen::MAX_BYTES + 1);
        let entered = field.focus_if(idle).show(ui);
        if quiz.text != before {
            quiz.read = (!quiz.text.trim().is_empty()).then(|| drills::from_quiz(&quiz.text));
        }
        match &quiz.read {
            Some(Ok(drill)) => ui.paragraph(
                bold(14.0).tone(Tone::Accent),
                phrase!("tetris-quiz-goal", goal = drills::goal(drill)),
            ),
            Some(Err(problem)) => ui.paragraph(body(14.0).tone(Tone::Red), problem.clone()),
            None => {}
        }
        let is_ready = matches!(quiz.read, Some(Ok(_)));
        Button::new("kit-start").icon(Icon::Play).primary().enabled(is_ready).show(ui)
            || entered && is_ready
    });
    if starts && let Some(Ok(drill)) = std::mem::take(&mut *quiz).read {
        commands.queue(drills::play(drill));
    }
}
