//! An author's own pictures and words, as a player meets them.

use fairground_import::picture::{self, PictureUse};
use fairground_platform::desktop::Disk;
use fairground_rules::{
    Level,
    games::quiz::declaration::SIGN_IN,
    level::{Backdrop, PictureName},
    registry,
};
use fairground_storage::{BuiltIn, pictures};
use fairground_ui::{draw::Texture, input::Action};
use tempfile::tempdir;

use super::tester::AppTester;
use crate::{progress::LevelEntry, screens};

/// A game's first level with a backdrop, and with no signing in.
fn with_backdrop(game: &str, picture: &PictureName) -> LevelEntry {
    let mut level = Level::clone(&BuiltIn::of_game(game).next().unwrap().load());
    level.backdrop = Some(Backdrop::new(picture.clone()));
    if game == "quiz" {
        level.settings.set(&SIGN_IN, false);
    }
    LevelEntry::own(registry::playable(level).unwrap(), None)
}

#[test]
fn every_game_draws_a_levels_own_backdrop_in_its_static_layer() {
    let home = tempdir().unwrap();
    let png = fairground_views::assets::snake::art::POSTER.atlas.asset.embedded.unwrap();
    let stored = picture::import(png, PictureUse::Backdrop).unwrap();
    pictures::write(&Disk { home: home.path().to_owned() }, &stored).unwrap();
    for game in registry::all() {
        let mut tester = AppTester::launch(home.path(), screens::play(with_backdrop(game.id, &stored.name)));
        tester.wait(0.1);
        let layer = tester.app.ui().canvas.new_static_layer.take().unwrap();
        assert!(
            layer.batches.iter().any(|batch| matches!(batch.texture, Texture::Picture(_))),
            "{}",
            game.id
        );
    }
}

#[test]
fn a_missing_picture_is_named_once_and_a_quiz_with_no_sign_in_still_plays() {
    let (home, name) = (tempdir().unwrap(), PictureName::new(1, false));
    let mut tester = AppTester::launch(home.path(), screens::play(with_backdrop("quiz", &name)));
    tester.wait(0.3);
    assert_eq!(
        Vec::from_iter(&tester.app.ui().notices.waiting),
        [&format!("{name} is left out: the picture is missing.")]
    );
    tester.press(&[Action::Confirm]);
    assert!(tester.app.is_in_motion() && tester.app.context.progress.player.is_none());
}
