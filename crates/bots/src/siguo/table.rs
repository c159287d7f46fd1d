//! The text files that hold the opponent's numbers.
//!
//! A row is a name and then numbers, with tabs between. Lines that start with `#` are comments.

/// The numbers of a file, or why it does not have exactly the rows with these names, in order.
pub fn read<const ROWS: usize, const COLUMNS: usize>(
    text: &str,
    names: [impl AsRef<str>; ROWS],
) -> Result<[[f32; COLUMNS]; ROWS], String> {
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let mut rows = [[0.0; COLUMNS]; ROWS];
    for (row, name) in rows.iter_mut().zip(&names) {
        let (name, line) = (name.as_ref(), lines.next().unwrap_or_default());
        *row = read_row(line, name)
            .ok_or_else(|| format!("expected {name} and {COLUMNS} numbers, not {line:?}"))?;
    }
    lines.next().map_or(Ok(rows), |line| Err(format!("expected the end, not {line:?}")))
}

fn read_row<const COLUMNS: usize>(line: &str, name: &str) -> Option<[f32; COLUMNS]> {
    let fields = line.strip_prefix(name)?.strip_prefix('\t')?.split('\t');
    fields.map(|field| field.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn only_a_file_with_the_named_rows_is_read() {
        let read = |text| read(text, ["a", "b"]);
        assert_eq!(read("# Two rows\r\na\t1\t2\r\nb\t3\t-0.5\r\n"), Ok([[1.0, 2.0], [3.0, -0.5]]));
        for (text, cause) in [
            ("b\t1\t2\na\t3\t4", "expected a"),
            ("ab\t1\t2\nb\t3\t4", "expected a"),
            ("a\t1\nb\t3\t4", "expected a and 2 numbers"),
            ("a\t1\t2\nb\t3\tfour", "expected b"),
            ("a\t1\t2", "expected b"),
            ("a\t1\t2\nb\t3\t4\nc\t5\t6", "expected the end"),
        ] {
            assert!(read(text).unwrap_err().starts_with(cause), "{text:?}");
        }
    }
}
