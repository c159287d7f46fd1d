use std::collections::HashSet;

use teahouse_bots::siguo::random_layout;
use teahouse_rules::siguo::{Kind, Place};

#[test]
fn random_layouts_differ_and_are_sensible() {
    let layouts: HashSet<_> = (0..100).map(random_layout).collect();
    assert_eq!(layouts.len(), 100);
    assert!(layouts.contains(&random_layout(7)));

    let mut flags_on_the_left = 0;
    for layout in layouts {
        let at = |row, column| layout.at(Place::new(row, column).unwrap()).unwrap();
        let (flag, other) = if at(5, 1) == Kind::Flag { (1, 3) } else { (3, 1) };
        let guards = [at(5, flag - 1), at(5, flag + 1), at(4, flag)];
        assert!(guards.iter().filter(|&&kind| kind == Kind::Mine).count() >= 2, "{layout}");
        assert!(matches!(at(5, other), Kind::Lieutenant | Kind::Mine), "{layout}");
        assert!((0..5).all(|column| at(5, column) >= Kind::Major), "{layout}");
        flags_on_the_left += u32::from(flag == 1);
    }
    assert!((30..70).contains(&flags_on_the_left));
}
