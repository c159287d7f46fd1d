//! Fitting `conduct.tsv`. docs/siguo-engine.md has the command.

mod conduct_fit;

use teahouse_rules::siguo::{Game, Seat, Start, Variant};

use super::conduct::{FITTED, SIGNS};
use super::per_kind::PerKind;
use super::rng::SeededRng;
use super::{Level, Opponent, random_layout};
use conduct_fit::{Example, fit, loss, read_examples, to_tsv};

#[test]
#[ignore = "needs a folder of .jgs files in TEAHOUSE_REPLAYS, and rewrites conduct.tsv"]
fn fit_the_conduct_weights() {
    let folder = std::env::var_os("TEAHOUSE_REPLAYS").expect("TEAHOUSE_REPLAYS names a folder");
    let mut rng = SeededRng::new(0, 0);
    let examples = read_examples(folder.as_ref(), &mut rng);
    let weights = fit(&examples, 30_000, &mut rng);
    assert!(loss(&examples, &weights) < loss(&examples, &[PerKind::ZERO; SIGNS]));
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/siguo/conduct.tsv");
    std::fs::write(file, to_tsv(&weights)).unwrap();
}

#[test]
fn fitting_learns_how_a_player_plays() {
    let example = |seed: u64| {
        let layouts = [2 * seed, 2 * seed + 1].map(random_layout);
        let mut game = Game::new(&Start::new(Variant::Hidden, &layouts).unwrap());
        for _ in 0..30 {
            let view = game.view(game.full_view().to_move());
            if let Some(choice) = Opponent::new(Level::Club, seed).choose(&view, &|| false) {
                game.play(choice.action).unwrap();
            }
        }
        Example::new(&game, Seat::South)
    };
    let examples: Vec<_> = (0..10).map(example).collect();
    let weights = fit(&examples, 200, &mut SeededRng::new(0, 0));
    assert!(loss(&examples, &weights) < loss(&examples, &[PerKind::ZERO; SIGNS]) - 0.05);
}

#[test]
fn the_stored_weights_were_fitted_for_these_signs() {
    assert!(to_tsv(&FITTED).lines().eq(include_str!("../conduct.tsv").lines()));
}
