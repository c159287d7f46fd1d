//! The commands for the games with layouts.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};

use teahouse_bots::siguo::{Level, Opponent, random_layout};
use teahouse_rules::siguo::{
    Action, Fight, Game, Kind, Layout, Outcome, Point, Seat, Start, Variant,
};

use crate::{run, spawn};

/// A duel in which north's colonel falls to the commander, south moves, and north leaves.
fn duel() -> Vec<u8> {
    let mut bytes = vec![0; 412];
    bytes[..10].copy_from_slice(b"QQGame JQS");
    (bytes[25], bytes[26]) = (2, 4);
    let layouts =
        [Some("egfhadibchicgkkfjeidjljhg"), None, Some("cgdiaeibkfhcgikfjehdjljhg"), None];
    for ((colour, layout), block) in (0..).zip(layouts).zip(bytes[32..].chunks_mut(88)) {
        block[0] = 255;
        if let Some(layout) = layout {
            block[0] = colour;
            block[28..58].copy_from_slice(&layout.parse::<Layout>().unwrap().to_jql()[20..]);
        }
    }
    let records = [
        [0x5F, 2, 11, 10, 5, 10],
        [0x5F, 0, 5, 8, 6, 8],
        [0xF5, 3, 0, 6, 0, 0],
        [0xF5, 5, 0, 4, 0, 0],
    ];
    bytes.extend(records.iter().flat_map(|record| [&record[..], &[0; 4]].concat()));
    bytes
}

fn with_files<T>(files: &[(&str, &[u8])], test: impl FnOnce(Vec<&str>) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let write = |&(name, bytes): &(&str, &[u8])| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name).display().to_string()
    };
    test(Vec::from_iter(files.iter().map(write)).iter().map(String::as_str).collect())
}

#[test]
fn moves_reads_either_board() {
    let small = ".l.../....b/...../...../...../...../...../...../...../...../.J.../.LH.. r 0";
    let cross = ".Nl.../...../...../...../...../Ni..../.............../\
                 Wl..........Ee/.............../\
                 ...........El/.............../...../...../...../...../...../.SlSa.. S 3";
    let finished =
        run(&["moves", "--rules", "hidden"], format!("{small}\r\nbad\n{cross}\n").as_bytes());
    let error = "error\ta position has 3 fields (board, mover, quiet moves), not 1";
    assert_eq!(finished.out, format!("c1-c2 c1-d1\n{error}\ni1-i2 i1-j1\n"));
    assert_eq!(finished.status, Some(1));
}

#[test]
fn replay_gives_a_line_to_every_file_good_or_bad() {
    let good = duel();
    let finished = with_files(&[("短.jgs", &good[..430]), ("a duel.jgs", &good)], |paths| {
        run(&[&["replay"], &paths[..]].concat(), b"")
    });
    let board = "...../...../...../...../...../...../.............../............/.............../\
                 ............/.......Sd......./\
                 ScSg.SiSa/Se.Si.Sb/SkSf.ShSc/Sg.Si.Sk/SfSjSeShSd/SjSlSjShSg";
    let error = "error\tthe file is cut short: it has 430 bytes, and needs 452";
    assert_eq!(finished.out, format!("短.jgs\t{error}\na duel.jgs\t2\t2\tS\t{board}\n"));
    assert_eq!(finished.status, Some(1));
}

#[test]
fn guess_gives_each_enemy_its_chances_from_one_seats_view() {
    let guess = |moves, seat| {
        with_files(&[("duel.jgs", &duel())], |paths| {
            run(&["guess", paths[0], "--move", moves, "--seat", seat], b"")
        })
    };
    let chances: BTreeMap<String, BTreeMap<char, f64>> =
        serde_json::from_str(&guess("1", "N").out).unwrap();
    assert_eq!(chances.len(), 25);
    let winner = &chances["k6"];
    assert!(winner.iter().all(|(&letter, &chance)| (chance > 0.0) == (letter < 'e')));
    assert!((winner.values().sum::<f64>() - 1.0).abs() < 1e-4);

    assert!(guess("3", "N").errors.contains("the game has 2 moves, not 3"));
    assert!(guess("0", "E").errors.contains("nobody sits at E"));
}

/// Referees a whole game, with the engine in the south.
fn referee(seed: u64, first: Seat) -> Game {
    let mut engine = spawn(&["engine", "--level", "3", "--seed", &seed.to_string()]);
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut tell = |line: &str| write!(input, "{line}\r\n").unwrap();
    let mut hear =
        |word: &str| output.next().unwrap().unwrap().strip_prefix(word).unwrap().to_owned();
    let name = |point: Point| format!("{}{}", char::from(b'L' - point.rank()), point.file());
    let text = |action| match action {
        Action::Move { from, to } => name(from) + &name(to),
        _ => "0000".to_owned(),
    };
    let report = |game: &Game, Outcome { fight, .. }| {
        let results =
            [Some(Fight::AttackerFell), Some(Fight::DefenderFell), Some(Fight::BothFell), None];
        let view = game.view(Seat::South);
        let flag =
            view.pieces().iter().find(|it| (it.seat, it.kind) == (Seat::North, Some(Kind::Flag)));
        let result = results.iter().position(|&it| it == fight).unwrap();
        format!("{result} {}", flag.map_or("00".to_owned(), |flag| name(flag.origin)))
    };

    tell("INFO 1.0");
    assert_eq!(hear("NAME "), "Teahouse");
    // The engine is told a limit that this referee does not keep to.
    tell(&format!("START {} 1800 02", u8::from(first != Seat::South)));
    let layouts = [hear("ARRAY ").parse().unwrap(), random_layout(seed + 1)];
    let mut game =
        Game::new(&Start::new(Variant::Hidden, &layouts).unwrap().with_first(first).unwrap());
    let mut last = "0000 0 00".to_owned();
    while game.full_view().ending().is_none() {
        if let Some(choice) =
            Opponent::new(Level::Casual, seed).choose(&game.view(Seat::North), &|| false)
        {
            let outcome = game.play(choice.action).unwrap();
            last = format!("{} {}", text(choice.action), report(&game, outcome));
        } else {
            tell(&format!("GO {last}"));
            let answer = hear("BESTMOVE ");
            let mut actions = game.full_view().legal_moves().into_iter().chain([Action::Skip]);
            let outcome = game.play(actions.find(|&it| text(it) == answer).unwrap()).unwrap();
            tell(&format!("RESULT {}", report(&game, outcome)));
        }
    }
    tell("END 2");
    assert!(engine.wait().unwrap().success());
    game
}

#[test]
fn the_engine_plays_whole_games_by_the_protocol() {
    let games = [Seat::South, Seat::North]
        .repeat(3)
        .into_iter()
        .zip(0..)
        .map(|(first, seed)| referee(seed, first));
    let games: Vec<_> = games.collect();
    for seat in [Seat::South, Seat::North] {
        assert!(games.iter().any(|game| game.full_view().is_flag_shown(seat)));
    }
}

#[test]
fn the_engine_names_what_is_wrong_with_a_line() {
    for (input, cause) in [
        ("HELLO", "line 1: the commands are"),
        ("GO 0000 0 00", "send START first"),
        ("START 1 1800 31\n\nGO F0Z0 3 00", "line 3: \"Z0\" is not a point"),
        ("START 1 1800 31\nGO F0G0 3 00", "F0G0: that is not what the action could lead to"),
        ("START 0 1800 31\nRESULT 3 00", "there is no move"),
    ] {
        let finished = run(&["engine", "--level", "1"], input.as_bytes());
        assert_eq!(finished.status, Some(1));
        assert!(finished.errors.contains(cause), "{}", finished.errors);
    }
}

#[test]
fn a_level_against_itself_scores_half() {
    let args = "hidden-match --game allies-open --level 1 --against 1 --games 2 --nodes 1";
    let finished = run(&Vec::from_iter(args.split(' ')), b"");
    assert!(finished.out.starts_with("level 1 against level 1: "), "{}", finished.errors);
    assert!(finished.out.contains(": 50.0% "), "{}", finished.out);
}
