//! Settings: those of the selected pieces if they are all of one kind, and otherwise the level's.

use fairground_rules::{
    edit::{Edit, Owner, Savepoint},
    level::{Piece, Range, Setting, Settings, Value},
};

use crate::editor::Editor;

/// A slider whose default would lie this near its left end gives its small values more room.
const CRAMPED_SHARE: f64 = 0.1;

impl Editor {
    /// The first of the pieces whose settings are shown.
    pub(in crate::editor) fn inspected(&self) -> Option<&Piece> {
        let piece = |part: &(Owner, _)| {
            if let Owner::Piece(piece) = part.0 { self.draft.level().pieces.get(piece) } else { None }
        };
        let first = piece(self.selection.parts.first()?)?;
        self.selection
            .parts
            .iter()
            .all(|part| piece(part).is_some_and(|piece| piece.kind == first.kind))
            .then_some(first)
    }

    /// The settings that are shown.
    pub(in crate::editor) fn declared(&self) -> Vec<&'static Setting> {
        match self.inspected() {
            Some(piece) => {
                self.draft.game().piece(&piece.kind).into_iter().flat_map(|kind| kind.settings).collect()
            }
            None => self.draft.game().all_settings().collect(),
        }
    }

    /// The values that they have been given.
    pub(in crate::editor) fn given(&self) -> &Settings {
        self.inspected().map_or(&self.draft.level().settings, |piece| &piece.settings)
    }

    pub(super) fn setting(&self, name: &str) -> Option<&'static Setting> {
        self.declared().into_iter().find(|setting| setting.name == name)
    }

    /// A value that is the default is left out of the file.
    pub(super) fn set(&mut self, name: &str, value: Option<Value>) {
        let value =
            value.filter(|value| self.setting(name).is_none_or(|setting| setting.default_value() != *value));
        if self.inspected().is_none() {
            return self.draft.apply(Edit::Setting(name.to_owned(), value));
        }
        for owner in self.selection.by_owner().into_keys() {
            if let Owner::Piece(piece) = owner {
                self.draft.change_piece(piece, |piece| drop(piece.settings.replace(name, value.clone())));
            }
        }
    }

    /// Sets a number from where its slider is held, to about three digits.
    pub(super) fn slide(&mut self, name: &str, share: f32) {
        let Some(range @ Range::Number { min, max, is_whole, .. }) =
            self.setting(name).map(|setting| setting.range)
        else {
            return;
        };
        let exact = min + (max - min) * f64::from(share.clamp(0.0, 1.0)).powi(power(range));
        let decimals = if is_whole { 0.0 } else { (2.0 - (max - min).log10().floor()).clamp(0.0, 3.0) };
        let scale = 10_f64.powi(decimals as i32);
        self.draft.revert(Savepoint::default());
        self.set(name, Some(Value::Number(((exact * scale).round() / scale).clamp(min, max))));
    }
}

/// How far along its slider a number lies, from 0 to 1.
pub(in crate::editor) fn share_of(range: Range, value: &Value) -> f32 {
    let (Range::Number { min, max, .. }, Value::Number(number)) = (range, value) else { return 0.0 };
    let share = (number - min) / (max - min);
    if share > 0.0 { share.min(1.0).powf(1.0 / f64::from(power(range))) as f32 } else { 0.0 }
}

fn power(range: Range) -> i32 {
    match range {
        Range::Number { min, max, default, .. }
            if max - min > 100.0 && default - min < (max - min) * CRAMPED_SHARE =>
        {
            (max - min).log10() as i32
        }
        _ => 1,
    }
}
