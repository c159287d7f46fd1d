//! Fast move generation. The tests compare it with the rules crate.

use teahouse_rules::junqi::{Colour, FlagRule, Kind};

use super::action::Move;
use super::geometry::{BOARD, Points, each};
use super::position::Position;

/// The ranked kinds, strongest first.
pub const OFFICERS: &[Kind] = Kind::ALL.split_at(Kind::Mine as usize).0;

impl Position {
    /// Every move to an empty point and every attack on a face-up piece.
    pub fn moves(&self, visit: impl FnMut(Move)) {
        let targets = |kind, stronger: Points| {
            let forbidden = if self.rules.attack_higher_rank { 0 } else { stronger };
            self.empty() | self.attackable(kind) & !forbidden
        };
        self.generate(targets, visit);
    }

    /// The attacks that remove the defender.
    pub fn captures(&self, visit: impl FnMut(Move)) {
        let mines = self.pieces(self.mover.other(), Kind::Mine);
        let targets = |kind, stronger: Points| {
            let deadly = if clears_mines(kind) { stronger } else { stronger | mines };
            self.attackable(kind) & !deadly
        };
        self.generate(targets, visit);
    }

    /// Every reveal: a flip, or an attack on a face-down piece.
    pub fn reveals(&self, mut visit: impl FnMut(Move)) {
        each(self.face_down).for_each(|point| visit(Move::new(point, point)));
        if self.rules.attack_face_down {
            for from in each(self.movers(self.mover)) {
                each(self.reach(from) & self.face_down).for_each(|to| visit(Move::new(from, to)));
            }
        }
    }

    pub fn is_reveal(&self, step: Move) -> bool {
        self.face_down & 1 << step.to() != 0
    }

    pub fn reach(&self, from: usize) -> Points {
        BOARD.reach(from, self.kind_at(from) == Some(Kind::Engineer), self.occupied())
    }

    /// Visits the moves that end on `targets(kind, stronger)`, where `stronger` is the enemies that
    /// outrank the kind.
    fn generate(&self, targets: impl Fn(Kind, Points) -> Points, mut visit: impl FnMut(Move)) {
        let mut stronger = 0;
        // The bomb goes first, while nothing outranks it.
        for &kind in [Kind::Bomb].iter().chain(OFFICERS) {
            for from in each(self.pieces(self.mover, kind)) {
                let ends = self.reach(from) & targets(kind, stronger);
                each(ends).for_each(|to| visit(Move::new(from, to)));
            }
            if kind != Kind::Bomb {
                stronger |= self.pieces(self.mover.other(), kind);
            }
        }
    }

    /// The face-up pieces that the mover's `kind` may attack, whatever their rank.
    pub fn attackable(&self, kind: Kind) -> Points {
        let enemy = self.mover.other();
        let mut targets = self.movers(enemy) & !BOARD.camps;
        if clears_mines(kind) || self.rules.any_piece_attacks_mines {
            targets |= self.pieces(enemy, Kind::Mine);
        }
        if self.alive(enemy, Kind::Mine) == 0 && self.may_take_flag(self.mover, kind) {
            targets |= self.pieces(enemy, Kind::Flag);
        }
        targets
    }

    /// Whether the house rules let this piece take a flag that has no mines.
    pub fn may_take_flag(&self, colour: Colour, kind: Kind) -> bool {
        match self.rules.flag {
            FlagRule::Engineer => kind == Kind::Engineer,
            FlagRule::LowestRank => {
                OFFICERS.iter().rfind(|&&kind| self.alive(colour, kind) > 0) == Some(&kind)
            }
            _ => kind.moves(),
        }
    }
}

fn clears_mines(kind: Kind) -> bool {
    matches!(kind, Kind::Engineer | Kind::Bomb)
}

#[cfg(test)]
mod tests {
    use teahouse_rules::junqi::{Game, Rules, Start};

    use super::*;

    fn all_rule_sets() -> impl Iterator<Item = Rules> {
        FlagRule::ALL.iter().flat_map(|&flag| {
            (0..8).map(move |switches| {
                let mut rules = Rules::standard();
                rules.flag = flag;
                rules.attack_face_down = switches & 1 != 0;
                rules.attack_higher_rank = switches & 2 != 0;
                rules.any_piece_attacks_mines = switches & 4 != 0;
                rules
            })
        })
    }

    fn position(game: &Game) -> Option<Position> {
        Some(Position::new(game.view(), game.view().colour(game.view().to_move())?))
    }

    fn sorted(mut moves: Vec<Move>) -> Vec<Move> {
        moves.sort_by_key(|step| (step.from(), step.to()));
        moves
    }

    #[test]
    fn moves_and_their_results_agree_with_the_referee_under_all_house_rules() {
        for (seed, rules) in (0..96).zip(all_rule_sets().collect::<Vec<_>>().into_iter().cycle()) {
            let mut game = Game::new(Start::new(seed, rules));
            while game.view().ending().is_none() {
                let legal = game.view().legal_actions();
                let before = position(&game);
                let pick = before.map_or(0, |position| position.key() as usize % legal.len());
                let outcome = game.play(legal[pick]).unwrap();
                let Some(before) = before else { continue };

                let mut moves = Vec::new();
                before.moves(|step| moves.push(step));
                let fells = |step: &Move| {
                    let enemies = |position: Position| position.side(before.mover.other());
                    enemies(before.after(*step)) != enemies(before)
                };
                let mut captures = Vec::new();
                before.captures(|step| captures.push(step));
                assert_eq!(captures, moves.iter().copied().filter(fells).collect::<Vec<_>>());

                before.reveals(|step| moves.push(step));
                let legal_moves = legal.iter().filter_map(|&action| Move::from_action(action));
                assert_eq!(sorted(moves), sorted(legal_moves.collect()));

                let step = Move::from_action(outcome.action).unwrap();
                let after = match outcome.turned_up {
                    Some(piece) => before.after_showing(step, piece),
                    None => before.after(step),
                };
                assert_eq!(Some(after), position(&game));

                let history = after.history(game.view());
                let earlier = history.iter().filter(|&&key| key == after.key()).count();
                assert_eq!(earlier + 1, game.view().occurrences());
            }
        }
    }
}
