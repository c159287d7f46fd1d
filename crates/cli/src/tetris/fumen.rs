//! Prints a fumen. Every line that is neither blank nor a row of a field starts with `#`.

use std::io::{self, Write};

use teahouse_rules::tetris::{Cell, Facing, Field, Fumen, Page, Placement};

pub fn print(fumen: &Fumen, out: &mut impl Write) -> io::Result<()> {
    for (number, page) in (1..).zip(fumen.pages()) {
        if number > 1 {
            writeln!(out)?;
        }
        writeln!(out, "# page {number}")?;
        print_page(page, out)?;
    }
    Ok(())
}

fn print_page(page: &Page, out: &mut impl Write) -> io::Result<()> {
    if !page.comment.is_empty() {
        // A stranger wrote the comment: it may neither add lines nor steer the terminal.
        writeln!(out, "# comment: {}", page.comment.replace(char::is_control, " "))?;
    }
    if let Some(Placement { piece, facing, x, y }) = page.placement {
        let facing = match facing {
            Facing::North => "north",
            Facing::East => "east",
            Facing::South => "south",
            Facing::West => "west",
        };
        let note = if page.locks { "" } else { ", not locked" };
        writeln!(out, "# piece: {piece} {facing} ({x},{y}){note}")?;
    }
    if page.field == Field::default() {
        writeln!(out, "{}", "_".repeat(Field::WIDTH as usize))?;
    } else {
        writeln!(out, "{}", page.field.to_string().replace('/', "\n"))?;
    }
    if page.garbage.iter().any(|&cell| cell != Cell::Empty) {
        writeln!(out, "# garbage: {}", String::from_iter(page.garbage.map(char::from)))?;
    }
    Ok(())
}
