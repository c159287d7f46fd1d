//! A solve taken apart: its splits, its moves, and where it lost most.

use bevy::prelude::*;
use teahouse_rules::puzzle::Moves;

use crate::kit::clipboard::Clipboard;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::advice::Solving;
use crate::puzzle::analysis::{Order, slide_count, splits};
use crate::puzzle::dialogs::DETAILS;
use crate::puzzle::game::Puzzle;
use crate::puzzle::records::size_name;
use crate::puzzle::solves::short_time;
use crate::puzzle::start::Start;

/// Laying out more would hold up the frame. The copy has them all.
const MOST_MOVES_SHOWN: usize = 2_000;

/// What has been worked out for one game.
pub(super) struct Details {
    game: Entity,
    moves: Moves,
    /// Each part's name, milliseconds and moves.
    parts: Vec<(Phrase, u64, usize)>,
    search: Option<Job<Option<[usize; 3]>>>,
    loss: Option<Option<[usize; 3]>>,
}

fn parts(start: &Start, game: &Puzzle) -> Vec<(Phrase, u64, usize)> {
    if !start.later.is_empty() {
        let ends = game.legs.iter().copied().chain([(game.time(), game.moves)]);
        let begins = [(0, 0)].into_iter().chain(game.legs.iter().copied());
        let boards = [&start.board].into_iter().chain(&start.later);
        let legs = boards.zip(begins.zip(ends));
        return legs
            .map(|(board, (from, to))| {
                (size_name(board.size()).into(), to.0 - from.0, to.1 - from.1)
            })
            .collect();
    }
    if !game.board.is_solved() {
        return Vec::new();
    }
    let found = splits(&start.board, &Vec::from_iter(game.timed_moves()));
    let key = if found.order == Order::Rows { "puzzle-split-row" } else { "puzzle-split-fringe" };
    let name = |number: usize| {
        if number == found.parts.len() {
            "puzzle-split-rest".into()
        } else {
            phrase!(key, number = number)
        }
    };
    found.parts.iter().map(|part| (name(part.number), part.milliseconds, part.moves)).collect()
}

pub(super) fn draw(
    mut screen: Screen,
    main: Single<(Entity, &Session<Puzzle>, Option<&Replay<Puzzle>>), With<MainGame>>,
    (mut solving, jobs, mut clipboard): (ResMut<Solving>, Jobs, Clipboard),
    mut details: Local<Option<Details>>,
) {
    let (entity, session, replay) = *main;
    let (start, game) = (session.start(), replay.map_or(&**session, |it| &it.last));
    details.take_if(|it| it.game != entity);
    let details = details.get_or_insert_with(|| {
        let moves = game.moves_made();
        let search = start
            .later
            .is_empty()
            .then(|| solving.find_loss(start.board.clone(), moves.clone(), &jobs));
        Details { game: entity, parts: parts(start, game), moves, search, loss: None }
    });
    details.loss = details.loss.or(Job::finish(&mut details.search));
    let moves = &details.moves;
    screen.dialog(DETAILS, 560.0, |ui| {
        let time =
            if game.has_given_up { "puzzle-dnf".into() } else { short_time(game.time()).into() };
        ui.figures(
            bold(26.0).gold(),
            vec![
                ("kit-time", time),
                ("puzzle-single-tiles", moves.len().into()),
                ("puzzle-slides", slide_count(moves).into()),
            ],
        );
        if !details.parts.is_empty() {
            ui.rule();
            ui.table_row(
                caption(),
                ["puzzle-splits", "kit-time", "puzzle-moves", "puzzle-pace"].map(Phrase::from),
            );
        }
        for (name, ms, count) in details.parts.clone() {
            ui.table_row(
                body(15.0),
                [
                    name,
                    short_time(ms).into(),
                    count.into(),
                    format::ratio(count as f64, ms as f64 / 1000.0).into(),
                ],
            );
        }
        ui.rule();
        match details.loss {
            Some(Some([first, end, lost])) => {
                ui.paragraph(
                    body(15.0),
                    phrase!(
                        if end == first + 1 { "puzzle-lost-most-at" } else { "puzzle-lost-most" },
                        first = first + 1,
                        last = end,
                        count = lost
                    ),
                );
                ui.paragraph(bold(14.0).gold(), in_words(&moves[first..end]));
            }
            Some(None) => ui.paragraph(body(15.0), "puzzle-lost-nothing"),
            None if details.search.is_some() => {
                ui.paragraph(body(15.0).muted(), "puzzle-comparing")
            }
            None => {}
        }
        ui.text(caption(), ui.capitals("puzzle-move-list"));
        ui.paragraph(body(14.0), in_words(moves));
        if Button::new("puzzle-copy-moves").icon(Icon::Copy).show(ui) {
            clipboard.copy(&moves.to_string(), "puzzle-moves-copied");
        }
    });
}

/// With a space after each slide, so that lines can break there.
fn in_words(moves: &[teahouse_rules::puzzle::Direction]) -> String {
    let slides = moves[..moves.len().min(MOST_MOVES_SHOWN)].chunk_by(PartialEq::eq);
    let words = slides.map(|slide| Moves::from(slide.to_vec()).to_string());
    Vec::from_iter(words.chain((moves.len() > MOST_MOVES_SHOWN).then(|| "…".to_owned()))).join(" ")
}
