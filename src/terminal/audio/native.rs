//! Sound on Windows and macOS, through the system's own audio.

use std::sync::mpsc;
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::shared::SharedMixer;

/// A device that asks for nothing in this long has gone.
const PATIENCE: Duration = Duration::from_secs(3);

/// Returns when the mixer has finished.
pub fn play(mixer: &SharedMixer, opened: impl FnOnce()) -> Result<()> {
    let device = cpal::default_host().default_output_device().ok_or_eyre("no sound device")?;
    let config = device.default_output_config()?.config();
    let (channels, rate) = (usize::from(config.channels).max(1), config.sample_rate);
    let (shared, (filled, progress)) = (mixer.clone(), mpsc::sync_channel(1));
    let fill = move |levels: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let frames = shared.lock().mix(levels.len() / channels, rate);
        for (speakers, [left, right]) in levels.chunks_mut(channels).zip(frames) {
            speakers.fill(0.0);
            match speakers {
                [first, second, ..] => (*first, *second) = (left, right),
                only => only.fill(f32::midpoint(left, right)),
            }
        }
        let _ = filled.try_send(());
    };
    let stream = device.build_output_stream(config, fill, drop, None)?;
    stream.play()?;
    opened();
    while !mixer.lock().has_finished() {
        progress.recv_timeout(PATIENCE)?;
    }
    Ok(())
}
