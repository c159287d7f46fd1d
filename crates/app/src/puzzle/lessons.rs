//! The lessons that teach the row-by-row method.

use teahouse_rules::puzzle::Board;

/// One part of the method, in exercises of rising difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// The key of the title.
    pub(crate) title: &'static str,
    pub(crate) exercises: &'static [Exercise],
}

/// A board on which to bring some tiles home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    /// The start, in the notation of [`Board`].
    pub(crate) board: &'static str,
    /// The key of the explanation.
    pub(crate) text: &'static str,
    /// The tiles that must be home. Those that start there are included, so that they are kept.
    pub(crate) goal: &'static [u16],
    /// Whether the next move is pointed out.
    pub(crate) guided: bool,
}

impl Exercise {
    pub(crate) fn start(&self) -> Board {
        self.board.parse().expect("every exercise has a solvable board")
    }

    pub(crate) fn is_passed(&self, board: &Board) -> bool {
        self.goal.iter().all(|tile| board.tiles().get(usize::from(*tile) - 1) == Some(tile))
    }
}

const TOP_ROW: &[u16] = &[1, 2, 3, 4];
const TOP_TWO_ROWS: &[u16] = &[1, 2, 3, 4, 5, 6, 7, 8];
const TO_FIRST_COLUMN: &[u16] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 13];
const WHOLE_4X4: &[u16] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

pub(crate) const LESSONS: [Lesson; 4] = [
    Lesson {
        title: "puzzle-lesson-tile",
        exercises: &[
            Exercise {
                board: "0 1 2/8 4 7/6 5 3",
                text: "puzzle-lesson-tile-slide",
                goal: &[1],
                guided: true,
            },
            Exercise {
                board: "2 0 1/8 6 4/3 5 7",
                text: "puzzle-lesson-tile-around",
                goal: &[1],
                guided: true,
            },
            Exercise {
                board: "6 5 7/8 0 2/3 4 1",
                text: "puzzle-lesson-tile-far",
                goal: &[1],
                guided: false,
            },
            Exercise {
                board: "4 7 11 6/14 12 1 13/8 0 10 3/15 5 9 2",
                text: "puzzle-lesson-tile-two",
                goal: &[1, 2],
                guided: false,
            },
        ],
    },
    Lesson {
        title: "puzzle-lesson-row",
        exercises: &[
            Exercise {
                board: "1 2 15 3/14 8 13 4/11 12 0 9/7 10 5 6",
                text: "puzzle-lesson-row-roll",
                goal: TOP_ROW,
                guided: true,
            },
            Exercise {
                board: "1 2 13 8/15 7 3 0/5 6 12 9/10 4 14 11",
                text: "puzzle-lesson-row-corner",
                goal: TOP_ROW,
                guided: true,
            },
            Exercise {
                board: "1 2 4 3/14 12 11 0/7 8 13 9/5 15 10 6",
                text: "puzzle-lesson-row-stuck",
                goal: TOP_ROW,
                guided: true,
            },
            Exercise {
                board: "1 3 2/7 6 4/0 5 8",
                text: "puzzle-lesson-row-small",
                goal: &[1, 2, 3],
                guided: false,
            },
            Exercise {
                board: "10 12 6 9/2 11 14 7/15 1 0 3/4 13 5 8",
                text: "puzzle-lesson-row-two",
                goal: TOP_TWO_ROWS,
                guided: false,
            },
        ],
    },
    Lesson {
        title: "puzzle-lesson-columns",
        exercises: &[
            Exercise {
                board: "1 2 3 4/5 6 7 8/11 15 13 14/0 12 10 9",
                text: "puzzle-lesson-columns-first",
                goal: TO_FIRST_COLUMN,
                guided: true,
            },
            Exercise {
                board: "1 2 3 4/5 6 7 8/13 0 15 11/9 12 14 10",
                text: "puzzle-lesson-columns-stuck",
                goal: TO_FIRST_COLUMN,
                guided: true,
            },
            Exercise {
                board: "1 2 3 4/5 6 7 8/9 10 0 15/13 14 12 11",
                text: "puzzle-lesson-columns-turn",
                goal: WHOLE_4X4,
                guided: true,
            },
            Exercise {
                board: "1 2 3/6 0 4/5 7 8",
                text: "puzzle-lesson-columns-small",
                goal: &[1, 2, 3, 4, 5, 6, 7, 8],
                guided: false,
            },
            Exercise {
                board: "1 2 3 4/5 6 7 8/12 14 9 15/10 0 11 13",
                text: "puzzle-lesson-columns-both",
                goal: WHOLE_4X4,
                guided: false,
            },
        ],
    },
    Lesson {
        title: "puzzle-lesson-whole",
        exercises: &[Exercise {
            board: "11 7 1 10/12 15 5 3/2 9 6 13/14 8 4 0",
            text: "puzzle-lesson-whole-solve",
            goal: WHOLE_4X4,
            guided: false,
        }],
    },
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::method::next_step;
    use super::*;

    /// Follows the method until the exercise is passed, and gives the key of each move's aim.
    fn follow(exercise: &Exercise) -> Vec<&'static str> {
        let (mut board, mut keys) = (exercise.start(), Vec::new());
        while !exercise.is_passed(&board) {
            assert!(keys.len() < 250, "{} is not passed", exercise.text);
            let step = next_step(&board).unwrap();
            board.slide(step.moves[0]).unwrap();
            keys.push(step.aim.words().0);
        }
        keys
    }

    #[test]
    fn the_method_passes_every_exercise_and_none_starts_passed() {
        for exercise in LESSONS.iter().flat_map(|lesson| lesson.exercises) {
            assert!(!follow(exercise).is_empty(), "{}", exercise.text);
        }
    }

    #[test]
    fn guided_exercises_show_all_ten_kinds_of_aim_before_the_last_lesson() {
        let exercises = LESSONS[..3].iter().flat_map(|lesson| lesson.exercises);
        let guided = exercises.filter(|exercise| exercise.guided);
        let keys: BTreeSet<_> = guided.flat_map(follow).collect();
        assert_eq!(keys.len(), 10, "{keys:?}");
    }

    #[test]
    fn only_exercises_that_explain_a_stuck_tile_are_guided_through_one() {
        let exercises = LESSONS.iter().flat_map(|lesson| lesson.exercises);
        for exercise in exercises.filter(|exercise| exercise.guided) {
            let gets_stuck = follow(exercise).iter().any(|key| key.ends_with("free"));
            assert_eq!(gets_stuck, exercise.text.ends_with("stuck"), "{}", exercise.text);
        }
    }

    #[test]
    fn every_lesson_ends_without_guidance() {
        for Lesson { title, exercises } in LESSONS {
            assert!(exercises.is_sorted_by_key(|exercise| !exercise.guided), "{title}");
            assert!(exercises.last().is_some_and(|exercise| !exercise.guided), "{title}");
        }
    }
}
