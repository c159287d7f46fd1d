//! Roads, railways and the reasons for refusing a move.

use teahouse_rules::junqi::{Illegal, Kind, Occupant, Piece};

use crate::table::{game, play, point, refusal, targets};

fn route(pieces: &str, action: &str) -> String {
    let route = play(&mut game(pieces), action).route;
    route.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn destinations_on_an_empty_board() {
    let officer = [("Ea6", 14), ("Ea2", 15), ("Ec6", 8), ("Ec4", 8), ("Ea1", 2)];
    let engineer = [("Ia6", 32), ("Ia2", 33), ("Ic6", 34)];
    for (piece, count) in officer.into_iter().chain(engineer) {
        assert_eq!(targets(&game(piece), &piece[1..]).len(), count, "{piece}");
    }
}

#[test]
fn a_colonel_slides_from_a2_to_a11() {
    assert_eq!(route("Ea2", "a2-a11"), "a2 a3 a4 a5 a6 a7 a8 a9 a10 a11");
}

#[test]
fn an_engineer_never_crosses_the_mountains() {
    assert_eq!(targets(&game("Ib6 Ha6 Hc6"), "b6"), ["b5"]);
    assert_eq!(route("Ib6 Ha6", "b6-b7"), "b6 c6 c7 b7");
}

#[test]
fn an_engineer_takes_the_shortest_open_way_round_the_ring() {
    assert_eq!(route("Ia3", "a3-b2"), "a3 a2 b2");
    assert_eq!(route("Ia3 Ha2", "a3-b2"), "a3 a4 a5 a6 b6 c6 d6 e6 e5 e4 e3 e2 d2 c2 b2");
}

#[test]
fn a_quiet_move_captures_nothing() {
    let mut game = game("Ea2 ha12");
    let captured = |game: &teahouse_rules::junqi::Game| -> Vec<_> {
        Piece::all().map(|piece| game.view().captured(piece)).collect()
    };
    let before = captured(&game);
    assert_eq!(play(&mut game, "a2-b3").fight, None);
    assert_eq!(captured(&game), before);
    assert_eq!(game.view().at(point("a2")), Occupant::Empty);
    assert_eq!(game.view().quiet_plies(), 1);
}

#[test]
fn each_refusal_names_its_cause() {
    let game = game("Ea2 ?ha4 Jb1 Gc2 hb3 Ie6 Hd6 ce7 je5");
    for (action, cause) in [
        ("c9", Illegal::NoPiece),
        ("c9-c8", Illegal::NoPiece),
        ("a2", Illegal::AlreadyFaceUp),
        ("a4-a5", Illegal::StillFaceDown),
        ("b3-c3", Illegal::NotYourPiece),
        ("b1-c1", Illegal::NeverMoves { kind: Kind::Mine }),
        ("e1-e2", Illegal::NeverMoves { kind: Kind::Flag }),
        ("a2-a2", Illegal::NoRoute),
        ("a2-b4", Illegal::NoRoute),
        ("a2-a5", Illegal::Blocked),
        ("e6-a11", Illegal::Blocked),
        ("c2-a3", Illegal::OnlyEngineerTurns),
        ("a2-c2", Illegal::OwnPiece),
        ("a2-b3", Illegal::OccupiedCamp),
        ("a2-a4", Illegal::TargetFaceDown),
        ("e6-e7", Illegal::HigherRank { attacker: Kind::Engineer, defender: Kind::MajorGeneral }),
    ] {
        assert_eq!(refusal(&game, action), cause, "{action}");
    }
}

#[test]
fn a_piece_attacks_out_of_a_camp() {
    assert_eq!(route("Eb3 ha4", "b3-a4"), "b3 a4");
}
