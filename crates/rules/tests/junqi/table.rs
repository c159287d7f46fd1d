//! Setting up small positions.

use teahouse_rules::junqi::{Action, Game, Illegal, Outcome, Point, Rules, View};

/// A position with red to move. `Ea2` is a red colonel on a2, and `?ea3` a blue one face down on
/// a3. A flag that is not named stands in a corner, on e1 or e12.
pub fn position(pieces: &str) -> String {
    let mut board = [['.'; 5]; 12];
    let mut face_down = String::new();
    let named = |letter| pieces.split(' ').any(|p| p.trim_start_matches('?').starts_with(letter));
    let flags = [('L', "Le1"), ('l', "le12")].into_iter().filter(|&(letter, _)| !named(letter));
    for entry in pieces.split(' ').chain(flags.map(|(_, flag)| flag)) {
        let (letter, name) = entry.trim_start_matches('?').split_at(1);
        if entry.starts_with('?') {
            face_down.push_str(letter);
        }
        let at = point(name);
        board[11 - usize::from(at.rank())][usize::from(at.file())] = entry.chars().next().unwrap();
    }
    let rows: Vec<String> = board.iter().map(String::from_iter).collect();
    format!("{} r {} 0", rows.join("/"), if face_down.is_empty() { "-" } else { &face_down })
}

pub fn game_under(rules: Rules, pieces: &str) -> Game {
    Game::from_view(View::parse(&position(pieces), rules).unwrap(), 0)
}

pub fn game(pieces: &str) -> Game {
    game_under(Rules::standard(), pieces)
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// Plays actions that must be legal, and returns the outcome of the last.
pub fn play(game: &mut Game, actions: &str) -> Outcome {
    let outcomes = actions.split(' ').map(|action| game.play(action.parse().unwrap()).unwrap());
    outcomes.reduce(|_, last| last).unwrap()
}

pub fn refusal(game: &Game, action: &str) -> Illegal {
    game.view().check(action.parse().unwrap()).unwrap_err()
}

pub fn targets(game: &Game, piece: &str) -> Vec<String> {
    let target = |action| match action {
        Action::Move { from, to } if from == point(piece) => Some(to.to_string()),
        _ => None,
    };
    game.view().legal_actions().into_iter().filter_map(target).collect()
}
