//! Which rows the inspector has, and in what order.

use fairground_rules::level::{Setting, decorations::SHAPE, medals};

use super::wave_rows::{self, WaveRow};
use crate::editor::state::{InputField, InspectorPage, Lists, Model, display_name};

pub(super) enum Row<'a> {
    Text,
    /// Numbers side by side.
    Fields(Vec<InputField>),
    /// The heading of a group of settings.
    Group {
        name: &'static str,
        is_open: bool,
        changed: usize,
    },
    Setting(&'static Setting),
    Wave(WaveRow),
    /// One that the level gives and its game does not have.
    Unknown(&'a str),
}

/// The usual settings come first, and the others in groups that open. A search lists what it finds from them all.
pub(super) fn rows<'a>(model: &'a Model, lists: &Lists) -> Vec<Row<'a>> {
    let (declared, values) = (model.settings(), model.setting_values());
    let is_level = model.inspected_piece().is_none() && model.page == InspectorPage::Settings;
    let wanted =
        if is_level { display_name(lists.setting_search.trim()).to_lowercase() } else { String::new() };
    let is_found = |text: &str| display_name(text).to_lowercase().contains(&wanted);
    let unknown =
        values.0.keys().filter(|name| !declared.iter().any(|it| it.name == *name) && is_found(name));
    let mut rows: Vec<Row> = piece_rows(model);
    rows.extend(unknown.map(|name| Row::Unknown(name)));
    // A prop's shapes have a page of their own.
    let mut shown =
        Vec::from_iter(declared.into_iter().filter(|it| it.is_shown(values) && it.name != SHAPE.name));
    let has_size = is_level && !model.draft.game().tiles.is_empty();
    let size = || Row::Fields(vec![InputField::GridSize(0), InputField::GridSize(1)]);
    if !wanted.is_empty() {
        let is_named = |setting: &Setting| is_found(setting.label()) || is_found(setting.name);
        shown.retain(|it| is_named(it) || is_found(it.help) || is_found(it.group));
        shown.sort_by_key(|setting| !is_named(setting));
        rows.extend((has_size && is_found("map size: columns, rows, width, height")).then(size));
        rows.extend(shown.into_iter().map(Row::Setting));
        return rows;
    }
    for group in shown.chunk_by(|one, next| one.group == next.group) {
        let name = group[0].group;
        if name == medals::GROUP {
            rows.push(Row::Fields(group.iter().map(|medal| InputField::Setting(medal.name)).collect()));
            rows.extend(has_size.then(size));
            rows.extend(wave_group(model, lists));
            continue;
        }
        let is_open = name.is_empty() || lists.open_groups.contains(name);
        let changed = group.iter().filter(|setting| values.0.contains_key(setting.name)).count();
        rows.extend((!name.is_empty()).then_some(Row::Group { name, is_open, changed }));
        rows.extend(group.iter().copied().filter(|_| is_open).map(Row::Setting));
    }
    rows
}

/// The heading of a level's waves, and the waves while it is open.
fn wave_group(model: &Model, lists: &Lists) -> Vec<Row<'static>> {
    let level = model.draft.level();
    let Some(changed) = wave_rows::count(level) else { return Vec::new() };
    let is_open = lists.open_groups.contains(wave_rows::GROUP);
    let waves = is_open.then(|| wave_rows::rows(level)).into_iter().flatten().map(Row::Wave);
    std::iter::once(Row::Group { name: wave_rows::GROUP, is_open, changed }).chain(waves).collect()
}

/// What the inspected pieces have besides settings.
fn piece_rows(model: &Model) -> Vec<Row<'static>> {
    let Some(piece) = model.inspected_piece() else { return Vec::new() };
    let kind = model.draft.game().piece(&piece.kind);
    let angle = kind.filter(|kind| kind.turns).map(|_| InputField::Angle);
    let place = Row::Fields([InputField::Place(0), InputField::Place(1)].into_iter().chain(angle).collect());
    kind.filter(|kind| kind.has_text).map(|_| Row::Text).into_iter().chain([place]).collect()
}
