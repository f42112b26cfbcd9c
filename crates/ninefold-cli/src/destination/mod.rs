//! Standard output, or a file that is replaced only once it is complete.

mod replacement;

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use replacement::Replacement;
use same_file::Handle;

use crate::status::{Failure, Outcome, Status};
use crate::{messages, progress};

/// Linux gives up on a chain of links at this length.
const MAX_LINKS: usize = 40;

/// Dropping one that is not finished leaves an existing file as it was.
pub struct Destination {
    name: String,
    target: Target,
    is_input: bool,
}

enum Target {
    StandardOutput,
    /// A pipe, a device or a file that the shell has opened. None of these can be replaced.
    Stream(File),
    File(Replacement),
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let (name, target) = match path {
            Some(path) if path != Path::new("-") => (path.display().to_string(), open_file(path)),
            _ => ("standard output".into(), Ok(Target::StandardOutput)),
        };
        let target = target.map_err(|error| failure(&name, &error))?;
        Ok(Self { name, target, is_input: false })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_standard_output(&self) -> bool {
        matches!(self.target, Target::StandardOutput)
    }

    pub fn is_terminal(&self) -> bool {
        match &self.target {
            Target::StandardOutput => io::stdout().is_terminal(),
            Target::Stream(file) => file.is_terminal(),
            Target::File(_) => false,
        }
    }

    /// Notes that the run reads `input`, which is `-` for standard input.
    pub fn note_input(&mut self, input: &Path) -> Result<(), Failure> {
        let input = if input == Path::new("-") { Handle::stdin().ok() } else { handle_of(input) };
        let output = match &self.target {
            Target::StandardOutput => Handle::stdout().ok(),
            Target::Stream(file) => file.try_clone().and_then(Handle::from_file).ok(),
            Target::File(replacement) => handle_of(replacement.path()),
        };
        let Some(input) = input else { return Ok(()) };
        let has_content = input.as_file().metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        if !has_content || output != Some(input) {
            return Ok(());
        }
        if !matches!(self.target, Target::File(_)) {
            // The run would read its own output, perhaps until the disk was full.
            let message = format_args!("{} is also an input: to replace it, use -o", self.name);
            return Err(Failure::invalid(message));
        }
        self.is_input = true;
        Ok(())
    }

    /// Whether the file to be replaced is among the inputs that were noted.
    pub fn is_input(&self) -> bool {
        self.is_input
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        io::Write::write_all(self, bytes).map_err(|error| self.failure(&error))
    }

    /// The failure for an error of [`io::Write`].
    pub fn failure(&self, error: &io::Error) -> Failure {
        failure(&self.name, error)
    }

    /// Puts the file in its place.
    pub fn finish(self) -> Result<(), Failure> {
        match self.target {
            Target::StandardOutput => io::Write::flush(&mut io::stdout()),
            Target::Stream(_) => Ok(()),
            Target::File(replacement) => replacement.commit(self.is_input),
        }
        .map_err(|error| failure(&self.name, &error))
    }

    /// Ends a run that has `status`. An input is replaced only by a run that succeeded.
    pub fn finish_run(self, status: Status) -> Outcome {
        if self.is_input && status != Status::Done {
            let name = self.name;
            messages::tell(format_args!(
                "{name} is left as it was: to keep such a run's results, write them to another file"
            ));
        } else {
            self.finish()?;
        }
        Ok(status)
    }
}

impl io::Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.target {
            Target::StandardOutput => progress::aside(|| io::stdout().write_all(bytes)),
            Target::Stream(file) => progress::aside(|| file.write_all(bytes)),
            Target::File(replacement) => replacement.file().write_all(bytes),
        }?;
        Ok(bytes.len())
    }

    /// Standard output sends each whole line at once, and the rest when it is finished.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Follows links one by one, so that the file at their end is written even if it is not there yet.
fn open_file(path: &Path) -> io::Result<Target> {
    let exists = match fs::metadata(path) {
        Ok(existing) if existing.is_file() => true,
        Err(error) if error.kind() == ErrorKind::NotFound => false,
        _ => return File::options().write(true).open(path).map(Target::Stream),
    };
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match descriptor_number(&path) {
            Some(1) => return Ok(Target::StandardOutput),
            Some(_) => return File::options().append(true).open(path).map(Target::Stream),
            None => {}
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.parent().map_or_else(PathBuf::new, Path::to_owned).join(target);
    }
    let replacement =
        if exists { Replacement::of_existing(path) } else { Replacement::of_new(path) };
    replacement.map(Target::File)
}

/// The N of `/dev/fd/N`, by any name of that folder. `/dev/stdout` is a link to such a path.
fn descriptor_number(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let folder = fs::canonicalize(path.parent()?).ok()?;
    if folder == fs::canonicalize("/dev/fd").ok()? { Some(number) } else { None }
}

/// Only a regular file is opened, since opening a named pipe would wait for its other end.
fn handle_of(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn failure(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::invalid(format_args!("cannot write {name}: {error}")),
    }
}
