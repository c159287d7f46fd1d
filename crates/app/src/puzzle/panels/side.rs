//! The column beside the board, and the line under it.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use teahouse_rules::puzzle::{Board, Direction, Size};

use super::records;
use crate::kit::play::PlaybackCommand;
use crate::kit::play::Remote;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::advice::{Advice, Solving, Wanted};
use crate::puzzle::dialogs::{EDITOR, PICTURES, SETUP};
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::Intent;
use crate::puzzle::intent::PlayerInput;
use crate::puzzle::layout::{Grid, Layout};
use crate::puzzle::picture::{PictureLoader, PictureRequest};
use crate::puzzle::records::size_name;
use crate::puzzle::settings::Settings;

enum Clicked {
    Intent(Intent),
    Dialog(Dialog),
    Size(Size),
    Picture(bool),
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<
        (&Session<Puzzle>, &Advice, &PlayerInput, Has<Live>),
        (With<MainGame>, Without<Remote>),
    >,
    (records, solving, loader): (Res<Records<Puzzle>>, Res<Solving>, Res<PictureLoader>),
    (mut settings, wake): (ResMut<Settings>, Res<Wake>),
) {
    let (session, advice, input, live) = *main;
    let (size, compact) = (session.board.size(), screen.stage.is_compact());
    let Layout { status, mut column, .. } = Layout::new(&screen.stage, Grid::new(size));
    let mut ui = screen.ui("puzzle");
    status_line(&ui, status, advice.board(session), remark(advice, input, loader.is_busy()));

    let padding = if compact { 16.0 } else { 24.0 };
    let panel = column.cut_top(if compact { 280.0 } else { 356.0 }, theme::GUTTER);
    ui.panel(panel);
    let mut rows = ui.inside(panel.shrink2(egui::vec2(padding, padding.min(20.0))));
    let moves = match advice.plan() {
        Some(plan) if session.board.is_solved() => {
            session.moves.saturating_sub(plan.len()) + plan.shown()
        }
        plan => session.moves + plan.map_or(0, |plan| plan.shown()),
    };
    score(&mut rows, session, moves, &wake);
    let mut clicked =
        options(&mut rows, session, compact).or(buttons(&mut rows, session, advice, live));

    if advice.wanted.is_some() || advice.plan().is_some() || solving.tables.is_some() {
        let panel = column.cut_top(104.0, theme::GUTTER);
        ui.panel(panel);
        let request = solution(&mut ui, panel.shrink2(egui::vec2(padding, 14.0)), advice, &solving);
        clicked = clicked.or(request.map(|request| Clicked::Intent(Intent::Playback(request))));
    }
    if let Some(image) = &loader.image {
        reference(&mut screen, &ui, column, image, Grid::new(size));
    } else if !compact {
        ui.panel(column);
        records::recent_times(
            &mut ui,
            column.shrink2(egui::vec2(padding, 14.0)),
            records.statistics.0.get(&size),
        );
    }

    match clicked {
        Some(Clicked::Intent(intent)) => {
            commands.trigger(intent);
        }
        Some(Clicked::Dialog(dialog)) => screen.dialogs.open(dialog),
        Some(Clicked::Size(size)) => {
            settings.size = size;
            commands.open_game::<Puzzle>(Opening::Deal);
        }
        Some(Clicked::Picture(true)) => {
            commands.trigger(PictureRequest::Picture(settings.picture));
        }
        Some(Clicked::Picture(false)) => {
            commands.trigger(PictureRequest::Numbers);
        }
        None => {}
    }
}

fn score(ui: &mut Ui, game: &Puzzle, moves: usize, wake: &Wake) {
    let (time, moves) = (format::clock(game.time()).into(), moves.into());
    ui.figures(bold(40.0), vec![("kit-time", time), ("puzzle-moves", moves)]);
    if game.is_timing() && ui.is_enabled() {
        wake.after(1000 - game.time() % 1000);
    }
}

fn options(ui: &mut Ui, session: &Session<Puzzle>, compact: bool) -> Option<Clicked> {
    let size = session.board.size();
    if compact {
        let what =
            phrase!("kit-pair", first = size_name(size), second = session.start().origin.name());
        let rect = ui.row(40.0);
        return Button::new(what)
            .icon(Icon::Sliders)
            .show(ui, rect)
            .then_some(Clicked::Dialog(SETUP));
    }
    let room = Setting::new("puzzle-size").room(ui, 0.82);
    let usual = [3, 4, 5].map(|side| Size::new(side, side).ok());
    let other = if usual.contains(&Some(size)) {
        "puzzle-more".into()
    } else {
        Phrase::from(size_name(size))
    };
    let choices = usual.map(|it| (it, Phrase::from(size_name(it.unwrap_or_default()))));
    // The last segment opens the dialog even when it is the lit one.
    let lit = if usual.contains(&Some(size)) { Some(size) } else { None };
    let sized = Choices::new(choices.into_iter().chain([(None, other)])).press(ui, room, &lit);

    let room = Setting::new("puzzle-tiles").room(ui, 0.82);
    let pictured = session.start().picture.is_some();
    let faced = Choices::new([(false, "puzzle-numbers"), (true, "puzzle-picture")])
        .press(ui, room, &pictured);
    ui.rule();
    match (sized, faced) {
        (Some(None), _) => Some(Clicked::Dialog(SETUP)),
        (Some(Some(new)), _) if new != size => Some(Clicked::Size(new)),
        (_, Some(true)) if pictured => Some(Clicked::Dialog(PICTURES)),
        (_, faced) => faced.map(Clicked::Picture),
    }
}

fn buttons(ui: &mut Ui, game: &Puzzle, advice: &Advice, live: bool) -> Option<Clicked> {
    let ([shuffle, undo], [hint, solve]) = (ui.row(40.0).columns(8.0), ui.row(40.0).columns(8.0));
    let [retry, redo, copy, paste, edit, picture] = ui.row(36.0).columns(4.0);
    let hints = if advice.wanted == Some(Wanted::Hints) { "puzzle-hints-off" } else { "kit-hint" };
    let can_undo = live && (game.moves > 0 || advice.plan().is_some_and(|plan| plan.shown() > 0));
    let intent = Clicked::Intent;
    let keys = [
        (Button::new("puzzle-shuffle").icon(Icon::Shuffle), shuffle, intent(Intent::Shuffle)),
        (Button::new("kit-undo").icon(Icon::Undo).enabled(can_undo), undo, intent(Intent::Undo)),
        (Button::new(hints).icon(Icon::Hint).primary().enabled(live), hint, intent(Intent::Hint)),
        (Button::new("puzzle-solve").icon(Icon::Check).enabled(live), solve, intent(Intent::Solve)),
        (Button::tool(Icon::Restart, "puzzle-retry"), retry, intent(Intent::Retry)),
        (
            Button::tool(Icon::Redo, "kit-redo").enabled(live && !game.history.undone().is_empty()),
            redo,
            intent(Intent::Redo),
        ),
        match advice.plan() {
            Some(_) => {
                (Button::tool(Icon::Copy, "puzzle-copy-solution"), copy, intent(Intent::CopyMoves))
            }
            None => {
                (Button::tool(Icon::Copy, "puzzle-copy-board"), copy, intent(Intent::CopyBoard))
            }
        },
        (Button::tool(Icon::Paste, "puzzle-paste"), paste, intent(Intent::Paste)),
        (Button::tool(Icon::Edit, EDITOR.0), edit, Clicked::Dialog(EDITOR)),
        (Button::tool(Icon::Picture, PICTURES.0), picture, Clicked::Dialog(PICTURES)),
    ];
    Button::any(ui, keys)
}

fn solution(
    ui: &mut Ui,
    mut rect: Rect,
    advice: &Advice,
    solving: &Solving,
) -> Option<PlaybackCommand> {
    let (mut head, controls) = (rect.cut_top(28.0, 8.0), rect.cut_top(36.0, 0.0));
    if let Some(tables) = &solving.tables {
        ui.progress(rect.translate(egui::vec2(0.0, 4.0)), tables.progress());
    }
    let Some(plan) = advice.plan() else {
        let doing = if advice.wanted.is_some() { "puzzle-searching" } else { "puzzle-preparing" };
        ui.write(head.union(controls), Align::LEFT, body(16.0).muted(), doing);
        return None;
    };
    let place = format!("{} / {}", plan.shown(), plan.len());
    let taken = ui.write(head, Align::RIGHT, body(14.0).muted(), place);
    head.cut_right(taken.width(), 8.0);
    ui.write(head, Align::LEFT, bold(16.0).tint(theme::GOLD), plan.source.describe(plan.len()));
    playback_controls(ui, controls, &advice.playhead)
}

/// The whole picture, as the board has it when solved.
fn reference(screen: &mut Screen, ui: &Ui, room: Rect, image: &Handle<Image>, grid: Grid) {
    ui.panel(room);
    let (whole, rect) = (screen.textures.size(image), Stage::fit(room.shrink(12.0), grid.cells()));
    let part = grid.cells() * (whole / grid.cells()).min_element() / whole;
    let uv = Rect::from_center_size(egui::pos2(0.5, 0.5), egui::vec2(part.x, part.y));
    let shape = egui::epaint::RectShape::filled(rect, 8, Color32::WHITE);
    ui.painter().add(shape.with_texture(screen.textures.premultiplied_texture(image), uv));
}

pub(in crate::puzzle) fn remark(
    advice: &Advice,
    input: &PlayerInput,
    loading: bool,
) -> Option<(Icon, Color32, Phrase)> {
    let hint = advice.plan().filter(|_| !advice.playhead.playing).and_then(|plan| {
        let tile = plan.board().tiles()[plan.board().mover(plan.next()?)?];
        let key = match plan.next()? {
            Direction::Up => "puzzle-hint-up",
            Direction::Down => "puzzle-hint-down",
            Direction::Left => "puzzle-hint-left",
            Direction::Right => "puzzle-hint-right",
        };
        Some((Icon::Hint, theme::JADE, phrase!(key, tile = tile)))
    });
    let typed =
        input.typed.map(|tile| (Icon::Keyboard, theme::GOLD, phrase!("puzzle-typed", tile = tile)));
    let refused = input.remark.clone().map(|remark| (Icon::Warning, theme::CORAL, remark));
    let loading = loading.then(|| (Icon::Picture, theme::JADE, "puzzle-loading-picture".into()));
    typed.or(refused).or(loading).or(hint)
}

pub(in crate::puzzle) fn status_line(
    ui: &Ui,
    mut rect: Rect,
    board: &Board,
    remark: Option<(Icon, Color32, Phrase)>,
) {
    let home = board.tiles().iter().zip(1..).filter(|(tile, place)| *tile == place).count();
    let count = phrase!("puzzle-home", count = home, all = board.size().cells() - 1);
    let taken = ui.write(rect, Align::RIGHT, body(14.0).muted(), count);
    rect.cut_right(taken.width(), 8.0);
    ui.plate(rect.cut_right(14.0, 8.0).at_most(14.0, 14.0), 4, theme::HOME, theme::HOME);
    if let Some((icon, colour, phrase)) = remark {
        ui.icon(rect.cut_left(20.0, 8.0), 20.0, icon, colour);
        ui.write(rect, Align::LEFT, body(16.0), phrase);
    }
}
