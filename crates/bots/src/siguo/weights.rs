//! The numbers behind the opponent's judgement. At the start a lieutenant is worth about 15, and
//! the commander about 600.

use std::sync::LazyLock;

use super::table;

pub static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    let rows = table::read(include_str!("judgement.tsv"), NAMES).expect("judgement.tsv is current");
    Weights::from(rows.map(|[weight]| weight))
});

/// Declares the weights once, as fields and as the rows of their file.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Weights {
            $($(#[$doc])* pub $name: f32,)+
        }

        pub const COUNT: usize = [$(stringify!($name)),+].len();
        pub const NAMES: [&str; COUNT] = [$(stringify!($name)),+];

        impl From<[f32; COUNT]> for Weights {
            fn from([$($name),+]: [f32; COUNT]) -> Self {
                Self { $($name),+ }
            }
        }
    };
}

weights! {
    /// What every ranked piece is worth.
    piece,
    /// What a piece that nothing outranks is worth on top of that.
    top_rank,
    /// The share of that which is left for each enemy that outranks it.
    outranked,
    /// Where a bomb's worth lies, between a piece too small for it and the best that it could take.
    bomb,
    /// Shared among a side's engineers for each of up to two mines that are left to clear.
    engineer,
    mine,
    /// Shared among a side's movable pieces, since a seat with none is out.
    last_movers,
    /// Holding a camp of one's own side, and one of the enemy's.
    own_camp,
    enemy_camp,

    /// How much of an attack's gain counts if its target cannot move first.
    sure_threat,
    /// How much counts if it can, and how much of a second such attack.
    threat,
    second_threat,
    /// How much of the loss to a counter-attack counts.
    recapture,
    /// The gain by which an attack goes from doubtful to tempting for the enemy.
    temptation,
    /// The chance that the enemy makes an attack which, for all it knows, gains nothing.
    boldness,
    /// How much we count on attacks that the enemy would regret.
    bait,
    /// How much more an enemy's threat counts than ours.
    caution,
    /// How much a seat's other attacks add to its best. A hidden piece may not be what is feared.
    further_threats,

    /// An open way to the enemy's flag, and to our own.
    flag_attack,
    flag_defence,
    /// The share of a way's worth that is left for each move along it.
    flag_step,
    /// The share that is left past a defender that the attacker cannot beat.
    flag_blocked,
    /// The share that is lost on a point where a defender could take the attacker.
    flag_covered,
    /// How much each further attacker counts.
    flag_support,

    /// Moving towards a good target, and the share of it that is left for each move.
    hunt,
    hunt_step,
    /// Learning the worth of an enemy that survives an attack.
    probe,
    /// Any attack, and an attack as the quiet moves run out.
    aggression,
    impatience,
    /// Showing that a piece in the back rows is no mine, or that a piece is an engineer.
    showing_no_mine,
    showing_engineer,
    /// Returning to a point that the piece has left since the last fight.
    repetition,
}
