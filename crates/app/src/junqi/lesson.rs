//! The steps of the lesson.

use crate::army::Step;

pub(super) const STEPS: &[Step] = &[
    Step {
        position: "...lj/...../...../...../....f/...../..?../G..../...../...../...../JL... r C 0",
        action: "c6",
        task: "junqi-lesson-flip",
        outcome: "junqi-lesson-flip-done",
    },
    Step {
        position: "...lj/...../h..../...../...../..e../..C../...../...../...../...../JL... r - 0",
        action: "c6-c7",
        task: "junqi-lesson-fight",
        outcome: "junqi-lesson-fight-done",
    },
    Step {
        position: "...lj/...../f..../...../....h/...../...../...../...../D..../...../JL... r - 0",
        action: "a3-a10",
        task: "junqi-lesson-rail",
        outcome: "junqi-lesson-rail-done",
    },
    Step {
        position: "...lj/...../...../...../....h/b..../...../F..../...../...../...../JL... r - 0",
        action: "a5-b5",
        task: "junqi-lesson-camp",
        outcome: "junqi-lesson-camp-done",
    },
    Step {
        position: "...lj/...../h..../...../....a/...../...../....K/...../G..../...../JL... r - 0",
        action: "e5-e8",
        task: "junqi-lesson-bomb",
        outcome: "junqi-lesson-bomb-done",
    },
    Step {
        position: "...l./...j./...../...../..h../...../I..../...../...../...../...../JL... r - 0",
        action: "a6-d11",
        task: "junqi-lesson-mine",
        outcome: "junqi-lesson-mine-done",
    },
    Step {
        position: "...l./...I./...../...../..h../...../...../...../...../...../...../JL... r - 0",
        action: "d11-d12",
        task: "junqi-lesson-flag",
        outcome: "junqi-lesson-flag-done",
    },
];
