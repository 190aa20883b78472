//! Who may play: for each name the hash of its password, its wrong guesses and its lock.
//!
//! Every question here is put through [`Store::change`], so a guess is counted before its verdict is known.

use std::{
    collections::BTreeMap,
    time::{SystemTime, UNIX_EPOCH},
};

use argon2::{
    Argon2, Params,
    password_hash::{self, PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use fairground_rules::text::Format;
use fairground_storage::{Store, Stored, files::FileError};
use serde::{Deserialize, Serialize};

use crate::progress::UnfinishedFiles;

pub const MOST_GUESSES: u32 = 4;
pub const LOCK_MILLISECONDS: u64 = 60_000;
/// A stored hash may cost this many times what a new one does. A damaged one could ask for terabytes.
const DEAREST_HASH: u32 = 8;

/// Why a password cannot be set.
#[derive(Debug, thiserror::Error)]
pub enum AccountError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the password cannot be hashed: {0}")]
    Hashing(#[from] password_hash::Error),
}

/// How a name stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unknown,
    Open {
        guesses_left: u32,
    },
    /// Until this many milliseconds after 1970.
    Locked {
        until: u64,
    },
    Admitted,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Accounts {
    format: Format<1>,
    /// By [`player_key`].
    players: BTreeMap<String, Account>,
}

impl Stored for Accounts {
    const FILE: &'static str = "quiz-accounts.ron";

    fn absorb(&mut self, mut on_disk: Self) {
        on_disk.players.append(&mut self.players);
        *self = on_disk;
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Account {
    hash: Hash,
    wrong_guesses: u32,
    /// Milliseconds after 1970. It counts only once the guesses are used up.
    locked_until: u64,
}

/// An Argon2 hash with its salt and its costs. One that is not makes the whole file unreadable.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Hash(PasswordHash);

impl TryFrom<String> for Hash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_affordable = |costs: Params| {
            costs.m_cost() <= DEAREST_HASH * Params::DEFAULT_M_COST
                && costs.t_cost() <= DEAREST_HASH * Params::DEFAULT_T_COST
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
    fn standing(&mut self, now: u64) -> Standing {
        if self.wrong_guesses >= MOST_GUESSES {
            // A clock that is set back must neither lift the lock nor stretch it to years.
            self.locked_until = self.locked_until.min(now + LOCK_MILLISECONDS);
            if now < self.locked_until {
                return Standing::Locked { until: self.locked_until };
            }
            self.wrong_guesses = 0;
        }
        Standing::Open { guesses_left: MOST_GUESSES - self.wrong_guesses }
    }

    fn guess(&mut self, password: &str, now: u64) -> Standing {
        if let locked @ Standing::Locked { .. } = self.standing(now) {
            return locked;
        }
        if Argon2::default().verify_password(password.as_bytes(), &self.hash.0).is_ok() {
            self.wrong_guesses = 0;
            return Standing::Admitted;
        }
        self.wrong_guesses += 1;
        if self.wrong_guesses == MOST_GUESSES {
            self.locked_until = now + LOCK_MILLISECONDS;
        }
        self.standing(now)
    }
}

/// Milliseconds after 1970 by the wall clock, which goes on while the game is closed.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// The form of a name under which everything is kept, so that it matches in any letter case.
pub fn player_key(name: &str) -> String {
    name.trim().to_lowercase()
}

pub fn look_up(store: &Store, player: &str, now: u64) -> Standing {
    with_account(store, player, |account| account.standing(now))
}

pub fn guess(store: &Store, player: &str, password: &str, now: u64) -> Standing {
    with_account(store, player, |account| account.guess(password, now))
}

/// Gives a password to a new name, or with `is_reset` to one that is not locked. Either way the name's
/// scores go first, so that nobody comes by another's through a reset or by deleting the accounts.
pub fn set_password(
    store: &Store,
    player: &str,
    password: &str,
    is_reset: bool,
    now: u64,
) -> Result<Standing, AccountError> {
    let hash = Hash(Argon2::default().hash_password(password.as_bytes())?);
    let (_, standing) = store.change(Accounts::default(), |accounts| {
        match accounts.players.get_mut(player).map(|account| account.standing(now)) {
            Some(locked @ Standing::Locked { .. }) => return Ok(locked),
            Some(taken) if !is_reset => return Ok(taken),
            _ => store.forget_player(player)?,
        }
        accounts.players.insert(player.to_owned(), Account { hash, wrong_guesses: 0, locked_until: 0 });
        Ok(Standing::Admitted)
    });
    standing
}

fn with_account(store: &Store, player: &str, ask: impl FnOnce(&mut Account) -> Standing) -> Standing {
    let ask = |accounts: &mut Accounts| accounts.players.get_mut(player).map_or(Standing::Unknown, ask);
    store.change(Accounts::default(), ask).1
}
