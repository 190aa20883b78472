//! The players' program: its command line and its window.

mod allowance;
pub mod arguments;
pub mod commands;
mod exchange;
mod prove;
pub mod terminal;
mod timing;
pub mod window;

use std::process::ExitCode;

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

/// Tells the user of any failure, and gives the exit status.
pub fn conclude(result: Result<(), Failure>) -> ExitCode {
    let Err(Failure(messages)) = result else { return ExitCode::SUCCESS };
    messages.iter().for_each(|message| terminal::print_message(format!("error: {message}")));
    ExitCode::FAILURE
}
