//! A question about an account, on its way through storage tasks and the job that hashes passwords.

use std::io;

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier},
};
use fairground_platform::{Job, JobContext, JobServer, Panicked, Pending, Platform, Worker};
use fairground_storage::{SaveFiles, Saves, files::FileError};
use serde::{Deserialize, Serialize};

use super::accounts::{self, AccountStatus, Hash};
use crate::progress::Progress;

/// It may hold a password, so it is neither `Debug` nor stored.
pub(crate) struct AccountRequest {
    player: String,
    /// When it was made, as [`accounts::now`] counts.
    now: u64,
    step: Step,
}

enum Step {
    ReadingHash {
        password: String,
        hash: Pending<Option<Hash>>,
    },
    Verifying(Worker<PasswordJob>),
    Hashing {
        worker: Worker<PasswordJob>,
        is_reset: bool,
    },
    Updating(Pending<Result<AccountStatus, FileError>>),
    /// Setting a password erases scores on the disk.
    ReloadingProgress,
}

impl AccountRequest {
    pub fn look_up(player: String, now: u64, saves: &Saves) -> Self {
        let step = update(&player, saves, move |saves, player| Ok(accounts::look_up(saves, player, now)));
        Self { player, now, step }
    }

    pub fn guess(player: String, password: String, now: u64, saves: &Saves) -> Self {
        let name = player.clone();
        let hash = saves.run(move |saves| accounts::stored_hash(saves, &name));
        Self { player, now, step: Step::ReadingHash { password, hash } }
    }

    pub fn set_password(
        player: String,
        password: String,
        is_reset: bool,
        now: u64,
        platform: &Platform,
    ) -> Self {
        let worker = Worker::start(platform, PasswordRequest::Hash(password));
        Self { player, now, step: Step::Hashing { worker, is_reset } }
    }

    /// Goes on. Once it is done, gives the answer or why there is none.
    pub fn poll(
        &mut self,
        progress: &mut Progress,
        saves: &Saves,
        platform: &Platform,
    ) -> Option<Result<AccountStatus, String>> {
        let now = self.now;
        self.step = match &mut self.step {
            Step::ReadingHash { password, hash } => match hash.poll()? {
                Ok(Some(hash)) => Step::Verifying(Worker::start(
                    platform,
                    PasswordRequest::Verify(std::mem::take(password), Box::new(hash)),
                )),
                Ok(None) => return Some(Ok(AccountStatus::Unknown)),
                Err(error) => return Some(Err(unreachable_accounts(&error))),
            },
            Step::Verifying(worker) => match worker.poll()? {
                Ok(matched) => update(&self.player, saves, move |saves, player| {
                    Ok(accounts::guess(saves, player, matched.ok().as_ref(), now))
                }),
                Err(Panicked) => return Some(Err("the password cannot be checked".to_owned())),
            },
            // A run that is still being written would outlive the erasing.
            Step::Hashing { .. } if !progress.runs.is_idle() => return None,
            &mut Step::Hashing { ref mut worker, is_reset } => {
                match worker.poll()?.unwrap_or_else(|Panicked| Err("an internal error".to_owned())) {
                    Ok(hash) => update(&self.player, saves, move |saves, player| {
                        accounts::set_password(saves, player, hash, is_reset, now)
                    }),
                    Err(cause) => return Some(Err(format!("the password cannot be hashed: {cause}"))),
                }
            }
            Step::Updating(status) => match status.poll()? {
                Ok(Ok(AccountStatus::SignedIn)) => {
                    progress.reload();
                    Step::ReloadingProgress
                }
                Ok(answer) => return Some(answer.map_err(|error| error.to_string())),
                Err(error) => return Some(Err(unreachable_accounts(&error))),
            },
            Step::ReloadingProgress => return progress.is_idle().then_some(Ok(AccountStatus::SignedIn)),
        };
        None
    }
}

fn update(
    player: &str,
    saves: &Saves,
    task: impl FnOnce(&SaveFiles, &str) -> Result<AccountStatus, FileError> + Send + 'static,
) -> Step {
    let player = player.to_owned();
    Step::Updating(saves.run(move |saves| task(saves, &player)))
}

fn unreachable_accounts(error: &io::Error) -> String {
    format!("the accounts cannot be used: {error}")
}

#[derive(Serialize, Deserialize)]
enum PasswordRequest {
    Hash(String),
    Verify(String, Box<Hash>),
}

/// Replies with the password's hash: a new one, or the one that it was checked against if it matches.
#[derive(Default)]
struct PasswordJob;

pub(crate) const SERVER: JobServer = JobServer::of::<PasswordJob>();

impl Job for PasswordJob {
    const NAME: &'static str = "password";
    type Request = PasswordRequest;
    type Reply = Result<Hash, String>;

    fn run(&mut self, requests: Vec<PasswordRequest>, context: &JobContext<Self::Reply>) {
        for request in requests {
            let hash = match request {
                PasswordRequest::Hash(password) => {
                    Argon2::default().hash_password(password.as_bytes()).map(Hash)
                }
                PasswordRequest::Verify(password, hash) => {
                    Argon2::default().verify_password(password.as_bytes(), &hash.0).map(|()| *hash)
                }
            };
            context.reply(hash.map_err(|error| error.to_string()));
        }
    }
}
