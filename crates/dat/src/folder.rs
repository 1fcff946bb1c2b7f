//! A folder of dats on disk. Nothing else in this crate opens a file.

use std::{
    borrow::Cow,
    fs::{self, File},
    io::{self, BufWriter},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use crate::{Dat, DatKind, Dats, Error, ReadAt, RecordSet};

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("there is no {file} in {}", folder.display())]
    Missing { folder: PathBuf, file: DatKind },
    #[error("in {}, {cause}", folder.display())]
    Damaged { folder: PathBuf, cause: Error },
}

impl Dats {
    /// Opens the dats in a folder, named in any letter case. The highres file is optional.
    pub fn open(folder: &Path) -> Result<Self, FolderError> {
        let required =
            |file| open_in(folder, file)?.ok_or_else(|| FolderError::Missing { folder: folder.into(), file });
        Ok(Self {
            portal: required(DatKind::Portal)?,
            cell: required(DatKind::Cell)?,
            language: required(DatKind::Language)?,
            highres: open_in(folder, DatKind::Highres)?,
        })
    }
}

fn open_in(folder: &Path, kind: DatKind) -> Result<Option<Dat>, FolderError> {
    let unreadable = |path: &Path, cause| FolderError::Unreadable { path: path.into(), cause };
    for entry in fs::read_dir(folder).map_err(|cause| unreadable(folder, cause))? {
        let entry = entry.map_err(|cause| unreadable(folder, cause))?;
        if entry.file_name().to_str().and_then(DatKind::of_file) == Some(kind) {
            let file = DiskFile::open(&entry.path()).map_err(|cause| unreadable(&entry.path(), cause))?;
            let dat = Dat::open(kind, file).map_err(|cause| FolderError::Damaged { folder: folder.into(), cause })?;
            return Ok(Some(dat));
        }
    }
    Ok(None)
}

impl RecordSet {
    /// Writes the four files into a folder, which is made if need be.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for file in DatKind::ALL {
            self.write_file(file, BufWriter::new(File::create(folder.join(file.file_name()))?))?;
        }
        Ok(())
    }
}

/// A file read by position, so that threads share it without a lock.
struct DiskFile {
    file: File,
    size: u64,
}

impl DiskFile {
    fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self { size: file.metadata()?.len(), file })
    }
}

impl ReadAt for DiskFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn modified(&self) -> Option<u64> {
        Some(self.file.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs())
    }

    fn read_at(&self, offset: u64, length: usize) -> io::Result<Cow<'_, [u8]>> {
        let mut bytes = vec![0; length];
        #[cfg(unix)]
        std::os::unix::fs::FileExt::read_exact_at(&self.file, &mut bytes, offset)?;
        #[cfg(windows)]
        if std::os::windows::fs::FileExt::seek_read(&self.file, &mut bytes, offset)? < length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(Cow::Owned(bytes))
    }
}
