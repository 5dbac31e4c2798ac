//! Runs the release binary beside two baselines, and prints the figures of docs/performance.md.
//! It reads `/proc`, so it measures on Linux only.

#[cfg(target_os = "linux")]
mod least;
#[cfg(target_os = "linux")]
mod pixels;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod save;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod simulate;
#[cfg(target_os = "linux")]
mod slowest;

#[cfg(target_os = "linux")]
fn main() -> color_eyre::Result<()> {
    if std::env::args().any(|argument| argument == least::FLAG) {
        return least::run();
    }
    // `cargo bench -- pixels` runs one part.
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let parts: [(&str, fn() -> _); 5] = [
        ("blocks", screen::measure),
        ("pixels", pixels::measure),
        ("simulate", simulate::measure),
        ("save", save::measure),
        ("slowest", slowest::measure),
    ];
    for (name, measure) in parts {
        if wanted.as_deref().is_none_or(|wanted| wanted == name) {
            measure()?;
        }
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmark needs Linux.");
}
