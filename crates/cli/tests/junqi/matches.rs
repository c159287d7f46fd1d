//! `match`, between levels and against other programs.

use crate::run;

#[test]
fn a_player_against_itself_scores_exactly_half_on_paired_deals() {
    let finished =
        run(&["match", "--level", "1", "--against", "1", "--games", "4", "--nodes", "9000"], b"");
    assert!(finished.out.starts_with("level 1 against level 1: "), "{}", finished.out);
    assert!(finished.out.contains(": 50.0% (95% interval "), "{}", finished.out);
    assert_eq!(finished.errors.lines().filter(|line| line.starts_with("game ")).count(), 4);
}

#[cfg(unix)]
mod engines {
    use crate::{PROGRAM, run};

    #[test]
    fn best_is_an_engine() {
        let engine = format!("'{PROGRAM}' junqi best --level 1 --rules blind");
        let args = [
            "match", "--level", "baseline", "--games", "2", "--rules", "blind", "--engine", &engine,
        ];
        let finished = run(&args, b"");
        assert_eq!(finished.status, Some(0), "{}", finished.errors);
        assert!(finished.out.starts_with("baseline against engine: "));
    }

    #[test]
    fn a_faulty_engine_stops_the_match_with_the_cause() {
        for (engine, timeout, cause) in [
            ("true", "60000", "the engine ended without an answer"),
            ("while read -r _; do :; done", "50", "did not answer within 50 ms"),
            ("while read -r _; do echo hello; done", "60000", "answer is not an action"),
            ("printf 'a2%5000s'; read -r _; read -r _", "60000", "longer than 4096 bytes"),
            ("while read -r _; do echo c4; done", "60000", "there is no piece there"),
            ("while read -r _; do echo draw; done", "60000", "only a flip or a move"),
        ] {
            let args =
                ["match", "--level", "1", "--engine", engine, "--engine-timeout-ms", timeout];
            let finished = run(&args, b"");
            assert_eq!((finished.status, finished.out.as_str()), (Some(1), ""));
            assert!(finished.errors.contains(cause), "{}", finished.errors);
        }
    }
}
