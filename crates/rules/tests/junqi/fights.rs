//! Combat, mines and the flag, under each switch.

use teahouse_rules::junqi::FightResult::{self, *};
use teahouse_rules::junqi::{Ending, FlagRule, Illegal, Kind, Rules, Seat};

use crate::table::{game, game_under, play, point, refusal};

/// Attacks from a3 to a2, and checks that the board agrees with the announcement.
fn fight(rules: Rules, pieces: &str) -> FightResult {
    let mut game = game_under(rules, pieces);
    let outcome = play(&mut game, "a3-a2");
    let fight = outcome.fight.unwrap();
    let expected = match fight.result {
        DefenderFell => [None, outcome.moved],
        AttackerFell => [None, Some(fight.defender)],
        BothFell => [None, None],
        AttackerStayed => [outcome.moved, Some(fight.defender)],
    };
    assert_eq!(["a3", "a2"].map(|name| game.view().at(point(name)).piece()), expected);
    assert_eq!(outcome.turned_up, pieces.contains('?').then_some(fight.defender));
    assert_eq!(game.view().to_move(), Seat::North);
    fight.result
}

fn flag_rule(flag: FlagRule) -> Rules {
    let mut rules = Rules::blind();
    rules.flag = flag;
    rules
}

#[test]
fn the_higher_rank_wins_and_equal_ranks_both_fall() {
    assert_eq!(fight(Rules::standard(), "Aa3 ba2"), DefenderFell);
    assert_eq!(fight(Rules::standard(), "Ha3 ia2"), DefenderFell);
    assert_eq!(fight(Rules::standard(), "Ea3 ea2"), BothFell);
}

#[test]
fn a_bomb_falls_with_whatever_it_meets() {
    for pieces in ["Ka3 aa2", "Ka3 ja2", "Ka3 ka2", "Ka3 la2", "Ia3 ka2", "Aa3 ka2"] {
        assert_eq!(fight(Rules::standard(), pieces), BothFell, "{pieces}");
    }
}

#[test]
fn only_an_engineer_survives_a_mine() {
    assert_eq!(fight(Rules::standard(), "Ia3 ja2"), DefenderFell);
    for rules in [Rules::standard(), Rules::blind()] {
        let game = game_under(rules, "Aa3 ja2");
        assert_eq!(refusal(&game, "a3-a2"), Illegal::MineNeedsEngineerOrBomb);
    }
    let mut rules = Rules::standard();
    rules.any_piece_attacks_mines = true;
    assert_eq!(fight(rules, "Aa3 ja2"), AttackerFell);
}

#[test]
fn where_a_higher_rank_may_be_attacked_the_attacker_falls() {
    assert_eq!(fight(Rules::blind(), "Ha3 aa2"), AttackerFell);
}

#[test]
fn a_face_down_piece_turns_up_and_fights() {
    let mut rules = Rules::standard();
    rules.attack_face_down = true;
    assert_eq!(fight(rules, "Ea3 ?ha2"), DefenderFell);
    assert_eq!(fight(rules, "Ea3 ?aa2"), AttackerFell);
    assert_eq!(fight(rules, "Ia3 ?ja2"), DefenderFell);
    rules.any_piece_attacks_mines = true;
    assert_eq!(fight(rules, "Ea3 ?ja2"), AttackerFell);
}

#[test]
fn the_attacker_stays_when_it_turns_up_what_it_may_not_touch() {
    for pieces in ["Ea3 ?Ha2", "Ka3 ?La2", "Ea3 ?ja2", "Ea3 ?la2 ja12"] {
        assert_eq!(fight(Rules::blind(), pieces), AttackerStayed, "{pieces}");
    }
    assert_eq!(fight(flag_rule(FlagRule::Engineer), "Ea3 ?la2"), AttackerStayed);
}

#[test]
fn the_flag_is_safe_while_it_has_mines_even_face_down() {
    assert_eq!(refusal(&game("Aa3 la2 ja12 jb12"), "a3-a2"), Illegal::FlagHasMines { mines: 2 });
    assert_eq!(refusal(&game("Ka3 la2 ?ja12"), "a3-a2"), Illegal::FlagHasMines { mines: 1 });
}

#[test]
fn an_engineer_that_takes_the_flag_wins_and_so_does_a_last_bomb() {
    for pieces in ["Ia3 la2 aa12 Jb1", "Ka3 la2 aa12"] {
        let mut game = game(pieces);
        play(&mut game, "a3-a2");
        assert_eq!(game.view().ending(), Some(Ending::FlagTaken { winner: Seat::South }));
    }
}

#[test]
fn a_house_may_keep_the_flag_for_an_engineer() {
    let rules = flag_rule(FlagRule::Engineer);
    for pieces in ["Aa3 la2", "Ka3 la2"] {
        assert_eq!(refusal(&game_under(rules, pieces), "a3-a2"), Illegal::FlagNeedsEngineer);
    }
    assert_eq!(fight(rules, "Ia3 la2"), DefenderFell);
}

#[test]
fn a_house_may_keep_the_flag_for_the_lowest_surviving_rank() {
    let rules = flag_rule(FlagRule::LowestRank);
    for (pieces, lowest) in [
        ("Aa3 la2 Ga1", Some(Kind::Captain)),
        ("Ga3 la2 ?Ha1", Some(Kind::Lieutenant)),
        ("Ka3 la2", None),
    ] {
        let cause = refusal(&game_under(rules, pieces), "a3-a2");
        assert_eq!(cause, Illegal::FlagNeedsLowestRank { lowest });
    }
    assert_eq!(fight(rules, "Ga3 la2 Aa1 Kb1"), DefenderFell);
}
