//! What stands round the board. Whatever has no place of its own goes under a tab.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use teahouse_bots::siguo::random_layout;

use super::buttons::{self, Clicked};
use super::scene::{Parts, Scene};
use super::{guesses, moves, seats, turn};
use crate::army::{DRAW, Lesson, LessonButton};
use crate::kit::next_seed;
use crate::kit::play::Playhead;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::siguo::dialogs::SETUP;
use crate::siguo::game::REPLAY_STEP;
use crate::siguo::intent::Intent;
use crate::siguo::layout::{arrange, has_corners};
use crate::siguo::lesson::STEPS;
use crate::siguo::offer::{lesson_opening, play_on};
use crate::siguo::settings::Settings;
use crate::siguo::viewpoint::{Viewer, Viewpoint};
use crate::siguo::zoom::Zoom;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Moves,
    Armies,
    Comments,
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(Parts, Option<&mut Playhead>), With<MainGame>>,
    (settings, mut tab): (Res<Settings>, Local<Tab>),
) {
    let (scene, playhead) = main.into_inner();
    let scaffold = arrange(&screen.stage, scene.game, *scene.grid);
    let (mut clicked, mut sought) = (None, None);
    if let Some(step) = scene.game.settled.lesson {
        let (is_done, remark) = (scene.game.len() > 0, scene.input.remark.clone());
        match (Lesson { steps: STEPS, step, is_done, remark }).show(&mut screen, &scaffold) {
            Some(LessonButton::Step(step)) => commands.open_game(lesson_opening(step)),
            Some(LessonButton::Finish) => screen.dialogs.open(SETUP),
            None => {}
        }
    } else {
        (clicked, sought) = fill_slots(&mut screen, &scene, &scaffold, &mut tab);
    }
    if screen.stage.form() != Form::Portrait || scene.game.settled.lesson.is_some() {
        clicked = clicked.or(screen.bar("zoom", |ui| buttons::zoom(ui, &scene)));
    }
    if !screen.dialogs.hide_board() {
        clicked = clicked.or(guesses::draw(&screen, &scene, &scaffold).map(Clicked::Intent));
        if let Some((seat, _)) = scene.viewpoint.curtain {
            // It keeps clear of the last move, which both people want to see.
            let last = scene.sight.view.last_route().last().map(|it| scene.grid.centre(*it));
            let edge = match last.is_some_and(|it| it.y > 0.0) {
                true => Align2::CENTER_BOTTOM,
                false => Align2::CENTER_TOP,
            };
            let place = |size| edge.align_size_within_rect(size, scaffold.board.shrink(8.0));
            let card = |ui: &mut Ui| buttons::curtain(ui, &scene, seat);
            clicked = clicked.or(screen.ui("curtain").floating(310.0, place, card));
        }
    }
    if clicked.is_some() || sought.is_some() {
        screen.dialogs.lower_sheet();
    }
    if let Some((count, mut playhead)) = sought.zip(playhead) {
        playhead.seek(count as u64 * REPLAY_STEP);
    }
    match clicked {
        Some(Clicked::Intent(intent)) => commands.trigger(intent),
        Some(Clicked::Dialog(dialog)) => screen.dialogs.open(dialog),
        Some(Clicked::AskAboutDraw) => {
            commands.trigger(Intent::HidePieces);
            screen.dialogs.open(DRAW);
        }
        Some(Clicked::RandomLayout) => commands.queue(|world: &mut World| {
            let layout = random_layout(next_seed(world));
            world.trigger(Intent::Use(layout));
        }),
        Some(Clicked::Zoom) => {
            let home = Vec2::NEG_Y * scene.grid.extent().y;
            commands.entity(scene.entity).entry::<Zoom>().and_modify(move |mut zoom| {
                match zoom.is_in() {
                    true => zoom.go_out(),
                    false => zoom.go_in(home, false),
                }
            });
        }
        Some(Clicked::SeeAs(Viewer::Seat(seat))) => {
            _ = commands.entity(scene.entity).insert(Viewpoint::of(seat))
        }
        Some(Clicked::SeeAs(viewer)) => {
            commands.entity(scene.entity).insert(Viewpoint { viewer, ..*scene.viewpoint });
        }
        Some(Clicked::PlayOn) => {
            commands.open_game(play_on(scene.game, scene.viewpoint.bottom, settings.level))
        }
        None => {}
    }
}

/// Gives what was clicked, and the place in a replay that was asked for.
fn fill_slots(
    screen: &mut Screen,
    scene: &Scene,
    scaffold: &Scaffold,
    tab: &mut Tab,
) -> (Option<Clicked>, Option<usize>) {
    let is_portrait = screen.stage.form() == Form::Portrait;
    let in_corners = !is_portrait && has_corners(scaffold, *scene.grid);
    if in_corners {
        seats::in_corners(&mut screen.ui("seats"), scene, scaffold.board);
    }
    let has_cards = in_corners || scaffold.aside.is_some();
    let tabs = [
        Some((Tab::Moves, "army-moves")),
        (!has_cards).then_some((Tab::Armies, "siguo-armies")),
        (!scene.game.settled.comments.is_empty()).then_some((Tab::Comments, "siguo-comments")),
    ];
    let tabs = Vec::from_iter(tabs.into_iter().flatten());
    if tabs.iter().all(|it| it.0 != *tab) {
        *tab = Tab::Moves;
    }
    let (mut clicks, mut sought) = (Vec::new(), None);
    scaffold.show(screen, |ui, slot| match slot {
        Slot::Above => {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.add_space(4.0);
            seats::rows(ui, scene);
        }
        Slot::Below => {
            clicks.extend(ui.across_from_right(60.0, |ui| match scene.draw_offer() {
                Some(by) => buttons::answer_draw(ui, by),
                None => {
                    let zoom = buttons::zoom(ui, scene);
                    ui.rest(|ui| {
                        ui.add_space(6.0);
                        turn::strip(ui, scene);
                    });
                    zoom
                }
            }));
        }
        Slot::Aside => {
            let [near, far] = scene.seats()[..] else { return };
            seats::card(ui, scene, far);
            ui.at_bottom(0.0, |ui| seats::card(ui, scene, near));
        }
        Slot::Status if is_portrait => {}
        Slot::Status => turn::card(ui, scene),
        Slot::Actions => {
            if let Some(by) = scene.draw_offer().filter(|_| !is_portrait) {
                clicks.extend(ui.card(Margin::same(12), |ui| buttons::answer_draw(ui, by)));
            }
            clicks.extend(ui.scope(|ui| buttons::actions(ui, scene)).inner);
        }
        Slot::Details => {
            if !has_cards && !is_portrait {
                seats::rows(ui, scene);
            }
            if tabs.len() > 1 {
                Choices::new(tabs.clone()).show(ui, tab);
            }
            let padding = Margin::symmetric(14, 10);
            match *tab {
                Tab::Moves => sought = ui.card(padding, |ui| moves::draw(ui, scene)),
                Tab::Comments => sought = ui.card(padding, |ui| moves::comments(ui, scene)),
                Tab::Armies => {
                    for seat in scene.seats() {
                        ui.card(padding, |ui| seats::details(ui, scene, seat));
                    }
                }
            }
        }
    });
    (clicks.pop(), sought)
}
