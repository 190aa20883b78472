//! Packs: making one, playing it, sending it, and an exported page.

use std::cell::RefCell;

use fairground_import::{pack::Pack, page};
use fairground_platform::{
    Asset, Bytes, Pending, Platform,
    api::{Assets, EmbeddedAssets},
};
use fairground_rules::{TICK_SECONDS, TICKS_PER_SECOND, solver::bot::Skill};
use fairground_storage::{
    BuiltIn,
    packs::{self, PackBuilder},
};
use fairground_ui::input::{Event, MouseButton, TouchPhase};
use glam::Vec2;

use super::*;
use crate::editor;

const SAMPLE: &[u8] = include_bytes!("../../../../import/tests/packs/version-1.fairpack");

/// Each plays as [`SHORT`] does, and has medals of its own.
fn short(name: &str) -> String {
    SHORT.replace("Short", name).replace("\"speed\": 5", &format!("\"speed\": 5.00{}", name.len()))
}

fn with_levels(names: &[&str]) -> Device {
    let mut device = Device::desktop(editor::my_levels(None));
    names.iter().for_each(|name| device.drop_file("level.txt", code_of(&short(name))));
    names.iter().for_each(|_| device.choose(&["Close"]));
    device.start(editor::my_levels(None));
    device
}

impl Device {
    fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.send(&[Event::PointerMoved(from.into()), Event::PointerDown(MouseButton::Primary)]);
        self.send(&[Event::PointerMoved(to.into())]);
        self.send(&[Event::PointerUp(MouseButton::Primary)]);
        self.wait(0.1);
    }

    fn downloaded_pack(&mut self) -> Pack {
        self.choose(&["Pack file"]);
        self.wait(0.1);
        Pack::from_bytes(&self.download().1).unwrap().0
    }

    fn downloaded_order(&mut self) -> Vec<String> {
        self.downloaded_pack().levels.into_iter().map(|level| level.name).collect()
    }

    fn standalone(&self, levels: &[Level]) -> Launch {
        let mut builder = PackBuilder::default();
        levels.iter().for_each(|level| builder.add(level, None).unwrap());
        let (pack, _) = builder.finish(&self.disk(), packs::manifest_for(&levels[0])).unwrap();
        let first_screen = screens::pack_file(self.file("pack.fairpack", pack.to_bytes().unwrap()));
        Launch { first_screen, is_standalone: true, ..self.launch() }
    }
}

#[test]
fn a_pack_is_made_and_ordered_by_mouse_by_keys_and_by_finger() {
    let mut device = with_levels(&["A", "Bb", "Ccc"]);
    let tile = |slot: f32| (178.0 + 308.0 * slot, 200.0);
    device.drag(tile(2.0), tile(3.0));
    assert_eq!(device.screen(), "edit-pack");
    let [first, second] = <[String; 2]>::try_from(device.downloaded_order()).unwrap();
    device.choose(&["Level 1"]);
    let third = device.downloaded_order().pop().unwrap();
    device.drag((640.0, 300.0), (220.0, 300.0));
    assert_eq!(device.downloaded_order(), [&*third, &first, &second]);
    device.choose(&["Place 1", "Later", "Close"]);
    assert_eq!(device.downloaded_order(), [&*first, &third, &second]);
    for (phase, x) in [(TouchPhase::Started, 220.0), (TouchPhase::Moved, 640.0), (TouchPhase::Ended, 640.0)] {
        device.finger(1, phase, Vec2::new(x, 300.0));
        device.wait(0.05);
    }
    assert_eq!(device.downloaded_order(), [&*third, &second, &first]);
    device.choose(&["Place 2", "Take out"]);
    assert_eq!(device.downloaded_order(), [third, first]);
}

#[test]
fn a_new_pack_takes_its_first_levels_author_unless_it_has_one_or_the_name_is_too_long() {
    for (of_level, typed, of_pack) in [("Ada", "", "Ada"), ("Ada", "Bo", "Bo"), (&"a".repeat(201), "", "")] {
        let mut device = Device::desktop(editor::my_levels(None));
        let level = SHORT.replacen("name:", &format!("author: \"{of_level}\", name:"), 1);
        device.drop_file("level.txt", code_of(&level));
        device.choose(&["Close"]);
        device.start(editor::my_levels(None));
        device.choose(&["New pack", "Author"]);
        device.type_text(typed);
        device.click(220.0, 500.0);
        device.wait(0.1);
        assert_eq!(device.downloaded_pack().manifest.author, of_pack);
    }
}

#[test]
fn a_pack_with_words_and_a_cover_plays_to_its_ending_and_keeps_its_medals() {
    let mut device = with_levels(&["A", "Bb"]);
    device.choose(&["New pack", "Title"]);
    device.type_text("Gift");
    device.click(700.0, 168.0);
    device.type_text("Hurray");
    device.click(220.0, 500.0);
    device.choose(&["Level 2"]);
    device.drop_file("cover.PNG", &Pack::from_bytes(SAMPLE).unwrap().0.pictures[0].bytes);
    let Pack { manifest, levels, pictures } = device.downloaded_pack();
    assert_eq!(
        (&*manifest.title, &*manifest.closing, levels.len(), pictures.len()),
        ("Gift", "Hurray", 2, 1)
    );
    device.choose(&["Play pack", "Play"]);
    device.win(3.0);
    device.choose(&["Next Level"]);
    device.win(3.0);
    device.choose(&["Finish"]);
    assert_eq!(device.screen(), "pack/ending");
    device.start(editor::my_levels(None));
    device.choose(&["Play pack"]);
    assert!(device.screen() == "pack" && device.find("Play again") && device.find("Ending"));
    device.choose(&["Back"]);
    assert_eq!(device.screen(), "my-levels");
}

#[test]
fn a_dropped_pack_arrives_whole_and_once_and_travels_in_an_archive() {
    let [mut device, mut other] = [(); 2].map(|()| Device::desktop(screens::menu()));
    for (name, told) in [("gift.fairpack", "is now in"), ("gift.zip", "is already in")] {
        device.drop_file(name, SAMPLE);
        device.assert_told(told);
        assert_eq!(device.screen(), "pack");
    }
    device.choose(&["Settings", "Your files", "Export archive"]);
    let archive = device.download().1;
    (0..2).for_each(|_| other.drop_file("files.zip", &archive));
    for device in [device, other] {
        let [file] = <[PathBuf; 1]>::try_from(packs::list(&device.disk())).unwrap();
        assert_eq!(
            packs::PackSource::Library(file).read(&device.disk()).unwrap(),
            Pack::from_bytes(SAMPLE).unwrap()
        );
        assert_eq!(device.levels().len(), 2);
    }
}

#[test]
fn a_mail_with_five_codes_and_links_imports_five() {
    let mut device = Device::desktop(editor::my_levels(None));
    let codes = ["A", "B", "C", "D", "E", "A"].map(|name| code_of(&short(name)));
    let mail =
        format!("Hi!\n> {}\n> and a cut one: {}", codes.join(&format!("\n> {SITE}#")), &codes[0][..30]);
    device.paste(&mail);
    device.assert_told("added to My levels: 5. Left out: 1");
    device.paste(&mail);
    device.assert_told("There already: 5");
    assert_eq!(device.levels().len(), 5);
}

#[test]
fn my_levels_keeps_its_order_after_a_change_and_shows_its_filter() {
    let mut device = with_levels(&["A", "Bb", "Ccc"]);
    let order = |device: &Device| library::in_kept_order(&device.disk(), device.levels());
    let before = order(&device);
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(60);
    fs::File::options().append(true).open(&before[2]).unwrap().set_modified(later).unwrap();
    assert_eq!(order(&device), before);
    device.choose(&["All games"]);
    assert_eq!(device.screen(), "filter");
    device.press(&[Action::Confirm]);
    let title = fairground_views::stalls::ALL[0].title;
    device.choose(&[&format!("{title} only")]);
    assert!(device.find("All games"));
}

#[test]
fn a_level_goes_out_as_a_web_page_once_there_is_a_site() {
    let mut device = with_levels(&["<b>"]);
    let download = |device: &mut Device| {
        device.click(598.0, 158.0);
        device.choose(&["Web page"]);
        device.wait(0.2);
    };
    download(&mut device);
    device.assert_told("./run web --out DIR");
    let index = format!(
        r#"{{"version": "{}", "template": "t", "files": {{"page.wasm": ["m", 1], "worker.wasm": ["m", 1]}}}}"#,
        env!("CARGO_PKG_VERSION")
    );
    let site = [("export.json", index.as_str()), ("t", "{{title}} {{files}}"), ("m", "m")];
    device
        .machine
        .site
        .0
        .borrow_mut()
        .extend(site.map(|(name, text)| (name.into(), text.as_bytes().to_vec().into())));
    download(&mut device);
    let (name, bytes) = device.download();
    assert!(name == "<b>.html" && bytes.starts_with(b"&lt;b&gt; {\"page.wasm\"") && page::is_page(&bytes));
}

#[test]
fn an_exported_page_has_no_way_out_of_its_pack_and_survives_a_reload() {
    let mut device = Device::browser("");
    let levels = ["A", "Bb"].map(|name| Level::parse(&short(name)).unwrap());
    device.app = App::new(device.standalone(&levels), Audio::default());
    device.wait(0.1);
    for event in [HostEvent::Back, HostEvent::Quit, HostEvent::OpenLink("snake".to_owned())] {
        device.event(event);
        assert!(device.screen() == "pack" && !device.app.can_go_back());
    }
    device.choose(&["Play"]);
    device.win(3.0);
    assert!(!device.find("Challenge a friend"));
    device.choose(&["Next Level", "Start Game"]);
    device.app = App::reloaded(device.standalone(&levels), Audio::default(), &device.app.suspend()).0;
    device.wait(0.1);
    assert_eq!(device.screen(), "luxor/pause");
    device.choose(&["Levels", "Play on"]);
    assert!(device.find("Continue"));
    device.app = App::new(device.standalone(&levels[..1]), Audio::default());
    device.wait(0.1);
    assert_eq!(device.screen(), "luxor/start");
}

/// The paths of the assets that have been asked for.
#[derive(Default)]
struct AssetLog(RefCell<Vec<&'static str>>);

impl Assets for AssetLog {
    fn load(&self, asset: &'static Asset) -> Pending<Bytes> {
        self.0.borrow_mut().push(asset.path);
        EmbeddedAssets.load(asset)
    }
}

#[test]
fn an_exported_page_holds_all_that_its_game_draws_and_plays() {
    for game in registry::all() {
        let (mut device, log) = (Device::browser(""), Rc::new(AssetLog::default()));
        let platform = Platform { assets: log.clone(), ..device.machine.platform() };
        let level = BuiltIn::of_game(game.id).last().unwrap().load();
        let show = |launch: Launch, device: &mut Device, frames: u32| {
            device.app = App::new(launch, Audio::offline(&platform).0);
            for frame in 0..frames {
                device.frame(10.0 * TICK_SECONDS);
                let paths = device.app.ui().canvas.atlases().map(|(atlas, _)| atlas.asset.path);
                log.0.borrow_mut().extend(paths);
                if frame == 4 && device.screen() == "pack" {
                    device.press(&[Action::Confirm]);
                }
            }
        };
        show(device.standalone(&[Level::clone(&level), Level::clone(&level)]), &mut device, 10);
        let run = registry::play_bot(&level, 1, Skill::EXPERT, 20 * TICKS_PER_SECOND).replay();
        show(Launch { first_screen: screens::watch(run, false), ..device.launch() }, &mut device, 140);
        let paths = log.0.borrow();
        assert!(
            paths.iter().any(|path| path.ends_with(".ogg"))
                && paths.iter().any(|path| path.starts_with(game.id))
        );
        assert_eq!(paths.iter().find(|path| !page::is_used_by(game.id, path)), None, "{}", game.id);
    }
}
