//! Which pairs of kinds give each result of a fight.

use std::sync::LazyLock;

use teahouse_rules::siguo::{Fight, Kind};

use super::per_kind::{PerKind, Table};

/// Every result, in the order of their numbers.
pub const FIGHTS: [Fight; 3] = [Fight::DefenderFell, Fight::AttackerFell, Fight::BothFell];

/// For each kind of attacker, the chance of this result against a defender with these chances.
pub fn by_attacker(fight: Fight, defender: PerKind) -> PerKind {
    static TABLES: LazyLock<[Table; 3]> = LazyLock::new(|| tables(|row, column| (column, row)));
    defender.mix(&TABLES[fight as usize])
}

/// For each kind of defender, the chance of this result against an attacker with these chances.
pub fn by_defender(fight: Fight, attacker: PerKind) -> PerKind {
    static TABLES: LazyLock<[Table; 3]> = LazyLock::new(|| tables(|row, column| (row, column)));
    attacker.mix(&TABLES[fight as usize])
}

fn tables(attacker_and_defender: fn(Kind, Kind) -> (Kind, Kind)) -> [Table; 3] {
    let gives = |fight, (attacker, defender): (Kind, Kind)| {
        attacker.moves() && Fight::between(attacker, defender) == fight
    };
    FIGHTS.map(|fight| {
        Kind::ALL
            .map(|row| PerKind::mask(|column| gives(fight, attacker_and_defender(row, column))))
    })
}
