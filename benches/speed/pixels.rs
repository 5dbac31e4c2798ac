//! Measures the game in pixels, on a terminal that has cells of 10x20 and draws at once.

use color_eyre::Result;

use crate::process::{Running, median};
use crate::screen::{funfair, idle, one_disc, shower};

/// The questions about cell size, progress and attributes, each with the terminal's answer.
const ANSWERS: &[(&str, &str)] =
    &[("\x1b[16t", "\x1b[6;20;10t"), ("\x1b[5n", "\x1b[0n"), ("\x1b[c", "\x1b[?62c")];
const SAMPLES: usize = 11;

pub fn measure() -> Result<()> {
    for (graphics, image_start) in [("kitty", "\x1b_Ga=t"), ("sixel", "\x1bP0;1;0q")] {
        println!("Through {graphics}, at 120x30");
        for command in ["", "plinko", "slots", "keno", "galton", "stall"] {
            let mut samples = Vec::new();
            for _ in 0..SAMPLES {
                let mut running = start(command, graphics)?;
                running.read_frame_with(image_start)?;
                samples.push(running.started.elapsed().as_secs_f64());
            }
            println!("First picture of `funfair {command}`: {:.0} ms", 1e3 * median(samples));
        }
        idle(start("", graphics)?)?;
        one_disc(start("plinko", graphics)?)?;
        shower(start("plinko", graphics)?, "100000")?;
    }
    Ok(())
}

/// Starts Funfair with a command, or at its menu if the command is empty.
fn start(command: &str, graphics: &str) -> Result<Running> {
    let mut arguments = vec!["--graphics", graphics, "--seed", "1"];
    if !command.is_empty() {
        arguments.insert(0, command);
    }
    let mut running = funfair(&arguments, (120, 30))?;
    running.answers = ANSWERS;
    Ok(running)
}
