//! Tetris on a phone: a strip beside the field, the score in the top bar, and thumb buttons.

use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::tetris::{self as rules, Player};

use super::callout::{banner, headline};
use super::pieces::Blocks;
use super::solo::{main_figure, second_figure};
use super::versus::name;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::contest::Contest;
use crate::tetris::game::Tetris;
use crate::tetris::held::Held;
use crate::tetris::keys::KeyAction;
use crate::tetris::layout::{Layout, RIVAL_NAME};
use crate::tetris::start::Rival;
use crate::tetris::tutor::STEPS;

pub(super) fn wing(ui: &mut Ui, game: &rules::Game, blocks: Blocks, has_figures: bool) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let hold = ui.row(68.0);
    let next = if has_figures {
        let figures = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.figures(bold(20.0), vec![second_figure(game, Contest::of(&game.start().mode))]);
            ui.figures(bold(20.0), vec![("tetris-lines", game.stats().lines.into())]);
        };
        ui.at_bottom(100.0, |ui| ui.card(Margin::symmetric(6, 6), figures)).0
    } else {
        ui.remainder(100.0)
    };
    if game.has_button(rules::Button::Hold) {
        blocks.hold(ui, hold, game);
    }
    if game.previews().next().is_some() {
        blocks.next(ui, next, game);
    }
}

/// Draws what lies on and by the field, and so under the sheet. Nothing may hide a block, so words
/// that have no place there are given back, for the top bar.
pub(super) fn round_the_field(
    ui: &mut Ui,
    session: &Session<Tetris>,
    layout: &Layout,
    held: &Held,
    lesson: Option<usize>,
) -> Option<Phrase> {
    let taught = lesson.map_or(&[][..], |step| STEPS[step].actions);
    let game = session.own();
    if let Some(rival) = session.start().rival() {
        let line = layout.frames[1].translate(vec2(0.0, -RIVAL_NAME)).expand2(vec2(3.0, 0.0));
        let name = if let Rival::Computer { .. } = rival {
            "kit-computer".into()
        } else {
            name(rival, Player::Two)
        };
        mark_seat(ui, rival.seat_of(Player::Two), layout.frames[1]);
        ui.write(line.with_max_y(line.top() + 18.0), Align::Center, body(13.0), name);
    }
    if let Some([moving, turning]) = layout.thumbs {
        use KeyAction::*;
        thumb_cluster(ui, moving, [&[Left, Right], &[SoftDrop]], game, (held, taught));
        thumb_cluster(
            ui,
            turning,
            [&[Anticlockwise, Half, Clockwise], &[Hold, HardDrop]],
            game,
            (held, taught),
        );
    }
    banner(ui, layout.frames[0], None, game, headline(ui, session, Player::One)?)
}

/// The score in place of the title, and under it the news or else the mode.
pub(super) fn score_in_bar(screen: &Screen, session: &Tetris, news: Option<Phrase>, replay: bool) {
    let (game, contest) = (session.own(), Contest::of(&session.own().start().mode));
    let (score, under) = match session.standing() {
        Some(it) => {
            let (score, clock) =
                (format!("{} – {}", it.won[0], it.won[1]), format::clock(game.play_ms()));
            let [(_, apm), (_, pace), _] = super::versus::figures(game.tally());
            (
                phrase!("kit-pair", first = score, second = clock),
                phrase!("tetris-pace-line", apm = apm, pace = pace),
            )
        }
        None if session.drill().is_some() => {
            (super::drills::pieces_left(game), "tetris-tip-above".into())
        }
        None if session.is_practice() => ("tetris-practice".into(), "tetris-tools-above".into()),
        None => (
            main_figure(game, contest).1,
            phrase!("kit-pair", first = contest.name(), second = format::clock(game.play_ms())),
        ),
    };
    let under =
        news.map_or((body(13.0).muted(), under), |news| (bold(13.0).tone(Tone::Accent), news));
    // On its side, a phone has a replay's controls in the bar as well.
    let most = if replay && screen.stage.form() != Form::Portrait { 150.0 } else { f32::INFINITY };
    screen.bar("score", |ui| {
        let (_, room) = ui.allocate_space(ui.available_size().min(vec2(most, f32::INFINITY)));
        let (upper, lower) = room.shrink2(vec2(4.0, 2.0)).split_top_bottom_at_fraction(0.55);
        ui.write(upper, Align::LEFT, bold(20.0).gold(), score);
        ui.write(lower, Align::LEFT, under.0, under.1);
    });
}

fn thumb_cluster(
    ui: &mut Ui,
    room: Rect,
    lines: [&[KeyAction]; 2],
    game: &rules::Game,
    (held, taught): (&Held, &[KeyAction]),
) {
    let (upper, lower) =
        room.split_top_bottom_at_fraction(if room.height() > 140.0 { 0.56 } else { 0.5 });
    for (line, actions) in
        [upper.with_max_y(upper.bottom() - 4.0), lower.with_min_y(lower.top() + 4.0)]
            .into_iter()
            .zip(lines)
    {
        let actions = Vec::from_iter(
            actions.iter().filter(|it| it.button().is_some_and(|it| game.has_button(it))),
        );
        for (index, &&action) in actions.iter().enumerate() {
            let square = |icon| Button::square(icon, action.name());
            let button = match action {
                KeyAction::Left => square(Icon::Back),
                KeyAction::Right => square(Icon::Forward),
                KeyAction::Anticlockwise => square(Icon::Restart),
                KeyAction::Clockwise => square(Icon::Clockwise),
                KeyAction::Half => Button::new("180°".to_owned()).of(action.name()),
                KeyAction::SoftDrop => Button::new(action.name()).icon(Icon::Down),
                KeyAction::Hold => square(Icon::Swap).stacked(),
                _ => square(Icon::Drop).stacked().primary(),
            };
            let place = line.column(index, actions.len(), 8.0);
            button.held(ui, place, action as usize, held.is_under_thumb(action));
            if taught.contains(&action) {
                ui.outline(place.expand(2.0), 12, 3.0, ui.colours().gold);
            }
        }
    }
}
