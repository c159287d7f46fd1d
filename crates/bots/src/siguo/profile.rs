//! All that the search knows of one piece, worked out once.

use teahouse_rules::siguo::{Fight, Kind, Seat};

use super::fights;
use super::per_kind::PerKind;
use super::values::Values;
use super::weights::Weights;

/// What a piece may be.
#[derive(Clone, Copy)]
pub struct Identity {
    pub seat: Seat,
    /// Whether it is on the side that the search plays for.
    pub is_ours: bool,
    pub in_headquarters: bool,
    /// The chance of each kind, as we know it.
    pub chances: PerKind,
    /// The same, as the other side knows it.
    pub apparent: PerKind,
}

impl Identity {
    /// The same piece after everyone has seen something that each kind does with these chances.
    pub fn given(self, seen: PerKind) -> Self {
        let chances = (self.chances * seen).normalised();
        // The other side may have thought this impossible, and then learns what we know.
        Self { chances, apparent: (self.apparent * seen + chances * 1e-4).normalised(), ..self }
    }

    pub fn is_engineer(&self) -> bool {
        self.chances[Kind::Engineer] > 0.99
    }
}

/// A piece, and how it fares against each kind of the other side.
#[derive(Clone, Copy)]
pub struct Profile {
    pub is: Identity,
    /// The chance that it can move.
    pub mobility: f32,
    /// The chance that each kind beats it and survives.
    pub falls_to: PerKind,
    /// What each kind gains by attacking it.
    pub offers: PerKind,
    /// The chance that each kind would choose to attack it. Enemies go by what they can see.
    pub tempts: PerKind,
    /// The chance that it can remove each kind by attacking.
    pub removes: PerKind,
    /// What it gains by attacking each kind, where that is worth doing.
    pub gains: PerKind,
}

impl Profile {
    pub fn new(is: Identity, values: &Values, weights: &Weights) -> Self {
        let gains = &values.attacker_gains[usize::from(is.in_headquarters)];
        let offers = is.chances.mix(gains);
        let tempts = if is.is_ours {
            let lean = is.apparent.mix(gains).map(|gain| gain / (gain.abs() + weights.temptation));
            let bold = weights.boldness;
            let tempts = lean.map(|lean| bold + lean * if lean > 0.0 { 1.0 - bold } else { bold });
            tempts * offers.map(|gain| if gain < 0.0 { weights.bait } else { 1.0 })
        } else {
            offers.map(|gain| f32::from(gain > 0.0))
        };
        let movers = is.chances * PerKind::mask(|kind| kind.moves() && !is.in_headquarters);
        Self {
            is,
            mobility: movers.sum(),
            falls_to: fights::by_attacker(Fight::DefenderFell, is.chances),
            offers,
            tempts,
            removes: PerKind::ONE * movers.sum() - fights::by_defender(Fight::AttackerFell, movers),
            gains: movers.mix(&values.own_gains),
        }
    }
}
