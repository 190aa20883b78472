//! The forms of a pack, and of several levels at once.

use fairground_import::pack::Manifest;
use fairground_rules::{
    Level,
    level::{Setting, Value},
    registry,
};

use super::{Field, FieldKey, Form, Subject, entry::level_edit};
use crate::campaign::{Campaign, CampaignCommand, count_of_levels};

const HOW_TO_SELECT: &str = "Tick levels in the table to change a setting on all of them.";

impl Form {
    /// For the selected levels, or else for the pack.
    pub fn of_campaign(campaign: &Campaign) -> Self {
        let levels: Vec<&Level> = campaign.selected_levels().map(|(_, level)| level).collect();
        let Manifest { title, author, closing, .. } = &campaign.manifest;
        match levels.first() {
            Some(first) => {
                let rows = campaign.rows_with(None);
                let help = "A change goes to all of them, and is saved at once. Ctrl+Z takes it back.";
                Self::new(
                    count_of_levels(levels.len()),
                    help,
                    Subject::Levels(rows),
                    shared_fields(first, &levels),
                )
            }
            None if campaign.is_pack() => {
                let fields = vec![
                    Field::words("title", "", title),
                    Field::words("author", "", author),
                    Field::words("closing", "What its ending says.", closing),
                ];
                Self::new("Pack".to_owned(), HOW_TO_SELECT, Subject::Pack, fields)
            }
            None => Self::new(title.clone(), HOW_TO_SELECT, Subject::None, Vec::new()),
        }
    }

    /// Gives a field a value, or with none its default.
    pub fn enter_in_campaign(&self, campaign: &mut Campaign, key: &FieldKey, value: Option<Value>) {
        let mut manifest = campaign.manifest.clone();
        match (&self.subject, key, value) {
            (Subject::Levels(rows), key, value) => level_edit(key, value)
                .into_iter()
                .for_each(|edit| campaign.execute(CampaignCommand::Edit(rows.clone(), edit))),
            (Subject::Pack, &FieldKey::Text(name), Some(Value::Name(text))) => {
                *match name {
                    "title" => &mut manifest.title,
                    "author" => &mut manifest.author,
                    _ => &mut manifest.closing,
                } = text;
                campaign.execute(CampaignCommand::SetManifest(manifest));
            }
            _ => {}
        }
    }
}

/// The settings that the games of all the levels have alike, with the values of the first.
fn shared_fields(first: &Level, levels: &[&Level]) -> Vec<Field> {
    let mut games =
        Vec::from_iter(registry::all().filter(|game| levels.iter().any(|level| level.game == game.id)));
    games.sort_by_key(|game| game.id != first.game);
    let is_shared = |setting: &&Setting| {
        games
            .iter()
            .all(|game| game.all_settings().any(|own| own.name == setting.name && own.help == setting.help))
    };
    let shared =
        Vec::from_iter(games.first().into_iter().flat_map(|game| game.all_settings()).filter(is_shared));
    let mut fields = Vec::from_iter((levels.len() == 1).then(|| Field::words("name", "", &first.name)));
    fields.push(Field::words("author", "", &first.author));
    for mut field in Field::settings(shared.into_iter(), &first.settings) {
        let Some(setting) = field.setting else { continue };
        field.is_given = levels.iter().any(|level| level.settings.0.contains_key(setting.name));
        if levels.iter().any(|level| level.settings.get(&setting) != field.value) {
            field.label += " (mixed)";
        }
        fields.push(field);
    }
    fields
}
