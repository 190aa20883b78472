//! Whether the level can be won: a shape, a word and the reason.

use fairground_app::jobs::ProofStatus;
use fairground_views::{art_export, art_export::CREAM};
use fyrox::gui::{BuildContext, UserInterface, grid::Column};

use crate::{
    scene::ArtCache,
    widgets,
    widgets::{HEADING, SMALL, Widget},
};

const ICON_SIDE: f32 = 22.0;

pub struct VerdictRow {
    pub(super) container: Widget,
    /// The word and the reason on show, so that nothing is built again for no change.
    shown: Option<(&'static str, String)>,
}

impl VerdictRow {
    pub(super) fn new(context: &mut BuildContext) -> Self {
        Self { container: widgets::stack(context, []), shown: None }
    }

    pub fn show(&mut self, ui: &mut UserInterface, art: &mut ArtCache, status: ProofStatus) {
        if self.shown.replace((status.title(), status.reason())) == self.shown {
            return;
        }
        let context = &mut ui.build_ctx();
        let icon =
            art_export::icon_of(status.icon()).map(|icon| widgets::icon(context, art, icon, ICON_SIDE));
        let word = widgets::text(context, status.title(), HEADING, status.color());
        let icon = icon.map(|icon| (icon, Column::strict(ICON_SIDE + 6.0)));
        let heading =
            widgets::row(context, &Vec::from_iter(icon.into_iter().chain([(word, Column::stretch())])));
        let reason = widgets::text(context, &status.reason(), SMALL, CREAM);
        widgets::refill(ui, self.container, [heading, reason]);
    }

    pub(super) fn clear(&mut self, ui: &UserInterface) {
        self.shown = None;
        widgets::refill(ui, self.container, Vec::<Widget>::new());
    }
}
