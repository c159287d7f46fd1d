//! Damaged messages, in both directions. None may panic.

use std::io::{self, Cursor};

use serde_json::json;
use teahouse_bots::tetris::Level;
use teahouse_rules::tetris::{Game, Mode, Start};

use super::protocol::{self, FromBot};
use super::{bot, session};

const WORDS: &str = "0 1 9 19 31 32 39 40 -1 2147483647 -2147483648 4294967295 1e999 null true \
    I O T J L S Z G north east south west full mini start play stop suggest [] {} \n \" \\ud800 茶";

struct Fuzzer(u64);

impl Fuzzer {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn pick<'a>(&mut self, words: &'a str) -> &'a str {
        words.split(' ').cycle().nth(self.below(1000)).unwrap()
    }

    fn piece(&mut self) -> &'static str {
        self.pick("I O T J L S Z")
    }

    fn a_move(&mut self, piece: &str) -> serde_json::Value {
        let (orientation, x, y) =
            (self.pick("north east south west"), self.below(10), self.below(40));
        json!({"location": {"type": piece, "orientation": orientation, "x": x, "y": y},
            "spin": self.pick("none mini full")})
    }

    /// Any rows at all: full, floating, or above the top of the search.
    fn board(&mut self) -> Vec<[Option<char>; 10]> {
        let mut board = vec![[None; 10]; 40];
        let (height, fullness) = (self.below(41), self.below(12));
        for row in &mut board[..height] {
            let fullness = if self.below(4) == 0 { self.below(12) } else { fullness };
            *row = std::array::from_fn(|_| (self.below(10) < fullness).then_some('G'));
        }
        board
    }

    /// The line, or now and then the line with a word or a byte replaced.
    fn damage(&mut self, message: &serde_json::Value) -> Vec<u8> {
        let line = protocol::line(message).into_bytes();
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let mut chunks: Vec<_> = line.chunk_by(|a, b| is_word(a) == is_word(b)).collect();
        let (index, byte) = (self.below(chunks.len()), [self.below(256) as u8]);
        match self.below(12) {
            0 | 1 => chunks[index] = self.pick(WORDS).as_bytes(),
            2 => chunks[index] = &byte,
            _ => {}
        }
        chunks.concat()
    }
}

/// Whether the bot followed the whole conversation.
fn talk_to_the_bot(fuzzer: &mut Fuzzer) -> bool {
    let queue: Vec<_> = (0..fuzzer.below(9)).map(|_| fuzzer.piece()).collect();
    let hold = (fuzzer.below(2) == 0).then(|| fuzzer.piece());
    let combo = [0, 3, u32::MAX][fuzzer.below(3)];
    let messages = [
        json!({"type": "start", "hold": hold, "queue": queue, "combo": combo,
            "back_to_back": fuzzer.below(2) == 0, "board": fuzzer.board()}),
        json!({"type": "suggest"}),
        json!({"type": "play", "move": fuzzer.a_move(queue.first().unwrap_or(&"T"))}),
        json!({"type": "new_piece", "piece": fuzzer.piece()}),
        json!({"type": "suggest"}),
    ];
    let input: Vec<_> = messages.iter().flat_map(|message| fuzzer.damage(message)).collect();
    bot::serve(Level::ALL[fuzzer.below(5)], Cursor::new(input), &mut io::sink()).is_ok()
}

/// Whether the referee found a legal move.
fn talk_to_the_referee(fuzzer: &mut Fuzzer) -> bool {
    let game = Game::new(Start::new(Mode::Versus, fuzzer.0));
    let mut moves = [0; 2].map(|_| fuzzer.piece()).map(|piece| fuzzer.a_move(piece));
    moves[1]["location"]["y"] = fuzzer.below(2).into();
    let line = fuzzer.damage(&json!({"type": "suggestion", "moves": moves}));
    let Ok(Some(FromBot::Suggestion { moves })) = protocol::read(&mut protocol::lines(&line[..]))
    else {
        return false;
    };
    session::first_legal(&moves, &game).is_some()
}

fn fuzz(seed: u64, rounds: usize) {
    let mut fuzzer = Fuzzer(seed);
    for talk in [talk_to_the_bot, talk_to_the_referee] {
        let accepted = (0..rounds).filter(|_| talk(&mut fuzzer)).count();
        assert!((rounds / 100..rounds).contains(&accepted), "{accepted} of {rounds}");
    }
}

#[test]
fn damaged_messages_are_refused_or_answered() {
    fuzz(1, 1000);
}

#[test]
#[ignore = "takes a minute"]
fn many_damaged_messages_are_refused_or_answered() {
    fuzz(2, 50_000);
}
