//! What the inspector offers, and what an entry there changes. There are no widgets here.

mod campaign;
mod entry;
mod level;

use fairground_app::editor::display_name;
use fairground_rules::{
    edit::Owner,
    level::{Range, Setting, Settings, Value},
};

/// What a form is of.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    /// Nothing that can be changed.
    #[default]
    None,
    /// The level itself.
    Level,
    /// Its own picture.
    Backdrop,
    /// Pieces of one kind, by their indices.
    Pieces(Vec<usize>),
    /// One point of a path.
    Point(Owner, usize),
    /// The word or question with this index, or the next to be added.
    Item(usize),
    /// A pack itself.
    Pack,
    /// A campaign's selected levels.
    Levels(Vec<usize>),
}

/// What a field changes in its form's subject.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldKey {
    /// The words that a level's file calls this.
    Text(&'static str),
    /// The answer with this index.
    Answer(usize),
    /// The setting with this name.
    Setting(String),
    /// Along the axis with this index.
    Position(usize),
    /// The same of a grid.
    Size(usize),
    /// That of a piece.
    Angle,
}

/// One row of a form.
#[derive(Clone, Debug)]
pub struct Field {
    /// What it changes.
    pub key: FieldKey,
    /// What a designer sees it called.
    pub label: String,
    /// What it does.
    pub help: String,
    /// The heading that it is under. Those that come first have none.
    pub group: &'static str,
    /// Words have none, and nor has a setting that the game does not know.
    pub setting: Option<Setting>,
    /// As it now is.
    pub value: Value,
    /// Whether it has a value of its own, which can be taken away.
    pub is_given: bool,
}

impl Field {
    /// What it may be.
    pub fn range(&self) -> Option<Range> {
        self.setting.map(|setting| setting.range)
    }

    /// Whether it is typed freely.
    pub fn is_text(&self) -> bool {
        matches!(self.key, FieldKey::Text(_) | FieldKey::Answer(_))
    }

    /// A position or an angle is shown with no more digits than the level keeps.
    pub fn text(&self) -> String {
        match (&self.key, &self.value) {
            (FieldKey::Position(_) | FieldKey::Angle, &Value::Number(number)) => (number as f32).to_string(),
            (_, Value::Name(words)) if self.is_text() => words.clone(),
            (_, value) => value.to_string(),
        }
    }

    fn words(name: &'static str, help: &str, words: &str) -> Self {
        let (label, help, value) = (display_name(name), help.to_owned(), Value::Name(words.to_owned()));
        Self { key: FieldKey::Text(name), label, help, group: "", setting: None, value, is_given: false }
    }

    fn number(key: FieldKey, setting: &Setting, value: f32) -> Self {
        let (label, help) = (display_name(setting.name), setting.help.to_owned());
        Self {
            key,
            label,
            help,
            group: "",
            setting: Some(*setting),
            value: Value::Number(value.into()),
            is_given: false,
        }
    }

    /// One for each setting that is declared, after one for each that is given and is not.
    fn settings<'a>(declared: impl Iterator<Item = &'a Setting> + Clone, given: &Settings) -> Vec<Self> {
        let unknown =
            given.0.iter().filter(|(name, _)| declared.clone().all(|setting| setting.name != *name));
        let unknown = unknown.map(|(name, value)| Self {
            key: FieldKey::Setting(name.clone()),
            label: name.clone(),
            help: "There is no such setting. Reset removes it.".to_owned(),
            group: "",
            setting: None,
            value: value.clone(),
            is_given: true,
        });
        let known = declared.clone().filter(|setting| setting.is_shown(given)).map(|setting| Self {
            key: FieldKey::Setting(setting.name.to_owned()),
            label: display_name(setting.label()),
            help: match setting.range {
                Range::Number { min, max, default, .. } => {
                    format!("{} From {min} to {max}; {default} by default.", setting.help)
                }
                _ => setting.help.to_owned(),
            },
            group: setting.group,
            setting: Some(*setting),
            value: given.get(setting),
            is_given: given.0.contains_key(setting.name),
        });
        unknown.chain(known).collect()
    }
}

/// All that the inspector shows.
#[derive(Clone, Debug, Default)]
pub struct Form {
    /// Its heading.
    pub title: String,
    /// A line under that.
    pub help: String,
    /// What its entries change. Typing ends after the click that selects something else, so the form must say.
    pub subject: Subject,
    /// Those of one group are together.
    pub fields: Vec<Field>,
}
