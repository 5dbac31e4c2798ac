//! The figures for pixels, on a terminal with cells of 10x20 that draws at once.

use std::time::Instant;

use color_eyre::Result;

use crate::process::{Running, median};
use crate::screen::{funfair, idle, one_disc, shower};

const ANSWERS: &[(&str, &str)] =
    &[("\x1b[16t", "\x1b[6;20;10t"), ("\x1b[5n", "\x1b[0n"), ("\x1b[c", "\x1b[?62c")];
const SAMPLES: usize = 11;

pub fn measure() -> Result<()> {
    for (graphics, image) in [("kitty", "\x1b_Ga=t"), ("sixel", "\x1bP0;1;0q")] {
        println!("Through {graphics}, at 120x30");
        let start = |command| -> Result<Running> {
            let arguments = [command, "--graphics", graphics, "--seed", "1"];
            let mut running = funfair(&arguments[command.is_empty().into()..], (120, 30))?;
            running.answers = ANSWERS;
            Ok(running)
        };
        for command in ["", "plinko", "slots", "keno", "galton", "stall"] {
            let first_frame = |_| {
                let mut running = start(command)?;
                running
                    .read_frame_with(image)
                    .map(|()| (Instant::now() - running.started).as_secs_f64())
            };
            let samples = (0..SAMPLES).map(first_frame).collect::<Result<_>>()?;
            println!("First picture of `funfair {command}`: {:.0} ms", 1e3 * median(samples));
        }
        idle(start("")?)?;
        one_disc(start("plinko")?)?;
        shower(start("plinko")?, "100000")?;
    }
    Ok(())
}
