//! Practice's panels, and its dialog for a queue or a fumen.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_rules::tetris::{
    self as rules, Action, Cell, Fumen, Piece, Player, Queue, QueueError,
};

use super::callout::banner;
use super::pieces::Blocks;
use super::solo::{Panels, inside};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::coach::{Coach, Lesson};
use crate::tetris::dialogs::POSITION;
use crate::tetris::game::Tetris;
use crate::tetris::layout;
use crate::tetris::practice::{PracticeCommand, PracticeEditor, explain};
use crate::tetris::view::Art;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(&Session<Tetris>, &mut Coach), (With<MainGame>, With<Live>)>,
    (mut editor, art): (ResMut<PracticeEditor>, Res<Art>),
) {
    let (session, mut coach) = main.into_inner();
    if !session.is_practice() {
        return;
    }
    let (game, panels) = (session.own(), Panels::new(&screen.stage, session));
    let (blocks, mut ui) = (Blocks::new(&mut screen, &art, false), screen.ui("practice"));
    if game.ending().is_some() {
        let frame = layout::frame(&screen.stage, session, Player::One);
        banner(&ui, [frame, panels.news], game, title(24.0), "tetris-undo-to-go-on".into());
    }

    let mut rows = inside(&mut ui, panels.goal);
    rows.spacing_mut().item_spacing.y = 6.0;
    palette(&mut rows, blocks, &mut editor.brush);
    let mut gravity = game.has_gravity();
    Setting::new("tetris-gravity").switch(&mut rows, &mut gravity);
    if gravity != game.has_gravity() {
        commands.trigger(PracticeCommand::Edit(Action::SetGravity(gravity)));
    }
    let ([undo, copy, paste], position) = (rows.row(34.0).columns(4.0), rows.row(34.0));
    let keys = [
        (
            Button::square(Icon::Undo, "kit-undo").enabled(game.can_undo()),
            undo,
            PracticeCommand::Edit(Action::Undo),
        ),
        (Button::square(Icon::Copy, "tetris-copy-fumen"), copy, PracticeCommand::Copy),
        (Button::square(Icon::Paste, "tetris-paste-fumen"), paste, PracticeCommand::Paste),
    ];
    let mut command = Button::any(&mut rows, keys);
    if Button::new(POSITION.0).show(&mut rows, position) {
        screen.dialogs.open(POSITION);
    }
    let [suggest, perfect] = rows.row(34.0).columns(4.0);
    let lesson = |icon, label, rect, lesson| {
        (Button::square(icon, label).primary_if(coach.lesson == Some(lesson)), rect, lesson)
    };
    let lessons = [
        lesson(Icon::Hint, "tetris-suggest", suggest, Lesson::Placement),
        lesson(Icon::Star, "tetris-find-perfect", perfect, Lesson::PerfectClear),
    ];
    if let Some(lesson) = Button::any(&mut rows, lessons) {
        coach.toggle(lesson);
    }

    command = command.or(notes(&mut inside(&mut ui, panels.pace), &editor, &coach));
    if let Some(command) = command {
        commands.trigger(command);
    }
}

fn palette(ui: &mut Ui, blocks: Blocks, brush: &mut Cell) {
    let cells: Vec<_> =
        Piece::ALL.map(Cell::Piece).into_iter().chain([Cell::Grey, Cell::Empty]).collect();
    for line in cells.chunks(5) {
        let row = ui.row(30.0);
        for (index, &cell) in line.iter().enumerate() {
            let rect = row.column(index, 5, 0.0).at_most(28.0, 28.0);
            let response = pressable(ui, rect, true);
            blocks.cell(ui, rect.shrink(2.0), cell);
            if cell == Cell::Empty {
                ui.icon(rect, 20.0, Icon::Eraser, theme::TEXT);
            }
            if response.clicked() {
                *brush = cell;
            }
            if *brush == cell {
                ui.outline(rect.expand(1.0), 6, 2.0, theme::TEXT);
            }
            ui.focus_ring(&response, 4, theme::JADE);
        }
    }
}

/// The fumen's pages and comment, what the coach has found, or else how to begin.
fn notes(ui: &mut Ui, editor: &PracticeEditor, coach: &Coach) -> Option<PracticeCommand> {
    let mut command = None;
    if let Some((fumen, index)) = &editor.fumen {
        let (mut row, pages) = (ui.row(32.0), fumen.pages().len());
        let keys = [
            (
                Button::square(Icon::Back, "tetris-previous-page").enabled(*index > 0),
                row.cut_left(32.0, 0.0),
                index.saturating_sub(1),
            ),
            (
                Button::square(Icon::Forward, "tetris-next-page").enabled(index + 1 < pages),
                row.cut_right(32.0, 0.0),
                index + 1,
            ),
        ];
        command = Button::any(ui, keys).map(PracticeCommand::TurnTo);
        ui.write(row, Align::Center, bold(15.0), format!("{} / {pages}", index + 1));
    }
    let rest = ui.available_rect_before_wrap();
    ui.scrolling(rest, "notes", false, |ui| {
        if let Some(remark) = coach.remark() {
            ui.paragraph(body(14.0).tint(theme::JADE), remark);
        }
        match &editor.fumen {
            Some((fumen, index)) => ui.paragraph(body(14.0), fumen.pages()[*index].comment.clone()),
            None if coach.lesson.is_none() => {
                ui.paragraph(body(13.0).muted(), "tetris-practice-tip")
            }
            None => {}
        }
    });
    command
}

/// One field takes a queue or a fumen, since the one cannot be mistaken for the other.
pub(super) fn draw_position(mut commands: Commands, mut screen: Screen, mut text: Local<String>) {
    let done = screen.dialog(POSITION, 520.0, |ui| {
        ui.paragraph(body(14.0).muted(), "tetris-position-note");
        let (rect, idle) =
            (ui.row(44.0).shrink2(vec2(0.0, 2.0)), ui.memory(|it| it.focused().is_none()));
        let entered = Field::new(&mut text, "tetris-position-hint", Fumen::MAX_BYTES + 1)
            .focus_if(idle)
            .show(ui, rect);
        let read = read_position(&text);
        if let Err(problem) = &read {
            ui.paragraph(body(14.0).tint(theme::CORAL), problem.clone());
        }
        let ready = matches!(read, Ok(Some(_)));
        let [load, clear] = ui.row(44.0).columns(8.0);
        let pressed = Button::new("tetris-load").primary().enabled(ready).show(ui, load) || entered;
        if Button::new("tetris-clear-field").icon(Icon::Eraser).show(ui, clear) {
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
