//! Who may play: for each name the hash of its password, its wrong guesses and its lock.
//!
//! All of it runs in storage tasks. A verdict comes only from [`guess`], which has counted the guess by then.

use std::collections::BTreeMap;

use argon2::{Params, password_hash::phc::PasswordHash};
use fairground_platform::Clock;
use fairground_rules::text::Format;
use fairground_storage::{SaveFiles, Stored, files::FileError};
use serde::{Deserialize, Serialize};

use super::player_progress::erase_player;

pub const MOST_GUESSES: u32 = 4;
pub const LOCK_MILLISECONDS: u64 = 60_000;
/// A stored hash may cost this many times what a new one does. A damaged one could ask for terabytes.
const MOST_HASH_COST: u32 = 8;

/// The state of a name's account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccountStatus {
    Unknown,
    Open {
        guesses_left: u32,
    },
    /// Until this many milliseconds after 1970.
    Locked {
        until: u64,
    },
    SignedIn,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Accounts {
    format: Format<1>,
    /// By [`player_key`].
    players: BTreeMap<String, Account>,
}

impl Stored for Accounts {
    const FILE: &'static str = "quiz-accounts.ron";

    /// A name that both know keeps the password and the lock that it has here.
    fn merge(&mut self, mut on_disk: Self) {
        on_disk.players.append(&mut self.players);
        *self = on_disk;
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Account {
    hash: Hash,
    wrong_guesses: u32,
    /// Milliseconds after 1970. It counts only once the guesses are used up.
    locked_until: u64,
}

/// An Argon2 hash with its salt and its costs. One that is not makes the whole file unreadable.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hash(pub PasswordHash);

impl TryFrom<String> for Hash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_affordable = |costs: Params| {
            costs.m_cost() <= MOST_HASH_COST * Params::DEFAULT_M_COST
                && costs.t_cost() <= MOST_HASH_COST * Params::DEFAULT_T_COST
        };
        let is_usable =
            |hash: &PasswordHash| hash.hash.is_some() && Params::try_from(hash).is_ok_and(is_affordable);
        PasswordHash::new(&text).ok().filter(is_usable).map(Self).ok_or("this is not a usable Argon2 hash")
    }
}

impl From<Hash> for String {
    fn from(Hash(hash): Hash) -> Self {
        hash.to_string()
    }
}

impl Account {
    /// Also lifts a lock that has run out.
    fn status(&mut self, now: u64) -> AccountStatus {
        if self.wrong_guesses >= MOST_GUESSES {
            // A clock that is set back must neither lift the lock nor stretch it to years.
            self.locked_until = self.locked_until.min(now + LOCK_MILLISECONDS);
            if now < self.locked_until {
                return AccountStatus::Locked { until: self.locked_until };
            }
            self.wrong_guesses = 0;
        }
        AccountStatus::Open { guesses_left: MOST_GUESSES - self.wrong_guesses }
    }

    fn guess(&mut self, matched: Option<&Hash>, now: u64) -> AccountStatus {
        if let locked @ AccountStatus::Locked { .. } = self.status(now) {
            return locked;
        }
        // Another window may have reset the password since the guess was checked.
        if matched == Some(&self.hash) {
            self.wrong_guesses = 0;
            return AccountStatus::SignedIn;
        }
        self.wrong_guesses += 1;
        if self.wrong_guesses == MOST_GUESSES {
            self.locked_until = now + LOCK_MILLISECONDS;
        }
        self.status(now)
    }
}

/// Milliseconds after 1970 by the wall clock, which goes on while the game is closed.
pub fn now(clock: &dyn Clock) -> u64 {
    clock.unix_time().as_millis() as u64
}

/// The form of a name under which everything is kept, so that it matches in any letter case.
pub fn player_key(name: &str) -> String {
    name.trim().to_lowercase()
}

pub fn look_up(saves: &SaveFiles, player: &str, now: u64) -> AccountStatus {
    with_account(saves, player, |account| account.status(now))
}

/// What a guess is checked against.
pub fn stored_hash(saves: &SaveFiles, player: &str) -> Option<Hash> {
    saves.load::<Accounts>().players.remove(player).map(|account| account.hash)
}

/// Counts a guess. `matched` is the hash that it was found to have, if it was right.
pub fn guess(saves: &SaveFiles, player: &str, matched: Option<&Hash>, now: u64) -> AccountStatus {
    with_account(saves, player, |account| account.guess(matched, now))
}

/// Gives a password to a new name, or with `is_reset` to one that is not locked. Either way the name's
/// scores go first, so that nobody comes by another's through a reset or by deleting the accounts.
pub fn set_password(
    saves: &SaveFiles,
    player: &str,
    hash: Hash,
    is_reset: bool,
    now: u64,
) -> Result<AccountStatus, FileError> {
    let (_, status) = saves.change(Accounts::default(), |accounts| {
        match accounts.players.get_mut(player).map(|account| account.status(now)) {
            Some(locked @ AccountStatus::Locked { .. }) => return Ok(locked),
            Some(taken) if !is_reset => return Ok(taken),
            _ => erase_player(saves, player)?,
        }
        accounts.players.insert(player.to_owned(), Account { hash, wrong_guesses: 0, locked_until: 0 });
        Ok(AccountStatus::SignedIn)
    });
    status
}

fn with_account(
    saves: &SaveFiles,
    player: &str,
    ask: impl FnOnce(&mut Account) -> AccountStatus,
) -> AccountStatus {
    let ask = |accounts: &mut Accounts| accounts.players.get_mut(player).map_or(AccountStatus::Unknown, ask);
    saves.change(Accounts::default(), ask).1
}
