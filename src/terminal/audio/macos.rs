//! Plays sound on macOS, through the audio unit that follows the system's choice of output.

use std::sync::mpsc;
use std::time::Duration;

use color_eyre::eyre::Result;
use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::Args;
use coreaudio::audio_unit::render_callback::data::Interleaved;
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};

use super::shared::SharedMixer;

/// The unit converts this rate, and the two channels, to whatever the device has.
const RATE: u32 = 48_000;
/// A device that asks for nothing in this long has gone.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Opens a stream, calls `opened`, and returns when the mixer has finished.
pub fn play(mixer: &SharedMixer, opened: impl FnOnce()) -> Result<()> {
    let format = StreamFormat {
        sample_rate: f64::from(RATE),
        sample_format: SampleFormat::F32,
        flags: LinearPcmFlags::IS_FLOAT | LinearPcmFlags::IS_PACKED,
        channels: 2,
    };
    let mut unit = AudioUnit::new(IOType::DefaultOutput)?;
    unit.set_stream_format(format, Scope::Input, Element::Output)?;
    let shared = mixer.clone();
    let (filled, progress) = mpsc::sync_channel(1);
    unit.set_render_callback(move |request: Args<Interleaved<f32>>| {
        let frames = shared.lock().mix(request.num_frames, RATE);
        for (level, mixed) in request.data.buffer.iter_mut().zip(frames.as_flattened()) {
            *level = *mixed;
        }
        let _ = filled.try_send(());
        Ok(())
    })?;
    unit.start()?;
    opened();
    while !mixer.lock().has_finished() {
        progress.recv_timeout(TIMEOUT)?;
    }
    Ok(())
}
