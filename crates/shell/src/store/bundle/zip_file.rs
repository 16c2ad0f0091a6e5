//! Reading a zip without trusting what it says of itself, and writing one.

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::rc::Rc;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::decode;
use crate::store::files::disk::Reader;
use crate::store::{Problem, Store};
use crate::text::{Phrase, files as text};

/// The list of entries is read whole before they can be counted. This leaves 600 bytes for each that we allow.
const MAX_LIST_BYTES: u64 = 3 << 20;
/// A larger entry is unpacked once without being kept, so that one which lies about its size takes no memory.
const MAX_UNVERIFIED_BYTES: u64 = 4 << 20;
/// The other files that we write are packed already.
const PACKABLE_EXTENSIONS: [&str; 2] = [".wav", ".bmp"];

pub struct Zip(RefCell<ZipArchive<Rationed>>);

pub struct Listed {
    pub index: usize,
    pub name: String,
    /// Unpacked, as the zip says. No more than this is ever read.
    pub bytes: u64,
}

impl Zip {
    pub fn open(store: &Store, path: &Path) -> Result<Zip, Problem> {
        let reader = store.disk.open(path).map_err(|error| Problem::from_io(path, &error))?;
        let ration = Rc::new(Cell::new(MAX_LIST_BYTES));
        let archive = ZipArchive::new(Rationed { reader, left: Rc::clone(&ration) });
        let cause = if ration.replace(u64::MAX) == 0 { text::ZIP_LIST_UNREADABLE } else { text::ZIP_DAMAGED };
        archive.map(|archive| Zip(RefCell::new(archive))).map_err(|_| Problem::new(path, cause))
    }

    /// Without folders and links.
    pub fn list(&self) -> Vec<Listed> {
        let archive = self.0.borrow();
        let mut files = Vec::new();
        for index in 0..archive.len() {
            if let Ok(entry) = archive.by_index_data(index)
                && entry.is_file()
            {
                files.push(Listed { index, name: plain_name(entry.name_raw()), bytes: entry.size() });
            }
        }
        files
    }

    pub fn read(&self, index: usize) -> Result<Vec<u8>, Phrase> {
        if self.0.borrow().by_index_data(index).is_ok_and(|entry| entry.size() > MAX_UNVERIFIED_BYTES) {
            self.verify(index)?;
        }
        let mut bytes = Vec::new();
        self.unpack(index, &mut bytes)?;
        Ok(bytes)
    }

    pub fn verify(&self, index: usize) -> Result<(), Phrase> {
        self.unpack(index, &mut io::sink())
    }

    fn unpack(&self, index: usize, to: &mut dyn Write) -> Result<(), Phrase> {
        let mut archive = self.0.borrow_mut();
        let listed = archive.by_index_data(index).map_err(|_| text::ZIP_DAMAGED)?;
        if listed.encrypted() {
            return Err(text::ZIP_ENCRYPTED.into());
        }
        if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&listed.compression()) {
            return Err(text::ZIP_METHOD.into());
        }
        let entry = archive.by_index(index).map_err(|_| text::ZIP_DAMAGED)?;
        let size = entry.size();
        match io::copy(&mut entry.take(size + 1), to) {
            Ok(unpacked) if unpacked == size => Ok(()),
            _ => Err(text::ZIP_ENTRY_DAMAGED.into()),
        }
    }
}

/// Windows writes names in the encoding of its language, and some of its programs write `\`.
fn plain_name(written: &[u8]) -> String {
    let name = decode::text_expecting_chinese(written).unwrap_or_default();
    let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    parts.collect::<Vec<_>>().join("/").replace(char::is_control, " ")
}

/// Ends once it has given its ration of bytes.
struct Rationed {
    reader: Box<dyn Reader>,
    left: Rc<Cell<u64>>,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.by_ref().take(self.left.get()).read(buffer)?;
        self.left.set(self.left.get() - count as u64);
        Ok(count)
    }
}

impl Seek for Rationed {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.reader.seek(position)
    }
}

/// Of names and contents. The same files always give the same bytes. A name that comes again is left out.
pub fn write<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let is_packable =
            PACKABLE_EXTENSIONS.iter().any(|extension| name.to_lowercase().ends_with(extension));
        let method = if is_packable { CompressionMethod::Deflated } else { CompressionMethod::Stored };
        if writer.start_file(name, SimpleFileOptions::DEFAULT.compression_method(method)).is_ok() {
            writer.write_all(bytes).expect("writing to memory cannot fail");
        }
    }
    writer.finish().expect("writing to memory cannot fail").into_inner()
}
