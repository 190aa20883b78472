//! A pack as a small campaign: its page, each of its levels in turn, and its ending.

mod ending;
mod loading;
mod page;

use std::{path::PathBuf, rc::Rc};

use fairground_rules::geometry::Rect;
use fairground_storage::packs::PackSource;
use fairground_ui::draw::Canvas;
use fairground_views::api::Stall;

use crate::{
    context::{Context, ScreenFactory, screen_factory},
    pack_cover,
    packs::OpenPack,
    progress::{Progress, Record},
};

/// Opens on the page of a `.fairpack`, which only a job reads.
pub fn pack_file(path: PathBuf) -> ScreenFactory {
    open(PackSource::File(path))
}

pub(crate) fn open(source: PackSource) -> ScreenFactory {
    screen_factory(|context| loading::PackLoading::new(source, context))
}

/// The page of the pack that is being played.
pub(super) fn page(pack: Rc<OpenPack>) -> ScreenFactory {
    screen_factory(|context| page::PackPage::new(pack, context))
}

/// The start card of one of its levels, or after the last, its ending.
pub(super) fn level(pack: Rc<OpenPack>, index: usize) -> ScreenFactory {
    Box::new(move |context| match pack.levels.get(index).cloned() {
        Some(entry) => {
            enter_level(index, context);
            super::play(entry)(context)
        }
        None => Box::new(ending::PackEnding::new(pack, context)),
    })
}

/// One sign-in serves the whole pack, and no other game's record is kept under that name.
fn enter_level(index: usize, Context { navigation, progress, .. }: &mut Context) {
    let Some(campaign) = &mut navigation.campaign else { return };
    campaign.current = Some(index);
    campaign.player = progress.player.take().or(campaign.player.take());
    progress.player = campaign.player.clone().filter(|_| campaign.pack.levels[index].stall().needs_sign_in);
}

/// Each level's. The page is seen before anyone signs in, so it has the best of all players.
fn records(pack: &OpenPack, progress: &Progress) -> Vec<Record> {
    pack.levels.iter().map(|entry| progress.profile.best_record(&entry.id)).collect()
}

fn stalls(pack: &OpenPack) -> Vec<&'static Stall> {
    pack_cover::distinct_stalls(pack.levels.iter().map(|entry| entry.level.game.as_str()))
}

fn draw_cover(pack: &OpenPack, area: Rect, canvas: &mut Canvas) {
    pack_cover::draw(pack.manifest.cover.as_ref(), &stalls(pack), area, canvas);
}
