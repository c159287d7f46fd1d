//! `junqi engine`: the opponent as a program for a competition's referee.

use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use teahouse_bots::siguo::random_layout;
use teahouse_rules::siguo::{Action, Fight, Game, Kind, Outcome, Seat, Start, Variant, View};

use super::protocol::{Message, Report, write_move};
use super::thinking::Thinking;
use crate::failure::Failure;
use crate::junqi::positions::LONGEST_LINE;
use crate::lines::Lines;

const US: Seat = Seat::South;
const ENEMY: Seat = Seat::North;
/// A move takes no more than the game's remaining time divided by this.
const MOVES_TO_PLAN_FOR: u32 = 40;

type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    thinking: Thinking,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut input = Lines::new(io::stdin().lock(), LONGEST_LINE);
    let mut out = io::stdout().lock();
    let (mut session, mut number) = (None, 0_u64);
    while let Some(line) = input.read()? {
        number += 1;
        let fail = |cause| Failure::input(format_args!("line {number}: {cause}"));
        let message = match line.trim_start_matches('\u{feff}').trim() {
            _ if line.len() > LONGEST_LINE => {
                Err(format!("a line has at most {LONGEST_LINE} bytes"))
            }
            "" => continue,
            text => text.parse(),
        };
        let message = message.map_err(fail)?;
        if matches!(message, Message::End) {
            break;
        }
        let reply = answer(message, &mut session, args.thinking);
        if let Some(reply) = reply.map_err(|cause| fail(cause.to_string()))? {
            writeln!(out, "{reply}")?;
            out.flush()?;
        }
    }
    Ok(())
}

fn answer(
    message: Message,
    session: &mut Option<Session>,
    thinking: Thinking,
) -> Result<Option<String>> {
    Ok(match (message, session) {
        (Message::Info, _) => Some("NAME Teahouse".to_owned()),
        (Message::Start { moves_first, time, quiet_limit }, session) => {
            // Our view holds nothing of the enemy's layout, so any one will do for it.
            let layout = random_layout(thinking.seed);
            let start = Start::new(Variant::Hidden, &[layout; 2])?;
            let start = start.with_first(if moves_first { US } else { ENEMY })?;
            let view = Game::new(&start.clone().with_quiet_limit(quiet_limit)).view(US);
            *session = Some(Session { start, view, time_left: time, unanswered: None });
            Some(format!("ARRAY {layout}"))
        }
        (Message::Go(action, report), Some(session)) => {
            Some(format!("BESTMOVE {}", write_move(session.go(action, report, thinking)?)))
        }
        (Message::Result(report), Some(session)) => {
            let action = session.unanswered.take().ok_or("there is no move to give a result of")?;
            session.follow(US, action, report)?;
            None
        }
        _ => Err("the game has not begun: send START first")?,
    })
}

struct Session {
    start: Start,
    view: View,
    time_left: Duration,
    /// Our move, until the referee says what came of it.
    unanswered: Option<Action>,
}

impl Session {
    fn go(&mut self, enemy_action: Action, report: Report, thinking: Thinking) -> Result<Action> {
        let started = Instant::now();
        match self.unanswered.take() {
            Some(Action::Skip) => self.follow(US, Action::Skip, report)?,
            Some(_) => Err("our last move has had no RESULT")?,
            None => {}
        }
        let opens_the_game = enemy_action == Action::Skip && self.view.to_move() == US;
        if !opens_the_game {
            self.follow(ENEMY, enemy_action, report)?;
        }
        let action = thinking.choose(&self.view, self.time_left / MOVES_TO_PLAN_FOR);
        let action = action.ok_or("the game is over")?;
        self.unanswered = Some(action);
        self.time_left = self.time_left.saturating_sub(started.elapsed());
        Ok(action)
    }

    fn follow(&mut self, seat: Seat, action: Action, report: Report) -> Result<()> {
        self.allow_another_quiet_move()?;
        let mut outcome = Outcome::new(seat, action);
        if let Action::Move { from, to } = action {
            outcome.fight = report.fight;
            outcome
                .flags_shown
                .extend(report.enemy_flag.filter(|_| !self.view.is_flag_shown(ENEMY)));
            // The referee does not tell us that our own flag is shown.
            let (ours, fell): (_, fn(Fight) -> bool) =
                if seat == US { (from, Fight::attacker_fell) } else { (to, Fight::defender_fell) };
            let is_commander =
                self.view.at(ours).is_some_and(|it| it.kind == Some(Kind::Commander));
            if is_commander && report.fight.is_some_and(fell) {
                let flags = self.view.pieces().iter().filter(|it| it.kind == Some(Kind::Flag));
                outcome.flags_shown.extend(flags.filter(|it| it.seat == US).map(|it| it.origin));
            }
        }
        self.view.apply(&outcome).map_err(|cause| format!("{}: {cause}", write_move(action)).into())
    }

    /// Referees count quiet moves in different ways, so the game goes on for as long as ours asks.
    fn allow_another_quiet_move(&mut self) -> Result<()> {
        if self.view.quiet_moves() >= self.view.quiet_limit() {
            let limit = self.view.quiet_limit().saturating_mul(2).max(1);
            let mut view = Game::new(&self.start.clone().with_quiet_limit(limit)).view(US);
            self.view.history().iter().try_for_each(|outcome| view.apply(outcome))?;
            self.view = view;
        }
        Ok(())
    }
}
