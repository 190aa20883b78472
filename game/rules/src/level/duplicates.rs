//! Finds what stands twice in a list.

use std::hash::{BuildHasher, Hash};

use fnv::{FnvBuildHasher, FnvHashMap};

/// For each item, the place where its `key` first stood, if that was earlier. Only hashes are kept, so that a long
/// list's table stays in the cache.
pub(crate) fn duplicates<'a, T, Key: Hash + Eq>(
    items: &'a [T],
    key: impl Fn(&'a T) -> Key,
) -> impl Iterator<Item = Option<usize>> {
    let hasher = FnvBuildHasher::default();
    let mut firsts: FnvHashMap<u64, usize> =
        FnvHashMap::with_capacity_and_hasher(items.len(), hasher.clone());
    items.iter().enumerate().map(move |(index, item)| {
        let own = key(item);
        // Another gist with the same hash moves this one on to the next.
        let hashes = (0..).map(|step: u64| hasher.hash_one((step, &own)));
        let mut places = hashes.map(|hash| *firsts.entry(hash).or_insert(index));
        places.find(|&first| first == index || key(&items[first]) == own).filter(|&first| first != index)
    })
}

#[cfg(test)]
mod tests {
    use std::hash::Hasher;

    use super::*;

    #[derive(PartialEq, Eq)]
    struct Colliding(char);

    impl Hash for Colliding {
        fn hash<H: Hasher>(&self, _: &mut H) {}
    }

    #[test]
    fn each_repeat_names_its_first_place_even_where_hashes_collide() {
        let letters: Vec<char> = "bAnaNas".chars().collect();
        let expected = [None, None, None, Some(1), Some(2), Some(1), None];
        assert!(duplicates(&letters, char::to_ascii_lowercase).eq(expected));
        assert!(duplicates(&letters, |letter| Colliding(letter.to_ascii_lowercase())).eq(expected));
    }
}
