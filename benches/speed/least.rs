//! The smallest possible ratatui program, as a baseline: one box, redrawn on each key.

use crossterm::event;
use ratatui::widgets::Block;

/// With this flag, the benchmark's own binary runs as this program.
pub const FLAG: &str = "--least";

pub fn run() -> color_eyre::Result<()> {
    let mut terminal = ratatui::init();
    for keys in 0u64.. {
        terminal.draw(|frame| {
            frame.render_widget(Block::bordered().title(keys.to_string()), frame.area())
        })?;
        event::read()?;
    }
    Ok(())
}
