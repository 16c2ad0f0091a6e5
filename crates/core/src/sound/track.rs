//! Decodes a file of the player's music, a packet at a time.

use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};

use super::header::Corrected;
use super::resample::Resampler;
use super::synth::Frame;

/// Slight damage costs a packet or two. This many in a row mean a broken file.
const MAX_BAD_PACKETS: usize = 50;
const VALID_RATES: RangeInclusive<u32> = 1000..=768_000;
const MAX_SAMPLE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    Unreadable(ErrorKind),
    UnknownFormat,
    /// A container that we know holds something else, as an Ogg file may hold Opus.
    UnknownCodec,
    /// With the decoder's own words.
    Damaged(&'static str),
    SampleRate(u32),
    TooShort,
}

impl From<io::Error> for Unplayable {
    fn from(error: io::Error) -> Unplayable {
        match error.kind() {
            ErrorKind::UnexpectedEof => Unplayable::TooShort,
            kind => Unplayable::Unreadable(kind),
        }
    }
}

impl From<Error> for Unplayable {
    fn from(error: Error) -> Unplayable {
        match error {
            Error::IoError(error) => error.into(),
            Error::DecodeError(cause) | Error::LimitError(cause) => Unplayable::Damaged(cause),
            _ => Unplayable::UnknownFormat,
        }
    }
}

pub struct Track {
    reader: Box<dyn FormatReader>,
    audio: AudioStream,
    /// The latest packet, with its channels interleaved.
    samples: Vec<f32>,
    resampler: Option<Resampler>,
}

impl Track {
    /// The format is found from the content, whatever the file is called.
    pub fn open(source: impl MediaSource + 'static) -> Result<Track, Unplayable> {
        let stream = MediaSourceStream::new(Box::new(Corrected::new(source)?), Default::default());
        let reader = symphonia::default::get_probe().probe(
            &Hint::new(),
            stream,
            Default::default(),
            Default::default(),
        )?;
        let audio = AudioStream::find(&*reader).ok_or(Unplayable::UnknownCodec)?;
        Ok(Track { reader, audio, samples: Vec::new(), resampler: None })
    }

    /// Appends the next packet to `frames`. Returns false at the end, even of a file that is cut short.
    pub fn read(&mut self, frames: &mut Vec<Frame>) -> Result<bool, Unplayable> {
        let mut cause = Unplayable::UnknownCodec;
        for _ in 0..MAX_BAD_PACKETS {
            let packet = match self.reader.next_packet() {
                Ok(Some(packet)) => packet,
                Ok(None) => return Ok(false),
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => return Ok(false),
                Err(Error::IoError(error)) => return Err(error.into()),
                // An Ogg file may hold one stream after another.
                Err(Error::ResetRequired) => {
                    self.audio = AudioStream::find(&*self.reader).ok_or(Unplayable::UnknownCodec)?;
                    continue;
                }
                Err(error) => {
                    cause = error.into();
                    continue;
                }
            };
            if packet.track_id != self.audio.id {
                return Ok(true);
            }

            let decoded = match self.audio.decoder.decode(&packet) {
                Ok(decoded) => decoded,
                Err(error) => {
                    cause = error.into();
                    continue;
                }
            };
            let rate = decoded.spec().rate();
            let channels = decoded.spec().channels().count();
            if !VALID_RATES.contains(&rate) {
                return Err(Unplayable::SampleRate(rate));
            }
            if channels == 0 {
                return Err(Unplayable::Damaged("no channels"));
            }
            decoded.copy_to_vec_interleaved(&mut self.samples);
            self.convert_samples(rate, channels, frames);
            return Ok(true);
        }
        Err(cause)
    }

    fn convert_samples(&mut self, rate: u32, channels: usize, frames: &mut Vec<Frame>) {
        let resampler = match &mut self.resampler {
            Some(resampler) if resampler.input_rate() == rate => resampler,
            other => other.insert(Resampler::new(rate, super::SAMPLE_RATE)),
        };
        resampler.convert(self.samples.chunks(channels).map(to_stereo), frames);
    }
}

/// The stream that we play, of those that a file holds.
struct AudioStream {
    id: u32,
    decoder: Box<dyn AudioDecoder>,
}

impl AudioStream {
    fn find(reader: &dyn FormatReader) -> Option<AudioStream> {
        let stream = reader.default_track(TrackType::Audio)?;
        let codec = stream.codec_params.as_ref()?.audio()?;
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default()).ok()?;
        Some(AudioStream { id: stream.id, decoder })
    }
}

/// Mono goes to both sides, and so does any channel after the first two.
fn to_stereo(channels: &[f32]) -> Frame {
    let [left, right, others @ ..] = channels else {
        let mono = sanitize(channels.iter().sum());
        return [mono, mono];
    };
    let shared = others.iter().sum::<f32>() / 2.0;
    let scale = 1.0 / (1.0 + others.len() as f32 / 4.0);
    [sanitize((left + shared) * scale), sanitize((right + shared) * scale)]
}

/// A file of floating-point samples can hold any value.
fn sanitize(sample: f32) -> f32 {
    if sample.is_finite() { sample.clamp(-MAX_SAMPLE, MAX_SAMPLE) } else { 0.0 }
}

#[cfg(test)]
pub mod tests {
    use std::f32::consts::TAU;
    use std::io::Cursor;

    use super::*;
    use crate::sound::SAMPLE_RATE;

    pub const WAV_HEADER_BYTES: usize = 44;
    const AMPLITUDE: f32 = 16_000.0;

    fn sine(hertz: f32, rate: u32, index: usize) -> f32 {
        ((index as f32 / rate as f32 * hertz).fract() * TAU).sin()
    }

    /// A 16-bit WAV file with one second of a sine in every channel.
    pub fn sine_wav(hertz: f32, rate: u32, channels: u16) -> Vec<u8> {
        let bytes_per_frame = 2 * channels;
        let bytes_per_second = rate * u32::from(bytes_per_frame);

        let mut file = b"RIFF".to_vec();
        file.extend((WAV_HEADER_BYTES as u32 - 8 + bytes_per_second).to_le_bytes());
        file.extend(b"WAVEfmt ");
        file.extend(16_u32.to_le_bytes()); // The length of this chunk.
        file.extend(1_u16.to_le_bytes()); // PCM.
        file.extend(channels.to_le_bytes());
        file.extend(rate.to_le_bytes());
        file.extend(bytes_per_second.to_le_bytes());
        file.extend(bytes_per_frame.to_le_bytes());
        file.extend(16_u16.to_le_bytes()); // Bits in a sample.
        file.extend(b"data");
        file.extend(bytes_per_second.to_le_bytes());

        for index in 0..rate as usize {
            let sample = (sine(hertz, rate, index) * AMPLITUDE) as i16;
            file.extend(sample.to_le_bytes().repeat(channels.into()));
        }
        file
    }

    fn decode(file: Vec<u8>) -> Vec<Frame> {
        let mut track = Track::open(Cursor::new(file)).unwrap();
        let mut frames = Vec::new();
        while track.read(&mut frames).unwrap() {}
        frames
    }

    #[test]
    fn pitch_and_length_are_kept_at_any_rate_and_number_of_channels() {
        let formats = [(8000, 1), (22_050, 2), (44_100, 1), (48_000, 2), (96_000, 6), (192_000, 2)];
        for (rate, channels) in formats {
            let frames = decode(sine_wav(440.0, rate, channels));
            assert!(frames.len().abs_diff(SAMPLE_RATE as usize) < 60, "{rate}: {}", frames.len());

            let downmix_gain = if channels == 6 { 1.5 } else { 1.0 };
            let level = downmix_gain * AMPLITUDE / 32_768.0;
            for (index, frame) in frames.iter().enumerate().skip(200) {
                let expected = level * sine(440.0, SAMPLE_RATE, index);
                assert!(frame.iter().all(|side| (side - expected).abs() < 0.01), "{rate}");
            }
        }
    }

    #[test]
    fn a_frequency_too_high_for_our_rate_does_not_alias() {
        let frames = decode(sine_wav(40_000.0, 96_000, 1));
        assert!(frames[100..].iter().all(|frame| frame[0].abs() < 0.01));
    }

    #[test]
    fn a_wav_file_sounds_the_same_whatever_sizes_its_header_gives() {
        const FILE_SIZE: usize = 4;
        const DATA_SIZE: usize = 40;
        let wav = sine_wav(440.0, 8000, 1);
        let expected = decode(wav.clone());
        assert!(decode([&wav[..], b"TAG and junk"].concat()) == expected);

        for (file_size, data_size) in
            [(0, 16_000), (16_028, 16_000), (u32::MAX - 9, 16_000), (36, 0), (0, 1 << 30)]
        {
            let mut file = wav.clone();
            file[FILE_SIZE..][..4].copy_from_slice(&file_size.to_le_bytes());
            file[DATA_SIZE..][..4].copy_from_slice(&u32::to_le_bytes(data_size));
            let frames = decode(file);
            assert!(
                frames.len() > expected.len() * 8 / 10 && expected.starts_with(&frames),
                "{file_size} {data_size}"
            );
        }
    }

    #[test]
    fn a_flac_file_that_gives_no_block_sizes_is_played() {
        let flac = include_bytes!("../../../../tests/data/media/flac-min-block-0.flac").to_vec();
        let mut without_either = flac.clone();
        without_either[8..12].fill(0);
        for file in [flac, without_either] {
            let frames = decode(file);
            assert!(frames.len().abs_diff(4 * SAMPLE_RATE as usize) < 200, "{}", frames.len());
            let cycles = frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
            assert!(cycles.abs_diff(4 * 440) < 10, "{cycles}");
        }
    }
}
