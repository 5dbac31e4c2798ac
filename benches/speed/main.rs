//! Runs the release binary beside two baselines, and prints the figures of docs/performance.md.
//! It reads `/proc`, so it measures on Linux only.

#[cfg(target_os = "linux")]
mod least;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod simulate;

#[cfg(target_os = "linux")]
fn main() -> color_eyre::Result<()> {
    if std::env::args().any(|argument| argument == least::FLAG) {
        return least::run();
    }
    screen::measure()?;
    simulate::measure()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmark needs Linux.");
}
