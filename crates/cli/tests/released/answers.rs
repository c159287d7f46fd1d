//! The libraries at work, with the answers that 0.1.0 gave. This file is frozen: never edit it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use teahouse_net::{Address, DEFAULT_PORT, limits};
use teahouse_rules::{junqi, puzzle, tetris};

/// Reads a stored form, and checks that writing it again keeps every field.
#[track_caller]
fn read<T: Serialize + DeserializeOwned>(json: &str) -> T {
    let it = serde_json::from_str(json).unwrap();
    let written = serde_json::to_value(&it).unwrap();
    match json.parse().unwrap() {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, old)| assert_eq!(&written[key], old))
        }
        old => assert_eq!(written, old),
    }
    it
}

#[test]
fn sizes_stay_and_limits_never_tighten() {
    assert_eq!((tetris::Field::WIDTH, tetris::Field::HEIGHT), (10, 40));
    assert_eq!((junqi::Point::COUNT, DEFAULT_PORT), (60, 7878));

    assert!(puzzle::Size::MIN_SIDE <= 2 && puzzle::Size::MAX_SIDE >= 20);
    assert!(puzzle::Moves::MAX_LEN >= 1_000_000 && puzzle::BoardReader::MAX_LINE >= 1 << 20);
    assert!(puzzle::Budget::MAX_THREADS >= 64);
    assert!(tetris::Game::MAX_MS >= 3_600_000_000 && tetris::Queue::MAX_LEN >= 1000);
    assert!(tetris::Fumen::MAX_BYTES >= 100_000 && tetris::Fumen::MAX_PAGES >= 2000);
    assert!(junqi::DrawLimit::MIN <= 10 && junqi::DrawLimit::MAX >= 500);
    assert!(limits::NAME_CHARS >= 20 && limits::LINE_CHARS >= 500);
}

#[test]
fn a_puzzle_is_dealt_solved_and_played() {
    use puzzle::{Board, Budget, Difficulty, Moves, Size, Solver};

    let size: Size = read(r#""3x3""#);
    let mut board = Board::shuffled(size, 7);
    let solution = Solver::new(None).solve(&board, Budget::unlimited(), &|| false);
    let scrambled = Board::scrambled(size, Difficulty::Hard, 7);
    assert_eq!(board.to_string(), "8 1 5/2 7 6/4 0 3");
    assert_eq!(scrambled.to_string(), "5 3 6/2 7 8/0 1 4");
    assert_eq!((solution.moves.len(), solution.proven), (23, true));
    solution.moves.into_iter().for_each(|direction| board.slide(direction).unwrap());
    assert_eq!(board, read(r#""1 2 3/4 5 6/7 8 0""#));
    assert_eq!("r2, d L u3".parse::<Moves>().unwrap(), read(r#""R2DLU3""#));
}

#[test]
fn tetris_is_dealt_and_played() {
    use tetris::{Action, Game};

    let mut game = Game::new(read(
        r#"{"mode":{"marathon":{"level":1,"endless":false}},"seed":7,"handling":{"das_ms":167,
        "arr_ms":33,"soft_drop":20,"drop_guard_ms":120},"rotation":"srs","half_turns":false}"#,
    ));
    for (index, button) in ["left", "cw", "hard", "hold", "right", "ccw", "hard"].iter().enumerate()
    {
        for sign in ["+", "-"] {
            let action: Action = read(&format!(r#"{{"{sign}":"{button}"}}"#));
            game.play(3000 + 100 * index as u64, &action).unwrap();
        }
    }
    let previews: String = game.previews().map(|piece| format!("{piece:?}")).collect();
    assert_eq!(game.field().to_string(), "_____Z____/____ZZ____/____Z_____/___OO_____/___OO_____");
    assert_eq!(previews, "IJSZO");
}

#[test]
fn tetris_keeps_its_stored_forms() {
    let setup = r#"{"field":"T_________/TTXXXX_XXX","hold":"S","queue":"IO","gravity":false}"#;
    let modes = r#"["sprint","ultra",{"dig":{"rows":18}},"classic",{"practice":SETUP},"versus"]"#;
    assert_eq!(read::<Vec<tetris::Mode>>(&modes.replace("SETUP", setup)).len(), 6);
    let actions = r#"[{"+":"soft"},{"-":"half"},"resume","wait","undo",{"queue":"TIO"},
        {"paint":{"x":9,"y":0,"cell":"X"}},{"gravity":true},{"load":SETUP},{"incoming":4},"resign"]"#;
    assert_eq!(read::<Vec<tetris::Action>>(&actions.replace("SETUP", setup)).len(), 11);
}

#[test]
fn junqi_is_dealt_and_played() {
    use junqi::{Game, Rules, Seat, Start, View};

    let start = Start::new(7, Rules::default());
    let written = serde_json::to_value(start.clone()).unwrap();
    assert_eq!(written["deal"], "FGGiIGKchjfKEjbJjeIkCCgfdiHgJkDFcehBAHidLDaIJghHEl");
    assert_eq!(written["first"], "south");

    let mut game = Game::new(start);
    game.play("a6".parse().unwrap()).unwrap();
    let position = game.view().to_string();
    assert_eq!(View::parse(&position, Rules::default()).unwrap().legal_actions().len(), 49);
    game.play(read(r#""resign:south""#)).unwrap();
    assert_eq!(game.view().ending().unwrap().winner(), Some(Seat::North));
}

#[test]
fn the_bots_find_a_win_and_a_perfect_clear() {
    use teahouse_bots::junqi::{Level, choose};
    use teahouse_bots::tetris::{perfect_clear, perft};
    use tetris::Piece::{I, L, O};

    let position = "....l/....E/...../...../...../...../...../...../...../...../...../L...h r - 0";
    let view = junqi::View::parse(position, junqi::Rules::default()).unwrap();
    assert_eq!(choose(&view, Level::Club, 0, &|| false).unwrap().action.to_string(), "e11-e12");

    assert_eq!(perft(&[I, O, L]), Ok(5266));
    let practice =
        r#"{"practice":{"field":"XX________","hold":null,"queue":"II","gravity":false}}"#;
    let mut game = tetris::Game::new(tetris::Start::new(read(practice), 0));
    game.advance(3000).unwrap();
    assert_eq!(perfect_clear(&game, &|| false).unwrap().len(), 2);
}

#[test]
fn an_address_is_read_as_people_give_it() {
    let address = |text: &str| text.parse::<Address>().unwrap();
    for same in ["tea.example.org:7878", "ws://tea.example.org", "http://tea.example.org"] {
        assert_eq!(address(same), address("tea.example.org"));
    }
    assert_eq!(address("https://tea.example.org"), address("wss://tea.example.org:443"));
}
