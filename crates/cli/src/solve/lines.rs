//! Lines of text from bytes, in the encodings that editors and spreadsheets save.

use std::io::{self, BufRead, BufReader, Read};

use teahouse_rules::puzzle::BoardReader;

/// How far the end of a line is sought. Past that, the input is taken to have no more lines.
const LONGEST_SKIP: usize = 16 * BoardReader::MAX_LINE;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { is_big_endian: bool },
}

/// Lines as they arrive, without their ends. A line that is too long is cut, but stays too long.
pub struct Lines<R> {
    input: BufReader<R>,
    encoding: Encoding,
    after_return: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> io::Result<Self> {
        let mut input = BufReader::new(input);
        // Without a byte-order mark, UTF-16 shows in the zero half of its first character.
        let encoding = match input.fill_buf()? {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16 { is_big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16 { is_big_endian: true },
            _ => Encoding::Utf8,
        };
        Ok(Self { input, encoding, after_return: false, has_ended: false })
    }

    fn unit(&mut self) -> io::Result<Option<u16>> {
        let mut bytes = (&mut self.input).bytes();
        let Some(first) = bytes.next().transpose()? else { return Ok(None) };
        let Encoding::Utf16 { is_big_endian } = self.encoding else {
            return Ok(Some(first.into()));
        };
        let unit = bytes.next().transpose()?.map(|second| u16::from_le_bytes([first, second]));
        Ok(unit.map(|unit| if is_big_endian { unit.swap_bytes() } else { unit }))
    }

    /// A line ends at a return, a line feed or the two together.
    fn line(&mut self) -> io::Result<Option<String>> {
        const RETURN: u16 = b'\r' as u16;
        const FEED: u16 = b'\n' as u16;
        let mut units = Vec::new();
        for _ in 0..LONGEST_SKIP {
            let Some(unit) = self.unit()? else { break };
            let after_return = std::mem::replace(&mut self.after_return, unit == RETURN);
            match unit {
                FEED if after_return => {}
                RETURN | FEED => return Ok(Some(self.decode(&units))),
                _ if units.len() <= BoardReader::MAX_LINE => units.push(unit),
                _ => {}
            }
        }
        self.has_ended = true;
        Ok((!units.is_empty()).then(|| self.decode(&units)))
    }

    fn decode(&self, units: &[u16]) -> String {
        if self.encoding == Encoding::Utf8 {
            let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
            // What is not UTF-8 is taken as Latin-1, in which a space may be 0xa0.
            String::from_utf8(bytes).unwrap_or_else(|_| String::from_utf16_lossy(units))
        } else {
            String::from_utf16_lossy(units)
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended { None } else { self.line().transpose() }
    }
}
