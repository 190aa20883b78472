//! The release calls this `fairground.com`. A terminal on Windows prefers that to `fairground.exe`, and waits for it
//! and takes its exit status, as it does not for a program that has no console of its own.

use std::{
    env,
    process::{self, Command},
};

fn main() {
    let game = env::current_exe().unwrap_or_default().with_file_name("fairground.exe");
    let status = Command::new(&game).args(env::args_os().skip(1)).status();
    let status =
        status.inspect_err(|error| eprintln!("error: {}: cannot be started: {error}", game.display()));
    process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1));
}
