//! Files that outlast a power cut, with the best that each file system offers.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

pub use self::os::{lock, patiently, sync, sync_folder, unlimited};
use super::lines::MAX_TEXT;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

const DRAFT: &str = ".new-";
/// A draft is wanted for a moment, so one this old was left by a crash.
const STALE: Duration = Duration::from_secs(600);
/// A disk takes several syncs at once in little more time than one.
const SYNCS_AT_ONCE: usize = 16;
const CLAIM_TRIES: usize = 150;
const CLAIM_PAUSE: Duration = Duration::from_millis(20);

/// A file's bytes, unless it is too big or is no plain file.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (file, size) = open(path)?;
    read_sized(&file, size)
}

/// Opens a file to read, and gives its size. It must be a plain one: a pipe could block for ever.
pub fn open(path: &Path) -> io::Result<(File, u64)> {
    let metadata = fs::metadata(path)
        .map_err(|error| broken_link(path).or_else(|| evicted(path)).unwrap_or(error))?;
    if !metadata.is_file() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "it is not a file"));
    }
    Ok((patiently(|| File::open(path))?, metadata.len()))
}

/// iCloud leaves `.NAME.icloud` in the place of a file that it has taken off this disk.
pub fn placeholder(path: &Path) -> Option<PathBuf> {
    Some(path.with_file_name(format!(".{}.icloud", path.file_name()?.to_str()?)))
        .filter(|it| it.exists())
}

fn evicted(path: &Path) -> Option<io::Error> {
    placeholder(path)
        .map(|_| io::Error::other("it is not downloaded from iCloud; download it in Finder"))
}

pub fn read_open(file: &File) -> io::Result<Vec<u8>> {
    read_sized(file, file.metadata()?.len())
}

fn read_sized(file: &File, size: u64) -> io::Result<Vec<u8>> {
    check_size(size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

pub fn check_size(bytes: u64) -> io::Result<()> {
    let too_big = || {
        io::Error::new(
            ErrorKind::FileTooLarge,
            format!("a file is limited to {} MiB", MAX_TEXT >> 20),
        )
    };
    if bytes > MAX_TEXT as u64 { Err(too_big()) } else { Ok(()) }
}

/// The names in a folder, less those of folders. One that has not been made yet is empty.
pub fn names(folder: &Path) -> io::Result<Vec<OsString>> {
    Ok(files(folder)?.iter().map(name_of).collect())
}

/// A placeholder goes by the name of the file that it stands for.
pub fn name_of(file: &fs::DirEntry) -> OsString {
    let name = file.file_name();
    name.to_str()
        .and_then(|name| name.strip_prefix('.')?.strip_suffix(".icloud"))
        .map(Into::into)
        .unwrap_or(name)
}

/// A number that is another whenever the file has changed. A file that changed a moment ago has
/// none, since it could change again within one step of the file system's clock.
pub fn stamp(file: &fs::DirEntry, now: SystemTime) -> Option<u64> {
    let own = file.metadata().ok()?;
    let metadata = if own.is_symlink() { fs::metadata(file.path()).ok()? } else { own };
    let modified = metadata.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    // An editor can set the time of modification back, but not that of the last change.
    #[cfg(unix)]
    let (changed, node) = {
        use std::os::unix::fs::MetadataExt;
        (Duration::new(metadata.ctime() as u64, metadata.ctime_nsec() as u32), metadata.ino())
    };
    #[cfg(not(unix))]
    let (changed, node) = (modified, metadata.created().ok());
    let step = Duration::from_millis(if changed.subsec_nanos().is_multiple_of(10_000_000) {
        2_100
    } else {
        30
    });
    let is_settled = now.duration_since(SystemTime::UNIX_EPOCH).ok()?.abs_diff(changed) > step;
    is_settled
        .then(|| rustc_hash::FxBuildHasher.hash_one((metadata.len(), modified, changed, node)))
}

pub fn files(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return broken_link(folder).map_or(Ok(Vec::new()), Err);
        }
        // Windows would call the name invalid.
        Err(_) if folder.is_file() => return Err(ErrorKind::NotADirectory.into()),
        entries => entries?,
    };
    entries
        .filter(|entry| {
            !entry.as_ref().is_ok_and(|it| it.file_type().is_ok_and(|kind| kind.is_dir()))
        })
        .collect()
}

fn broken_link(path: &Path) -> Option<io::Error> {
    let link = path.ancestors().find(|level| level.is_symlink() && !level.exists())?;
    let (target, link) = (link.read_link().ok()?, link.display());
    Some(io::Error::other(format!("{link} is a link to {}, which is not there", target.display())))
}

/// Writes a file under the first of these paths that is free, and says which that was. It appears
/// whole or not at all.
pub fn create(
    folder: &Path,
    paths: impl IntoIterator<Item = PathBuf>,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    create_folder(folder)?;
    let draft = draft_in(folder)?;
    draft.as_file().write_all(bytes).and_then(|()| sync(draft.as_file()))?;
    name(draft, folder, paths)
}

/// Writes files as [`create`] does, up to the first that fails, and gives their paths. They share
/// their waits for the disk. All of them are open at once.
pub fn create_many(
    folder: &Path,
    paths: impl Iterator<Item = impl Iterator<Item = PathBuf>>,
    texts: &[&[u8]],
) -> Vec<PathBuf> {
    let write =
        |bytes: &&[u8]| draft_in(folder).ok().filter(|it| it.as_file().write_all(bytes).is_ok());
    let drafts: Vec<_> =
        create_folder(folder).iter().flat_map(|()| texts).map_while(write).collect();
    let are_synced = thread::scope(|scope| {
        let shares = drafts.chunks(texts.len().div_ceil(SYNCS_AT_ONCE).max(1));
        let sync_all =
            |share: &[tempfile::NamedTempFile]| share.iter().all(|it| sync(it.as_file()).is_ok());
        let threads =
            shares.map(|share| thread::Builder::new().spawn_scoped(scope, move || sync_all(share)));
        Vec::from_iter(threads).into_iter().all(|it| it.is_ok_and(|it| it.join().unwrap_or(false)))
    });
    let synced = drafts.into_iter().zip(paths).take_while(|_| are_synced);
    let mut named: Vec<_> = synced.map_while(|(draft, paths)| rename(draft, paths).ok()).collect();
    if sync_folder(folder).is_err() {
        named.drain(..).for_each(|path| drop(fs::remove_file(path)));
    }
    named
}

/// Gives a draft that is synced the first of these paths that is free, as [`create`] does.
pub fn name(
    draft: tempfile::NamedTempFile,
    folder: &Path,
    paths: impl IntoIterator<Item = PathBuf>,
) -> io::Result<PathBuf> {
    let path = rename(draft, paths)?;
    sync_folder(folder).inspect_err(|_| drop(fs::remove_file(&path))).map(|()| path)
}

fn rename(
    draft: tempfile::NamedTempFile,
    paths: impl IntoIterator<Item = PathBuf>,
) -> io::Result<PathBuf> {
    let mut draft = draft.into_temp_path();
    for path in paths {
        if let Err(failed) = draft.persist_noclobber(unlimited(&path)) {
            draft = failed.path;
            if failed.error.kind() == ErrorKind::AlreadyExists || !rename_by_claim(&draft, &path)? {
                continue;
            }
        }
        return Ok(path);
    }
    Err(io::Error::other("no name is left for it"))
}

/// Renames a draft unless its path is taken, where the file system's own rename would replace.
/// Writers take turns by holding a claim, and one that is held for seconds was left by a crash.
fn rename_by_claim(draft: &Path, path: &Path) -> io::Result<bool> {
    let name = path.file_name().unwrap_or_default().display();
    let claim = path.with_file_name(format!("{DRAFT}claim-{name}"));
    for _ in 0..CLAIM_TRIES {
        match File::create_new(&claim) {
            Err(held) if held.kind() == ErrorKind::AlreadyExists => thread::sleep(CLAIM_PAUSE),
            claimed => {
                claimed?;
                break;
            }
        }
    }
    let is_free = path.symlink_metadata().is_err();
    let renamed = if is_free { os::rename_over(draft, path) } else { Ok(()) };
    let _ = fs::remove_file(claim);
    renamed.map(|()| is_free)
}

/// Writes a file without waiting for the disk. A reader finds the old text or the new.
pub fn overwrite(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = draft_in(folder)?;
    draft.as_file().write_all(bytes)?;
    replace(draft, &folder.join(name))
}

/// Puts a draft in the place of whatever has this path.
pub fn replace(draft: tempfile::NamedTempFile, path: &Path) -> io::Result<()> {
    let mut draft = draft.into_temp_path();
    os::rename_over(&draft, path).map(|()| draft.disable_cleanup(true))
}

/// A new file that is removed again unless it is given its proper name.
pub fn draft_in(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().prefix(DRAFT).make_in(unlimited(folder), |path| File::create_new(path))
}

/// Whether a file is a draft that a crash left unfinished.
pub fn is_stale_draft(path: &Path) -> bool {
    let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(DRAFT.as_bytes()) && age() > Some(STALE)
}

/// Each new level is synced in its parent.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let missing = folder.ancestors().take_while(|level| !level.exists()).count();
    if folder.is_file() {
        return Err(ErrorKind::NotADirectory.into());
    }
    fs::create_dir_all(&folder).map_err(|error| broken_link(&folder).unwrap_or(error))?;
    folder.ancestors().skip(1).take(missing).try_for_each(sync_folder)
}
