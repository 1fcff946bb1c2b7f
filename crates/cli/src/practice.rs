//! `portalspace practice`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use practice_world::Recipe;

#[derive(clap::Subcommand)]
pub enum Args {
    /// Write the practice world's four dats into a folder.
    Export {
        dir: PathBuf,
        /// Varies the coast, the hills and the woods.
        #[arg(long, default_value_t = 0)]
        seed: u32,
        /// Add a mainland with towns, and as many records as retail has (1.4 GB), for measuring.
        #[arg(long)]
        retail_scale: bool,
    },
}

pub fn run(Args::Export { dir, seed, retail_scale }: Args) -> Result<ExitCode> {
    Recipe { seed, retail_scale }.export(&dir).with_context(|| format!("cannot write dats into {}", dir.display()))?;
    println!("Wrote the practice dats into {}", dir.display());
    Ok(ExitCode::SUCCESS)
}
