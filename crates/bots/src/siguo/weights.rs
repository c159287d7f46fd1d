//! The numbers behind the opponent's judgement. At the start a lieutenant is worth about 15, and
//! the commander about 600.

#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// What every ranked piece is worth.
    pub piece: f32,
    /// What a piece that nothing outranks is worth on top of that.
    pub top_rank: f32,
    /// The share of that which is left for each enemy that outranks it.
    pub outranked: f32,
    /// Where a bomb's worth lies, between a piece too small for it and the best that it could take.
    pub bomb: f32,
    /// Shared among a side's engineers for each of up to two mines that are left to clear.
    pub engineer: f32,
    pub mine: f32,
    /// Shared among a side's movable pieces, since a seat with none is out.
    pub last_movers: f32,
    /// Holding a camp of one's own side, and one of the enemy's.
    pub own_camp: f32,
    pub enemy_camp: f32,

    /// How much of an attack's gain counts if its target cannot move first.
    pub sure_threat: f32,
    /// How much counts if it can, and how much of a second such attack.
    pub threat: f32,
    pub second_threat: f32,
    /// How much of the loss to a counter-attack counts.
    pub recapture: f32,
    /// The gain by which an attack goes from doubtful to tempting for the enemy.
    pub temptation: f32,
    /// The chance that the enemy makes an attack which, for all it knows, gains nothing.
    pub boldness: f32,
    /// How much we count on attacks that the enemy would regret.
    pub bait: f32,
    /// How much more an enemy's threat counts than ours.
    pub caution: f32,
    /// How much a seat's other attacks add to its best. A hidden piece may not be what is feared.
    pub further_threats: f32,

    /// An open way to the enemy's flag, and to our own.
    pub flag_attack: f32,
    pub flag_defence: f32,
    /// The share of a way's worth that is left for each move along it.
    pub flag_step: f32,
    /// The share that is left past a defender that the attacker cannot beat.
    pub flag_blocked: f32,
    /// The share that is lost on a point where a defender could take the attacker.
    pub flag_covered: f32,
    /// How much each further attacker counts.
    pub flag_support: f32,

    /// Moving towards a good target, and the share of it that is left for each move.
    pub hunt: f32,
    pub hunt_step: f32,
    /// Learning the worth of an enemy that survives an attack.
    pub probe: f32,
    /// Any attack, and an attack as the quiet moves run out.
    pub aggression: f32,
    pub impatience: f32,
    /// Showing that a piece in the back rows is no mine, or that a piece is an engineer.
    pub showing_no_mine: f32,
    pub showing_engineer: f32,
    /// Returning to a point that the piece has left since the last fight.
    pub repetition: f32,
}

pub const TUNED: Weights = Weights {
    piece: 14.0,
    top_rank: 750.0,
    outranked: 0.64,
    bomb: 0.08,
    engineer: 55.0,
    mine: 50.0,
    last_movers: 200.0,
    own_camp: 6.0,
    enemy_camp: 12.0,
    sure_threat: 0.85,
    threat: 0.15,
    second_threat: 0.25,
    recapture: 0.9,
    temptation: 30.0,
    boldness: 0.55,
    bait: 0.7,
    caution: 2.2,
    further_threats: 0.2,
    flag_attack: 900.0,
    flag_defence: 3500.0,
    flag_step: 0.5,
    flag_blocked: 0.07,
    flag_covered: 0.78,
    flag_support: 0.4,
    hunt: 0.35,
    hunt_step: 0.7,
    probe: 0.3,
    aggression: 8.0,
    impatience: 120.0,
    showing_no_mine: 18.0,
    showing_engineer: 45.0,
    repetition: 6.0,
};
