use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Runs programs from the project's root, on a PATH that installed tools are added to.
pub struct Shell {
    pub root: PathBuf,
    pub target: PathBuf,
    path: Vec<PathBuf>,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("xtask has moved")?.to_owned();
        let target = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        Ok(Self { root, target, path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect() })
    }

    pub fn put_first_on_path(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let file = format!("{program}{}", env::consts::EXE_SUFFIX);
        self.path.iter().map(|folder| folder.join(&file)).find(|path| path.is_file())
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("PATH", env::join_paths(&self.path).unwrap_or_default());
        // `cargo run` set these for xtask. Passed on, they would mix toolchains and make build scripts run again.
        let ours =
            |name: &str| name == "CARGO" || name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(ours)) {
            command.env_remove(name);
        }
        command
    }

    /// A command from words that hold no spaces.
    pub fn words(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = self.command(words.next().unwrap_or_default());
        command.args(words);
        command
    }

    pub fn run(&self, command: &mut Command) -> Result<()> {
        let status = command.status().with_context(|| format!("cannot start `{}`", line(command)))?;
        ensure!(status.success(), "`{}` failed ({status})", line(command));
        Ok(())
    }

    /// A command's standard output. The rest of what it says goes to the terminal.
    pub fn printed(&self, command: &mut Command) -> Result<String> {
        let output = command.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{}`", line(command)))?;
        ensure!(output.status.success(), "`{}` failed ({})", line(command), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// What a command prints, if it works.
    pub fn output(&self, command: &mut Command) -> Option<String> {
        let output = command.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn line(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}
