use teahouse_rules::siguo::*;

use crate::{action, cross, play, point, random_game};

#[test]
fn known_positions_have_their_known_moves() {
    let files = [include_str!("small-moves.tsv"), include_str!("cross-moves.tsv")];
    let lines: Vec<_> = files.iter().flat_map(|file| file.lines().skip(1)).collect();
    assert_eq!(lines.len(), 300);
    for line in lines {
        let fields: Vec<_> = line.split('\t').collect();
        let game = Game::new(&fields[0].parse().unwrap());
        let own = game.view(game.full_view().to_move());
        let mut moves: Vec<_> = own.legal_moves().iter().map(Action::to_string).collect();
        moves.sort();
        assert_eq!(moves.join(" "), fields[1], "{}", fields[0]);
        assert_eq!(game.full_view().to_string(), fields[0]);
    }
}

#[test]
fn a_move_is_listed_exactly_if_it_is_allowed() {
    for variant in [Variant::Hidden, Variant::FourHidden] {
        let (start, outcomes) = random_game(variant, 1);
        let mut game = Game::new(&start);
        for chunk in outcomes.chunks(40) {
            let (view, points) = (game.full_view(), variant.board().points());
            let all = points
                .iter()
                .flat_map(|&from| points.iter().map(move |&to| Action::Move { from, to }));
            let allowed: Vec<_> =
                all.filter(|&it| view.check(view.to_move(), it).is_ok()).collect();
            assert_eq!(allowed, view.legal_moves());
            for outcome in chunk {
                game.play(outcome.action).unwrap();
            }
        }
    }
}

#[test]
fn a_refused_move_has_its_reason() {
    let pieces = "Sa:k5 Sb:h6 Sc:j1 Sj:g1 Si:g2 Sd:g3 Se:h2 Ng:k9 Ea:j5 Ej:q7";
    let mut game = Game::new(&cross(pieces, Seat::South, 0));
    let before = game.clone();
    for (text, reason) in [
        ("k5-a1", Illegal::OffBoard),
        ("i9-i7", Illegal::NoPiece),
        ("q7-p7", Illegal::NotYourPiece),
        ("k9-k7", Illegal::NotYourPiece),
        ("g1-g2", Illegal::NeverMoves { kind: Kind::Mine }),
        ("j1-j2", Illegal::InHeadquarters),
        ("k5-i4", Illegal::NoRoute),
        ("k5-k11", Illegal::Blocked),
        ("g2-i9", Illegal::Blocked),
        ("h6-l7", Illegal::OnlyEngineerTurns),
        ("g2-g3", Illegal::OwnPiece),
        ("k5-k9", Illegal::AllyPiece),
        ("k5-j5", Illegal::OccupiedCamp),
    ] {
        assert_eq!(game.play(action(text)), Err(reason), "{text}");
    }
    assert_eq!(game, before);
}

#[test]
fn a_curve_passes_the_central_point_beside_it() {
    let mut game = Game::new(&cross("Sa:k5 Ea:k7 Eb:m7 Na:g12", Seat::South, 0));
    assert_eq!(play(&mut game, "k5-m7").fight, Some(Fight::DefenderFell));
    assert_eq!(game.full_view().last_route(), ["k5", "k6", "l7", "m7"].map(point));
}

#[test]
fn any_piece_may_attack_a_mine_and_only_an_engineer_survives() {
    for (attacker, fight) in
        [('a', Fight::AttackerFell), ('i', Fight::DefenderFell), ('k', Fight::BothFell)]
    {
        let pieces = format!("S{attacker}:g12 Sh:g6 Nj:g16 Nh:k12");
        let mut game = Game::new(&cross(&pieces, Seat::South, 0));
        assert_eq!(play(&mut game, "g12-g16").fight, Some(fight));
    }
}
