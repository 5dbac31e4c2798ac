//! Runs the release binary beside two baselines, and prints the figures of docs/performance.md.
//! It reads `/proc`, so it measures on Linux only.

#[cfg(target_os = "linux")]
mod least;
#[cfg(target_os = "linux")]
mod pixels;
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
    // `cargo bench -- pixels` runs one part.
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let parts: [(_, fn() -> _); 3] =
        [("blocks", screen::measure), ("pixels", pixels::measure), ("simulate", simulate::measure)];
    let is_wanted = |name| wanted.as_deref().is_none_or(|wanted| wanted == name);
    parts.into_iter().filter(|part| is_wanted(part.0)).try_for_each(|(_, measure)| measure())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmark needs Linux.");
}
