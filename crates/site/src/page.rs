//! Puts the site together from `index.html`'s Trunk links, without needing Trunk.
//!
//! All but the page itself goes in a folder named for its contents, so browsers may keep it for good.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use xxhash_rust::xxh3::Xxh3;

use crate::{PROGRAMS, Profile};

type Files = BTreeMap<String, Vec<u8>>;

/// Stands for the folder's name until the contents are known.
const FOLDER: &str = "{folder}";

pub fn assemble(root: &Path, bound: &Path, site: &Path, profile: Profile) -> Result<()> {
    let mut files = Files::new();
    for program in PROGRAMS {
        // The glue starts itself: a loader of its own would cost a round trip, and an inline one a weaker policy.
        let (wasm, loader) = (format!("{program}_bg.wasm"), format!("{program}_loader.js"));
        let mut glue = read(&bound.join(format!("{program}.js")))?;
        writeln!(glue, "import start from './{loader}';\nstart();")?;
        files.extend([(loader, glue), (wasm.clone(), read(&bound.join(wasm))?)]);
    }
    if bound.join("snippets").is_dir() {
        add_folder(&mut files, &bound.join("snippets"), "snippets")?;
    }

    let mut page = String::new();
    for line in fs::read_to_string(root.join("index.html"))?.lines().map(str::trim) {
        if line.contains("<link data-trunk") {
            page += &follow_link(line, root, &mut files)?;
        } else if !line.starts_with("<!--") {
            page += &line.replace("=\"./", &format!("=\"{FOLDER}/"));
        }
    }

    let mut hash = Xxh3::new();
    hash.update(page.as_bytes());
    files.values().for_each(|bytes| hash.update(bytes));
    let folder = format!("app/{:016x}", hash.digest());
    if site.join(&folder).is_dir() && site.join("index.html").is_file() {
        return Ok(());
    }
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    for (name, bytes) in &files {
        write(&site.join(&folder).join(name), bytes, profile)?;
    }
    write(&site.join("index.html"), page.replace(FOLDER, &folder).as_bytes(), profile)
}

/// Adds what a link names to `files`, and returns the markup that takes its place.
fn follow_link(link: &str, root: &Path, files: &mut Files) -> Result<String> {
    let attribute = |name: &str| link.split(&format!(" {name}=\"")).nth(1)?.split('"').next();
    let (kind, href) = attribute("rel").zip(attribute("href")).with_context(|| format!("cannot read {link}"))?;
    let (source, name) = (root.join(href), href.rsplit('/').next().unwrap_or(href));
    Ok(match kind {
        "rust" if attribute("data-type") == Some("worker") => String::new(),
        "rust" => format!(
            r#"<link rel="preload" href="{FOLDER}/web_bg.wasm" as="fetch" crossorigin><script type="module" src="{FOLDER}/web_loader.js"></script>"#
        ),
        "css" => {
            let first = !files.contains_key("style.css");
            files.entry("style.css".into()).or_default().extend(read(&source)?);
            if first { format!(r#"<link rel="stylesheet" href="{FOLDER}/style.css">"#) } else { String::new() }
        }
        "copy-file" => {
            files.insert(name.into(), read(&source)?);
            String::new()
        }
        "copy-dir" => add_folder(files, &source, name).map(|()| String::new())?,
        _ => bail!("index.html has a Trunk link of the kind `{kind}`, which only Trunk knows"),
    })
}

fn add_folder(files: &mut Files, folder: &Path, name: &str) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        let name = format!("{name}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            add_folder(files, &entry.path(), &name)?;
        } else {
            files.insert(name, read(&entry.path())?);
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A release gets both encodings beside each file, as browsers take brotli only over https and on localhost.
fn write(path: &Path, bytes: &[u8], profile: Profile) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)?;
    if profile == Profile::Release && path.extension().is_none_or(|extension| extension != "woff2") {
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(bytes)?;
        fs::write(path.with_added_extension("gz"), gzip.finish()?)?;
        let (mut brotli, best) = (Vec::new(), brotli::enc::BrotliEncoderParams { lgwin: 24, ..Default::default() });
        brotli::BrotliCompress(&mut &*bytes, &mut brotli, &best)?;
        fs::write(path.with_added_extension("br"), brotli)?;
    }
    Ok(())
}
