use std::collections::HashSet;

use proptest::prelude::*;
use teahouse_rules::siguo::*;

use crate::Dice;

const TEXT: &str = "cgdiaeibkfhcgikfjehdjljhg";

fn place(row: u8, column: u8) -> Place {
    Place::new(row, column).unwrap()
}

#[test]
fn a_swap_says_why_it_is_not_allowed() {
    let mut layout: Layout = TEXT.parse().unwrap();
    for (a, b, reason) in [
        (place(0, 0), place(1, 1), Misplaced::InCamp),
        (place(5, 1), place(5, 4), Misplaced::FlagOutsideHeadquarters),
        (place(3, 0), place(5, 0), Misplaced::MineTooFarForward),
        (place(2, 0), place(0, 4), Misplaced::BombInFrontRow),
    ] {
        assert_eq!(layout.swap(a, b), Err(reason));
        assert_eq!(layout.swap(b, a), Err(reason));
    }
    assert_eq!(layout.to_string(), TEXT);
    layout.swap(place(5, 1), place(5, 3)).unwrap();
    assert_eq!(layout.at(place(5, 3)), Some(Kind::Flag));
}

#[test]
fn text_is_read_as_people_type_it() {
    let typed = "\u{feff}CGDIA/eib/kfhc\r\ngik\tfjehd jljhg\n";
    assert_eq!(typed.parse::<Layout>().unwrap().to_string(), TEXT);
    let cause = |from, to| TEXT.replacen(from, to, 1).parse::<Layout>().unwrap_err().to_string();
    assert_eq!(cause("c", ""), "a layout has 25 pieces, not 24");
    assert_eq!(cause("c", "m"), "'m' is not a piece: the letters are a to l");
    assert_eq!(cause("c", "a"), "too many of the commander: an army has 1");
    assert_eq!(cause("aeibk", "keiba"), "row 1, column 5: a bomb cannot be in the front row");
}

#[test]
fn the_library_has_six_different_layouts() {
    let (names, layouts): (HashSet<_>, HashSet<_>) = Layout::library().unzip();
    assert_eq!((names.len(), layouts.len()), (6, 6));
}

#[test]
fn a_jql_file_has_qqs_bytes() {
    let codes = [
        [7, 11, 8, 13, 5],
        [9, 0, 13, 0, 6],
        [4, 10, 0, 12, 7],
        [11, 0, 13, 0, 4],
        [10, 3, 9, 12, 8],
        [3, 2, 3, 12, 11],
    ];
    let mut file = [b"QQGame JQL File\0\x57\x04\0\0", codes.as_flattened()].concat();
    let layout: Layout = TEXT.parse().unwrap();
    assert_eq!(layout.to_jql(), file);

    file[..20].copy_from_slice(b"Another editor's ver");
    assert_eq!(Layout::from_jql(&file), Ok(layout));
    assert_eq!(Layout::from_jql(&file[1..]), Err(JqlError::Length(49)));
    let cause = |at: usize, code| {
        let mut file = file.clone();
        file[20 + at] = code;
        Layout::from_jql(&file).unwrap_err().to_string()
    };
    assert_eq!(cause(1, 0), "row 1, column 2: 0 is not the code of a piece");
    assert_eq!(cause(6, 5), "row 2, column 2: the camps start empty");
    assert_eq!(cause(0, 4), "too many of the bomb: an army has 2");
}

proptest! {
    #[test]
    fn a_layout_survives_its_text_its_file_and_two_mirrors(seed: u64) {
        let layout = Dice::new(seed).layout();
        prop_assert_eq!(layout.mirrored().to_string().parse(), Ok(layout.mirrored()));
        prop_assert_eq!(Layout::from_jql(&layout.to_jql()), Ok(layout));
        prop_assert!(Place::all().all(|it| layout.mirrored().at(it) == layout.at(it.mirrored())));
    }

    #[test]
    fn a_damaged_jql_file_is_refused_or_read_as_written(
        seed: u64,
        swaps in prop::collection::vec((0..50_usize, 20..50_usize), 0..3),
        changes in prop::collection::vec((0..50_usize, any::<u8>()), 0..2),
    ) {
        let mut file = Dice::new(seed).layout().to_jql();
        swaps.into_iter().for_each(|(a, b)| file.swap(a, b));
        changes.into_iter().for_each(|(at, byte)| file[at] = byte);
        if let Ok(layout) = Layout::from_jql(&file) {
            prop_assert_eq!(&layout.to_jql()[20..], &file[20..]);
            prop_assert_eq!(layout.to_string().parse(), Ok(layout));
        }
    }
}
