//! Installs what is missing. Tools go in a folder of the user's cache, so every checkout shares them.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use site::WASM;

use crate::shell::Shell;

/// The oldest Rust that conda-forge has a wasm32 library for.
const CONDA_RUST: &str = "1.96.0";

fn cache() -> Result<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().find_map(env::var_os).map(PathBuf::from);
    let cache = named.or_else(|| Some(env::home_dir()?.join(".cache"))).context("there is no home folder for tools")?;
    Ok(cache.join("portalspace"))
}

/// All that building the client needs.
pub fn wasm_target(shell: &mut Shell) -> Result<()> {
    let has_target = |shell: &Shell| site::has_wasm_target(shell.command("rustc"));
    if has_target(shell) {
        return Ok(());
    }
    let toolchain = cache()?.join("toolchain");
    if !toolchain.join("lib/rustlib").join(WASM).is_dir() {
        if shell.run(shell.words("rustup target add").arg(WASM)).is_ok() && has_target(shell) {
            return Ok(());
        }
        eprintln!("rustup could not add {WASM}; installing Rust {CONDA_RUST} from conda-forge instead");
        let packages = format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}");
        let mut install = shell.words(&format!("micromamba create --yes --quiet --channel conda-forge {packages}"));
        shell.run(install.arg("--prefix").arg(&toolchain)).with_context(|| {
            format!("Rust has no {WASM} target: run `rustup target add {WASM}`, or install micromamba and try again")
        })?;
    }
    shell.put_first_on_path(toolchain.join("bin"));
    Ok(())
}

/// Its test runner must be the very version that the client links.
fn wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let id = shell.output(&mut shell.words("cargo pkgid wasm-bindgen")).context("Cargo.lock lacks wasm-bindgen")?;
    let version = id.rsplit('@').next().unwrap_or_default();
    let installed = |shell: &Shell| {
        shell.output(&mut shell.words("wasm-bindgen --version")).is_some_and(|line| line.ends_with(version))
    };
    let folder = cache()?.join("tools");
    if !installed(shell) {
        shell.put_first_on_path(folder.join("bin"));
    }
    if !installed(shell) {
        let install = format!("cargo install --locked --force wasm-bindgen-cli@{version} --root");
        shell.run(shell.words(&install).arg(folder))?;
    }
    Ok(())
}

pub fn for_testing(shell: &mut Shell) -> Result<()> {
    wasm_bindgen(shell)?;
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell.output(&mut shell.words(&format!("cargo {tool} --version"))).is_none() {
            shell.run(shell.words("rustup component add").arg(component))?;
        }
    }
    system_packages(shell)
}

pub fn system_packages(shell: &Shell) -> Result<()> {
    let has = |programs: &[&str]| programs.iter().any(|program| shell.find(program).is_some());
    let needs = [
        (
            "chromium",
            env::var_os("PORTALSPACE_CHROME").is_some() || has(&["chromium", "google-chrome", "chromium-browser"]),
        ),
        ("chromium-driver", has(&["chromedriver"])),
        ("openssl", has(&["openssl"])),
        ("npm", has(&["npx"])),
        ("nginx-light", has(&["nginx"]) || Path::new("/usr/sbin/nginx").is_file()),
        // The renderer's image tests need a graphics driver, and this one needs no GPU.
        ("mesa-vulkan-drivers", !cfg!(target_os = "linux") || Path::new("/usr/share/vulkan/icd.d").is_dir()),
    ];
    let missing: Vec<_> = needs.iter().filter(|(_, present)| !present).map(|(package, _)| *package).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let packages = missing.join(" ");
    if !has(&["apt-get"]) {
        bail!("the tests need these, by their Debian names: {packages}. Install them, then try again");
    }
    let root = shell.output(&mut shell.words("id -u")).as_deref() == Some("0");
    let apt = if root { "apt-get" } else { "sudo apt-get" };
    shell.run(&mut shell.words(&format!("{apt} update -qq")))?;
    shell.run(shell.words(&format!("{apt} install -qq --yes {packages}")).env("DEBIAN_FRONTEND", "noninteractive"))
}
