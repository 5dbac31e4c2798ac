//! Builds Funfair for WebAssembly, and packs it into one HTML file. `cargo page` runs this.
//!
//! `cargo page notices TARGET...` only prints the licences that a build for those targets must carry.

mod notices;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use color_eyre::eyre::{OptionExt, Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The page leaves out line-by-line play, the reports and the terminal's encoders, so what only
/// those use is dead there. The terminal's build still warns of anything that neither uses.
const FLAGS: &str = "-C target-feature=+simd128 -A dead_code -A unused_imports";

fn main() -> Result<()> {
    color_eyre::install()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or_eyre("there is no project")?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first() {
        None => build_page(root),
        Some((command, targets)) if command == "notices" => {
            let notices = notices::for_targets(root, targets)?;
            Ok(std::io::stdout().write_all(notices.as_bytes())?)
        }
        Some(_) => bail!("Give no arguments, or notices and some targets."),
    }
}

fn build_page(root: &Path) -> Result<()> {
    let target_folder = std::env::var_os("CARGO_TARGET_DIR").map(PathBuf::from);
    let target_folder = target_folder.unwrap_or(root.join("target"));

    let mut bindings = Bindgen::new()
        .input_path(compile(root, &target_folder)?)
        .web(true)
        .map_err(failure)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()
        .map_err(failure)?;
    let program = gzip(&bindings.wasm_mut().emit_wasm())?;

    let asset = |name: &str| fs::read_to_string(root.join("assets/page").join(name));
    // A browser reads any line ending as a line feed before it checks a hash.
    let style = asset("page.css")?.replace('\r', "");
    let script = format!("{}\nconst init = __wbg_init;\n{}", bindings.js(), asset("start.js")?)
        .replace('\r', "");
    let page = asset("page.html")?
        .replace("{style-hash}", &hash(&style))
        .replace("{script-hash}", &hash(&script))
        .replace("{style}", &style)
        .replace("{script}", &script)
        .replace("{licences}", &escaped(&notices::for_targets(root, &[TARGET.into()])?))
        .replace("{program}", &BASE64_STANDARD.encode(program));

    let path = root.join("target").join("funfair.html");
    fs::create_dir_all(root.join("target"))?;
    fs::write(&path, &page)?;
    println!("Wrote {} ({:.2} MB)", path.display(), page.len() as f64 / 1e6);
    Ok(())
}

/// Returns the command for the cargo that is running this.
fn cargo(root: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root);
    cargo
}

/// Compiles Funfair, and returns the path of its module.
fn compile(root: &Path, target_folder: &Path) -> Result<PathBuf> {
    let status = cargo(root)
        .args(["build", "--locked", "--profile", "page", "--target", TARGET])
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", FLAGS)
        .status()?;
    if !status.success() {
        bail!("Funfair did not compile. If the target is missing, run: rustup target add {TARGET}");
    }
    Ok(target_folder.join(TARGET).join("page").join("funfair.wasm"))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Returns the name by which a content security policy allows one script or style.
fn hash(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// wasm-bindgen has its own type of error.
fn failure(error: impl std::fmt::Debug) -> color_eyre::Report {
    color_eyre::eyre::eyre!("{error:?}")
}
