//! Tables on disk. Whatever goes wrong here only means that a table is built again.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Part of each file's name, so that releases with different formats can share a folder.
const VERSION: u32 = 1;
const MAGIC: &[u8; 8] = b"TEATABLE";
/// The magic, the number of words, and a checksum at the end.
const FRAME_BYTES: u64 = 8 + 8 + 4;
const CHUNK_WORDS: usize = 1 << 14;

/// Where the solver's tables are kept from one run to the next.
pub trait TableCache {
    /// The table of this name, if it is whole and has at most `max_words`.
    fn load(&self, table: &str, max_words: usize, stop: &dyn Fn() -> bool) -> Option<Vec<u64>>;
    /// Keeps a table, if it can. Its name starts with the size of its board.
    fn save(&self, table: &str, words: &[u64]);
}

impl TableCache for PathBuf {
    fn load(&self, table: &str, max_words: usize, stop: &dyn Fn() -> bool) -> Option<Vec<u64>> {
        load(self, table, max_words, stop)
    }

    fn save(&self, table: &str, words: &[u64]) {
        // If the table cannot be saved, the next run builds it again.
        let _ = save(self, table, words);
    }
}

fn file_name(table: &str) -> String {
    format!("{table}.v{VERSION}")
}

/// The checksum starts with the file's name, so that one table cannot pass for another.
fn checksum(table: &str) -> crc32fast::Hasher {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(file_name(table).as_bytes());
    checksum
}

/// Reads a table of at most `max_words`, if its file is whole.
fn load(folder: &Path, table: &str, max_words: usize, stop: &dyn Fn() -> bool) -> Option<Vec<u64>> {
    let path = folder.join(file_name(table));
    let bytes = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len();
    let mut file = File::open(path).ok()?;
    let (magic, count) = (read(&mut file)?, u64::from_le_bytes(read(&mut file)?));
    if magic != *MAGIC || count > max_words as u64 || bytes != count * 8 + FRAME_BYTES {
        return None;
    }
    let count = count as usize;
    let mut words = Vec::with_capacity(count);
    let mut checksum = checksum(table);
    let mut buffer = vec![[0; 8]; CHUNK_WORDS.min(count)];
    while words.len() < count && !stop() {
        let chunk = &mut buffer[..CHUNK_WORDS.min(count - words.len())];
        file.read_exact(chunk.as_flattened_mut()).ok()?;
        checksum.update(chunk.as_flattened());
        words.extend(chunk.iter().copied().map(u64::from_le_bytes));
    }
    (words.len() == count && read(&mut file)? == checksum.finalize().to_le_bytes()).then_some(words)
}

/// Writes a table under a temporary name and then renames it, so that no reader sees half a file.
fn save(folder: &Path, table: &str, words: &[u64]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = AtomicWriteFile::open(folder.join(file_name(table)))?;
    file.write_all(MAGIC)?;
    file.write_all(&(words.len() as u64).to_le_bytes())?;
    let mut checksum = checksum(table);
    for chunk in words.chunks(CHUNK_WORDS) {
        let bytes: Vec<[u8; 8]> = chunk.iter().map(|word| word.to_le_bytes()).collect();
        checksum.update(bytes.as_flattened());
        file.write_all(bytes.as_flattened())?;
    }
    file.write_all(&checksum.finalize().to_le_bytes())?;
    file.commit()
}

fn read<const BYTES: usize>(file: &mut File) -> Option<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    file.read_exact(&mut bytes).ok().map(|()| bytes)
}
