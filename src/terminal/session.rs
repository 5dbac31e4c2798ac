//! Takes the terminal, plays, and gives it back however that ends.

use super::event_loop::{EventLoop, QUEUE};
use super::platform::reader::Reader;
use super::wake::{self};
use super::{modes, platform};
use crate::app::App;
use crate::engine::{Engine, Entrance, Exit};
use crate::scene::Display;
use crate::wording::files;
use std::io::{self};
use std::sync::mpsc::{self};

/// Plays until the player leaves. What they were told about the save is then given to `tell`.
pub fn run(
    engine: Engine,
    entrance: Entrance,
    display: Display,
    tell: fn(&str),
) -> io::Result<(Engine, Exit)> {
    let (sender, wakes) = mpsc::sync_channel(QUEUE);
    wake::listen(Some(sender.clone()));
    let watch = platform::SignalWatcher::start()?;
    modes::give_back_on_panic();
    let (mut app, mut reader) = (App::new(engine, entrance, display), None);
    let result = modes::take(display).and_then(|()| {
        reader = Some(Reader::start(sender)?);
        EventLoop::new(&mut app, &watch, display)?.run(&wakes)
    });
    drop(wakes);
    modes::give_back();
    app.cx.engine.save_now();
    wake::listen(None);
    watch.pass_on_signal();
    app.notices
        .into_iter()
        .chain(files::notices(app.cx.engine.take_notices()))
        .for_each(|notice| tell(&notice));
    // A write that fails because the window has closed is an ordinary end.
    let exit = result
        .or_else(|error| if platform::has_hung_up() { Ok(Exit::Quit) } else { Err(error) })?;
    reader.filter(|_| exit == Exit::Switch).into_iter().for_each(Reader::stop);
    Ok((app.cx.engine, exit))
}
