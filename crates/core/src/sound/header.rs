//! Corrects, as a file is read, the numbers in its header that the decoder insists on but does not need.

use std::io::{self, Read, Seek, SeekFrom};

use symphonia::core::io::MediaSource;

/// A WAV file that has more before its samples is left as it is, and so is a FLAC file.
const MAX_CHUNKS: usize = 100;
/// The size that says "up to the end of the file".
const WAV_UNKNOWN_SIZE: [u8; 4] = [0xff; 4];
const FLAC_MIN_BLOCK_SAMPLES: u16 = 16;

/// Bytes that are read in place of the file's own.
struct Patch {
    offset: u64,
    bytes: [u8; 4],
}

pub struct Corrected<S> {
    source: S,
    position: u64,
    patches: Vec<Patch>,
}

impl<S: MediaSource> Corrected<S> {
    pub fn new(mut source: S) -> io::Result<Corrected<S>> {
        // A header that cannot be followed is for the decoder to explain.
        let patches = find_patches(&mut source).unwrap_or_default();
        source.rewind()?;
        Ok(Corrected { source, position: 0, patches })
    }
}

fn read_at(source: &mut dyn MediaSource, offset: u64) -> io::Result<[u8; 4]> {
    let mut bytes = [0; 4];
    source.seek(SeekFrom::Start(offset))?;
    source.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn find_patches(source: &mut dyn MediaSource) -> io::Result<Vec<Patch>> {
    match &read_at(source, 0)? {
        b"RIFF" => wav_patches(source),
        b"fLaC" => flac_patches(source),
        _ => Ok(Vec::new()),
    }
}

/// Programs get the size of the whole file wrong, and one that is interrupted leaves that of the samples at 0.
fn wav_patches(source: &mut dyn MediaSource) -> io::Result<Vec<Patch>> {
    const FILE_SIZE: u64 = 4;
    const FIRST_CHUNK: u64 = 12;

    let mut patches = vec![Patch { offset: FILE_SIZE, bytes: WAV_UNKNOWN_SIZE }];
    let mut chunk = FIRST_CHUNK;
    for _ in 0..MAX_CHUNKS {
        let size = u64::from(u32::from_le_bytes(read_at(source, chunk + 4)?));
        if &read_at(source, chunk)? == b"data" {
            if size == 0 {
                patches.push(Patch { offset: chunk + 4, bytes: WAV_UNKNOWN_SIZE });
            }
            break;
        }
        chunk += 8 + size.next_multiple_of(2);
    }
    Ok(patches)
}

/// Some programs leave the least and the greatest size of a block at 0.
fn flac_patches(source: &mut dyn MediaSource) -> io::Result<Vec<Patch>> {
    const BLOCK_SIZES: u64 = 8;

    let [min_high, min_low, max_high, max_low] = read_at(source, BLOCK_SIZES)?;
    let min = u16::from_be_bytes([min_high, min_low]);
    if (FLAC_MIN_BLOCK_SAMPLES..=u16::from_be_bytes([max_high, max_low])).contains(&min) {
        return Ok(Vec::new());
    }
    // The decoder takes equal sizes to mean that they are fixed, and the first frame must agree.
    let min = if flac_blocks_vary(source)? { FLAC_MIN_BLOCK_SAMPLES } else { u16::MAX };
    let sizes = u32::from(min) << 16 | u32::from(u16::MAX);
    Ok(vec![Patch { offset: BLOCK_SIZES, bytes: sizes.to_be_bytes() }])
}

fn flac_blocks_vary(source: &mut dyn MediaSource) -> io::Result<bool> {
    const FIRST_CHUNK: u64 = 4;
    const IS_LAST_CHUNK: u8 = 0x80;

    let mut offset = FIRST_CHUNK;
    for _ in 0..MAX_CHUNKS {
        let [kind, high, middle, low] = read_at(source, offset)?;
        offset += 4 + u64::from(u32::from_be_bytes([0, high, middle, low]));
        if kind & IS_LAST_CHUNK != 0 {
            break;
        }
    }
    Ok(read_at(source, offset)?.starts_with(&[0xff, 0xf9]))
}

impl<S: Read> Read for Corrected<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        let read = self.position..self.position + length as u64;
        for patch in &self.patches {
            for (offset, byte) in (patch.offset..).zip(patch.bytes) {
                if read.contains(&offset) {
                    buffer[(offset - read.start) as usize] = byte;
                }
            }
        }
        self.position = read.end;
        Ok(length)
    }
}

impl<S: Seek> Seek for Corrected<S> {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        self.position = self.source.seek(target)?;
        Ok(self.position)
    }
}

impl<S: MediaSource> MediaSource for Corrected<S> {
    fn is_seekable(&self) -> bool {
        self.source.is_seekable()
    }

    fn byte_len(&self) -> Option<u64> {
        self.source.byte_len()
    }
}
