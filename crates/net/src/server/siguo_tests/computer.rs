//! The computer in a seat.

use std::time::Duration;

use teahouse_bots::siguo::random_layout;
use teahouse_rules::siguo::{Action, Seat, Variant};

use super::scene::{Scene, WATCHER};
use crate::games::Play;
use crate::server::room::Entry;

#[test]
fn it_lays_out_and_moves_after_restarts() {
    let mut scene = Scene::new(Variant::Duel, Some(1), Entry::default());
    scene.play(0, Play::LayOut(random_layout(0)));
    for _ in 0..2 {
        scene.restart();
        let play = scene.computer_choice();
        scene.play(1, play);
    }
    let view = scene.seen_by(WATCHER).view.unwrap();
    let [outcome] = view.history() else { panic!("{:?}", view.history()) };
    assert!(outcome.seat == Seat::North && matches!(outcome.action, Action::Move { .. }));
}

#[test]
fn it_answers_a_second_offer_from_one_seat_in_one_position() {
    let mut scene = Scene::new(Variant::FourHidden, Some(3), Entry::default());
    (0..4).for_each(|seat| scene.play(seat, Play::LayOut(random_layout(0))));
    // North's offer outlasts its turn, so north may offer again in the next.
    scene.play(2, Play::OfferDraw);
    scene.play(2, Play::Siguo(Action::Skip));
    for _ in 0..2 {
        assert_eq!(scene.computer_choice(), Play::DeclineDraw);
        scene.play(3, Play::DeclineDraw);
        let now = scene.now;
        scene.computer.act(|| now, drop);
        scene.play(2, Play::OfferDraw);
    }
}

#[test]
fn it_leaves_an_offer_of_a_draw_open_long_enough_to_be_seen() {
    let mut scene = Scene::new(Variant::FourHidden, Some(3), Entry::default());
    (0..4).for_each(|seat| scene.play(seat, Play::LayOut(random_layout(0))));
    scene.play(2, Play::OfferDraw);
    let later = scene.now + Duration::from_secs(60);
    for now in [later, later + Duration::from_millis(900)] {
        scene.computer.act(|| now, |_| panic!("it is too soon"));
    }
    scene.now = later;
    assert_eq!(scene.computer_choice(), Play::DeclineDraw);
}
