//! The steps of the lesson.

use crate::army::Step;

pub(super) const STEPS: &[Step] = &[
    Step {
        position: "...lj/a..../...../....h/...../..e../..C../...../...../....A/...../JL... r 0",
        action: "c6-c7",
        task: "siguo-lesson-fight",
        outcome: "siguo-lesson-fight-done",
    },
    Step {
        position: "...lj/a..../...../....h/...../b..../H...G/...../...../....A/...../JL... r 0",
        action: "a6-a7",
        task: "siguo-lesson-probe",
        outcome: "siguo-lesson-probe-done",
    },
    Step {
        position: "...lj/a..../...../....h/...../b..../...../...../K..../....A/...../JL... r 0",
        action: "a4-a7",
        task: "siguo-lesson-bomb",
        outcome: "siguo-lesson-bomb-done",
    },
    Step {
        position: "a..l./...j./...../...../..h../...../I..../...../...../....A/...../JL... r 0",
        action: "a6-d11",
        task: "siguo-lesson-mine",
        outcome: "siguo-lesson-mine-done",
    },
    Step {
        position: "a..l./...I./...../...../..h../...../...../...../...../....A/...../JL... r 0",
        action: "d11-d12",
        task: "siguo-lesson-flag",
        outcome: "siguo-lesson-flag-done",
    },
    Step {
        position: "...Nl./...../...../...../Na..../....Nc/.............../Wl.........Ea./.....Wd........./.Wa.........El/..........Ee..../...../Sa..../....Sc/...../...../.Sl... S 0",
        action: "k4-m7",
        task: "siguo-lesson-cross",
        outcome: "siguo-lesson-cross-done",
    },
];
