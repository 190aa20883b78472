//! Answers that share one cell, and the letters that are written before them.

use super::headings::{MOST_CHOICES, letter};

/// How one column's cells are parted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parting {
    /// `["cow", "owl"]` or `{'a': 'cow', 'b': 'owl'}`.
    Quoted,
    /// `A) cow B) owl`.
    Lettered,
    At(&'static str),
}

impl Parting {
    /// The surest first.
    const ALL: [Self; 9] = [
        Self::Quoted,
        Self::At("\n"),
        Self::At("|"),
        Self::Lettered,
        Self::At(";"),
        Self::At("；"),
        Self::At(","),
        Self::At("、"),
        Self::At("/"),
    ];

    /// The first that parts most of a column's cells.
    pub fn of(cells: &[&str]) -> Option<Self> {
        let parts_most = |parting: &Self| {
            2 * cells.iter().filter(|cell| parting.split(cell).len() > 1).count() > cells.len()
        };
        Self::ALL.into_iter().find(parts_most)
    }

    /// Whether its mark may as well be part of an answer.
    pub fn is_doubtful(self) -> bool {
        matches!(self, Self::At(";" | "；" | "," | "、" | "/"))
    }

    /// At most one more than a question may have.
    pub fn split(self, cell: &str) -> Vec<String> {
        let parts: Vec<String> = match self {
            Self::Quoted => quoted(cell),
            Self::Lettered => lettered(cell),
            Self::At(mark) => cell
                .split(mark)
                .filter(|it| !it.trim().is_empty())
                .take(MOST_CHOICES + 1)
                .map(str::to_owned)
                .collect(),
        };
        parts.iter().map(|part| part.trim().to_owned()).collect()
    }
}

/// The texts of a list, or the values of a dictionary, as JSON or Python writes it.
fn quoted(cell: &str) -> Vec<String> {
    let Some(inner) = cell.strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}'])) else {
        return Vec::new();
    };
    let mut inner = inner.trim_end();
    // A data frame fills a short list with these.
    while let Some((rest, "None" | "null" | "nan")) = inner.rsplit_once(',').map(|it| (it.0, it.1.trim())) {
        inner = rest;
    }
    let (mut items, mut open): (Vec<String>, Option<char>) = (vec![String::new()], None);
    let mut letters = inner.chars();
    while let (Some(letter), true) = (letters.next(), items.len() <= MOST_CHOICES + 1) {
        let Some(item) = items.last_mut() else { break };
        match (open, letter) {
            (None, '"' | '\'') if item.trim().is_empty() => open = Some(letter),
            (None, ',') => items.push(String::new()),
            (None, ':') if cell.starts_with('{') => item.clear(),
            (Some(_), '\\') if !letters.as_str().starts_with('u') => {
                item.extend(letters.next().map(|next| if next == 'n' { '\n' } else { next }));
            }
            (Some(_), '\\') => {
                let code: String = letters.by_ref().skip(1).take(4).collect();
                item.extend(u32::from_str_radix(&code, 16).ok().and_then(char::from_u32));
            }
            (Some(mark), _) if mark == letter => open = None,
            _ => item.push(letter),
        }
    }
    items
}

/// Each part keeps its letter.
fn lettered(cell: &str) -> Vec<String> {
    let (mut parts, mut rest): (Vec<String>, &str) = (Vec::new(), cell);
    while label_of(rest).is_some_and(|label| label.0 == parts.len() + 1) {
        let mut starts = rest.match_indices([' ', ',', ';']).map(|(at, _)| at + 1);
        let next = starts.find(|&at| label_of(&rest[at..]).is_some_and(|label| label.0 == parts.len() + 2));
        let (part, after) = rest.split_at(next.unwrap_or(rest.len()));
        parts.push(part.trim_end_matches([' ', ',', ';']).to_owned());
        rest = after;
    }
    parts
}

/// The number of the letter in `B) owl`, `b. owl`, `(B) owl` or `2. owl`, and the text.
pub(super) fn label_of(answer: &str) -> Option<(usize, &str)> {
    let (first, rest) = answer.strip_prefix('(').unwrap_or(answer).split_at_checked(1)?;
    let is_joined = |text: &&str| !text.starts_with(|next: char| next.is_ascii());
    let text = [")", ". ", ": ", " : ", " - ", "-> ", "、", "）", "．"]
        .iter()
        .find_map(|mark| rest.strip_prefix(mark));
    let text = text.or_else(|| rest.strip_prefix('.').filter(is_joined))?.trim();
    // A digit before any other mark may begin a ratio or a range.
    let digit = || first.parse().ok().filter(|_| rest.starts_with(')') || rest.starts_with(". "));
    Some((letter(&first.to_ascii_lowercase()).or_else(digit).filter(|&number| number > 0)?, text))
        .filter(|_| !text.is_empty())
}

/// The quiz shuffles its answers, so labels that run from `A` or 1 are taken off.
pub(super) fn strip_labels(answers: &mut [String]) {
    let mut filled = (1..).zip(&*answers).filter(|it| !it.1.is_empty());
    // One alone, such as `A. Lincoln`, is no run.
    if filled.clone().count() > 1
        && filled.all(|(number, answer)| label_of(answer).is_some_and(|label| label.0 == number))
    {
        for answer in answers {
            *answer = label_of(answer).map_or(String::new(), |label| label.1.to_owned());
        }
    }
}
