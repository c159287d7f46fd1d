//! What a hidden piece can still be, by logic alone.

use super::position::can_stand;
use super::view::Clue;
use super::{Fight, KindSet, Piece, Place, Point, Seat, View};
use crate::junqi::Kind;

impl View {
    /// What the piece on a point can still be, from this view alone.
    pub fn can_be(&self, point: Point) -> Option<KindSet> {
        self.id_at(point).map(|id| self.possible_kinds()[id])
    }

    /// What each of [`View::pieces`] can be, the fallen ones too. It follows from where the piece
    /// began, how it moved, its fights, the flags that were shown, and what an army is made of.
    ///
    /// The true kind is never ruled out. Nothing is drawn from whether a seat still has a move, and
    /// a chain of fights between two hidden armies may leave a kind that a full search would not.
    pub fn possible_kinds(&self) -> Vec<KindSet> {
        let mut kinds: Vec<_> = self.pieces.iter().map(|&it| self.at_the_start(it)).collect();
        for &clue in &self.clues {
            match clue {
                Clue::Moved(id) => kinds[id].retain(Kind::moves),
                Clue::Is(id, kind) => kinds[id].retain(|it| it == kind),
                Clue::IsNot(id, kind) => kinds[id].retain(|it| it != kind),
                Clue::Fought { .. } => {}
            }
        }
        // Each rule can narrow what the other works from. The sets only shrink, so this ends.
        loop {
            let before = kinds.clone();
            self.narrow_by_fights(&mut kinds);
            for &seat in self.variant().seats() {
                self.narrow_by_counts(seat, &mut kinds);
            }
            if kinds == before {
                return kinds;
            }
        }
    }

    fn at_the_start(&self, piece: Piece) -> KindSet {
        let home = self.board().place(piece.origin);
        KindSet::of(|kind| match (piece.kind, home) {
            (Some(seen), _) => kind == seen,
            (None, Some((_, place))) if self.is_laid_out() => place.check(kind).is_ok(),
            _ if kind == Kind::Commander => !self.opening.flags_shown.contains(&piece.seat),
            _ => can_stand(self.board(), piece.origin, piece.seat, kind),
        })
    }

    fn narrow_by_fights(&self, kinds: &mut [KindSet]) {
        for &clue in &self.clues {
            if let Clue::Fought { attacker, defender, fight } = clue {
                let (attackers, defenders) = (kinds[attacker].iter(), kinds[defender].iter());
                let fits = |a, d| Fight::between(a, d) == fight;
                kinds[attacker].retain(|a| defenders.clone().any(|d| fits(a, d)));
                kinds[defender].retain(|d| attackers.clone().any(|a| fits(a, d)));
            }
        }
    }

    fn narrow_by_counts(&self, seat: Seat, kinds: &mut [KindSet]) {
        let ids: Vec<_> = (0..kinds.len()).filter(|&id| self.pieces[id].seat == seat).collect();
        if ids.iter().all(|&id| self.pieces[id].kind.is_some()) {
            return;
        }
        // A game from a position lacks the pieces that fell before it.
        let lost_commander = self.opening.flags_shown.contains(&seat);
        let missing =
            KindSet::of(|it| it != Kind::Flag && (it != Kind::Commander || lost_commander));
        let mut army: Vec<_> = ids.iter().map(|&id| kinds[id]).collect();
        army.resize(Place::outside_camps().count(), missing);
        keep_whole_armies(&mut army);
        for (id, narrowed) in ids.into_iter().zip(army) {
            kinds[id] = narrowed;
        }
    }
}

/// Leaves each of 25 pieces the kinds that it has in some whole army.
///
/// Given one whole army, a piece can change its kind exactly if a chain of other changes leads from
/// the new kind back to the one that it gives up.
fn keep_whole_armies(army: &mut [KindSet]) {
    let mut chosen = vec![None; army.len()];
    if !(0..army.len()).all(|piece| choose_kind(piece, army, &mut chosen, &mut [false; 12])) {
        // Only a referee that broke the rules can bring this about.
        return;
    }
    let mut leads_to = [KindSet::default(); Kind::ALL.len()];
    for (&kinds, &kind) in army.iter().zip(chosen.iter().flatten()) {
        leads_to[kind as usize].add(kinds);
    }
    for via in Kind::ALL {
        let onward = leads_to[via as usize];
        leads_to.iter_mut().filter(|it| it.contains(via)).for_each(|it| it.add(onward));
    }
    for (kinds, &given_up) in army.iter_mut().zip(chosen.iter().flatten()) {
        kinds.retain(|kind| leads_to[kind as usize].contains(given_up));
    }
}

/// Finds a kind for a piece, giving other pieces other kinds if it must: an augmenting path.
fn choose_kind(
    piece: usize,
    army: &[KindSet],
    chosen: &mut [Option<Kind>],
    tried: &mut [bool; Kind::ALL.len()],
) -> bool {
    for kind in army[piece].iter() {
        if std::mem::replace(&mut tried[kind as usize], true) {
            continue;
        }
        let is_free = chosen.iter().filter(|&&it| it == Some(kind)).count() < kind.count().into();
        let mut makes_room =
            |other: usize| chosen[other] == Some(kind) && choose_kind(other, army, chosen, tried);
        if is_free || (0..army.len()).any(&mut makes_room) {
            chosen[piece] = Some(kind);
            return true;
        }
    }
    false
}
