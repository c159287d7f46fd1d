//! The time for laying out, and for each move.

use std::time::Duration;

use teahouse_bots::siguo::random_layout;
use teahouse_rules::siguo::{Action, OutCause, Seat, Variant, View};

use super::scene::{Scene, WATCHER};
use crate::games::Play;
use crate::server::room::Entry;

fn begun(variant: Variant) -> Scene {
    let mut scene = Scene::new(variant, None, Entry::default());
    scene.wait(180_000);
    scene
}

fn view(scene: &mut Scene) -> View {
    scene.seen_by(WATCHER).view.unwrap()
}

#[test]
fn seats_that_have_not_laid_out_in_three_minutes_get_random_layouts() {
    let mut scene = Scene::new(Variant::FourOpen, None, Entry::default());
    scene.play(2, Play::LayOut(random_layout(1)));
    scene.wait(179_999);
    let siguo = scene.seen_by(0);
    assert_eq!(siguo.time_left(scene.now), Some(Duration::from_millis(1)));
    assert_eq!((siguo.laid_out, siguo.view), (vec![Seat::North], None));

    scene.wait(1);
    assert_eq!(scene.seen_by(0).time_left(scene.now), Some(Duration::from_secs(30)));
    let before = view(&mut scene);
    scene.restart();
    scene.connect_all();
    assert_eq!(view(&mut scene), before);
    [0, 2].into_iter().for_each(|seat| scene.play(seat, Play::Resign));
    let siguo = scene.seen_by(WATCHER);
    assert_eq!(siguo.time_left(scene.now), None);
    let [south, east, north, _] = Seat::ALL.map(|it| siguo.start.as_ref().unwrap().layout(it));
    assert!(north == Some(random_layout(1)) && south != east);
}

#[test]
fn a_time_out_loses_the_turn_and_the_fifth_loses_the_game() {
    let mut scene = begun(Variant::Hidden);
    for skips in 0..4 {
        scene.wait(29_999);
        assert_eq!(view(&mut scene).skips(Seat::South), skips);
        scene.wait(1);
        assert_eq!(view(&mut scene).history().last().unwrap().action, Action::TimeOut);
        scene.play(1, Play::Siguo(Action::Skip));
    }
    scene.wait(30_000);
    assert_eq!(view(&mut scene).out_cause(Seat::South), Some(OutCause::Skips));
    assert!(view(&mut scene).has_won(Seat::North));
}

#[test]
fn the_seat_to_move_gains_no_time_when_another_leaves() {
    let mut scene = begun(Variant::FourHidden);
    scene.wait(10_000);
    scene.play(0, Play::Resign);
    assert_eq!(scene.seen_by(2).time_left(scene.now), Some(Duration::from_secs(20)));
    scene.play(2, Play::Siguo(Action::Skip));
    assert_eq!(scene.seen_by(2).time_left(scene.now), Some(Duration::from_secs(30)));
}

#[test]
fn after_a_restart_the_timer_waits_for_the_seats_in_play_and_no_other() {
    let mut scene = begun(Variant::FourHidden);
    scene.play(0, Play::Resign);
    scene.restart();
    [1, 2].into_iter().for_each(|seat| scene.connect(seat));
    scene.wait(100_000);
    scene.connect(3);
    scene.wait(0);
    scene.wait(29_999);
    assert_eq!(view(&mut scene).turns(), 0);
    scene.wait(1);
    assert_eq!(view(&mut scene).skips(Seat::North), 1);
}
