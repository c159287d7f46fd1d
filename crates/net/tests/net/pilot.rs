//! A versus player who does what the app does: own actions at once, and a batch every few frames.

use std::mem;
use std::thread::sleep;
use std::time::{Duration, Instant};

use teahouse_net::Play;
use teahouse_rules::tetris::{Action, Button, Game, Handling, Player, RemoteRound};

use crate::guest::{Guest, PATIENCE};
use crate::stacker;

const FRAME: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub enum Plan {
    Idle,
    /// Stack tidily, until an attack has gone out.
    Attack,
    TopOut,
    TopOutOnceHit,
}

pub struct Pilot {
    pub guest: Guest,
    pub plan: Plan,
    /// Everything played here, with the number of its round.
    pub played: Vec<(u32, u64, Action)>,
    me: Player,
    number: u32,
    round: RemoteRound,
    /// How many of the round's confirmed inputs have been read.
    read: usize,
    batch: Vec<(u64, Action)>,
}

impl Pilot {
    pub fn new(guest: Guest, plan: Plan) -> Self {
        let me = Player::BOTH[guest.table().unwrap().own_seat.unwrap()];
        let round = RemoteRound::new(&guest.versus().start, 1);
        Self { guest, plan, played: Vec::new(), me, number: 0, round, read: 0, batch: Vec::new() }
    }

    /// The own game, which waits for nobody.
    pub fn game(&self) -> &Game {
        self.round.game(self.me)
    }

    fn frame(&mut self) {
        let events = self.guest.poll();
        self.guest.events.extend(events);
        let versus = self.guest.versus().clone();
        let present = versus.round();
        if present.result.is_some() || Instant::now() < present.starts_at {
            return;
        }
        let now = present.starts_at.elapsed().as_millis() as u64;
        if mem::replace(&mut self.number, present.number) != self.number {
            (self.round, self.read) = (RemoteRound::new(&versus.start, self.number), 0);
            self.play(now, Action::SetHandling(Handling::default()));
        }
        let news = &present.inputs[mem::replace(&mut self.read, present.inputs.len())..];
        for (ms, player, action) in news.iter().filter(|(_, player, _)| *player != self.me) {
            self.round.play(*ms, *player, action).unwrap();
        }
        while let Some(batch) = self.round.owed(self.me)
            && self.play(now, Action::Incoming(batch))
        {}
        for action in self.choose() {
            self.play(now, action);
        }
        self.play(now, Action::Wait);
        self.guest.send(Play::Tetris { round: self.number, inputs: mem::take(&mut self.batch) });
    }

    fn choose(&self) -> Vec<Action> {
        let game = self.game();
        let is_hit = self.played.iter().any(|(round, _, action)| {
            *round == self.number && matches!(action, Action::Incoming(_))
        });
        match self.plan {
            _ if game.countdown_ms() > 0 || game.ending().is_some() => vec![],
            // A piece every 60 ms keeps within the server's limit on inputs.
            Plan::Attack if game.sent().is_empty() => {
                let is_due = u64::from(game.stats().pieces) * 60 < game.play_ms();
                if is_due { stacker::place(game) } else { vec![] }
            }
            Plan::TopOut => vec![Action::Press(Button::HardDrop)],
            Plan::TopOutOnceHit if is_hit => vec![Action::Press(Button::HardDrop)],
            _ => vec![],
        }
    }

    fn play(&mut self, now: u64, action: Action) -> bool {
        let is_played = self.round.play(now, self.me, &action).is_ok();
        if is_played {
            self.played.push((self.number, now, action.clone()));
            self.batch.push((now, action));
        }
        is_played
    }
}

/// Runs both players' frames until something holds.
#[track_caller]
pub fn fly(pilots: &mut [Pilot; 2], done: impl Fn(&[Pilot; 2]) -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !done(pilots) {
        assert!(Instant::now() < deadline, "waited in vain: {:?}", pilots[0].guest.events);
        sleep(FRAME);
        pilots.iter_mut().for_each(Pilot::frame);
    }
}
