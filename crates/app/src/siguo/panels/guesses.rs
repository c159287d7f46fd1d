//! What a hidden piece can still be, and the labels that can be put on it.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::badge::chips;
use super::scene::Scene;
use crate::army::short_name;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::siguo::grid::{ARMS, PIECE};
use crate::siguo::guess::Guess;
use crate::siguo::intent::Intent;
use crate::siguo::layout::has_corners;
use crate::siguo::sight::Face;

const WIDTH: f32 = 292.0;

pub(super) fn draw(screen: &Screen, scene: &Scene, scaffold: &Scaffold) -> Option<Intent> {
    let piece = scene.sight.pieces.iter().find(|it| Some(it.origin) == scene.input.inspected)?;
    let at = scene.grid.centre(piece.point?);
    let mark = match piece.face {
        Face::Up(_) => return None,
        Face::Marked(guess) => Some(guess),
        Face::Back => None,
    };
    let stage = &screen.stage;
    let on_piece =
        Rect::from_two_pos(stage.locate(at - PIECE / 2.0), stage.locate(at + PIECE / 2.0));
    // It covers as few pieces as it can.
    let place = |size: Vec2| {
        let centre = if has_corners(scaffold, *scene.grid) {
            let away = at.signum();
            stage.locate(away * (ARMS + 10.0)) + vec2(away.x, -away.y) * size / 2.0
        } else if scaffold.aside.is_some() {
            pos2(scaffold.board.left() - 4.0 - size.x / 2.0, on_piece.center().y)
        } else {
            let down = (scaffold.board.center().y - on_piece.center().y).signum();
            on_piece.center() + vec2(0.0, down * ((on_piece.height() + size.y) / 2.0 + 8.0))
        };
        let room = stage.under_bar().shrink(4.0);
        let slack = Rect::from_center_size(room.center(), (room.size() - size).max(Vec2::ZERO));
        Rect::from_center_size(slack.clamp(centre), size)
    };
    screen.ui("guesses").floating(WIDTH, place, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let closes = ui.across_from_right(32.0, |ui| {
            let closes = Button::tool(Icon::Close, "kit-close").show(ui);
            ui.rest(|ui| ui.text(title(17.0), "siguo-can-be"));
            closes
        });
        chips(ui, piece.seat, piece.can_be.iter().map(|kind| (short_name(kind).into(), true)));
        let mut pressed = None;
        if scene.player().is_some() {
            ui.text(body(13.0).muted(), "siguo-mark-it");
            let guesses = Guess::among(piece.can_be).map(|guess| (Some(guess), guess.label()));
            pressed = Choices::new(guesses).press(ui, &mark);
        }
        let marked =
            pressed.map(|guess| Intent::Mark(piece.origin, guess.filter(|_| guess != mark)));
        marked.or(closes.then_some(Intent::Cancel))
    })
}
