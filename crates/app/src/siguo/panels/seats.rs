//! Each seat's name, skips, timer and fallen pieces.

use std::f32::consts::TAU;

use bevy_egui::egui::{Rect, Shape, Stroke, Vec2, vec2};
use teahouse_rules::siguo::{Kind, Seat};

use super::badge::{badge, chips};
use super::scene::Scene;
use crate::army::{WARNING_MS, short_name, with_wins};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::siguo::grid::ARMS;
use crate::siguo::names;
use crate::siguo::sight::{Face, SeenPiece};
use crate::siguo::start::Player;

/// The room for a seat's five skips.
const SKIPS: Vec2 = vec2(50.0, 10.0);

/// A card in each corner of the cross board, at its army's right hand.
pub(super) fn in_corners(ui: &mut Ui, scene: &Scene, board: Rect) {
    // The coordinates stand beside the arms.
    let taken = vec2(ARMS.x + 34.0, ARMS.y + 26.0) * board.width() / scene.grid.extent().x;
    for seat in scene.seats() {
        let away = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0)]
            [scene.grid.side(seat)];
        let [inner, outer] = [taken, board.size() / 2.0].map(|it| board.center() + away * it);
        let corner = Rect::from_two_pos(inner, outer);
        // In large text, a card with many fallen pieces is taller than its corner.
        ui.scrolling(corner, names::initial(seat), false, |ui| match away.y > 0.0 {
            true => _ = ui.at_bottom(0.0, |ui| card(ui, scene, seat)),
            false => card(ui, scene, seat),
        });
    }
}

pub(super) fn card(ui: &mut Ui, scene: &Scene, seat: Seat) {
    let padding = Margin::symmetric(12, 8);
    let rect = ui.card(padding, |ui| {
        details(ui, scene, seat);
        ui.min_rect()
    }) + padding;
    mark_seat(ui, names::number(scene.game.variant(), seat), rect);
    if scene.awaits(seat) {
        ui.outline(rect, ui.theme().spacing.panel_radius, 2.0, ui.colours().accent);
    }
}

pub(super) fn details(ui: &mut Ui, scene: &Scene, seat: Seat) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.across_from_right(46.0, |ui| {
        timer(ui, scene, seat, 42.0);
        ui.rest(|ui| {
            badge(ui, 40.0, seat);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.text(bold(15.0), name(scene, seat));
                ui.across(20.0, |ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    if let Some((tone, side)) = side(scene, seat) {
                        ui.text(bold(13.0).tone(tone), side);
                        ui.add_space(4.0);
                    }
                    ui.text(body(13.0).muted(), "siguo-skips-used");
                    let rect = ui.allocate_space(SKIPS).1;
                    skips(ui, scene, seat, rect);
                });
            });
        });
    });
    let (count, fallen) = fallen(scene, seat);
    if count > 0 {
        ui.text(body(13.0).muted(), phrase!("siguo-lost", count = count));
        chips(ui, seat, fallen);
    }
    if let Some((tone, note)) = note(scene, seat) {
        ui.paragraph(body(13.0).tone(tone), note);
    }
}

/// The seats in brief, two to a row, where there is no room for cards.
pub(super) fn rows(ui: &mut Ui, scene: &Scene) {
    let (seats, colours) = (scene.seats(), ui.colours());
    for seats in seats.chunks(2) {
        let row = ui.row(44.0);
        for (index, &seat) in seats.iter().enumerate() {
            let rect = row.column(index, 2, 4.0);
            mark_seat(ui, names::number(scene.game.variant(), seat), rect);
            ui.painter().rect_filled(rect, 10, colours.fill);
            let (width, edge) =
                if scene.awaits(seat) { (2.0, colours.accent) } else { (1.0, colours.line) };
            ui.outline(rect, 10, width, edge);
            ui.inside(rect.shrink2(vec2(5.0, 0.0))).across(44.0, |ui| in_brief(ui, scene, seat));
        }
    }
}

fn in_brief(ui: &mut Ui, scene: &Scene, seat: Seat) {
    ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
    badge(ui, 22.0, seat);
    let view = &scene.sight.view;
    let state: Option<(Tone, Phrase)> = match (away(scene, seat), time_left(scene, seat)) {
        _ if !view.is_in_play(seat) => Some((Tone::Red, "siguo-out".into())),
        (Some(why), _) => Some((Tone::Red, why.into())),
        (_, Some(left)) => {
            Some((urgency(left), phrase!("kit-seconds", count = left.div_ceil(1000))))
        }
        _ => None,
    };
    let players = &scene.game.settled.players;
    let name = match players.at(seat) {
        Player::Computer(_) => "kit-computer".into(),
        _ => names::player(players, seat),
    };
    // The two lines keep their places in any size of text, since the board begins just below.
    let (upper, lower) = ui.row(40.0).split_top_bottom_at_fraction(0.48);
    ui.write(upper, Align::LEFT, body(13.0), name);
    if let Some((tone, words)) = state {
        ui.write(lower, Align::LEFT, bold(13.0).tone(tone), words);
        return;
    }
    // In a narrow column the skips close up, and then the word before them is set smaller.
    let for_word = lower.with_max_x(lower.right() - 0.8 * SKIPS.x);
    let left = side(scene, seat).map_or(lower.left(), |(tone, word)| {
        ui.write(for_word, Align::LEFT, bold(13.0).tone(tone), word).right() + 3.0
    });
    skips(ui, scene, seat, lower.with_min_x(left).with_max_x(lower.right().min(left + SKIPS.x)));
}

fn name(scene: &Scene, seat: Seat) -> Phrase {
    let has_score = scene.you().is_none() && !scene.is_replay;
    let wins = scene.table.map_or(if has_score { scene.game.wins() } else { [0; 4] }, |it| it.wins);
    let name = names::player(&scene.game.settled.players, seat);
    with_wins(name, (wins != [0; 4]).then_some(wins[seat.index()]))
}

/// Whether it is with or against the player, in a game of four.
fn side(scene: &Scene, seat: Seat) -> Option<(Tone, &'static str)> {
    let variant = scene.game.variant();
    let viewer = scene.you().or(scene.viewpoint.seat());
    let viewer = viewer.filter(|it| *it != seat && variant.seats().len() == 4)?;
    Some(if variant.same_side(viewer, seat) {
        (Tone::Accent, "siguo-ally")
    } else {
        (Tone::Red, "siguo-enemy")
    })
}

fn away(scene: &Scene, seat: Seat) -> Option<&'static str> {
    scene.table?.away[seat.index()]
}

/// A dot for each skip, spread over `rect`, and filled if it is used.
fn skips(ui: &Ui, scene: &Scene, seat: Seat, rect: Rect) {
    let (view, colours) = (&scene.sight.view, ui.colours());
    let (used, all) = (view.skips(seat), view.skips(seat) + view.skips_left(seat));
    let radius = 0.4 * rect.width() / f32::from(all);
    for index in 0..all {
        let centre = rect.column(index.into(), all.into(), 0.0).center();
        match index < used {
            true => ui.painter().circle_filled(centre, radius, colours.red),
            false => ui.painter().circle_stroke(centre, radius - 0.8, (1.0, colours.muted)),
        };
    }
}

fn time_left(scene: &Scene, seat: Seat) -> Option<u64> {
    scene.timer.left.filter(|_| scene.game.mover() == Some(seat))
}

fn urgency(left: u64) -> Tone {
    if left < WARNING_MS { Tone::Red } else { Tone::Accent }
}

/// A ring that drains while this seat is to move.
fn timer(ui: &mut Ui, scene: &Scene, seat: Seat, side: f32) {
    let allowed = u64::from(scene.game.settled.move_seconds);
    if allowed == 0 || scene.is_replay {
        return;
    }
    let (rect, colours, radius) = (ui.square(side), ui.colours(), side / 2.0 - 2.0);
    ui.painter().circle(rect.center(), radius, colours.well, (3.0, colours.line));
    let Some(left) = time_left(scene, seat) else {
        ui.write(rect, Align::Center, body(15.0).muted(), allowed);
        return;
    };
    let (seconds, tone) = (left.div_ceil(1000), urgency(left));
    let angles =
        (0..=40u8).map(|step| TAU * f32::from(step) / 40.0 * seconds as f32 / allowed as f32);
    let arc = angles.map(|angle| rect.center() + radius * vec2(angle.sin(), -angle.cos()));
    ui.painter().add(Shape::line(arc.collect(), Stroke::new(3.5, ui.colour(tone))));
    ui.write(rect, Align::Center, bold(16.0).tone(tone), seconds);
}

/// How many pieces a seat has lost, and those counted by what the viewer knows or guesses of them.
fn fallen(scene: &Scene, seat: Seat) -> (usize, Vec<(Phrase, bool)>) {
    if !scene.sight.view.is_in_play(seat) {
        return (0, Vec::new());
    }
    let face = |piece: &SeenPiece| match piece.can_be.iter().collect::<Vec<_>>()[..] {
        [only] => Face::Up(only),
        _ => piece.face,
    };
    let lost = scene.sight.pieces.iter().filter(|it| it.seat == seat && it.point.is_none());
    let mut labels = Vec::from_iter(lost.map(|piece| match face(piece) {
        Face::Up(kind) => (kind as usize, short_name(kind)),
        Face::Marked(guess) => (Kind::ALL.len(), guess.label()),
        Face::Back => (usize::MAX, "siguo-unknown"),
    }));
    labels.sort_unstable();
    let chip = |same: &[(usize, &'static str)]| {
        let ((order, name), count) = (same[0], same.len());
        let words = if count > 1 {
            phrase!("siguo-times", name = name, count = count)
        } else {
            name.into()
        };
        (words, order < Kind::ALL.len())
    };
    (labels.len(), labels.chunk_by(|a, b| a == b).map(chip).collect())
}

fn note(scene: &Scene, seat: Seat) -> Option<(Tone, Phrase)> {
    let view = &scene.sight.view;
    let is_flag = |it: &&SeenPiece| it.seat == seat && it.face == Face::Up(Kind::Flag);
    let flag = scene.sight.pieces.iter().find(is_flag).and_then(|it| it.point);
    Some(match (view.out_cause(seat), away(scene, seat), flag) {
        (Some(cause), ..) => (Tone::Red, phrase!("siguo-is-out", cause = names::out_cause(cause))),
        (_, Some(why), _) => (Tone::Red, why.into()),
        _ if scene.game.is_laying_out() && scene.awaits(seat) => {
            (Tone::Muted, "siguo-is-laying-out".into())
        }
        _ if scene.game.is_laying_out() => (Tone::Accent, "siguo-is-ready".into()),
        _ if scene.table.is_some_and(|it| it.draw_votes.contains(&seat)) => {
            (Tone::Gold, "siguo-wants-draw".into())
        }
        _ if view.skips_left(seat) <= 2 => {
            (Tone::Red, phrase!("siguo-skips-left", count = view.skips_left(seat)))
        }
        (.., Some(point)) if view.is_flag_shown(seat) => {
            (Tone::Red, phrase!("siguo-flag-shown", point = point.to_string()))
        }
        _ => return None,
    })
}
