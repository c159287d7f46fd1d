//! The drills that come with the game. Their titles and tips are in `tetris.ftl`, under their names.

use std::sync::LazyLock;

use super::definition::DrillGoal::{Dig, Finesse, Follow, PerfectClear, TSpinLines};
use super::definition::{Drill, DrillGoal, Parts};
use crate::tetris::OneTo;

impl Drill {
    /// The drills that come with the game, grouped by goal: finesse, T-spins, openers, perfect
    /// clears and digging. Each group starts with its easiest. Later releases may add more.
    pub fn catalogue() -> &'static [Self] {
        static CATALOGUE: LazyLock<Vec<Drill>> = LazyLock::new(all);
        &CATALOGUE
    }
}

fn drill(name: &str, goal: DrillGoal, field: &str, queue: &str, answer: &str) -> Drill {
    Drill(Parts {
        name: Some(name.to_owned()),
        field: field.parse().expect("a drill's field is well formed"),
        hold: None,
        queue: queue.parse().expect("a drill's queue is well formed"),
        goal,
        answer: answer.parse().expect("a drill's answer is well formed"),
    })
}

fn all() -> Vec<Drill> {
    let spins = |lines| TSpinLines(OneTo::clamped(lines));
    vec![
        drill("finesse-walls", Finesse, "", "IIJLOOO", "In1,0 In7,0 Jn1,1 Ln8,1 On1,2 On7,2 On4,0"),
        drill(
            "finesse-o",
            Finesse,
            "",
            "OOOOOOOOO",
            "On0,0 On8,0 On2,0 On6,0 On4,0 On1,0 On7,0 On3,0 On5,0",
        ),
        drill(
            "finesse-i-flat",
            Finesse,
            "",
            "IIIIIII",
            "In1,0 In7,0 In2,1 In6,1 In3,2 In5,3 In4,4",
        ),
        drill(
            "finesse-i-upright",
            Finesse,
            "",
            "IIIIIIIIII",
            "Ie0,2 Ie9,2 Ie1,2 Ie8,2 Ie2,2 Ie7,2 Ie3,2 Ie6,2 Ie4,2 Ie5,2",
        ),
        drill(
            "finesse-t",
            Finesse,
            "",
            "TTTTTTTTTT",
            "Tn1,0 Tw3,1 Te0,2 Ts2,3 Tn7,0 Tw9,1 Ts5,1 Te4,1 Tw6,1 Ts8,1",
        ),
        drill(
            "finesse-j-l",
            Finesse,
            "",
            "JLJLJLJLJLJL",
            "Jn1,0 Ln6,0 Js2,1 Lw4,1 Jw9,1 Ls3,2 Je8,1 Le5,1 Jw7,1 Le0,1 Js5,1 Ls2,1",
        ),
        drill(
            "finesse-s-z",
            Finesse,
            "X__XX__X_X",
            "SZSZSZSZSZ",
            "Sw1,1 Zw3,1 Se4,1 Ze8,1 Sn7,1 Zn1,1 Se5,1 Zn2,0 Sw4,1 Zn6,0",
        ),
        drill(
            "finesse-mixed",
            Finesse,
            "",
            "LIOTJZSTOJSILZ",
            "Le0,1 In3,0 On1,1 Tn7,0 Jn4,1 Ze6,2 Se8,1 Tw9,1 On4,0 Js5,1 Sn8,1 Iw0,1 Ls2,1 Zn2,0",
        ),
        drill("spin-double", spins(2), "XXXX______/XXX___XXXX/XXXX_XXXXX", "T", "Ts4,1"),
        drill("spin-double-right", spins(2), "_______XXX/XXXXX___XX/XXXXXX_XXX", "T", "Ts6,1"),
        drill("spin-single", spins(1), "XXXX______/XXX___XXX_/XXXX_XXXXX", "T", "Ts4,1"),
        drill("spin-overhang", spins(2), "X_____XXXX/XXXX_XXXXX", "ST", "Sn2,1 Ts4,1"),
        drill("spin-slot", spins(2), "________XX/XXXX_XXXXX", "TJZ", "Jn1,1 Zn6,1 Ts4,1"),
        drill(
            "spin-twice",
            spins(4),
            "XXXXX_____/XXXX___XXX/XXXXX_XXXX/XXXX___XXX/XXXXX_XXXX",
            "TT",
            "Ts5,3 Ts5,1",
        ),
        drill(
            "spin-triple",
            spins(3),
            "XX________/X_________/X_XXXXXXXX/X__XXXXXXX/X_XXXXXXXX",
            "T",
            "Te1,1",
        ),
        drill(
            "spin-triple-roof",
            spins(3),
            "XXXXXXXX__/XXXXXXX__X/XXXXXXXX_X",
            "LT",
            "Lw9,3 Tw8,1",
        ),
        drill(
            "spin-super",
            spins(4),
            "XX________/X_____XXXX/X_XXXXXXXX/X__XXXXXXX/X__XXXXXXX",
            "TOT",
            "Te1,1 On4,1 Ts2,1",
        ),
        drill(
            "opener-nine",
            Follow,
            "",
            "IJLOZSTTJI",
            "In4,0 Jn1,0 Ln4,1 Zn7,0 Sn2,1 Tw8,2 Ts6,3 Js3,3 On0,2 Ie9,2",
        ),
        drill(
            "opener-six-three",
            Follow,
            "",
            "IJLOZSTTJI",
            "In3,0 Jn8,0 On3,1 Zn8,1 Sn1,0 Te0,2 Ts2,3 Js8,3 Lw5,2 Ie6,2",
        ),
        drill("opener-tki", Follow, "", "ILOSTZJ", "In4,0 Le0,1 On8,0 Se6,1 Zn4,1 Js4,3 Ts2,1"),
        drill(
            "opener-tki-mirror",
            Follow,
            "",
            "OIZJSTL",
            "On0,0 In4,0 Zw3,1 Jw9,1 Sn5,1 Ls5,3 Ts7,1",
        ),
        drill(
            "opener-perfect",
            Follow,
            "",
            "IJZOTLSTSJ",
            "Ie0,2 Jn2,0 Zn7,0 On2,1 Tw9,1 Ls2,3 Sn8,2 Tn5,0 Sn6,1 Je4,1",
        ),
        drill(
            "opener-grace",
            Follow,
            "",
            "JLTOSZIZJL",
            "Jn1,0 Ln4,0 On2,1 Sw1,2 Ze4,2 In2,3 Tn7,0 Zn8,1 Je6,2 Lw9,1",
        ),
        drill(
            "opener-dt",
            Follow,
            "",
            "OLJISZTJIOLZSTT",
            "On0,0 Ln4,0 Jn8,0 Ie6,2 Sn4,1 Zn8,1 Tn4,3 Je0,3 \
             Ie9,4 On7,3 Lw3,5 Zn5,4 Sn8,5 Ts2,2 Tw2,1",
        ),
        drill("perfect-pair", PerfectClear, "XXX____XXX/XXX____XXX", "JJ", "Jn4,0 Js5,1"),
        drill("perfect-twist", PerfectClear, "XXXX__XXXX/XXX__XXXXX", "S", "Ss4,1"),
        drill("perfect-two-rows", PerfectClear, "", "JOLIO", "Jn3,0 Ln6,0 In4,1 On0,0 On8,0"),
        drill(
            "perfect-opener",
            PerfectClear,
            "ILLL____SS/ILOO___SST/IJOO__ZZTT/IJJJ___ZZT",
            "ILOT",
            "Le5,1 Ie4,2 Ts6,1",
        ),
        drill(
            "perfect-box",
            PerfectClear,
            "XXXXXX____/XXXXXX____/XXXXXX____/XXXXXX____",
            "TSLJI",
            "Te6,1 Sn8,0 Js8,1 In7,0",
        ),
        drill(
            "perfect-six",
            PerfectClear,
            "XXXX______/XXXX______/XXXX______/XXXX______",
            "LOTJSIZ",
            "Ls5,1 On8,0 Ts7,2 Se4,1 Js8,2 Zn6,0",
        ),
        drill("dig-holes", Dig, "XXX_XXXXXX/XXXXXXX_XX", "JL", "Js2,2 Lw7,1"),
        drill("dig-tuck", Dig, "LLL_______/L_____XXXX", "LO", "Ln2,0 On4,0"),
        drill(
            "dig-cover",
            Dig,
            "____OO____/____OO____/XXXXX_XXXX/XXXXX_XXXX/XXXXX_XXXX",
            "TJSLIOZLT",
            "Tn1,3 Sw3,4 Le6,4 Jw9,4 On7,3 Zw1,4 Ie5,2",
        ),
        drill(
            "dig-five",
            Dig,
            "XXXXX_XXXX/X_XXXXXXXX/XXXXXXXX_X/XXX_XXXXXX/XXXXXX_XXX",
            "TSJOLZIJT",
            "Se4,5 Ts1,4 Je8,3 Lw3,2 Ze6,1",
        ),
        drill(
            "dig-wells",
            Dig,
            "XX_XXXXXXX/XX_XXXXXXX/XX_XXXXXXX/XXXXXXX_XX/XXXXXXX_XX/XXXXXXX_XX",
            "OLTJSIZJTLIO",
            "Lw2,5 Te0,5 Jn4,4 Sw1,7 On8,4 Zn6,4 Je2,4 Ie7,2",
        ),
        drill(
            "dig-eight",
            Dig,
            "XX_XXXXXXX/XXXXXXX_XX/XXXX_XXXXX/_XXXXXXXXX/\
             XXXXXX_XXX/XXXXXXXXX_/XXX_XXXXXX/XXXXXXXX_X",
            "LZTIOSJSTLJOIZJO",
            "Zw3,8 Ls8,7 Iw4,6 Te0,5 Se5,4 Js8,3 On1,2 Ts6,3 Lw3,2 Je8,1",
        ),
    ]
}
