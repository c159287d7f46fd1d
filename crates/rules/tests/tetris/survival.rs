//! Survival: the rising floor.

use teahouse_rules::tetris::{Action, Cell, Ending, Event, Mode, SurvivalPace};

use crate::player::Player;

fn survival(pace: SurvivalPace) -> Player {
    Player::of(Mode::Survival { pace })
}

#[test]
fn a_seed_gives_the_same_rows_for_ever_each_sooner_than_the_last() {
    let mut player = survival(SurvivalPace::Normal);
    for wait_ms in [6000, 5880, 5762] {
        assert!(!player.wait(wait_ms - 1).events().contains(&Event::Rose(1)));
        assert_eq!(player.wait(1).events(), [Event::Rose(1)]);
    }
    assert!(player.field().to_string().ends_with("_XXXXXXXXX/XXXXXXXX_X/XXXXXXX_XX"));
}

#[test]
fn the_floor_waits_during_a_countdown() {
    let mut player = survival(SurvivalPace::Easy);
    player.wait(1000).act(Action::Resume).wait(1500);
    assert!(!player.wait(8999).events().contains(&Event::Rose(1)));
    assert!(player.wait(1).events().contains(&Event::Rose(1)));
}

#[test]
fn the_floor_lifts_a_resting_piece_and_leaves_a_falling_one() {
    let mut resting = survival(SurvivalPace::Hard);
    assert_eq!(resting.wait(2800).tap("V").wait(200).bottom(), 1);
    // The lift does not restart the lock delay.
    assert_eq!(resting.wait(299).stats().pieces, 0);
    assert_eq!(resting.wait(1).stats().pieces, 1);

    let (mut falling, mut without_floor) = (survival(SurvivalPace::Hard), Player::of(Mode::Sprint));
    assert_eq!(falling.wait(3500).cells(), without_floor.wait(3500).cells());
    assert_eq!(falling.field().cell(4, 0), Cell::Grey);
}

#[test]
fn every_pace_tops_a_steady_player_out_and_a_harder_one_sooner() {
    let lasted = [SurvivalPace::Hard, SurvivalPace::Normal, SurvivalPace::Easy].map(|pace| {
        let mut player = survival(pace);
        while player.wait(1000).ending().is_none() {
            player.place_well();
        }
        assert_eq!(player.ending(), Some(Ending::ToppedOut));
        player.play_ms()
    });
    assert!(lasted.is_sorted(), "{lasted:?}");
}
