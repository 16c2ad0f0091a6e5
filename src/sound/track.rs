//! A file of the player's music, decoded a packet at a time.

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};

use super::resample::Resampler;
use super::synth::Frame;

/// A scratch costs a packet or two; this many in a row is a broken file.
const MOST_BAD_PACKETS: usize = 50;
const RATES: std::ops::RangeInclusive<u32> = 1000..=768_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unplayable;

pub struct Track {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    id: u32,
    samples: Vec<f32>,
    resampler: Option<Resampler>,
}

fn decoder_for(reader: &dyn FormatReader) -> Option<(Box<dyn AudioDecoder>, u32)> {
    let track = reader.default_track(TrackType::Audio)?;
    let decoder = symphonia::default::get_codecs()
        .make_audio_decoder(track.codec_params.as_ref()?.audio()?, &Default::default());
    Some((decoder.ok()?, track.id))
}

/// Any channels beyond the front two go to both sides.
fn to_stereo(channels: &[f32]) -> Frame {
    let clean = |sample: f32| if sample.is_finite() { sample.clamp(-2.0, 2.0) } else { 0.0 };
    match *channels {
        [left, right, ref rest @ ..] => {
            let (shared, scale) = (rest.iter().sum::<f32>() / 2.0, 1.0 / (1.0 + rest.len() as f32 / 4.0));
            [left, right].map(|side| clean((side + shared) * scale))
        }
        _ => [clean(channels.iter().sum()); 2],
    }
}

impl Track {
    /// The content tells the format, whatever the file is called.
    pub fn open(source: impl MediaSource + 'static) -> Result<Track, Unplayable> {
        let stream = MediaSourceStream::new(Box::new(source), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, Default::default(), Default::default())
            .or(Err(Unplayable))?;
        let (decoder, id) = decoder_for(&*reader).ok_or(Unplayable)?;
        Ok(Track { reader, decoder, id, samples: Vec::new(), resampler: None })
    }

    /// Appends the next packet. False at the end, which for a file that is cut off is where it stops.
    pub fn read(&mut self, frames: &mut Vec<Frame>) -> Result<bool, Unplayable> {
        for _ in 0..MOST_BAD_PACKETS {
            let packet = match self.reader.next_packet() {
                Ok(Some(packet)) => packet,
                Ok(None) | Err(Error::IoError(_)) => return Ok(false),
                // An Ogg file may hold one piece after another.
                Err(Error::ResetRequired) => {
                    (self.decoder, self.id) = decoder_for(&*self.reader).ok_or(Unplayable)?;
                    continue;
                }
                Err(_) => continue,
            };
            if packet.track_id != self.id {
                return Ok(true);
            }
            let Ok(decoded) = self.decoder.decode(&packet) else { continue };
            let (rate, channels) = (decoded.spec().rate(), decoded.spec().channels().count());
            if !RATES.contains(&rate) || channels == 0 {
                break;
            }
            decoded.copy_to_vec_interleaved(&mut self.samples);
            self.resampler.take_if(|resampler| resampler.from != rate);
            self.resampler
                .get_or_insert_with(|| Resampler::new(rate))
                .convert(self.samples.chunks(channels).map(to_stereo), frames);
            return Ok(true);
        }
        Err(Unplayable)
    }
}

#[cfg(test)]
pub mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::sound::RATE;

    /// A second of a sine in every channel.
    pub fn wav(hertz: f32, rate: u32, channels: u16) -> Cursor<Vec<u8>> {
        let sample = |index: u32| {
            ((index as f32 / rate as f32 * hertz).fract() * std::f32::consts::TAU).sin() * 16_000.0
        };
        let data: Vec<u8> = (0..rate)
            .flat_map(|index| (sample(index) as i16).to_le_bytes().repeat(channels.into()))
            .collect();
        let (length, width) = (data.len() as u32, 2 * u32::from(channels));
        let format =
            [16, 1 | u32::from(channels) << 16, rate, rate * width, width | 16 << 16].map(u32::to_le_bytes);
        Cursor::new(
            [
                b"RIFF",
                &(36 + length).to_le_bytes()[..],
                b"WAVEfmt ",
                format.as_flattened(),
                b"data",
                &length.to_le_bytes(),
                &data,
            ]
            .concat(),
        )
    }

    fn whole(file: Cursor<Vec<u8>>) -> Vec<Frame> {
        let (mut track, mut frames) = (Track::open(file).unwrap(), Vec::new());
        while track.read(&mut frames).unwrap() {}
        frames
    }

    #[test]
    fn pitch_and_length_are_kept_at_any_rate_and_number_of_channels() {
        for (rate, channels) in [(8000, 1), (22_050, 2), (44_100, 1), (48_000, 2), (96_000, 6), (192_000, 2)]
        {
            let frames = whole(wav(440.0, rate, channels));
            assert!(frames.len().abs_diff(RATE as usize) < 60, "{rate}: {}", frames.len());
            let level = if channels == 6 { 1.5 } else { 1.0 } * 16_000.0 / 32_768.0;
            let wanted = |index: usize| {
                level * ((index as f32 / RATE as f32 * 440.0).fract() * std::f32::consts::TAU).sin()
            };
            assert!(
                (200..frames.len())
                    .all(|index| frames[index].iter().all(|side| (side - wanted(index)).abs() < 0.01)),
                "{rate}"
            );
        }
    }

    #[test]
    fn what_is_too_high_to_hear_does_not_come_back_lower() {
        assert!(whole(wav(40_000.0, 96_000, 1))[100..].iter().all(|frame| frame[0].abs() < 0.01));
    }
}
