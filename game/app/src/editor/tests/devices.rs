//! Keys that are held, other alphabets, and a system clipboard that fails.

use fairground_platform::memory::MemoryClipboard;
use fairground_ui::input::{Event, HostEvent, KeyCode, KeyLabel, NOT_COPIED, PhysicalEvent};

use super::{Harness, meadow};
use crate::editor::{buttons, state::Tool};

fn tap_cyrillic(harness: &mut Harness, code: KeyCode, typed: char, shortcut: char) {
    let cap = KeyLabel { letter: Some(typed), ..KeyLabel::key(code) };
    harness.app.handle(HostEvent::Physical(PhysicalEvent::Down {
        label: cap,
        typed: Some(typed),
        shortcut: Some(shortcut),
        is_repeat: false,
    }));
    harness.app.handle(HostEvent::Physical(PhysicalEvent::Up(cap.input)));
    harness.send(&[]);
}

#[test]
fn a_key_that_is_held_repeats_only_the_commands_that_are_steps() {
    let with_ctrl = |letter: &char| buttons::command_for_key(Event::ShortcutRepeat(*letter), false).is_some();
    let alone = |letter: &char| {
        buttons::command_for_key(
            Event::KeyDown { action: None, letter: Some(*letter), is_repeat: true },
            false,
        )
        .is_some()
    };
    assert_eq!(String::from_iter(('a'..='z').filter(with_ctrl)), "yz");
    assert_eq!(String::from_iter((' '..='Z').filter(alone)), "+,-.<=>R");
}

#[test]
fn a_cyrillic_letter_chooses_a_tool_by_its_place_and_is_typed_as_itself() {
    let mut harness = meadow();
    tap_cyrillic(&mut harness, KeyCode::KeyE, 'у', 'e');
    assert_eq!(harness.editor.workspace.tools.tool, Tool::Erase);
    let mut harness = Harness::of_file(r#"game: "word-scramble", words: ["кот"]"#);
    tap_cyrillic(&mut harness, KeyCode::KeyE, 'у', 'e');
    assert_eq!(harness.level().words, ["кот", "у"]);
}

#[test]
fn a_copy_that_the_system_refuses_is_not_called_copied_and_can_still_be_pasted_here() {
    let mut harness = meadow();
    let system = MemoryClipboard::holding("older").read_only();
    harness.app.context.ui.clipboard.system = Some(Box::new(system.clone()));
    for shortcuts in ["e", "ac"] {
        harness.editor.workspace.status = Default::default();
        harness.shortcuts(shortcuts);
        assert_eq!(harness.status(), NOT_COPIED);
    }
    let pasted = [true, false].map(|has_focus| {
        harness.app.handle(HostEvent::Focus(has_focus));
        let context = &mut harness.app.context;
        context.ui.clipboard.request();
        system.answer();
        context.ui.clipboard.update(0.0);
        context.ui.clipboard.text.clone()
    });
    assert!(pasted[0].contains("grid") && pasted[1] == "older", "{pasted:?}");
}
