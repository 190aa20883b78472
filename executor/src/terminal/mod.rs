//! All that a command prints goes through here, so that no name or excerpt reaches the terminal as an escape code.

#[cfg(windows)]
mod windows;

use std::{
    env,
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use fairground_rules::text::{escape_lines, escape_name};

use crate::Failure;

/// Reads the command line, or prints help or what is wrong with it and exits.
pub fn parse_arguments<T: Parser>() -> T {
    #[cfg(windows)]
    windows::attach_to_parent_console();
    T::try_parse().unwrap_or_else(|error| {
        // Clap's message quotes arguments among colour codes of its own, so it is made again from escaped ones.
        let escaped = env::args_os().map(|argument| escape_name(&argument.to_string_lossy()));
        let error = T::try_parse_from(escaped).err().unwrap_or(error);
        #[cfg(windows)]
        windows::show_if_no_console(&error.to_string());
        error.exit()
    })
}

/// Prints a result. `println!` would panic when the reader of a pipe, such as `head`, has had enough.
pub(crate) fn print(line: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{}", escape_lines(&line.to_string())) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("standard output cannot be written: {error}").into())
        }
        _ => Ok(()),
    }
}

/// Prints each line of a message on standard error.
pub fn print_message(message: impl Display) {
    for line in escape_lines(&message.to_string()).lines() {
        // There is nowhere left to report a failure.
        writeln!(io::stderr(), "{line}").ok();
    }
}

/// Tells the user of any failure, and gives the exit status.
pub fn report(result: Result<(), Failure>) -> ExitCode {
    let Err(Failure(messages)) = result else { return ExitCode::SUCCESS };
    messages.iter().for_each(|message| print_message(format!("error: {message}")));
    #[cfg(windows)]
    if !messages.is_empty() {
        windows::show_if_no_console(&escape_lines(&messages.join("\n")));
    }
    ExitCode::FAILURE
}
