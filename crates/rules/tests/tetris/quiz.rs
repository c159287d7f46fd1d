//! A pasted fumen as a drill.

use teahouse_rules::tetris::{
    Drill, DrillGoal, Ending, Fumen, Mode, OneTo, Piece, QuizError, RotationSystem,
};

use crate::drills::shown;
use crate::player::{Player, setup};

const SLOT: &str = "XXXX______/XXX___XXXX/XXXX_XXXXX";
/// The format's numbers for a piece and its facing.
const FLAT_L: usize = 2 + 8 * 2;
const FLAT_T: usize = 5 + 8 * 2;
const DOWNWARD_T: usize = 5;

/// A quiz, then a page for each piece of its answer, with the piece's pivot.
fn fumen(field: &str, queue: &str, answer: &[(usize, usize, usize)]) -> Fumen {
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = setup(field, queue).to_fumen().unwrap();
    for (pose, x, y) in answer {
        let action = pose + 32 * (10 * (22 - y) + x);
        text += "vhA";
        text.extend([0, 6, 12].map(|shift| char::from(digits[action >> shift & 63])));
    }
    text.parse().unwrap()
}

fn drill(fumen: &Fumen) -> Result<Drill, QuizError> {
    Drill::from_quiz(fumen, 0, None)
}

#[test]
fn the_goal_is_the_best_that_the_answer_achieves() {
    let (one, two) = (OneTo::clamped(1), OneTo::clamped(2));
    for (fumen, goal) in [
        (fumen("XXX___XXXX/XXXX_XXXXX", "T", &[(DOWNWARD_T, 4, 1)]), DrillGoal::PerfectClear),
        (fumen(SLOT, "TL", &[(FLAT_L, 8, 2), (DOWNWARD_T, 4, 1)]), DrillGoal::TSpinLines(two)),
        (fumen("XXX___XXXX", "LT", &[(FLAT_L, 4, 0), (FLAT_T, 1, 0)]), DrillGoal::Lines(one)),
        (fumen("", "LT", &[(FLAT_L, 8, 0), (FLAT_T, 1, 0)]), DrillGoal::Follow),
    ] {
        let drill = drill(&fumen).unwrap();
        assert_eq!((drill.goal(), drill.name()), (goal, None));
        assert_eq!(shown(&drill, RotationSystem::Srs).ending(), Some(Ending::GoalReached));
    }
}

#[test]
fn a_quiz_that_another_program_wrote_is_played_to_its_last_piece() {
    let text = "v115@vhGSSYXAFLDmClcJSAVDEHBEooRBMoAVBUtfBAXsBAAANrBmnBAAAAAA";
    let drill = drill(&text.parse().unwrap()).unwrap();
    assert_eq!(shown(&drill, RotationSystem::Srs).stats().pieces, 4);
}

#[test]
fn without_an_answer_the_goal_is_guessed_or_given_and_nothing_is_shown() {
    let one = OneTo::clamped(1);
    for (field, queue, goal) in [
        ("XXXXXX____/XXXXXX____", "OO", DrillGoal::PerfectClear),
        (SLOT, "T", DrillGoal::TSpinLines(one)),
        (SLOT, "Z", DrillGoal::Lines(one)),
    ] {
        let drill = drill(&fumen(field, queue, &[])).unwrap();
        assert_eq!((drill.goal(), drill.show_me()), (goal, None));
    }
    let dig = Drill::from_quiz(&fumen("XXXXXX____", "OO", &[]), 0, Some(DrillGoal::Dig)).unwrap();
    let mut player = Player::of(Mode::Drill(dig.into()));
    assert_eq!(player.tap(">>!").ending(), None);
    assert_eq!(player.tap(">>>>!").ending(), Some(Ending::GoalReached));
}

#[test]
fn a_quiz_can_start_on_a_later_page_or_with_only_a_held_piece() {
    let fumen = fumen(SLOT, "TL", &[(FLAT_L, 8, 2), (DOWNWARD_T, 4, 1)]);
    let later = Drill::from_quiz(&fumen, 2, None).unwrap();
    assert_eq!(shown(&later, RotationSystem::Srs).stats().pieces, 1);

    let mut held = setup(SLOT, "");
    held.hold = Some(Piece::T);
    let drill = drill(&held.to_fumen().unwrap().parse().unwrap()).unwrap();
    assert_eq!(Player::of(Mode::Drill(drill.into())).letters(), "T");
}

#[test]
fn a_fumen_that_makes_no_drill_is_refused_with_the_cause() {
    let tower = ["____X_____"; 22].join("/");
    for (fumen, error) in [
        (fumen(SLOT, "", &[]), QuizError::NoPieces),
        (fumen("", &"T".repeat(101), &[]), QuizError::TooLong),
        (fumen(&tower, "T", &[]), QuizError::NoRoom),
        // In mid-air, and not at hand.
        (fumen("", "LT", &[(FLAT_L, 8, 0), (FLAT_T, 1, 5)]), QuizError::Unplayable(3)),
        (fumen("", "OOT", &[(FLAT_T, 1, 0)]), QuizError::Unplayable(2)),
    ] {
        assert_eq!(drill(&fumen), Err(error));
    }
    let bare = fumen(SLOT, "T", &[]);
    assert_eq!(Drill::from_quiz(&bare, 1, None), Err(QuizError::NoSuchPage(2)));
    assert_eq!(Drill::from_quiz(&bare, 0, Some(DrillGoal::Follow)), Err(QuizError::NoAnswer));
    let held = fumen("", "TL", &[(FLAT_L, 8, 0)]);
    assert_eq!(Drill::from_quiz(&held, 0, Some(DrillGoal::Finesse)), Err(QuizError::NoAnswer));
}
