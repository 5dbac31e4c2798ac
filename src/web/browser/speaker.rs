//! Plays the mixer's sound through Web Audio, in short pieces that are queued end to end.

use web_sys::{AudioContext, AudioContextState};

use super::dom::{self, JsResult};
use crate::cues::time::RealTime;
use crate::sound::{Mixer, Sound};
use crate::store::settings::Settings;

/// How much sound is kept queued, in seconds. With less, a slow frame would leave a gap.
const QUEUED: f64 = 0.09;
/// After a gap, the sound starts again this many seconds ahead of the present.
const HEAD_START: f64 = 0.01;
/// A piece of less than this many seconds waits for the next top-up.
const SHORTEST_PIECE: f64 = 0.01;
/// How often the queue is topped up while no animation does it.
const TOP_UP: RealTime = RealTime(0.025);
/// A browser plays nothing until the page has been touched. Sounds wait this long for it.
const PATIENCE: RealTime = RealTime(0.5);

/// The mixer and the browser's audio, which is opened for the first sound.
#[derive(Default)]
pub struct Speaker {
    mixer: Mixer,
    state: State,
    context: Option<AudioContext>,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Silent,
    /// The audio was asked to start at this time.
    Starting(RealTime),
    /// Sound has been queued up to this frame of the audio's own clock.
    Playing(f64),
    /// The browser has no audio, and the player has been told.
    Broken,
}

impl Speaker {
    /// Adds some sounds, and tops up the queue. After one failure, it does nothing more.
    pub fn play(&mut self, sounds: Vec<Sound>, settings: Settings) -> JsResult {
        if matches!(self.state, State::Broken) {
            return Ok(());
        }
        self.mixer.gain = settings.volume.gain();
        let sounds = if settings.sound { sounds } else { vec![Sound::Hush] };
        for sound in sounds {
            self.mixer.play(sound, 0.0);
        }
        let result = self.advance();
        if result.is_err() {
            self.state = State::Broken;
        }
        result
    }

    /// Returns the time until the queue needs topping up, or `None` if all is silent.
    pub fn wake(&self) -> Option<RealTime> {
        matches!(self.state, State::Starting(_) | State::Playing(_)).then_some(TOP_UP)
    }

    fn advance(&mut self) -> JsResult {
        if matches!(self.state, State::Silent) && !self.mixer.has_notes() {
            return Ok(());
        }
        let context = match &self.context {
            Some(context) => context.clone(),
            None => self.context.insert(AudioContext::new()?).clone(),
        };
        let is_running = context.state() == AudioContextState::Running;
        self.state = match self.state {
            State::Silent => {
                let _ = context.resume()?;
                State::Starting(dom::now())
            }
            State::Starting(since) if !is_running && dom::now() - since < PATIENCE => self.state,
            _ if !is_running || self.mixer.has_finished() => {
                self.mixer = Mixer::default();
                let _ = context.suspend()?;
                State::Silent
            }
            State::Playing(end) => State::Playing(self.queue(&context, end)?),
            State::Starting(_) | State::Broken => State::Playing(self.queue(&context, 0.0)?),
        };
        Ok(())
    }

    /// Queues the next piece after the frame `end`, and returns the frame at which it ends.
    fn queue(&mut self, context: &AudioContext, end: f64) -> JsResult<f64> {
        let rate = f64::from(context.sample_rate());
        let present = (context.current_time() * rate).ceil();
        let start = if end > present { end } else { present + (HEAD_START * rate).round() };
        let length = (present + QUEUED * rate - start).floor();
        if length < SHORTEST_PIECE * rate {
            return Ok(end);
        }
        let frames = self.mixer.mix(length as usize, rate as u32);
        let buffer = context.create_buffer(2, length as u32, rate as f32)?;
        for channel in 0..2 {
            let levels: Vec<f32> = frames.iter().map(|frame| frame[channel]).collect();
            buffer.copy_to_channel(&levels, channel as i32)?;
        }
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start_with_when(start / rate)?;
        Ok(start + length)
    }
}
