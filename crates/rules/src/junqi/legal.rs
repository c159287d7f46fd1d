//! Which actions are legal, and why the others are not.

use super::route::Reach;
use super::{Action, FightResult, FlagRule, Illegal, Kind, Occupant, Piece, Point, View};

impl View {
    /// Every flip and move that the seat to move may play. Empty once the game has ended.
    pub fn legal_actions(&self) -> Vec<Action> {
        if self.ending.is_some() { Vec::new() } else { self.actions().collect() }
    }

    /// Whether an action may be played now, and if not, why.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        match action {
            Action::Flip(point) => match self.at(point) {
                Occupant::Empty => Err(Illegal::NoPiece),
                Occupant::FaceDown => Ok(()),
                Occupant::FaceUp(_) => Err(Illegal::AlreadyFaceUp),
            },
            Action::Move { from, to } => {
                let piece = self.movable(from)?;
                self.check_route(piece.kind, from, to)?;
                self.check_target(piece, to)
            }
            Action::Resign(_) | Action::TimeOut(_) | Action::AgreeDraw => Ok(()),
        }
    }

    /// The piece on a point if the seat to move may pick it up, and otherwise the reason. The piece
    /// may still have nowhere to go.
    pub fn movable(&self, point: Point) -> Result<Piece, Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        let piece = match self.at(point) {
            Occupant::Empty => return Err(Illegal::NoPiece),
            Occupant::FaceDown => return Err(Illegal::StillFaceDown),
            Occupant::FaceUp(piece) => piece,
        };
        match self.colour(self.to_move) {
            None => Err(Illegal::ColoursNotSettled),
            Some(colour) if colour != piece.colour => Err(Illegal::NotYourPiece),
            Some(_) if !piece.kind.moves() => Err(Illegal::NeverMoves { kind: piece.kind }),
            Some(_) => Ok(piece),
        }
    }

    pub(super) fn actions(&self) -> impl Iterator<Item = Action> {
        let movers = Point::all().filter_map(|from| Some((from, self.movable(from).ok()?)));
        let moves = movers.flat_map(move |(from, piece)| {
            let reach = self.reach(from, piece.kind);
            Point::all()
                .filter(move |&to| reach.contains(to) && self.check_target(piece, to).is_ok())
                .map(move |to| Action::Move { from, to })
        });
        self.face_down_points().map(Action::Flip).chain(moves)
    }

    pub(super) fn reach(&self, from: Point, kind: Kind) -> Reach {
        Reach::new(from, kind, |point| self.at(point) == Occupant::Empty)
    }

    fn check_route(&self, kind: Kind, from: Point, to: Point) -> Result<(), Illegal> {
        let on_empty_board = |kind| Reach::new(from, kind, |_| true).contains(to);
        if self.reach(from, kind).contains(to) {
            Ok(())
        } else if on_empty_board(kind) {
            Err(Illegal::Blocked)
        } else if on_empty_board(Kind::Engineer) {
            Err(Illegal::OnlyEngineerTurns)
        } else {
            Err(Illegal::NoRoute)
        }
    }

    fn check_target(&self, attacker: Piece, to: Point) -> Result<(), Illegal> {
        let defender = match self.at(to) {
            Occupant::Empty => return Ok(()),
            Occupant::FaceDown if self.rules.attack_face_down => return Ok(()),
            Occupant::FaceDown => return Err(Illegal::TargetFaceDown),
            Occupant::FaceUp(defender) => defender,
        };
        if to.is_camp() && defender.colour != attacker.colour {
            return Err(Illegal::OccupiedCamp);
        }
        self.check_defender(attacker, defender)?;

        let (attacker, defender) = (attacker.kind, defender.kind);
        let outranked =
            defender != Kind::Mine && attacker.attack(defender) == FightResult::AttackerFell;
        if outranked && !self.rules.attack_higher_rank {
            return Err(Illegal::HigherRank { attacker, defender });
        }
        Ok(())
    }

    /// Whether the attacker may fight this piece at all, whatever their ranks. An attack on a
    /// face-down piece is checked here after the piece turns up.
    pub(super) fn check_defender(&self, attacker: Piece, defender: Piece) -> Result<(), Illegal> {
        let clears_mines = matches!(attacker.kind, Kind::Engineer | Kind::Bomb);
        match defender.kind {
            _ if defender.colour == attacker.colour => Err(Illegal::OwnPiece),
            Kind::Mine if !clears_mines && !self.rules.any_piece_attacks_mines => {
                Err(Illegal::MineNeedsEngineerOrBomb)
            }
            Kind::Flag => self.check_flag(attacker),
            _ => Ok(()),
        }
    }

    fn check_flag(&self, attacker: Piece) -> Result<(), Illegal> {
        let mines = self.surviving(Piece::new(attacker.colour.other(), Kind::Mine));
        if mines > 0 {
            return Err(Illegal::FlagHasMines { mines });
        }
        match self.rules.flag {
            FlagRule::AnyPiece => Ok(()),
            FlagRule::Engineer if attacker.kind == Kind::Engineer => Ok(()),
            FlagRule::Engineer => Err(Illegal::FlagNeedsEngineer),
            FlagRule::LowestRank => {
                let lowest = Kind::ALL.into_iter().rfind(|&kind| {
                    kind.rank().is_some() && self.surviving(Piece::new(attacker.colour, kind)) > 0
                });
                if lowest == Some(attacker.kind) {
                    Ok(())
                } else {
                    Err(Illegal::FlagNeedsLowestRank { lowest })
                }
            }
        }
    }
}
