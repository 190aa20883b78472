//! Archives that are not what they say.

use fairground_import::archive::{self, MOST_BYTES, MOST_FILES};

use crate::assert_says;

/// An archive of two files, with a field of the first one's directory entry overwritten.
fn with_field(offset: usize, value: u32) -> Vec<u8> {
    let mut bytes = archive::pack(&[("a".to_owned(), vec![0; 100_000]), ("b".to_owned(), vec![1])]).unwrap();
    let entry = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    bytes[entry + offset..][..4].copy_from_slice(&value.to_le_bytes());
    bytes
}

#[test]
fn an_archive_that_is_past_the_limits_or_understates_its_size_is_refused() {
    const SIZE: usize = 24;
    let refusal = |bytes: Vec<u8>| archive::unpack(&bytes, |_| true).err().unwrap();
    assert_says(refusal(with_field(SIZE, MOST_BYTES as u32)), "128 MiB");
    assert_says(refusal(with_field(SIZE, 10)), "`a` is larger than the archive says");
    assert_says(archive::pack(&vec![(String::new(), [0]); MOST_FILES + 1]).unwrap_err(), "20000 files");
}

#[test]
fn an_entry_with_a_wrong_checksum_fails_alone() {
    const CHECKSUM: usize = 16;
    let entries = archive::unpack(&with_field(CHECKSUM, 1), |_| true).unwrap();
    assert_says(entries[0].bytes.as_ref().unwrap_err(), "damaged");
    assert_eq!(entries[1].bytes.as_ref().unwrap(), &[1]);
}
