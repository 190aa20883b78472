//! Putting pictures and props in a level, each in its layer.

use fairground_rules::{
    edit::{Edit, Owner, Part, Selection, Splice},
    level::{
        Backdrop, PictureName,
        decorations::{self, KINDS, LAYER, PICTURE, PROP, Prop, SHAPE},
    },
};
use glam::Vec2;

use super::{Focus, Layer, LevelEditor, Tool};

impl LevelEditor {
    /// Adds a piece. Art goes in the layer that is chosen for it.
    pub(super) fn add_piece(&mut self, kind: &str, at: Vec2) -> Owner {
        let owner = self.draft.add_piece(kind, at);
        if let (Owner::Piece(piece), true, Layer::Front) = (owner, is_art(kind), self.layers.for_art()) {
            self.draft.change_piece(piece, |piece| piece.settings.set(&LAYER, decorations::Layer::Front));
        }
        owner
    }

    pub(super) fn set_backdrop(&mut self, picture: PictureName) {
        if self.check_editable(Layer::Backdrop) {
            self.draft.apply(Edit::Backdrop(Some(Backdrop::new(picture))));
            (self.selection, self.focus) = (Selection::default(), Focus::Backdrop);
        }
    }

    pub(super) fn place_prop(&mut self, prop: Prop, at: Vec2) {
        if let Some(piece) = self.place_art(PROP.name, at) {
            self.draft.change_piece(piece, |piece| piece.settings.set(&SHAPE, prop));
        }
    }

    pub(super) fn place_picture(&mut self, picture: PictureName, at: Vec2) {
        let question = if let Focus::Item(item) = self.focus {
            self.draft.level().questions.get(item).cloned().zip(Some(item))
        } else {
            None
        };
        match (question, self.draft.game().list) {
            (Some((mut question, item)), _) => {
                question.picture = Some(picture);
                self.draft.apply(Edit::Questions(Splice::replace(item, question)));
            }
            (None, Some(_)) => self.set_backdrop(picture),
            (None, None) => {
                if let Some(piece) = self.place_art(PICTURE.name, at) {
                    self.draft.change_piece(piece, |piece| piece.picture = Some(picture));
                }
            }
        }
    }

    /// Adds a decoration and selects it, if the level can take one.
    fn place_art(&mut self, kind: &str, at: Vec2) -> Option<usize> {
        if self.draft.game().piece(kind).is_none() || !self.check_editable(self.layers.for_art()) {
            return None;
        }
        let owner = self.add_piece(kind, at);
        self.select(Selection::of(owner, Part::Whole));
        self.tool = Tool::Move;
        Some(self.draft.level().pieces.len() - 1)
    }
}

pub(super) fn is_art(kind: &str) -> bool {
    KINDS.iter().any(|art| art.name == kind)
}
