//! What stands round the board. Whatever has no column of its own goes under a tab.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use teahouse_rules::junqi::Seat;

use super::armies::{captured, face_down};
use super::players::Player;
use super::turn::Turn;
use super::{moves, review};
use crate::army::{DRAW, Lesson, LessonButton, RESIGN, answer_offer};
use crate::junqi::computer::BotJobs;
use crate::junqi::dialogs::SETUP;
use crate::junqi::game::{Junqi, REPLAY_STEP};
use crate::junqi::intent::{Intent, Offer, PlayerInput};
use crate::junqi::layout::{Grid, PIECE, arrange};
use crate::junqi::lesson::STEPS;
use crate::junqi::names;
use crate::junqi::offer::lesson_opening;
use crate::junqi::play::RemoteSeats;
use crate::junqi::review::{Review, play_on};
use crate::junqi::start::Opponent;
use crate::kit::play::Playhead;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Moves,
    Captured,
    FaceDown,
    Review,
}

/// What a click on one of the buttons asks for.
enum Clicked {
    Intent(Intent),
    Dialog(Dialog),
    PlayOn,
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<
        (
            &Session<Junqi>,
            &PlayerInput,
            &BotJobs,
            &Review,
            Option<&RemoteSeats>,
            Option<(&Replay<Junqi>, &mut Playhead)>,
        ),
        With<MainGame>,
    >,
    mut tabs: Local<[Option<Tab>; 2]>,
) {
    let (session, input, bot_jobs, judged, remote, mut replay) = main.into_inner();
    let ((scaffold, grid), form) = (arrange(&screen.stage, session), screen.stage.form());
    if let Some(step) = session.lesson {
        let (is_done, remark) = (session.len() > 0, input.remark.clone());
        match (Lesson { steps: STEPS, step, is_done, remark }).show(&mut screen, &scaffold) {
            Some(LessonButton::Step(step)) => commands.open_game(lesson_opening(step)),
            Some(LessonButton::Finish) => screen.dialogs.open(SETUP),
            None => {}
        }
        return;
    }
    let (near, replaying) = (session.opponent.near_seat(), replay.is_some());
    let wins = remote.map_or(session.pair().wins, |remote| remote.wins);
    let player = |seat: Seat| Player {
        seat,
        time: remote
            .map_or(session.time_left(seat), |remote| remote.time[seat.index()])
            .filter(|_| !replaying),
        move_time: remote.and_then(|remote| remote.move_time),
        away: remote.and_then(|remote| remote.away[seat.index()]),
        wins: (wins != [0; 2]).then_some(wins[seat.index()]),
    };
    let turn = Turn::new(session, input, bot_jobs, judged.mistake_at(session.len()), replaying);
    let offer = remote.and_then(|remote| remote.offer);
    let can_take_back = remote.is_some_and(|remote| remote.can_take_back);
    let has_cards = form == Form::Wide && scaffold.aside.is_some();
    let offered = [
        (Tab::Review, "junqi-review", replaying),
        (Tab::Moves, "army-moves", true),
        (Tab::Captured, "junqi-captured", !has_cards),
        (Tab::FaceDown, "junqi-hidden", scaffold.aside.is_none()),
    ];
    let offered = Vec::from_iter(offered.into_iter().filter(|it| it.2).map(|it| (it.0, it.1)));
    let chosen = &mut tabs[usize::from(replaying)];
    let mut tab =
        chosen.filter(|tab| offered.iter().any(|it| it.0 == *tab)).unwrap_or(offered[0].0);
    let whole = replay.as_ref().map_or(&**session, |it| &it.0.last);
    let strips = |ui: &mut Ui| {
        for seat in [near.other(), near] {
            player(seat).strip(ui, 40.0, session, None);
        }
    };

    let (mut clicked, mut sought) = (None, None);
    scaffold.show(&mut screen, |ui, slot| match slot {
        Slot::Above if let Some(offer) = offer => {
            clicked = ui.across_from_right(52.0, |ui| draw_offer(ui, offer));
        }
        Slot::Above => {
            ui.add_space(4.0);
            player(near.other()).strip(ui, 44.0, session, None);
        }
        Slot::Below => {
            ui.add_space(4.0);
            player(near).strip(ui, 52.0, session, Some(&turn));
        }
        Slot::Aside if has_cards => {
            player(near.other()).card(ui, session);
            let (middle, ()) = ui.at_bottom(200.0, |ui| player(near).card(ui, session));
            ui.inside(middle).card(Margin::symmetric(12, 10), |ui| face_down(ui, session.view()));
        }
        Slot::Aside => {
            strips(ui);
            ui.card(Margin::symmetric(12, 10), |ui| face_down(ui, session.view()));
        }
        Slot::Status if form == Form::Portrait => {}
        Slot::Status => {
            turn.card(ui, session, input);
            if scaffold.aside.is_none() && !replaying {
                strips(ui);
            }
        }
        Slot::Actions => {
            if let Some(offer) = offer.filter(|_| form != Form::Portrait) {
                clicked = ui.card(Margin::same(12), |ui| draw_offer(ui, offer));
            }
            clicked = ui
                .scope(|ui| buttons(ui, session, bot_jobs, replaying, can_take_back))
                .inner
                .or(clicked.take());
        }
        Slot::Details => {
            if offered.len() > 1 {
                Choices::new(offered.clone()).show(ui, &mut tab);
                *chosen = Some(tab);
            }
            ui.card(Margin::symmetric(14, 10), |ui| match tab {
                Tab::Moves => sought = moves::draw(ui, whole, replaying.then(|| session.len())),
                Tab::Review => sought = review::draw(ui, whole, judged, session.len()),
                Tab::Captured => [near.other(), near]
                    .into_iter()
                    .for_each(|it| captured(ui, session, it, session.name(it))),
                Tab::FaceDown => face_down(ui, session.view()),
            });
        }
    });

    if clicked.is_some()
        || sought.is_some() && !screen.ui("junqi").input(|it| it.pointer.any_down())
    {
        screen.dialogs.lower_sheet();
    }
    match clicked {
        Some(Clicked::Intent(intent)) => commands.trigger(intent),
        Some(Clicked::Dialog(dialog)) => screen.dialogs.open(dialog),
        Some(Clicked::PlayOn) => commands.queue(play_on(session)),
        None => {}
    }
    if let (Some(ply), Some((_, playhead))) = (sought, &mut replay) {
        playhead.seek(ply as u64 * REPLAY_STEP);
    }
    if form != Form::Portrait {
        name_hovered_piece(&screen, grid, session, input);
    }
}

fn buttons(
    ui: &mut Ui,
    game: &Junqi,
    bot_jobs: &BotJobs,
    replaying: bool,
    can_take_back: bool,
) -> Option<Clicked> {
    let (open, allowed) = (game.view().ending().is_none(), ui.allowed());
    if replaying {
        let button = Button::new("army-play-on")
            .icon(Icon::Play)
            .primary()
            .enabled(open && allowed.other_games);
        return button.show(ui).then_some(Clicked::PlayOn);
    }
    let draw = match game.opponent {
        Opponent::Online { seat: None, .. } => return None,
        Opponent::Person => Clicked::Dialog(DRAW),
        _ => Clicked::Intent(Intent::OfferDraw),
    };
    let endings = [
        (Button::new("army-draw").icon(Icon::Draw).enabled(open && !bot_jobs.draw_declined), draw),
        (
            Button::new("army-resign").icon(Icon::Flag).danger().enabled(open),
            Clicked::Dialog(RESIGN),
        ),
    ];
    if matches!(game.opponent, Opponent::Online { .. }) {
        let take_back = Button::new("junqi-take-back").icon(Icon::Undo).enabled(can_take_back);
        return Button::bar(
            ui,
            [(take_back, Clicked::Intent(Intent::AskTakeBack))].into_iter().chain(endings),
        );
    }
    let can_undo = open && allowed.undo;
    let help = [
        (
            Button::square(Icon::Undo, "junqi-undo")
                .enabled(can_undo && game.undo_length().is_some()),
            Intent::Undo,
        ),
        (
            Button::square(Icon::Redo, "junqi-redo")
                .enabled(can_undo && game.redo_length().is_some()),
            Intent::Redo,
        ),
        (
            Button::new("kit-hint")
                .icon(Icon::Hint)
                .primary()
                .enabled(allowed.hints && game.awaits_player()),
            Intent::Hint,
        ),
    ];
    let help = help.map(|(button, intent)| (button, Clicked::Intent(intent)));
    ui.spacing_mut().item_spacing = egui::Vec2::splat(if ui.is_for_fingers() { 6.0 } else { 8.0 });
    match ui.is_for_fingers() {
        true => Button::bar(ui, help.into_iter().chain(endings)),
        false => Button::bar(ui, help).or(Button::bar(ui, endings)),
    }
}

fn draw_offer(ui: &mut Ui, offer: Offer) -> Option<Clicked> {
    let words = if offer == Offer::Draw { "junqi-draw-offered" } else { "junqi-take-back-asked" };
    Some(Clicked::Intent(Intent::Answer { offer, accept: answer_offer(ui, words)? }))
}

fn name_hovered_piece(screen: &Screen, grid: Grid, game: &Junqi, input: &PlayerInput) {
    if let (Some(point), None, false) =
        (input.hovered.or(input.cursor), input.selected, screen.dialogs.any())
        && let Some(name) = names::at(game, point)
    {
        let corners =
            [-0.5, 0.5].map(|side| screen.stage.locate(grid.centre(point) + PIECE * side));
        screen.ui("piece").tooltip(Rect::from_two_pos(corners[0], corners[1]), name);
    }
}
