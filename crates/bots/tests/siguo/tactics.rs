use teahouse_bots::siguo::{Level, accepts_draw};
use teahouse_rules::siguo::{Action, Game, Kind, Layout, Seat, Start, Variant};

use crate::{choose, play};

/// Only the stored form of a position says who sees what.
fn game(position: &str, variant: Variant) -> Game {
    let mut stored = serde_json::to_value(position.parse::<Start>().unwrap()).unwrap();
    stored["variant"] = serde_json::to_value(variant).unwrap();
    Game::new(&serde_json::from_value(stored).unwrap())
}

fn best(game: &Game) -> String {
    choose(&game.view(game.full_view().to_move()), Level::Master, 0).to_string()
}

#[test]
fn it_takes_a_flag_that_it_can_see() {
    let position = "jl.h./.H.../...../...../...../....c/....B/...../...../...../...../.L... r 0";
    assert_eq!(best(&game(position, Variant::Hidden)), "b11-b12");
}

#[test]
fn it_guards_its_flag_before_it_wins_a_piece() {
    let position = "jlj../.j.../...../...../...../....b/....A/...../...../.D.../.g.../JLJ.. r 0";
    assert_eq!(best(&game(position, Variant::Open)), "b3-b2");
}

#[test]
fn it_helps_its_ally() {
    // East's captain stands over north's flag, and south's general could take a brigadier instead.
    let position = "..NjNlNj/Sb..Eg./...../...../...../Wd..../.............../\
                    Wl.........../.............../\
                    ...........El/.............../...../...../...../...../.Sj.../SjSlSjNh. S 0";
    assert_eq!(best(&game(position, Variant::FourOpen)), "g16-j16");
}

#[test]
fn it_keeps_a_bomb_for_a_big_piece() {
    let small = "jlj../.j.../...../...../..a../...../h..../.K.../...../...C./.J.../JLJ.. r 0";
    assert_ne!(best(&game(small, Variant::Open)), "b5-a6");
    let big = small.replace("..a..", "..h..").replace("/h....", "/a....");
    assert_eq!(best(&game(&big, Variant::Open)), "b5-a6");
}

#[test]
fn it_bombs_a_piece_that_has_shown_its_strength() {
    let layouts = ["bgdic kie afhc gik fjehd jljhg", "cgdia eib kfhc gik fjehd jljhg"];
    let layouts = layouts.map(|text| text.parse::<Layout>().unwrap());
    let mut game = Game::new(&Start::new(Variant::Hidden, &layouts).unwrap());
    for step in ["c5-b5", "a7-a6"] {
        game.play(step.parse().unwrap()).unwrap();
    }
    assert_eq!(best(&game), "a5-a6");
}

#[test]
fn it_probes_what_may_be_a_mine_with_an_engineer_and_not_its_commander() {
    let position = "jljh./.j.../.A.../...../...../...b./...../.I.../..C../...../.J.../JLJ.. r 0";
    let mut game = game(position, Variant::Hidden);
    let mut attackers = Vec::new();
    play(&mut game, 12, |view| {
        let action = choose(view, Level::Master, 0);
        if let Action::Move { from, to } = action
            && to.to_string() == "b11"
        {
            attackers.extend(view.at(from).and_then(|piece| piece.kind));
        }
        action
    });
    assert_eq!(attackers.first(), Some(&Kind::Engineer));
}

#[test]
fn it_finishes_won_games() {
    for position in [
        // An engineer has to clear a mine before the flag can be reached.
        "jljh./.j.../...../...g./...../...../...../..B../.I.../...C./.J.../JLJ.. r 0",
        // No mine can be cleared, so the last piece that moves has to be caught.
        "jljh./.j.../...../...../....g/...../...../..B../.D.E./...C./.J.../JLJ.. r 0",
    ] {
        let mut game = game(position, Variant::Open);
        play(&mut game, 200, |view| {
            choose(view, if view.to_move() == Seat::South { Level::Master } else { Level::Club }, 0)
        });
        assert!(game.full_view().has_won(Seat::South), "{}", game.full_view());
    }
}

#[test]
fn it_skips_only_when_it_has_no_move() {
    let shut_in = "jlj../.j.../...../...../...../...../...../...../...../g..../JJ.../HLJ.. r 0";
    assert_eq!(best(&game(shut_in, Variant::Hidden)), "skip");
    let one_way = "jlj../.j.../...../...../...../...../...../...../...../g..../...JJ/.LJ.H r 0";
    assert_eq!(best(&game(one_way, Variant::Hidden)), "e1-d1");
}

#[test]
fn it_takes_a_draw_only_when_it_is_not_ahead() {
    let position = "jljh./.j.../...../...g./...../...../...../..B../.I.A./...C./.J.../JLJ.. r 0";
    let game = game(position, Variant::Open);
    assert_eq!(
        [Seat::South, Seat::North].map(|seat| accepts_draw(&game.view(seat))),
        [false, true]
    );
}
