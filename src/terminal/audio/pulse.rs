//! Plays sound on Linux, through the socket of PulseAudio or PipeWire. It needs no system library.

use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::shared::SharedMixer;

const RATE: u32 = 48_000;
/// A frame is one 16-bit sample for each of two channels.
const FRAME_BYTES: u32 = 4;
/// The buffer holds 40 ms. With half of that there are gaps, and the server's own choice is 2 s.
const BUFFER_BYTES: u32 = RATE / 25 * FRAME_BYTES;
const TIMEOUT: Duration = Duration::from_secs(3);

/// A connection to the sound server, with the version of the protocol that both sides speak.
struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

/// Opens a stream, calls `opened`, and returns when the mixer has finished.
pub fn play(mixer: &SharedMixer, opened: impl FnOnce()) -> Result<()> {
    let mut server = Server::connect()?;
    let stream = server.open_stream()?;
    opened();
    let mut wanted_bytes = stream.requested_bytes;
    while !mixer.lock().has_finished() {
        let count = (wanted_bytes / FRAME_BYTES).min(RATE);
        let frames = mixer.lock().mix(count as usize, RATE);
        if !frames.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &encode(&frames), 0)?;
        }
        wanted_bytes = server.next_request()?;
    }
    Ok(())
}

/// Returns the server's socket. `PULSE_SERVER` may be a bare path, which the crate passes over.
fn socket_path() -> Option<PathBuf> {
    let named = std::env::var_os("PULSE_SERVER").map(PathBuf::from);
    named.filter(|path| path.is_absolute()).or_else(pulseaudio::socket_path_from_env)
}

/// Turns levels from -1 to 1 into little-endian 16-bit samples.
fn encode(frames: &[[f32; 2]]) -> Vec<u8> {
    let samples = frames.as_flattened().iter().map(|level| (level * f32::from(i16::MAX)) as i16);
    samples.flat_map(i16::to_le_bytes).collect()
}

impl Server {
    fn connect() -> Result<Self> {
        let path = socket_path().ok_or_eyre("no sound server")?;
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let hello = protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        let reply: protocol::AuthReply = server.ask(Command::Auth(hello))?;
        server.version = reply.version.min(server.version);
        let mut about = protocol::Props::new();
        about.set(protocol::Prop::ApplicationName, c"Funfair");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(about))?;
        Ok(server)
    }

    /// Opens a stream with no volume and no sink, so that the player's choices in the system's
    /// mixer stand.
    fn open_stream(&mut self) -> Result<protocol::CreatePlaybackStreamReply> {
        let parameters = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 2,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::stereo(),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..Default::default()
        };
        self.ask(Command::CreatePlaybackStream(parameters))
    }

    /// Waits for the server's next message, and returns how many bytes of sound it asks for.
    fn next_request(&mut self) -> Result<u32> {
        let (_, command) = protocol::read_command_message(&mut self.socket, self.version)?;
        match command {
            Command::Request(request) => Ok(request.length),
            _ => Ok(0),
        }
    }

    fn ask<T: CommandReply>(&mut self, command: Command) -> Result<T> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }
}
