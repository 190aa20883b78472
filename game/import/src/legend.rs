//! What a reader understood of a file's names, and what its user says that they mean.

use std::collections::BTreeMap;

use fairground_rules::text::{nearest, printable_line, quote};
use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::{NoteKind, Refusal, Report};

/// The meaning of whatever is to be left out.
pub const NOTHING: &str = "nothing";
/// Said of a column, it makes a quiz of what was taken for a word list.
pub(crate) const QUESTION: &str = "question";
/// Said in the place of a meaning, it leaves the name to the reader again.
pub const AUTO: &str = "auto";
/// How many of a column's first cells an entry shows.
pub const EXAMPLES: usize = 5;
/// Characters in each of them.
const EXAMPLE_CHARACTERS: usize = 120;
/// No more of a name than this tells it from another.
const NAME_CHARACTERS: usize = 80;
/// A message lists no more names than this.
const MOST_LISTED: usize = 40;

/// Meanings by name. Letter case and the spaces round a name do not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Meanings(BTreeMap<String, String>);

impl Meanings {
    /// Says what a name means, in the place of anything that was said of it before.
    pub fn set(&mut self, name: &str, meaning: &str) {
        self.0.insert(key(name), key(meaning).replace('_', " "));
    }

    /// Takes in later choices. [`AUTO`] forgets one.
    pub fn update(&mut self, later: &Self) {
        self.0.extend(later.0.clone());
        self.0.retain(|_, meaning| meaning != AUTO);
    }

    /// Whether nothing has been said.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// All that the user has said.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Choices {
    /// Of this file. Each name must be in it.
    pub said: Meanings,
    /// Of earlier files, by the [`Legend::scope`] of each.
    pub remembered: BTreeMap<String, Meanings>,
}

/// The kinds of file that have a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    /// A Tiled map.
    Map,
    /// A sheet of questions.
    Sheet,
    /// A list of words.
    Words,
}

/// What a name belongs to, in the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EntryKind {
    /// A column of a sheet or a list.
    Column,
    /// A layer, or a group of them.
    Layer,
    /// The class or the name of objects or of tiles.
    Class,
    /// A property of tiles.
    Property,
    /// A question about the whole file.
    Option,
    /// One tile of a tile set.
    Tile,
}

/// One name in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What it belongs to.
    pub kind: EntryKind,
    /// As the file has it.
    pub name: String,
    /// How many cells or objects have it.
    pub count: usize,
    /// What they became. Nothing if they became several things.
    pub meaning: Option<String>,
    /// Whether the user said so, now or before.
    pub is_chosen: bool,
    /// Whether something is left out only because this name is not understood.
    pub is_unknown: bool,
    /// A meaning that would bring in what is left out under this name.
    pub suggestion: Option<String>,
    /// What an option may mean. Any other entry may mean what its legend offers.
    pub offered: Vec<String>,
    /// A column's first cells.
    pub examples: Vec<String>,
    /// Some of the level's cells where it is.
    pub cells: Vec<IVec2>,
}

impl Entry {
    pub(crate) fn new(kind: EntryKind, name: &str, meaning: &str) -> Self {
        Self {
            kind,
            name: tidied(name),
            count: 0,
            meaning: Some(meaning.to_owned()),
            is_chosen: false,
            is_unknown: false,
            suggestion: None,
            offered: Vec::new(),
            examples: Vec::new(),
            cells: Vec::new(),
        }
    }

    /// A column, with its cell of each row.
    pub(crate) fn column<'a>(
        name: &str,
        meaning: &str,
        cells: impl Iterator<Item = &'a str> + Clone,
    ) -> Self {
        let example = |cell: &str| printable_line(&cell.chars().take(EXAMPLE_CHARACTERS).collect::<String>());
        Self {
            count: cells.clone().filter(|cell| !cell.is_empty()).count(),
            examples: cells.take(EXAMPLES).map(example).collect(),
            ..Self::new(EntryKind::Column, name, meaning)
        }
    }
}

/// Every name in a file, with its meaning. A file that is refused has one too, if other meanings might mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Legend {
    /// What the file was taken for.
    pub kind: FileKind,
    /// Files with the same scope share their remembered choices.
    pub scope: String,
    /// The names, in the order to show them in.
    pub entries: Vec<Entry>,
    /// What a name may mean.
    pub offered: Vec<String>,
}

impl Legend {
    /// What one entry may mean.
    pub fn offered_for<'a>(&'a self, entry: &'a Entry) -> &'a [String] {
        if entry.offered.is_empty() { &self.offered } else { &entry.offered }
    }
}

/// Tells a reader what its user has chosen, and gathers the legend.
pub(crate) struct LegendBuilder<'a> {
    choices: &'a Choices,
    /// Nothing until a reader has taken the file.
    legend: Option<Legend>,
    /// By name, each choice that the reader has asked for, and whether it is from an earlier file.
    used: BTreeMap<String, (String, bool)>,
    /// The first choice whose meaning is not on offer.
    fault: Option<String>,
}

impl<'a> LegendBuilder<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Self { choices, legend: None, used: BTreeMap::new(), fault: None }
    }

    /// The sheets of one workbook share the first one's legend.
    pub fn begin(&mut self, kind: FileKind, scope: &str, offered: &[&str]) {
        self.legend.get_or_insert_with(|| Legend {
            kind,
            scope: scope.to_lowercase(),
            entries: Vec::new(),
            offered: offered.iter().map(|&meaning| meaning.to_owned()).collect(),
        });
    }

    /// Adds to the meanings that are on offer.
    pub fn offer(&mut self, meaning: &str) {
        self.legend.iter_mut().for_each(|legend| legend.offered.push(meaning.to_owned()));
    }

    /// Whether the user has given any name of this file a meaning.
    pub fn has_said(&self, meaning: &str) -> bool {
        self.choices.said.0.values().any(|said| said == meaning)
    }

    /// What the user says that a name means, as `parse` reads it.
    pub fn chosen<T>(&mut self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        self.chosen_among(name, None, parse)
    }

    fn chosen_among<T>(
        &mut self,
        name: &str,
        offered: Option<&[&str]>,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let (name, legend) = (key(name), self.legend.as_ref()?);
        let said = self.choices.said.0.get(&name);
        let meaning = said.or_else(|| self.choices.remembered.get(&legend.scope)?.0.get(&name))?;
        let parsed = parse(meaning).filter(|_| meaning != AUTO);
        if said.is_some() && parsed.is_none() && meaning != AUTO {
            self.fault.get_or_insert_with(|| {
                let offered = offered.map_or_else(|| legend.offered.join(", "), |own| own.join(", "));
                format!("{} cannot mean {}; choose among: {offered}", quote(&name), quote(meaning))
            });
        }
        if said.is_some() || parsed.is_some() {
            self.used.insert(name, (meaning.clone(), said.is_none()));
        }
        parsed
    }

    /// Lists a question about the whole file, and gives the place of its answer among those `offered`.
    pub fn option(&mut self, name: &str, offered: &[&str], guess: usize) -> usize {
        let place = |meaning: &str| offered.iter().position(|&other| other == meaning);
        let answer = self.chosen_among(name, Some(offered), place).unwrap_or(guess);
        let entry = Entry::new(EntryKind::Option, name, offered[answer]);
        self.add(Entry { offered: offered.iter().map(|&meaning| meaning.to_owned()).collect(), ..entry });
        answer
    }

    /// Says what would bring in the things that are left out under a name.
    pub fn suggest(&mut self, name: &str, meaning: &str) {
        let (mut entries, name) = (self.legend.iter_mut().flat_map(|legend| &mut legend.entries), key(name));
        if let Some(entry) = entries.find(|entry| key(&entry.name) == name) {
            entry.suggestion = Some(meaning.to_owned());
        }
    }

    /// A name is listed once.
    pub fn add(&mut self, mut entry: Entry) {
        let (Some(legend), name) = (&mut self.legend, key(&entry.name)) else { return };
        entry.is_chosen = self.used.get(&name).is_some_and(|choice| choice.0 != AUTO);
        if legend.kind == FileKind::Map || legend.entries.iter().all(|other| key(&other.name) != name) {
            legend.entries.push(entry);
        }
    }

    /// Refuses choices that the file has no use for, and reports those that were remembered.
    pub fn check(&self, report: &mut Report) -> Result<(), Refusal> {
        if let Some(fault) = &self.fault {
            return Err(fault.as_str().into());
        }
        if let Some(unused) = self.choices.said.0.keys().find(|name| !self.used.contains_key(*name)) {
            let names =
                || self.legend.iter().flat_map(|legend| &legend.entries).map(|entry| entry.name.as_str());
            let listed: Vec<String> = names().take(MOST_LISTED).map(quote).collect();
            let advice = match nearest(unused, names()) {
                Some(near) => format!("did you mean {}?", quote(near)),
                None if listed.is_empty() => "only a map, a sheet or a word list has names".to_owned(),
                None => format!("its names are {}", listed.join(", ")),
            };
            return Err(format!("nothing in it is called {}; {advice}", quote(unused)).into());
        }
        for (name, (meaning, _)) in self.used.iter().filter(|choice| choice.1.1) {
            report
                .add(NoteKind::Mapped, format!("{} as {}, as you chose before", quote(name), quote(meaning)));
        }
        Ok(())
    }

    pub fn has_begun(&self) -> bool {
        self.legend.is_some()
    }

    pub fn finish(self) -> Option<Legend> {
        let mut legend = self.legend?;
        legend.entries.sort_by_key(|entry| entry.kind);
        Some(legend)
    }
}

/// On one line, and safe to print.
fn tidied(name: &str) -> String {
    let start: String = name.trim().chars().take(NAME_CHARACTERS).collect();
    printable_line(&start.split_whitespace().collect::<Vec<&str>>().join(" "))
}

/// The form in which names are compared.
pub(crate) fn key(name: &str) -> String {
    tidied(name).to_lowercase()
}
