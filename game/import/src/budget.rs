//! Keeps count against a limit, so that a small file cannot ask for great work.

use fairground_rules::limits;

use crate::Refusal;

/// An amount of something that one import may use up.
pub(crate) struct Budget {
    left: usize,
    /// The limit in words.
    limit: String,
}

impl Budget {
    pub fn of(count: usize, things: &str) -> Self {
        Self { left: count, limit: format!("{count} {things}") }
    }

    /// As many bytes as a file may have.
    pub fn of_bytes(when: &str) -> Self {
        Self { left: limits::FILE_BYTES, limit: format!("{} MiB {when}", limits::FILE_BYTES >> 20) }
    }

    /// How much to read of a stream, to learn whether it holds too much.
    pub fn one_too_many(&self) -> u64 {
        self.left as u64 + 1
    }

    pub fn spend(&mut self, amount: usize) -> Result<(), Refusal> {
        let left = self.left.checked_sub(amount);
        self.left = left.ok_or_else(|| format!("it is past the limit of {}", self.limit))?;
        Ok(())
    }
}
