//! What stands round the board of a casual game, and of any replay.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_rules::puzzle::Size;

use super::stars::Solved;
use super::status::{heading, next_slide, remark, status_line};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::advice::{Advice, Solving, Wanted};
use crate::puzzle::dialogs::{DETAILS, EDITOR, LESSON_LIST, PICTURES, SETUP};
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::{Intent, PlayerInput};
use crate::puzzle::layout::{Company, Grid, scaffold};
use crate::puzzle::picture::{PictureLoader, PictureRequest};
use crate::puzzle::plan::Source;
use crate::puzzle::records::{Bests, size_name};
use crate::puzzle::settings::Settings;
use crate::puzzle::start::Mode;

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
        (&Session<Puzzle>, &Advice, &PlayerInput, Has<Live>, Has<Replay<Puzzle>>),
        (With<MainGame>, Without<Remote>, Without<Solved>),
    >,
    (records, solving, loader): (Res<Records<Puzzle>>, Res<Solving>, Res<PictureLoader>),
    (mut settings, wake): (ResMut<Settings>, Res<Wake>),
) {
    let (session, advice, input, live, is_replay) = *main;
    let start = session.start();
    if !is_replay && (start.mode.is_timed() || start.lesson.is_some()) {
        return;
    }
    let (size, is_phone) = (session.board.size(), screen.stage.is_phone());
    let (grid, is_portrait) = (Grid::new(size), screen.stage.form() == Form::Portrait);
    let picture = loader
        .image
        .as_ref()
        .map(|it| (screen.textures.premultiplied_texture(it), screen.textures.size(it)));
    let is_solving = advice.wanted.is_some() || advice.plan().is_some() || solving.tables.is_some();
    let bests = records.statistics.bests.get(&size).filter(|_| start.mode == Mode::Casual);
    let fewest = format::or_dash(records.statistics.fewest_moves.get(&size).map(usize::to_string));
    let mut clicked = Vec::new();
    scaffold(&screen.stage, grid, Company::Solo).show(&mut screen, |ui, slot| match slot {
        Slot::Above => {
            let best = match start.mode {
                Mode::FewestMoves => fewest.clone(),
                _ => format::or_dash(bests.map(|it| format::stopwatch(it.time))),
            };
            let room = ui.max_rect().shrink2(vec2(8.0, 2.0));
            score(&mut ui.inside(room), session, advice, Some(best), &wake);
        }
        Slot::Below => {
            status_line(ui, advice.board(session), remark(advice, input, loader.is_busy()))
        }
        Slot::Status if !is_portrait => ui.panel(|ui| {
            score(ui, session, advice, None, &wake);
            if !is_phone {
                clicked.extend(options(ui, session, picture.is_some()));
                ui.rule();
            }
            clicked.extend(buttons(ui, session, advice, live));
            if !is_phone {
                clicked.extend(tools(ui, session, advice, live));
            }
        }),
        Slot::Actions => {
            if is_portrait {
                clicked.extend(buttons(ui, session, advice, live));
            }
            if is_solving {
                let tables = solving.tables.as_ref().map(Job::progress);
                clicked
                    .extend(ui.panel(|ui| solution(ui, advice, tables, true)).map(Clicked::Intent));
            }
            if is_replay && Button::new(DETAILS.0).icon(Icon::List).show(ui) {
                clicked.push(Clicked::Dialog(DETAILS));
            }
        }
        Slot::Details => {
            if is_phone {
                ui.panel(|ui| {
                    clicked.extend(options(ui, session, picture.is_some()));
                    clicked.extend(tools(ui, session, advice, live));
                });
            }
            ui.panel(|ui| match picture {
                Some((texture, whole)) => {
                    let rect = Stage::fit(ui.remainder(96.0), grid.cells());
                    super::framing::paint_part(
                        ui,
                        rect,
                        texture,
                        start.framing.part(whole, grid.cells()),
                        whole,
                    );
                }
                None => {
                    let modes = Button::new("puzzle-change-mode").icon(Icon::Timer);
                    if ui.allowed().other_games && modes.show(ui) {
                        clicked.push(Clicked::Dialog(SETUP));
                    }
                    if start.mode == Mode::FewestMoves {
                        ui.figures(bold(28.0).gold(), vec![("puzzle-best", fewest.clone().into())]);
                        ui.paragraph(body(14.0).muted(), start.mode.words().1);
                    } else {
                        clicked.extend(recent_times(ui, bests, settings.lessons_done == 0));
                    }
                }
            });
        }
        Slot::Status | Slot::Aside => {}
    });

    let Some(clicked) = clicked.pop() else { return };
    screen.dialogs.lower_sheet();
    match clicked {
        Clicked::Intent(intent) => commands.trigger(intent),
        Clicked::Dialog(dialog) => screen.dialogs.open(dialog),
        Clicked::Size(size) => {
            (settings.size, settings.mode) = (size, start.mode);
            commands.open_game::<Puzzle>(Opening::Deal);
        }
        Clicked::Picture(true) => commands.trigger(PictureRequest::Picture(settings.picture)),
        Clicked::Picture(false) => commands.trigger(PictureRequest::Numbers),
    }
}

fn score(ui: &mut Ui, game: &Session<Puzzle>, advice: &Advice, best: Option<String>, wake: &Wake) {
    let moves = match advice.plan() {
        Some(plan) if game.board.is_solved() => {
            game.moves.saturating_sub(plan.len()) + plan.shown()
        }
        plan => game.moves + plan.map_or(0, |plan| plan.shown()),
    };
    ui.text(bold(14.0).gold(), heading(game));
    ui.add_space(-6.0);
    let mut figures =
        vec![("kit-time", format::clock(game.time()).into()), ("puzzle-moves", moves.into())];
    figures.extend(best.map(|best| ("puzzle-best", best.into())));
    ui.figures(bold(if ui.is_for_fingers() { 34.0 } else { 40.0 }), figures);
    if game.is_timing() && ui.is_enabled() {
        wake.after(1000 - game.time() % 1000);
    }
}

fn options(ui: &mut Ui, session: &Session<Puzzle>, has_picture: bool) -> Option<Clicked> {
    let (size, usual) = (session.board.size(), [3, 4, 5].map(|side| Size::new(side, side).ok()));
    // The last segment stands for every other size, and opens the dialog even when it is lit.
    let (lit, other) = match usual.contains(&Some(size)) {
        true => (Some(size), "puzzle-more".into()),
        false => (None, Phrase::from(size_name(size))),
    };
    let choices = usual.map(|it| (it, Phrase::from(size_name(it.unwrap_or_default()))));
    let sizes = choices.into_iter().chain([(None, other)]);
    let sized = ui
        .allowed()
        .other_games
        .then(|| Setting::new("puzzle-size").press(ui, &lit, sizes))
        .flatten();
    let pictured = has_picture || session.start().picture.is_some();
    let faces = [(false, "puzzle-numbers"), (true, "puzzle-picture")];
    match (sized, Setting::new("puzzle-tiles").press(ui, &pictured, faces)) {
        (Some(None), _) => Some(Clicked::Dialog(SETUP)),
        (Some(Some(new)), _) if new != size => Some(Clicked::Size(new)),
        (_, Some(true)) if pictured => Some(Clicked::Dialog(PICTURES)),
        (_, faced) => faced.map(Clicked::Picture),
    }
}

fn buttons(ui: &mut Ui, game: &Puzzle, advice: &Advice, live: bool) -> Option<Clicked> {
    let hints = if advice.has_hints_on() { "puzzle-hints-off" } else { "kit-hint" };
    let can_undo = live && (game.moves > 0 || advice.plan().is_some_and(|plan| plan.shown() > 0));
    let allowed = ui.allowed();
    let (can_undo, can_help) = (can_undo && allowed.undo, live && allowed.hints);
    let shuffle = (
        Button::new("puzzle-shuffle")
            .icon(Icon::Shuffle)
            .enabled(allowed.other_games && allowed.restart),
        Intent::Shuffle,
    );
    let undo = (Button::new("kit-undo").icon(Icon::Undo).enabled(can_undo), Intent::Undo);
    let hint = (Button::new(hints).icon(Icon::Hint).primary().enabled(can_help), Intent::Hint);
    let solve = (Button::new("puzzle-solve").icon(Icon::Check).enabled(can_help), Intent::Solve);
    let intent = match ui.is_for_fingers() {
        true => Button::bar(ui, [undo, hint, solve, shuffle].map(|it| (it.0.stacked(), it.1))),
        false => Button::bar(ui, [shuffle, undo]).or(Button::bar(ui, [hint, solve])),
    };
    intent.map(Clicked::Intent)
}

fn tools(ui: &mut Ui, game: &Puzzle, advice: &Advice, live: bool) -> Option<Clicked> {
    let copy = match advice.plan() {
        Some(_) => ("puzzle-copy-solution", Intent::CopyMoves),
        None => ("puzzle-copy-board", Intent::CopyBoard),
    };
    let Allowed { hints, undo, restart, other_games } = ui.allowed();
    let can_redo = live && undo && !game.history.undone().is_empty();
    ui.spacing_mut().item_spacing.x = 4.0;
    let tools = [
        (
            Button::tool(Icon::Restart, "puzzle-retry").enabled(restart),
            Clicked::Intent(Intent::Retry),
        ),
        (Button::tool(Icon::Redo, "kit-redo").enabled(can_redo), Clicked::Intent(Intent::Redo)),
        (Button::tool(Icon::Copy, copy.0), Clicked::Intent(copy.1)),
        (
            Button::tool(Icon::Paste, "puzzle-paste").enabled(hints || other_games),
            Clicked::Intent(Intent::Paste),
        ),
        (Button::tool(Icon::Edit, EDITOR.0).enabled(other_games), Clicked::Dialog(EDITOR)),
        (Button::tool(Icon::Picture, PICTURES.0), Clicked::Dialog(PICTURES)),
        (
            Button::tool(Icon::Book, LESSON_LIST.0).enabled(other_games),
            Clicked::Dialog(LESSON_LIST),
        ),
    ];
    Button::bar(ui, tools)
}

/// The plan's controls. `tables` is how far the solver's are, while it builds them.
pub(super) fn solution(
    ui: &mut Ui,
    advice: &Advice,
    tables: Option<f32>,
    offers_both: bool,
) -> Option<Intent> {
    let mut intent = None;
    if advice.has_hints_on() && offers_both {
        let ways = Choices::new([(true, "puzzle-by-method"), (false, "puzzle-by-shortest")]);
        intent = ways
            .press(ui, &(advice.wanted == Some(Wanted::Method)))
            .map(|method| Intent::HintBy { method });
    }
    if let Some(plan) = advice.plan() {
        if let Source::Method(aim) = plan.source
            && ui.theme().text_growth > 0.0
        {
            let (key, [first, second]) = aim.words();
            ui.paragraph(body(14.0), phrase!(key, first = first, second = second));
        }
        let length = plan.source.describe(plan.len());
        match next_slide(plan).filter(|_| matches!(plan.source, Source::Method(_))) {
            Some(slide) => ui.pair((bold(16.0).gold(), slide), (body(14.0).muted(), length)),
            None => ui.pair(
                (bold(16.0).gold(), length),
                (body(14.0).muted(), format!("{} / {}", plan.shown(), plan.len())),
            ),
        }
        let command =
            ui.across(ui.target().max(36.0), |ui| playback_controls(ui, &advice.playhead));
        intent = intent.or(command.map(Intent::Playback));
    } else {
        let doing = if advice.wanted.is_some() { "puzzle-searching" } else { "puzzle-preparing" };
        ui.paragraph(body(16.0).muted(), doing);
    }
    tables.into_iter().for_each(|done| ui.progress(done));
    intent
}

/// Until there are any, a player who has had no lesson is offered one.
fn recent_times(ui: &mut Ui, bests: Option<&Bests>, is_new: bool) -> Option<Clicked> {
    let heading = (caption(), ui.capitals("puzzle-recent"));
    let Some(bests) = bests else {
        ui.set_min_height(ui.available_height().max(0.0));
        if is_new && ui.allowed().other_games {
            ui.paragraph(body(14.0).muted(), "puzzle-learn-note");
            return Button::new("puzzle-learn")
                .icon(Icon::Book)
                .show(ui)
                .then_some(Clicked::Dialog(LESSON_LIST));
        }
        ui.text(heading.0, heading.1);
        ui.paragraph(body(14.0).muted(), "puzzle-no-times");
        return None;
    };
    ui.pair(
        heading,
        (bold(14.0).gold(), phrase!("kit-best", best = format::stopwatch(bests.time))),
    );
    let (rect, gold) = (ui.remainder(96.0), ui.colours().gold);
    let mut chart = Chart::fitted(&bests.recent, 1000.0, |ms| format::clock(ms as u64));
    chart
        .marks
        .extend(bests.recent.iter().position(|it| *it == bests.time as f32).map(|at| (at, gold)));
    chart.show(ui, rect);
    None
}
