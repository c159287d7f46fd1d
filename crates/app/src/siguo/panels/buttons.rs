//! The buttons beside the board, which differ while laying out, in play and in a replay.

use teahouse_rules::siguo::{Action, Layout, Seat};

use super::scene::Scene;
use crate::army::{RESIGN, answer_offer};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::siguo::dialogs::{LAST_SKIP, LIBRARY};
use crate::siguo::intent::Intent;
use crate::siguo::names;
use crate::siguo::viewpoint::Viewer;

/// What a click on a button asks for.
pub(super) enum Clicked {
    Intent(Intent),
    Dialog(Dialog),
    RandomLayout,
    /// Asks the people at this screen whether they agree to a draw.
    AskAboutDraw,
    Zoom,
    SeeAs(Viewer),
    PlayOn,
}

pub(super) fn actions(ui: &mut Ui, scene: &Scene) -> Option<Clicked> {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(if ui.is_for_fingers() { 6.0 } else { 8.0 });
    match scene.draft.0 {
        _ if scene.is_replay => in_replay(ui, scene),
        _ if scene.game.settled.players.here().next().is_none() => None,
        _ if !scene.is_online && scene.game.goes_on_without_people() => {
            let button = Button::new("siguo-fast-forward").icon(Icon::StepForward);
            let is_pressed = button.enabled(!scene.is_fast_forward).show(ui);
            is_pressed.then_some(Clicked::Intent(Intent::FastForward))
        }
        Some(layout) => laying_out(ui, scene, layout),
        None => in_play(ui, scene),
    }
}

fn laying_out(ui: &mut Ui, scene: &Scene, layout: Layout) -> Option<Clicked> {
    let is_open = scene.player().is_some_and(|seat| scene.game.is_unready(seat));
    let buttons = [
        (
            Button::new("siguo-mirror").icon(Icon::Swap),
            Clicked::Intent(Intent::Use(layout.mirrored())),
        ),
        (Button::new("siguo-random").icon(Icon::Shuffle), Clicked::RandomLayout),
        (Button::new(LIBRARY.0).icon(Icon::Book), Clicked::Dialog(LIBRARY)),
        (Button::new("siguo-ready").icon(Icon::Check).primary(), Clicked::Intent(Intent::Ready)),
    ];
    Button::bar(ui, buttons.map(|(button, clicked)| (button.enabled(is_open), clicked)))
}

fn in_play(ui: &mut Ui, scene: &Scene) -> Option<Clicked> {
    let (player, players) = (scene.player(), &scene.game.settled.players);
    let mover = player.filter(|seat| scene.game.mover() == Some(*seat));
    let hint =
        Button::new("kit-hint").icon(Icon::Hint).enabled(mover.is_some() && ui.allowed().hints);
    let skip = match mover.is_some_and(|seat| scene.sight.view.skips_left(seat) == 1) {
        true => Clicked::Dialog(LAST_SKIP),
        false => Clicked::Intent(Intent::Play(Action::Skip)),
    };
    let draw = if players.you().is_some() {
        Clicked::Intent(Intent::OfferDraw)
    } else {
        Clicked::AskAboutDraw
    };
    let can_offer =
        !scene.bot_jobs.draw_declined && scene.table.is_none_or(|it| it.draw_votes.is_empty());
    let buttons = [
        (Button::new(LAST_SKIP.0).icon(Icon::StepForward).enabled(mover.is_some()), skip),
        (Button::new("army-draw").icon(Icon::Draw).enabled(player.is_some() && can_offer), draw),
        (
            Button::new("army-resign").icon(Icon::Flag).danger().enabled(player.is_some()),
            Clicked::Dialog(RESIGN),
        ),
    ];
    let hint = (!scene.is_online).then_some((hint, Clicked::Intent(Intent::Hint)));
    Button::bar(ui, hint.into_iter().chain(buttons))
}

fn in_replay(ui: &mut Ui, scene: &Scene) -> Option<Clicked> {
    let (view, seat) = (&scene.sight.view, scene.viewpoint.bottom);
    let of_seat = |seat: &Seat| (Viewer::Seat(*seat), names::initial(*seat));
    let viewers = [(Viewer::Everybody, "siguo-see-all")].into_iter();
    let viewers = viewers.chain(view.variant().seats().iter().map(of_seat));
    let viewer = Setting::new("siguo-seen-by").press(ui, &scene.viewpoint.viewer, viewers);
    let is_open = view.ending().is_none() && view.is_in_play(seat) && ui.allowed().other_games;
    let play_on = Button::new(phrase!("siguo-play-on", seat = names::seat(seat))).icon(Icon::Play);
    let plays_on = play_on.primary().enabled(is_open).show(ui);
    viewer.map(Clicked::SeeAs).or(plays_on.then_some(Clicked::PlayOn))
}

pub(super) fn zoom(ui: &mut Ui, scene: &Scene) -> Option<Clicked> {
    let button = match scene.zoom.is_in() {
        true => Button::square(Icon::Minus, "siguo-zoom-out"),
        false => Button::square(Icon::Plus, "siguo-zoom-in"),
    };
    (scene.zoom.is_possible() && button.show(ui)).then_some(Clicked::Zoom)
}

pub(super) fn answer_draw(ui: &mut Ui, by: Seat) -> Option<Clicked> {
    let accepts = answer_offer(ui, phrase!("siguo-draw-offered", seat = names::seat(by)))?;
    Some(Clicked::Intent(Intent::AnswerDraw(accepts)))
}

/// What stands over the board while the screen is handed to the person in `seat`.
pub(super) fn curtain(ui: &mut Ui, scene: &Scene, seat: Seat) -> Option<Clicked> {
    let name = names::player(&scene.game.settled.players, seat);
    ui.across(48.0, |ui| {
        super::badge::badge(ui, 44.0, seat);
        ui.paragraph(title(22.0), phrase!("siguo-hand-over", name = name));
    });
    ui.paragraph(body(14.0).muted(), "siguo-hand-over-note");
    let shows = Button::new("siguo-show-mine").icon(Icon::Eye).primary().show(ui);
    shows.then_some(Clicked::Intent(Intent::TakeOver))
}
