//! Trains the network by self-play, from random weights:
//!
//! ```sh
//! cargo test --release -p teahouse_bots --lib train_the_tetris_network -- --ignored --nocapture
//! ```
//!
//! A position is taught the value that a short search finds from it, with fresh pieces and perhaps
//! some fresh garbage. The search ends on the network's own values, so each lesson reaches a few
//! pieces further than the last.

mod learner;
mod self_play;

use learner::Learner;
use self_play::SelfPlay;

use super::dice::Dice;

const LESSONS_A_BATCH: usize = 2000;
/// How often a lesson is studied, on average, before it is forgotten.
const REPEATS: usize = 6;
const LESSONS_KEPT: usize = 100_000;

struct Stage {
    batches: usize,
    depth: usize,
    width: usize,
    /// The learning rate at the start and at the end.
    rates: (f32, f32),
}

fn train(learner: &mut Learner, stage: &Stage, dice: &mut Dice) {
    let mut games = [false, true, true].map(SelfPlay::new);
    let mut lessons = std::collections::VecDeque::new();
    let mut error = 0.0;
    for batch in 1..=stage.batches {
        let teacher = learner.average().clone();
        for game in &mut games {
            lessons.extend(game.play(&teacher, stage, LESSONS_A_BATCH / 3, dice));
        }
        lessons.drain(
            ..lessons.len().saturating_sub(LESSONS_KEPT.min(LESSONS_A_BATCH * (2 + batch / 4))),
        );

        let (first, last) = stage.rates;
        let rate = first * (last / first).powf(batch as f32 / stage.batches as f32);
        for _ in 0..REPEATS * LESSONS_A_BATCH {
            let lesson = &lessons[dice.below(lessons.len())];
            error += learner.study(&lesson.inputs(dice), lesson.value, rate).abs();
        }
        learner.update_average();

        if batch % 100 == 0 {
            let error = std::mem::take(&mut error) / (100 * REPEATS * LESSONS_A_BATCH) as f32;
            let [calm, attacked, _] = games.each_mut().map(SelfPlay::take_report);
            println!("batch {batch}: error {error:.2}; calm: {calm}; attacked: {attacked}");
        }
    }
}

#[test]
#[ignore = "takes minutes, and rewrites network.bin"]
fn train_the_tetris_network() {
    let env = |name: &str| std::env::var(name).unwrap();
    let mut dice = Dice::new(env("SEED").parse().unwrap());
    let mut learner = Learner::new(&mut dice);
    if let Ok(bytes) = std::fs::read(env("FROM")) {
        learner.load(&bytes);
    }
    for stage in env("STAGES").split(';') {
        let n: Vec<f32> = stage.split(',').map(|it| it.parse().unwrap()).collect();
        let stage = Stage {
            batches: n[0] as usize,
            depth: n[1] as usize,
            width: n[2] as usize,
            rates: (n[3], n[4]),
        };
        train(&mut learner, &stage, &mut dice);
        std::fs::write(env("TO"), learner.stored()).unwrap();
    }
    for under_attack in [false, true] {
        let mut game = SelfPlay::new(under_attack);
        game.trial(
            learner.average(),
            env("TRIAL").parse().unwrap(),
            env("WIDTH").parse().unwrap(),
            &mut Dice::new(99),
        );
        println!("trial: {}", game.take_report());
    }
}
