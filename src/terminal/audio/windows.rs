//! Plays sound on Windows, through the system's own audio.

use std::sync::mpsc;
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::shared::SharedMixer;

/// A device that asks for nothing in this long has gone.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Opens a stream, calls `opened`, and returns when the mixer has finished.
pub fn play(mixer: &SharedMixer, opened: impl FnOnce()) -> Result<()> {
    let device = cpal::default_host().default_output_device().ok_or_eyre("no sound device")?;
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels).max(1);
    let rate = config.sample_rate;
    let shared = mixer.clone();
    let (filled, progress) = mpsc::sync_channel(1);
    let fill = move |levels: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let frames = shared.lock().mix(levels.len() / channels, rate);
        for (speakers, [left, right]) in levels.chunks_mut(channels).zip(frames) {
            speakers.fill(0.0);
            match speakers {
                [first, second, ..] => {
                    *first = left;
                    *second = right;
                }
                only => only.fill(f32::midpoint(left, right)),
            }
        }
        let _ = filled.try_send(());
    };
    // The stream's errors are dropped, because a stream that has broken runs into the timeout.
    let stream = device.build_output_stream(config, fill, drop, None)?;
    stream.play()?;
    opened();
    while !mixer.lock().has_finished() {
        progress.recv_timeout(TIMEOUT)?;
    }
    Ok(())
}
