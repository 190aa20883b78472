//! Names for new levels.

use crate::rng::Rng;

/// One word for its twist, and then one for its shape.
pub(crate) fn title(adjectives: &[&str], nouns: &[&str], rng: &mut Rng) -> String {
    format!("{} {}", rng.one_of(adjectives), rng.one_of(nouns))
}
