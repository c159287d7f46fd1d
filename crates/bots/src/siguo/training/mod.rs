//! Making the text of the opponent's three files. The example `train_siguo` is the command.

mod conduct_fit;
mod judgement_fit;

use teahouse_rules::siguo::{Action, Kind, Layout, Seat, Start};

use super::conduct::Sign;
use super::per_kind::PerKind;
use super::real_layouts::{counted_places, row_name};
use super::rng::SeededRng;
use super::weights::NAMES;

const CREDIT: &str = "# From the public QQ replays of github.com/Teaonly/4nationwar and github.com/tootal/JunQiReplay.\n";

/// A game that was played.
pub type Record = (Start, Vec<Action>);

/// `layout_counts.tsv`.
pub fn layout_counts(replays: &[Record]) -> String {
    let layouts = replays.iter().flat_map(|(start, _)| Seat::ALL.map(|seat| start.layout(seat)));
    let layouts: Vec<Layout> = layouts.flatten().collect();
    let rows = counted_places().map(|(flag, place)| {
        let mut counts = PerKind::ZERO;
        let alike = layouts.iter().filter(|layout| layout.at(flag) == Some(Kind::Flag));
        alike.filter_map(|layout| layout.at(place)).for_each(|kind| counts[kind] += 1.0);
        row(&row_name((flag, place)), &counts.0, 0)
    });
    format!(
        "# How often each kind stood on each point of red's territory, by the flag's point, in {} layouts.\n\
         {CREDIT}# flag\tpoint\ta\tb\tc\td\te\tf\tg\th\ti\tj\tk\tl\n{}",
        layouts.len(),
        rows.concat(),
    )
}

/// `conduct.tsv`, and the log-loss on the replays without the signs and with them.
pub fn conduct(replays: &[Record], steps: usize) -> (String, [f32; 2]) {
    let mut rng = SeededRng::new(0, 0);
    let examples = conduct_fit::examples(replays, &mut rng);
    let weights = conduct_fit::fit(&examples, steps, &mut rng);
    let rows = Sign::names().into_iter().zip(weights).map(|(name, it)| row(&name, &it.0, 2));
    let text = format!(
        "# For each sign, the logarithm of the factor by which it makes each kind likelier, a to l.\n\
         {CREDIT}{}",
        String::from_iter(rows),
    );
    (text, [[PerKind::ZERO; _], weights].map(|weights| conduct_fit::loss(&examples, &weights)))
}

/// `judgement.tsv`, after this many pairs of games.
pub fn judgement(steps: u64) -> String {
    let rows = NAMES.into_iter().zip(judgement_fit::fit(steps));
    let rows = String::from_iter(rows.map(|(name, weight)| row(name, &[weight], 3)));
    format!("# The weights of the judgement. weights.rs says what each means.\n{rows}")
}

fn row(name: &str, numbers: &[f32], decimals: usize) -> String {
    let numbers = numbers.iter().map(|number| format!("\t{number:.decimals$}"));
    format!("{name}{}\n", String::from_iter(numbers))
}

#[cfg(test)]
mod tests {
    use teahouse_rules::siguo::{Game, Variant};

    use super::*;
    use crate::siguo::{Level, Opponent, random_layout, table};

    /// The opening of a game between two computers.
    fn opening(seed: u64) -> Record {
        let start = Start::new(Variant::Hidden, &[2 * seed, 2 * seed + 1].map(random_layout));
        let start = start.unwrap();
        let mut game = Game::new(&start);
        for _ in 0..30 {
            let view = game.view(game.full_view().to_move());
            if let Some(choice) = Opponent::new(Level::Club, seed).choose(&view, &|| false) {
                game.play(choice.action).unwrap();
            }
        }
        (start, game.full_view().history().iter().map(|it| it.action).collect())
    }

    #[test]
    fn every_layout_is_counted_under_its_flag() {
        let text = layout_counts(&[0, 1, 2].map(opening));
        let rows: [[f32; 12]; _] = table::read(&text, counted_places().map(row_name)).unwrap();
        for kind in Kind::ALL {
            let total: f32 = rows.iter().map(|row| row[kind as usize]).sum();
            assert_eq!(total, 6.0 * f32::from(kind.count()));
        }
        for ((flag, place), row) in counted_places().into_iter().zip(rows) {
            assert!(flag == place || row[Kind::Flag as usize] == 0.0);
        }
    }

    #[test]
    fn fitting_learns_how_a_player_plays() {
        let (text, [before, after]) = conduct(&[0, 1, 2, 3, 4, 5].map(opening), 200);
        assert!(after < before - 0.05, "{before} to {after}");
        assert!(table::read::<_, 12>(&text, Sign::names()).is_ok());
    }

    #[test]
    fn self_play_moves_the_weights_and_keeps_each_share_below_one() {
        let [before, after] = [0, 2].map(|steps| table::read(&judgement(steps), NAMES).unwrap());
        assert_ne!(before, after);
        for ([before], [after]) in before.into_iter().zip(after) {
            assert!(after > 0.0 && (before >= 1.0 || after < 1.0));
        }
    }
}
