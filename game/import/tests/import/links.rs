//! Links, and what chats do to them.

use fairground_import::{challenge, link, pasted};

use crate::{assert_says, import, sharing::code_of, shipped};

#[test]
fn a_link_is_imported_however_it_has_been_escaped_or_broken() {
    let level = shipped().remove(0);
    let link = link::to("https://example.org/my-FGC/", &code_of(&level)).unwrap();
    let escaped = link.replace('+', "%2B").replace('/', "%2f").replace('-', "%2D").replace('#', "%23");
    let (start, end) = link.split_at(100);
    for text in
        [format!("({link})."), escaped.replace('%', "%25"), escaped, format!("{start}%0D%0A%3E%20{end}")]
    {
        assert_eq!(pasted(&text).unwrap().level, level);
        assert_eq!(import("link.txt", &text).level, level);
    }
    assert!(!challenge::is_in(&link));
    assert_eq!(link::to("https://example.org/", &"A".repeat(link::MOST_CHARACTERS)), None);
}

#[test]
fn a_sites_address_is_tidied_or_refused_with_a_reason() {
    for (typed, address) in [
        (" HTTPS://example.org ", "https://example.org/"),
        ("http://localhost:8080/fair/?log#luxor", "http://localhost:8080/fair/"),
    ] {
        assert_eq!(link::site_address(typed).unwrap(), address);
    }
    for (typed, cause) in
        [("example.org", "https://"), ("https:///a", "host"), ("https://a.org/b c", "spaces")]
    {
        assert_says(link::site_address(typed).unwrap_err(), cause);
    }
}
