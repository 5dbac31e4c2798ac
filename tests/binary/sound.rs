//! Tests what the game asks of a sound server, with a stand-in for one on a socket of its own.

use std::io::{BufReader, Read};
use std::os::unix::net::{UnixListener, UnixStream};

use pulseaudio::protocol::{self, Command, CommandReply, MAX_VERSION, PlaybackStreamParams};

use crate::home::Home;
use crate::terminal::{Terminal, command, wait_for};

/// The bytes of one second of sound.
const ONE_SECOND: u32 = 192_000;

/// The server's end of a connection from the game.
struct Client(BufReader<UnixStream>);

impl Client {
    /// Reads a command, gives it this reply, and returns it.
    fn answer(&mut self, reply: &impl CommandReply) -> Command {
        let (number, command) = protocol::read_command_message(&mut self.0, MAX_VERSION).unwrap();
        protocol::write_reply_message(self.0.get_mut(), number, reply, MAX_VERSION).unwrap();
        command
    }

    /// Lets the game in, and returns the stream that it asks for.
    fn open_stream(&mut self) -> PlaybackStreamParams {
        self.answer(&protocol::AuthReply { version: MAX_VERSION, ..Default::default() });
        self.answer(&protocol::SetClientNameReply { client_id: 1 });
        let opened = protocol::CreatePlaybackStreamReply {
            requested_bytes: ONE_SECOND,
            channel_map: protocol::ChannelMap::stereo(),
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 2,
                sample_rate: 48_000,
            },
            ..Default::default()
        };
        match self.answer(&opened) {
            Command::CreatePlaybackStream(stream) => stream,
            other => panic!("{other:?}"),
        }
    }

    fn samples(&mut self) -> Vec<u8> {
        let header = protocol::read_descriptor(&mut self.0).unwrap();
        let mut samples = vec![0; header.length as usize];
        self.0.read_exact(&mut samples).unwrap();
        samples
    }
}

#[test]
fn sound_goes_to_the_named_server_with_no_volume_and_no_sink() {
    for prefix in ["", "unix:"] {
        let home = Home::new();
        let socket = home.path("server");
        let server = UnixListener::bind(&socket).unwrap();
        server.set_nonblocking(true).unwrap();
        let mut command = command(&home, "slots --no-save");
        command.env("PULSE_SERVER", format!("{prefix}{}", socket.display()));
        let mut terminal = Terminal::start(command);
        terminal.frame().send("v").frame();

        let (connection, _) = wait_for(|| server.accept().ok());
        let mut client = Client(BufReader::new(connection));
        let stream = client.open_stream();
        assert_eq!(stream.cvolume, None);
        assert_eq!(stream.flags.start_muted, None);
        assert_eq!(stream.sink_name, None);
        assert_eq!(stream.sink_index, None);
        assert!(client.samples().iter().any(|&byte| byte != 0));
    }
}
