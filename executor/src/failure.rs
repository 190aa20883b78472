//! The error of a command.

use fairground_storage::files::FileError;

/// Why a command did not succeed: a message for each thing that is wrong. The exit status is then 1.
#[derive(Debug)]
pub struct Failure(pub Vec<String>);

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self(vec![message])
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        error.to_string().into()
    }
}

impl From<Vec<FileError>> for Failure {
    fn from(errors: Vec<FileError>) -> Self {
        Self(errors.iter().map(FileError::to_string).collect())
    }
}

impl Failure {
    /// Does every piece of work, and fails with all their messages if any has failed.
    pub(crate) fn gather(work: impl Iterator<Item = Result<(), Self>>) -> Result<(), Self> {
        let failures = work.filter_map(Result::err);
        failures.reduce(|Self(all), Self(more)| Self([all, more].concat())).map_or(Ok(()), Err)
    }
}
