//! `portalspace dat`: looks into a folder of dats.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use dat::{DatKind, Dats};
use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Subcommand)]
pub enum Args {
    /// Decodes every record, and names those that fail
    Verify {
        /// The folder that holds client_portal.dat and the others
        dir: PathBuf,
        /// Also builds every mesh, landblock and icon, and binds every window
        #[arg(long)]
        deep: bool,
    },
    /// Prints one record as JSON
    Show {
        /// The folder that holds client_portal.dat and the others
        dir: PathBuf,
        /// In hex, such as 0x06000164
        #[arg(value_parser = parse_id)]
        id: u32,
        /// Saves an image as PNG, or a sound as WAV or MP3, instead
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        /// Which file to take it from, when several have that id
        #[arg(long)]
        from: Option<File>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum File {
    Portal,
    Cell,
    Language,
    Highres,
}

impl From<File> for DatKind {
    fn from(file: File) -> Self {
        match file {
            File::Portal => Self::Portal,
            File::Cell => Self::Cell,
            File::Language => Self::Language,
            File::Highres => Self::Highres,
        }
    }
}

fn parse_id(text: &str) -> Result<u32, &'static str> {
    let digits = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")).unwrap_or(text);
    u32::from_str_radix(digits, 16).map_err(|_| "an id is up to eight hex digits, such as 0x06000164")
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (Args::Verify { dir, .. } | Args::Show { dir, .. }) = &args;
    let dats = Arc::new(Dats::open(dir)?);
    match args {
        Args::Verify { deep, .. } => verify(&dats, deep),
        Args::Show { id, out, from, .. } => show(&dats, id, out, from.map(DatKind::from)).map(|()| ExitCode::SUCCESS),
    }
}

fn verify(dats: &Arc<Dats>, deep: bool) -> Result<ExitCode> {
    let bar =
        Bar(ProgressBar::no_length().with_style(ProgressStyle::with_template("{msg:33} {wide_bar} {pos}/{len}")?));
    let mut report = inspect::verify(dats, &bar);
    if deep {
        inspect::build_everything(dats, &bar, &mut report);
    }
    bar.0.finish_and_clear();
    let warnings = report.warnings.iter().map(|warning| format!("warning: {warning}\n"));
    let failures = report.failures.iter().map(|failure| format!("failed: {failure}\n"));
    let lines: String = warnings.chain(failures).collect();
    print(&format!("{lines}{} records, {} failed", report.records, report.failures.len()))?;
    Ok(if report.failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn show(dats: &Arc<Dats>, id: u32, out: Option<PathBuf>, from: Option<DatKind>) -> Result<()> {
    let mut found = inspect::find(dats, id)?;
    found.retain(|found| from.is_none_or(|file| found.file == file));
    let (record, others) = found.split_first().with_context(|| format!("there is no record {id:#010X}"))?;
    for other in others {
        eprintln!("This is the one in {}. {} has that id too: see --from.", record.file, other.file);
    }
    let Some(out) = out else { return print(&record.json()?) };
    let (file, ending) = record.media()?;
    std::fs::write(&out, file).with_context(|| format!("cannot write {}", out.display()))?;
    print(&format!("Saved {} as {} in {}", record.key, ending.to_uppercase(), out.display()))
}

/// A reader that has had enough, such as `head`, is no error.
fn print(text: &str) -> Result<()> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

struct Bar(ProgressBar);

impl inspect::Progress for Bar {
    fn begin(&self, stage: &str, steps: usize) {
        self.0.set_message(stage.to_owned());
        self.0.set_length(steps as u64);
        self.0.reset();
    }

    fn advance(&self, steps: usize) {
        self.0.inc(steps as u64);
    }
}
