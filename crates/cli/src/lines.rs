//! Lines of text from a file or a pipe.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;

/// The most bytes skipped in a line that is too long. Then reading fails, so endless input ends.
const LONGEST_SKIP: usize = 16 << 20;

/// Lines as they arrive, without their ends, which are a return, a line feed or the two together.
/// The text is UTF-8, or UTF-16 after a byte-order mark.
pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    longest: usize,
    after_carriage_return: bool,
    /// Whether the last line was cut, so that its rest is still to come.
    is_cut: bool,
}

impl<R: Read> Lines<R> {
    /// A line of more than `longest` bytes is given at once, cut but still too long.
    pub fn new(input: R, longest: usize) -> Self {
        let input = BufReader::new(DecodeReaderBytes::new(input));
        Self { input, longest, after_carriage_return: false, is_cut: false }
    }

    /// The next line, or `None` at the end.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        if self.is_cut {
            self.read_up_to(LONGEST_SKIP, |_| {})?;
            if self.is_cut {
                let cause = format!("a line is longer than {} MB", LONGEST_SKIP >> 20);
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
        }
        let mut line = Vec::new();
        let has_end = self.read_up_to(self.longest + 1, |bytes| line.extend_from_slice(bytes))?;
        Ok((has_end || !line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    }

    /// Gives `keep` at most `max_bytes` of the line, and returns whether its end was among them.
    fn read_up_to(
        &mut self,
        mut max_bytes: usize,
        mut keep: impl FnMut(&[u8]),
    ) -> io::Result<bool> {
        self.is_cut = false;
        while max_bytes > 0 {
            let bytes = match self.input.fill_buf() {
                Ok([]) => return Ok(false),
                Ok(bytes) => &bytes[..bytes.len().min(max_bytes)],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if mem::take(&mut self.after_carriage_return) && bytes[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let length = bytes.iter().take_while(|byte| !matches!(byte, b'\r' | b'\n')).count();
            let end = bytes.get(length).copied();
            keep(&bytes[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                self.after_carriage_return = end == Some(b'\r');
                return Ok(true);
            }
            max_bytes -= length;
        }
        self.is_cut = true;
        Ok(false)
    }
}
