//! Addresses, and the links that Share copies.

use fairground_rules::limits;
use fairground_ui::input::{Action::Confirm, Event, HostEvent};

use super::{Device, SHORT, SITE, code_of, editing};
use crate::screens;

#[test]
fn an_address_opens_its_start_card_however_a_chat_has_dressed_it() {
    for fragment in
        ["luxor/first-steps", "luxor", "luxor/", "Luxor%2Ffirst-steps).", "luxor%252Ffirst-\r\nsteps"]
    {
        let mut device = Device::browser(fragment);
        assert_eq!(device.screen(), "luxor/start", "{fragment}");
        assert_eq!(device.app.fragment().as_deref(), Some("luxor/first-steps"));
        assert_eq!(device.notices(), "");
    }
    let mut device = Device::browser("");
    assert_eq!(
        (device.screen(), device.notices(), device.app.fragment()),
        ("menu".into(), String::new(), None)
    );
    assert!(!device.find("Quit") && Device::desktop(screens::menu()).find("Quit"));
    device.event(HostEvent::Quit);
    assert_eq!(device.screen(), "menu");
}

#[test]
fn a_bad_link_says_why_on_the_menu() {
    let code = code_of(SHORT);
    for (fragment, cause) in [
        (&code[..code.len() - 20], "cut short"),
        (&code.replace("FGL1", "FGL2"), "newer"),
        (&format!("{}AAAA{}", &code[..30], &code[30..]), "missing or changed"),
        ("luxor/nowhere", "no level `luxor/nowhere`"),
        (&"é".repeat(300), "no level"),
        (&"A".repeat(limits::FILE_BYTES + 1), "limit of 16 MiB"),
    ] {
        let mut device = Device::browser(fragment);
        assert_eq!(device.screen(), "menu");
        device.assert_told(cause);
    }
}

#[test]
fn a_linked_level_has_medals_and_a_best_run_and_joins_my_levels_only_when_kept_and_only_once() {
    let link = || screens::link(code_of(SHORT).replace('+', "%2B").replace('/', "%2f") + ".");
    let mut device = Device::new(Some(SITE), 1, link());
    assert_eq!(device.app.fragment(), None);
    device.win(3.0);
    device.start(link());
    assert!(device.only_record().medals > 0 && device.find("Watch best run") && device.levels().is_empty());
    for when in ["now", "already"] {
        device.choose(&["Keep level"]);
        device.assert_told(&format!("`Short` is {when} in My levels."));
        assert_eq!((device.levels().len(), device.screen()), (1, "luxor/start".to_owned()));
    }
}

#[test]
fn a_link_in_a_running_game_loses_neither_the_run_nor_unsaved_work() {
    let mut device = Device::browser(&code_of(SHORT));
    device.choose(&["Start Game"]);
    device.event(HostEvent::OpenLink("luxor".to_owned()));
    device.event(HostEvent::OpenLink(code_of(SHORT)));
    device.choose(&["Continue"]);
    assert_eq!(device.screen(), "luxor/pause");

    let mut device = editing();
    device.event(HostEvent::OpenLink("luxor".to_owned()));
    assert_eq!(device.screen(), "luxor/start");
    device.start(crate::editor::my_levels(None));
    device.assert_has_kept_the_edit();
}

#[test]
fn share_copies_a_link_once_a_site_is_known_and_the_desktop_imports_it() {
    let share = |device: &mut Device| {
        device.start(screens::link(code_of(SHORT)));
        device.choose(&["Edit level"]);
        device.send(&[Event::Shortcut('e')]);
        device.copied()
    };
    let mut device = Device::desktop(screens::menu());
    assert!(share(&mut device).starts_with("FGL1-"));
    device.start(screens::menu());
    device.choose(&["Settings", "Your files", "Site address"]);
    device.type_text("example.org");
    device.press(&[Confirm]);
    assert_eq!(device.app.context.link_site(), None);
    device.app.ui().clipboard.text = format!("{SITE}?log#luxor");
    device.send(&[Event::Shortcut('a'), Event::Shortcut('v')]);
    device.press(&[Confirm]);
    let link = share(&mut device);
    assert!(link.starts_with(&format!("{SITE}#FGL1-")), "{link}");

    let mut browser = Device::browser("");
    browser.choose(&["Settings", "Your files"]);
    assert!(!browser.find("Site address"));
    assert_eq!(share(&mut browser), link);

    let mut friend = Device::desktop(screens::menu());
    friend.paste(&link);
    friend.drop_file("mail.txt", format!("Try this: <{}>", link.replace('/', "%2F")));
    assert_eq!(friend.levels().len(), 2);
    friend.paste(&format!("{SITE}#luxor/first-steps"));
    assert_eq!(friend.screen(), "luxor/start");
}

#[test]
fn in_a_browser_a_notice_names_a_file_without_its_folders() {
    let mut device = Device::browser("");
    let path = device.disk().home.join("levels/luxor/a.ron");
    device.app.fail(format!("{}: cannot be written, and/or read", path.display()));
    device.wait(0.05);
    assert_eq!(device.notices(), "a.ron: cannot be written, and/or read");
}
