//! `pack` and `export`, the other commands on a pack, and a pack that is made in the window.

use std::fs;

use fairground_import::pack::Pack;
use fairground_storage::BuiltIn;

use crate::{User, game_window::wait_for, stepped_game::SteppedGame};

const SAMPLE: &[u8] = include_bytes!("../../../game/import/tests/packs/version-1.fairpack");

impl User {
    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder().join(name)).unwrap()
    }

    /// Runs a command whose arguments have no spaces, and gives all that it printed.
    #[track_caller]
    fn expect(&self, status: i32, line: &str) -> String {
        let result = self.run(&Vec::from_iter(line.split(' ')));
        assert_eq!(result.status, Some(status), "{result:?}");
        result.out + &result.err
    }

    fn write_site(&self, version: &str) {
        let paths = ["page.wasm", "worker.wasm", "common/a", "snake/a", "luxor/a", "ninja/a", "editor/a"];
        let files = paths.map(|path| format!(r#""{path}": ["file", 3]"#)).join(",");
        fs::create_dir_all(self.folder().join("site")).unwrap();
        self.write(
            "site/export.json",
            format!(r#"{{"version": "{version}", "template": "t", "files": {{{files}}}}}"#),
        );
        self.write("site/t", "<title>{{title}}</title><script>{{files}}</script>");
        self.write("site/file", "abc");
    }
}

#[test]
fn a_pack_has_its_levels_in_order_with_their_backdrop_and_replaces_nothing_unasked() {
    let user = User::new();
    user.write("photo.png", &Pack::from_bytes(SAMPLE).unwrap().0.pictures[0].bytes);
    let line = "pack word-scramble quiz --out a.fairpack --title Gift --author Ada --backdrop photo.png";
    user.expect(0, line);
    let bytes = user.read("a.fairpack");
    let Pack { manifest, levels, pictures } = Pack::from_bytes(&bytes).unwrap().0;
    assert_eq!(
        [&manifest.title, &manifest.author, levels[0].game, levels[1].game],
        ["Gift", "Ada", "word-scramble", "quiz"]
    );
    assert!(levels.iter().all(|level| level.level().backdrop.unwrap().picture == pictures[0].name));
    assert!(user.expect(1, line).contains("exists already"));
    user.expect(0, &format!("{line} --force"));
    assert_eq!(user.read("a.fairpack"), bytes);

    assert_eq!(user.expect(0, "check a.fairpack"), "a.fairpack: ok\n");
    assert_eq!(
        user.expect(0, "prove a.fairpack").lines().filter(|line| line.starts_with("beatable")).count(),
        2
    );
    user.expect(0, "import a.fairpack --out loose");
    user.expect(
        0,
        "pack loose/001-word-scramble.ron loose/002-quiz.ron --out b.fairpack --title Gift --author Ada",
    );
    assert_eq!(user.read("b.fairpack"), bytes);
    user.write("cut.fairpack", &bytes[..100]);
    for command in ["play", "edit", "check", "prove", "import"] {
        assert!(user.expect(1, &format!("{command} cut.fairpack")).contains("cut short"));
    }
}

#[test]
fn a_page_holds_only_its_games_and_its_title_stays_text() {
    let user = User::new();
    user.expect(0, "pack snake --out a.fairpack --title </title>{{files}}");
    let line = "export a.fairpack --out a.html --site site";
    assert!(user.expect(1, line).contains("./run web --out DIR"));
    user.write_site("0.0.1");
    assert!(user.expect(1, line).contains("is of version `0.0.1`"));
    user.write_site(env!("CARGO_PKG_VERSION"));
    (0..2).for_each(|_| drop(user.expect(0, line)));
    let page = String::from_utf8(user.read("a.html")).unwrap();
    let files = ["common/a", "page.wasm", "snake/a", "worker.wasm"]
        .map(|path| format!(r#""{path}":["data:;base64,YWJj",3],"#));
    let start =
        format!("<title>&lt;/title&gt;{{{{files}}}}</title><script>{{{}\"pack.fairpack\"", files.concat());
    assert!(page.starts_with(&start), "{page}");
    assert!(user.expect(1, "export snake --out a.fairpack --site site").contains("--force"));
}

#[test]
fn a_pack_with_a_message_is_made_and_downloaded_in_the_window() {
    let mut game = SteppedGame::new();
    let folder = game.user.home().join("levels/snake");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("1.ron"), BuiltIn::of_game("snake").next().unwrap().source).unwrap();
    game.open(&["edit"]);
    game.choose("New pack", "edit-pack");
    game.go("Return G i f t Return", "edit-pack");
    game.go("Tab Tab Return H i Return", "edit-pack");
    game.choose("Level 1", "edit-pack");
    game.choose("Pack file", "edit-pack");
    let file = game.user.folder().join("Gift.fairpack");
    let (pack, _) = wait_for("the download", || {
        game.advance(1);
        Pack::from_bytes(&fs::read(&file).ok()?).ok()
    });
    assert_eq!((pack.manifest.closing.as_str(), pack.levels.len()), ("Hi", 1));
    game.open(&["play", "Gift.fairpack"]);
    assert_eq!(game.screen, "pack");
    game.go("Return", "snake/start");
    game.go("Escape", "pack");
    game.close();
}
