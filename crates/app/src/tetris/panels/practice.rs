//! Practice's panels, and its dialog for a queue or a fumen.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_rules::tetris::{self as rules, Action, Cell, Fumen, Piece, Queue, QueueError};

use super::asked::Asked;
use super::pieces::Blocks;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::coach::{Coach, Lesson};
use crate::tetris::dialogs::POSITION;
use crate::tetris::practice::{PracticeCommand, PracticeEditor, explain};

pub(super) fn tools(
    ui: &mut Ui,
    game: &rules::Game,
    blocks: Blocks,
    editor: &mut PracticeEditor,
    coach: &mut Mut<Coach>,
) -> Option<Asked> {
    ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
    let mut asked = palette(ui, blocks, &mut editor.brush).then_some(Asked::Field);
    let (edit, mut gravity) =
        (|action| Asked::Command(PracticeCommand::Edit(action)), game.has_gravity());
    Setting::new("tetris-gravity").switch(ui, &mut gravity);
    if gravity != game.has_gravity() {
        asked = Some(edit(Action::SetGravity(gravity)));
    }
    let buttons = [
        (
            Button::square(Icon::Undo, "kit-undo").enabled(game.can_undo() && ui.allowed().undo),
            edit(Action::Undo),
        ),
        (Button::square(Icon::Copy, "tetris-copy-fumen"), Asked::Command(PracticeCommand::Copy)),
        (Button::square(Icon::Paste, "tetris-paste-fumen"), Asked::Command(PracticeCommand::Paste)),
    ];
    asked = Button::bar(ui, buttons).or(asked);
    asked = Button::bar(ui, [(Button::new(POSITION.0), Asked::Dialog(POSITION))]).or(asked);
    let has_hints = ui.allowed().hints;
    let lesson = |icon, label, lesson| {
        (
            Button::square(icon, label).enabled(has_hints).primary_if(coach.lesson == Some(lesson)),
            lesson,
        )
    };
    let lessons = [
        lesson(Icon::Hint, "tetris-suggest", Lesson::Placement),
        lesson(Icon::Star, "tetris-find-perfect", Lesson::PerfectClear),
    ];
    let Some(lesson) = Button::bar(ui, lessons) else { return asked };
    coach.toggle(lesson);
    Some(Asked::Field)
}

/// Says whether a colour was picked.
fn palette(ui: &mut Ui, blocks: Blocks, brush: &mut Cell) -> bool {
    let cells = Piece::ALL.map(Cell::Piece).into_iter().chain([Cell::Grey, Cell::Empty]);
    let (all, mut picked) = (ui.row(2.0 * ui.target()), false);
    for (index, cell) in cells.enumerate() {
        let place = all.line(index / 5, 2, 0.0).column(index % 5, 5, 0.0);
        let name = match cell {
            Cell::Piece(piece) => Phrase::from(piece.to_string()),
            Cell::Empty => "tetris-eraser".into(),
            _ => "tetris-grey".into(),
        };
        let (response, side) = (
            pressable(ui, place, Role::Choice(*brush == cell), name),
            place.size().min_elem() - 2.0,
        );
        let rect = place.at_most(side, side);
        blocks.cell(ui, rect.shrink(2.0), cell);
        if cell == Cell::Empty {
            ui.icon(rect, 20.0, Icon::Eraser, ui.colours().text);
        }
        if response.clicked() {
            (*brush, picked) = (cell, true);
        }
        if *brush == cell {
            ui.outline(rect.expand(1.0), 6, 2.0, ui.colours().text);
        }
        focus_ring(ui, &response, 4);
    }
    picked
}

/// The fumen's pages and comment, what the coach has found, or else how to begin.
pub(super) fn notes(ui: &mut Ui, editor: &PracticeEditor, coach: &Coach) -> Option<Asked> {
    let mut page = None;
    if let Some((fumen, index)) = &editor.fumen {
        let (row, pages) = (ui.row(ui.target()), fumen.pages().len());
        let back = Button::square(Icon::Back, "tetris-previous-page").enabled(*index > 0);
        let on = Button::square(Icon::Forward, "tetris-next-page").enabled(index + 1 < pages);
        page = back.at(ui, row.column(0, 4, 0.0)).then(|| index - 1);
        page = on.at(ui, row.column(3, 4, 0.0)).then_some(index + 1).or(page);
        ui.write(
            row.shrink2(vec2(row.width() / 4.0, 0.0)),
            Align::Center,
            bold(15.0),
            format!("{} / {pages}", index + 1),
        );
    }
    // The same height whatever is said, so that the pieces above stay where they are.
    let rect = ui.row(if editor.fumen.is_some() { 96.0 } else { 136.0 });
    ui.scrolling(rect, "notes", false, |ui| {
        if let Some(remark) = coach.remark() {
            ui.paragraph(body(14.0).tone(Tone::Accent), remark);
        }
        match &editor.fumen {
            Some((fumen, index)) => ui.paragraph(body(14.0), fumen.pages()[*index].comment.clone()),
            None if coach.lesson.is_none() => {
                ui.paragraph(body(13.0).muted(), "tetris-practice-tip")
            }
            None => {}
        }
    });
    page.map(|page| Asked::Command(PracticeCommand::TurnTo(page)))
}

/// One field takes a queue or a fumen, since the one cannot be mistaken for the other.
pub(super) fn draw_position(mut commands: Commands, mut screen: Screen, mut text: Local<String>) {
    let done = screen.dialog(POSITION, 520.0, |ui| {
        ui.paragraph(body(14.0).muted(), "tetris-position-note");
        let idle = ui.memory(|it| it.focused().is_none());
        let field =
            Field::new(&mut text, [POSITION.0, "tetris-position-hint"], Fumen::MAX_BYTES + 1);
        let entered = field.focus_if(idle).show(ui);
        let read = read_position(&text);
        if let Err(problem) = &read {
            ui.paragraph(body(14.0).tone(Tone::Red), problem.clone());
        }
        let ready = matches!(read, Ok(Some(_)));
        let load = Button::new("tetris-load").primary().enabled(ready);
        let loads = Button::bar(
            ui,
            [(load, true), (Button::new("tetris-clear-field").icon(Icon::Eraser), false)],
        );
        let pressed = entered || loads == Some(true);
        if loads == Some(false) {
            commands.trigger(PracticeCommand::Edit(Action::Load(default())));
            return true;
        }
        match read.ok().flatten().filter(|_| pressed) {
            Some(Position::Queue(queue)) => {
                commands.trigger(PracticeCommand::Edit(Action::SetQueue(queue)));
            }
            Some(Position::Fumen(fumen)) => {
                commands.trigger(PracticeCommand::Load(fumen));
            }
            None => return false,
        }
        true
    });
    if done {
        text.clear();
        screen.dialogs.close();
    }
}

enum Position {
    Queue(Queue),
    Fumen(Fumen),
}

fn read_position(text: &str) -> Result<Option<Position>, Phrase> {
    match (text.parse::<Queue>(), text.parse::<Fumen>()) {
        (Ok(queue), _) => Ok((!queue.pieces().is_empty()).then_some(Position::Queue(queue))),
        (_, Ok(fumen)) => Ok(Some(Position::Fumen(fumen))),
        (Err(QueueError::NotAPiece(found)), Err(rules::FumenError::NotFound)) => {
            Err(phrase!("tetris-not-a-piece", found = found.to_string()))
        }
        (_, Err(rules::FumenError::NotFound)) => {
            Err(phrase!("tetris-queue-long", most = Queue::MAX_LEN))
        }
        (_, Err(error)) => Err(explain(error)),
    }
}
