//! Sound on Linux, through the socket of PulseAudio or of PipeWire. It needs no system library.

use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::shared::SharedMixer;

const RATE: u32 = 48_000;
const FRAME_BYTES: u32 = 4;
/// 40 ms. With half of that there are gaps, and the server's own choice is two seconds.
const BUFFER_BYTES: u32 = RATE / 25 * FRAME_BYTES;
const PATIENCE: Duration = Duration::from_secs(3);

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

/// Returns when the mixer has finished.
pub fn play(mixer: &SharedMixer, opened: impl FnOnce()) -> Result<()> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 2,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::stereo(),
            cvolume: Some(protocol::ChannelVolume::norm(2)),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..Default::default()
        }))?;
    opened();
    let mut wanted = stream.requested_bytes;
    while !mixer.lock().has_finished() {
        let frames = mixer.lock().mix((wanted / FRAME_BYTES).min(RATE) as usize, RATE);
        let levels = frames.as_flattened().iter().map(|level| (level * f32::from(i16::MAX)) as i16);
        if !frames.is_empty() {
            protocol::write_memblock(
                server.socket.get_mut(),
                stream.channel,
                &Vec::from_iter(levels.flat_map(i16::to_le_bytes)),
                0,
            )?;
        }
        wanted = match protocol::read_command_message(&mut server.socket, server.version)?.1 {
            Command::Request(request) => request.length,
            _ => 0,
        };
    }
    Ok(())
}

impl Server {
    fn connect() -> Result<Self> {
        let socket =
            UnixStream::connect(pulseaudio::socket_path_from_env().ok_or_eyre("no sound server")?)?;
        socket.set_read_timeout(Some(PATIENCE)).and(socket.set_write_timeout(Some(PATIENCE)))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let hello = protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        server.version =
            server.ask::<protocol::AuthReply>(Command::Auth(hello))?.version.min(server.version);
        let mut about = protocol::Props::new();
        about.set(protocol::Prop::ApplicationName, c"Funfair");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(about))?;
        Ok(server)
    }

    fn ask<T: CommandReply>(&mut self, command: Command) -> Result<T> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}
