use fearless_simd::{Level, dispatch};

use super::layout::{GROUP, OUTPUT_SCALE, input_index};
use super::*;
use crate::puzzle::solver::beam::formula::FORMULA;
use crate::puzzle::solver::beam::{improve, improve_by_formula};
use crate::puzzle::solver::rows;
use crate::puzzle::{Budget, Difficulty};
use crate::rng::StableRng;

const NARROW: Effort = Effort::Nodes(1 << 15);

fn sizes() -> impl Iterator<Item = Size> {
    (SMALLEST_SIDE..).take(FILES.len()).map(|side| Size::new(side, side).unwrap())
}

fn unlimited() -> Limits<'static> {
    Limits::new(Budget::unlimited(), &|| false)
}

/// The value of a whole board in moves, from its definition.
fn plain_value(layout: &Layout, weights: &[f32], board: &Board) -> f32 {
    let (position, groups) = (Position::new(board), weights.as_chunks::<GROUP>().0);
    let direct = layout.direct.iter().filter(|&&(place, offset, _)| position.at(place) == offset);
    let mut value = direct.map(|&(_, _, weight)| weights[weight]).sum::<f32>();
    for window in &layout.windows {
        let input = |(slot, &place)| {
            let index = input_index(slot, position.at(place));
            layout.inputs.iter().find(|input| input.index == index).unwrap()
        };
        let inputs: Vec<_> = (window.slot..).zip(&window.places).map(input).collect();
        for (half, unit) in (0..2 * GROUP).map(|unit| (unit / GROUP, unit % GROUP)) {
            let terms = inputs.iter().flat_map(|input| input.groups[half]);
            let sum: f32 = terms.chain([window.bias[half]]).map(|group| groups[group][unit]).sum();
            value += OUTPUT_SCALE * sum.max(0.0) * groups[window.output[half]][unit];
        }
    }
    value + board.steps_from_home() as f32
}

#[test]
fn a_slide_changes_the_value_as_valuing_afresh_does() {
    let mut rng = StableRng::new(1);
    for (size, file) in sizes().zip(FILES) {
        let (layout, network) = (Layout::new(size.width()), network(size).unwrap());
        let weights = layout.read(file).unwrap();
        for seed in 0..60 {
            let (mut board, direction) = (Board::shuffled(size, seed), rng.below(4));
            let (position, before) = (Position::new(&board), board.clone());
            if board.slide(Direction::ALL[direction]).is_err() {
                continue;
            }
            let [before, after] = [&before, &board].map(|it| plain_value(&layout, &weights, it));
            let slide = position.slide(position.gap(), direction as u8);
            for level in [Level::baseline(), Level::new()] {
                let change = dispatch!(level, simd => match size.width() {
                    5 => network.change::<_, 5>(simd, &position, slide),
                    6 => network.change::<_, 6>(simd, &position, slide),
                    _ => network.change::<_, 7>(simd, &position, slide),
                });
                assert!((change as f32 / MOVE as f32 - (after - before)).abs() < 0.01, "{board}");
            }
        }
    }
}

#[test]
fn a_file_for_another_layout_is_refused() {
    let layout = Layout::new(SMALLEST_SIDE);
    for file in [FILES[1], &FILES[0][1..], &FILES[0][..1000], &[]] {
        assert!(layout.read(file).unwrap_err().starts_with("these are not the weights for 5x5;"));
    }
}

#[test]
fn a_narrow_beam_finds_the_shortest_solution_of_a_scramble() {
    for (size, seed) in sizes().flat_map(|size| (0..10).map(move |seed| (size, seed))) {
        let mut board = Board::scrambled(size, Difficulty::Medium, seed);
        let moves = run_beam(network(size).unwrap(), &board, 200, NARROW, 0, unlimited());
        assert_eq!(moves.len(), Difficulty::Medium.distance(size), "{board}");
        assert!(moves.iter().all(|&way| board.slide(way).is_ok()) && board.is_solved());
    }
}

#[test]
fn each_network_finds_shorter_solutions_than_the_formula() {
    for size in sizes() {
        let (mut by_network, mut by_formula) = (0, 0);
        for mut board in (0..10).map(|seed| Board::shuffled(size, seed)) {
            let by_rows = rows::solve(&board);
            let to_beat = by_rows.len();
            by_formula +=
                improve_by_formula(&FORMULA, &board, &[], to_beat, NARROW, 0, unlimited()).len();
            let moves = improve(&board, &by_rows, 0, NARROW, 0, unlimited());
            assert!(moves.iter().all(|&way| board.slide(way).is_ok()) && board.is_solved());
            by_network += moves.len();
        }
        assert!(100 * by_network < 95 * by_formula, "{size}: {by_network} {by_formula}");
    }
}
