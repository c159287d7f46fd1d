//! The text of the Chinese computer-games competition's protocol, version 1.0.
//!
//! The engine always sees itself at the bottom, so it is south. A point is a row from `A` at the
//! top to `L`, and a column from `0` to `4`.

use std::str::FromStr;
use std::time::Duration;

use teahouse_rules::siguo::{Action, Board, Fight, Point};

/// What a player who has no move sends, and what the referee sends before the first move.
const NO_MOVE: &str = "0000";

pub enum Message {
    Info,
    Start {
        moves_first: bool,
        time: Duration,
        quiet_limit: u16,
    },
    /// What the enemy did, which also asks for our move.
    Go(Action, Report),
    /// What came of our move.
    Result(Report),
    End,
}

#[derive(Clone, Copy)]
pub struct Report {
    pub fight: Option<Fight>,
    /// Known once the enemy's commander has fallen.
    pub enemy_flag: Option<Point>,
}

impl FromStr for Message {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.to_ascii_uppercase();
        Ok(match Vec::from_iter(line.split_whitespace())[..] {
            ["INFO", ..] => Self::Info,
            ["START", first @ ("0" | "1"), seconds, steps] => Self::Start {
                moves_first: first == "0",
                time: Duration::from_secs(number(seconds)?),
                quiet_limit: number(steps)?,
            },
            ["GO", NO_MOVE, _, flag] => Self::Go(Action::Skip, report("3", flag)?),
            ["GO", step, result, flag] => Self::Go(read_move(step)?, report(result, flag)?),
            ["RESULT", result, flag] => Self::Result(report(result, flag)?),
            ["END", ..] => Self::End,
            ["START", ..] => Err("write START, 0 or 1, the seconds and the quiet moves")?,
            ["GO", ..] => Err("write GO, a move, its result and a flag")?,
            ["RESULT", ..] => Err("write RESULT, a result and a flag")?,
            _ => Err("the commands are INFO, START, GO, RESULT and END")?,
        })
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{text:?} is not a number, or is too large"))
}

fn report(result: &str, flag: &str) -> Result<Report, String> {
    let fight = match result {
        "0" => Some(Fight::AttackerFell),
        "1" => Some(Fight::DefenderFell),
        "2" => Some(Fight::BothFell),
        "3" => None,
        _ => return Err(format!("a result is 0, 1, 2 or 3, not {result:?}")),
    };
    Ok(Report { fight, enemy_flag: if flag == "00" { None } else { Some(read_point(flag)?) } })
}

fn read_move(text: &str) -> Result<Action, String> {
    let (from, to) = text.split_at_checked(2).ok_or(format!("{text:?} is not a move"))?;
    Ok(Action::Move { from: read_point(from)?, to: read_point(to)? })
}

fn read_point(text: &str) -> Result<Point, String> {
    (Board::Small.points().iter().copied().find(|&point| write_point(point) == text))
        .ok_or_else(|| format!("{text:?} is not a point: the board runs from A0 to L4"))
}

fn write_point(point: Point) -> String {
    format!("{}{}", char::from(b'L' - point.rank()), point.file())
}

pub fn write_move(action: Action) -> String {
    match action {
        Action::Move { from, to } => write_point(from) + &write_point(to),
        _ => NO_MOVE.to_owned(),
    }
}
