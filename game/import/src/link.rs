//! Links: a site's address, `#`, and then a level's id or a code.

use percent_encoding::percent_decode_str;

use crate::Refusal;

/// Characters in a link that is made. Some browsers open none past 1 MiB.
pub const MOST_CHARACTERS: usize = 1_000_000;
/// Characters in a site's address.
pub const MOST_SITE_CHARACTERS: usize = 200;
/// A chat may escape a link, and a mail's link checker escapes that again.
const MOST_ESCAPINGS: usize = 3;

/// The link to a code, unless it would be too long to open.
pub fn to(site: &str, code: &str) -> Option<String> {
    (site.len() + code.len() < MOST_CHARACTERS).then(|| format!("{site}#{code}"))
}

/// A site's address as someone has typed or pasted it, less any query and fragment.
pub fn site_address(typed: &str) -> Result<String, Refusal> {
    let address = typed.trim().split(['#', '?']).next().unwrap_or_default();
    let (scheme, rest) = address.split_once("://").unwrap_or_default();
    let (scheme, host) = (scheme.to_ascii_lowercase(), rest.split('/').next().unwrap_or_default());
    let is_in_host = |letter: char| letter.is_alphanumeric() || ".-_:[]".contains(letter);
    if scheme != "https" && scheme != "http" {
        Err("a site's address begins with https:// or http://".into())
    } else if rest
        .contains(|letter: char| letter.is_whitespace() || letter.is_control() || "<>\"\\".contains(letter))
    {
        Err("a site's address has no spaces, backslashes or quotation marks".into())
    } else if !host.contains(char::is_alphanumeric) || !host.chars().all(is_in_host) {
        Err("a site's address has a host, as in https://example.org/fair/".into())
    } else if address.chars().count() > MOST_SITE_CHARACTERS {
        Err(format!("a site's address has at most {MOST_SITE_CHARACTERS} characters").into())
    } else {
        Ok(format!("{scheme}://{rest}{}", if rest == host { "/" } else { "" }))
    }
}

/// The id in what follows a link's `#`, less the punctuation and line breaks that a message adds.
pub fn level_id(fragment: &str) -> String {
    let id: String = unescape(fragment).split_whitespace().collect();
    id.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase()
}

/// With percent-encoding undone.
pub(crate) fn unescape(text: &str) -> String {
    (0..MOST_ESCAPINGS).fold(text.to_owned(), |text, _| {
        if text.contains('%') { percent_decode_str(&text).decode_utf8_lossy().into_owned() } else { text }
    })
}
