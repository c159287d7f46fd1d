//! Which part of the method a board has reached, and how to tell the player.

use teahouse_rules::puzzle::Board;

/// What a step is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Aim {
    /// Bring one tile home.
    Place { tile: u16 },
    /// Bring the pair's first tile to the corner.
    Corner(Pair),
    /// The pair is in the wrong order: take its second tile out of the way.
    Free(Pair),
    /// Bring the second tile next to the first, which waits in the corner.
    Join(Pair),
    /// Roll both tiles home.
    Roll(Pair),
    /// Turn the last three tiles until they are home.
    Turn { tiles: [u16; 3] },
}

/// Two tiles that go home together: the end of a row, or a column of the last two rows.
///
/// These are the cells for the top row of a 4x4, where `first` is 3 and `second` is 4. A column
/// has the same cells turned on their side, with the corner at the top.
///
/// ```text
/// 1  2  entrance  corner
/// .  .  diagonal  waiting
/// .  .  .         aside
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pair {
    pub(super) first: u16,
    pub(super) second: u16,
    /// What to add to a cell's number to move one cell away from the pair's homes.
    outward: usize,
}

/// The cell where a tile belongs.
pub(super) fn home(tile: u16) -> usize {
    usize::from(tile) - 1
}

/// The cell where a tile is.
pub(super) fn cell_of(board: &Board, tile: u16) -> usize {
    board.tiles().iter().take_while(|&&other| other != tile).count()
}

fn is_home(board: &Board, tile: u16) -> bool {
    board.tiles()[home(tile)] == tile
}

impl Aim {
    /// The aim for the first tiles, in the method's order, that are not home.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let (width, height) = (board.size().width() as u16, board.size().height() as u16);
        for last in (1..=height - 2).map(|row| row * width) {
            if let Some(tile) = (last - width + 1..last - 1).find(|&tile| !is_home(board, tile)) {
                return Some(Self::Place { tile });
            }
            let pair = Pair { first: last - 1, second: last, outward: width.into() };
            if let Some(aim) = pair.aim(board) {
                return Some(aim);
            }
        }
        let last_upper = (height - 1) * width;
        let tiles = [last_upper - 1, last_upper, last_upper + width - 1];
        (last_upper - width + 1..last_upper - 1)
            .find_map(|upper| Pair { first: upper + width, second: upper, outward: 1 }.aim(board))
            .or_else(|| (!board.is_solved()).then_some(Self::Turn { tiles }))
    }

    /// Each tile concerned, with the cell that it should reach in this step.
    pub(crate) fn marks(self) -> Vec<(u16, usize)> {
        let at_home = |tile| (tile, home(tile));
        match self {
            Self::Place { tile } => vec![at_home(tile)],
            Self::Corner(pair) => vec![(pair.first, pair.corner())],
            Self::Free(pair) => vec![(pair.second, pair.aside())],
            Self::Join(pair) => vec![(pair.first, pair.corner()), (pair.second, pair.waiting())],
            Self::Roll(pair) => vec![at_home(pair.first), at_home(pair.second)],
            Self::Turn { tiles } => tiles.map(at_home).to_vec(),
        }
    }

    /// The key of the sentence that explains the step, and the values of `$first` and `$second`.
    pub(crate) fn words(self) -> (&'static str, [u16; 2]) {
        let (pair, for_row, for_column) = match self {
            Self::Place { tile } => return ("puzzle-method-place", [tile, tile]),
            Self::Turn { tiles } => return ("puzzle-method-turn", [tiles[0], tiles[1]]),
            Self::Corner(pair) => (pair, "puzzle-method-row-corner", "puzzle-method-column-corner"),
            Self::Free(pair) => (pair, "puzzle-method-row-free", "puzzle-method-column-free"),
            Self::Join(pair) => (pair, "puzzle-method-row-join", "puzzle-method-column-join"),
            Self::Roll(pair) => (pair, "puzzle-method-row-roll", "puzzle-method-column-roll"),
        };
        (if pair.is_column() { for_column } else { for_row }, [pair.first, pair.second])
    }
}

impl Pair {
    pub(super) fn is_column(self) -> bool {
        self.outward == 1
    }

    fn entrance(self) -> usize {
        home(self.first)
    }

    pub(super) fn corner(self) -> usize {
        home(self.second)
    }

    pub(super) fn waiting(self) -> usize {
        self.corner() + self.outward
    }

    fn diagonal(self) -> usize {
        self.entrance() + self.outward
    }

    pub(super) fn aside(self) -> usize {
        self.waiting() + self.outward
    }

    /// The next aim for this pair, unless both tiles are home.
    fn aim(self, board: &Board) -> Option<Aim> {
        if is_home(board, self.first) && is_home(board, self.second) {
            return None;
        }
        let (first, second) = (cell_of(board, self.first), cell_of(board, self.second));
        let half_rolled = first == self.entrance() && board.gap() == self.corner();
        Some(if second == self.waiting() && (first == self.corner() || half_rolled) {
            Aim::Roll(self)
        } else if self.is_stuck([first, second], board.gap()) {
            Aim::Free(self)
        } else if first == self.corner() {
            Aim::Join(self)
        } else {
            Aim::Corner(self)
        })
    }

    /// Whether the tiles, in these cells, are in the wrong order in the 2x2 square at the corner.
    ///
    /// Turning a square keeps the order of its tiles, so the second must directly follow the first.
    pub(super) fn is_stuck(self, cells: [usize; 2], gap: usize) -> bool {
        let square = [self.entrance(), self.corner(), self.waiting(), self.diagonal()];
        let position = |cell| square.iter().position(|&other| other == cell);
        let [Some(first), Some(second)] = cells.map(position) else { return false };
        let next = square[(first + 1) % 4];
        // A gap outside the square can take the place of a tile on the square's open side.
        let is_open = next == self.waiting() || next == self.diagonal();
        match (second + 4 - first) % 4 {
            1 => false,
            2 => !(gap == next || is_open && !square.contains(&gap)),
            _ => true,
        }
    }
}
