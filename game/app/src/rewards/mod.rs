//! What play earns across the games: feats, tickets and prizes. It is all worked out from the profile.

pub(crate) mod feats;
pub(crate) mod tickets;
