//! Takes the terminal, plays, and gives it back however that ends.

use std::io;
use std::sync::mpsc;

use super::event_loop::{EventLoop, QUEUE_LENGTH};
use super::platform::reader::Reader;
use super::wake;
use super::{modes, platform};
use crate::app::App;
use crate::engine::{Engine, Entrance, Exit};
use crate::scene::DisplayAbilities;

/// Plays until the player leaves. What they were told about the save is then given to `tell`.
pub fn run(
    engine: Engine,
    entrance: Entrance,
    display: DisplayAbilities,
    tell: fn(&str),
) -> io::Result<(Engine, Exit)> {
    let (sender, wakes) = mpsc::sync_channel(QUEUE_LENGTH);
    wake::listen(Some(sender.clone()));
    let signals = platform::SignalWatcher::start()?;
    modes::give_back_on_panic();

    let mut app = App::new(engine, entrance, display);
    let mut reader = None;
    let result = modes::take(display).and_then(|()| {
        reader = Some(Reader::start(sender)?);
        EventLoop::new(&mut app, &signals, display)?.run(&wakes)
    });

    drop(wakes);
    modes::give_back();
    let (engine, notices) = app.finish();
    wake::listen(None);
    signals.pass_on_signal();
    for notice in notices {
        tell(&notice);
    }

    let exit = match result {
        Ok(exit) => exit,
        // A write that fails because the window has closed is an ordinary end.
        Err(_) if platform::has_hung_up() => Exit::Quit,
        Err(error) => return Err(error),
    };
    // Line-by-line play reads the same input, so the reader must let go of it.
    if !matches!(exit, Exit::Quit)
        && let Some(reader) = reader
    {
        reader.stop();
    }
    Ok((engine, exit))
}
