//! The panels, worked with no mouse.

use fairground_rules::{level::Value, registry};
use fairground_storage::BuiltIn;
use fairground_ui::input::{
    Action, Direction, Event, HostEvent, KeyCode, KeyLabel, MouseButton, PadButton, PhysicalEvent,
};

use super::{GARDEN, Harness, meadow};
use crate::editor::{
    commands::{Command, ScreenCommand},
    state::{InputField, Tool},
};

/// One device's buttons.
struct Controls {
    next_panel: KeyLabel,
    press: KeyLabel,
    back: KeyLabel,
    /// It ends a playtest.
    pause: KeyLabel,
    right: KeyLabel,
    down: KeyLabel,
}

const KEYS: Controls = Controls {
    next_panel: KeyLabel::key(KeyCode::F6),
    press: KeyLabel::key(KeyCode::Enter),
    back: KeyLabel::key(KeyCode::Escape),
    pause: KeyLabel::key(KeyCode::Escape),
    right: KeyLabel::key(KeyCode::ArrowRight),
    down: KeyLabel::key(KeyCode::ArrowDown),
};
const PAD: Controls = Controls {
    next_panel: KeyLabel::pad(PadButton::Y),
    press: KeyLabel::pad(PadButton::A),
    back: KeyLabel::pad(PadButton::B),
    pause: KeyLabel::pad(PadButton::Start),
    right: KeyLabel::pad(PadButton::DPad(Direction::Right)),
    down: KeyLabel::pad(PadButton::DPad(Direction::Down)),
};

fn tap(harness: &mut Harness, label: KeyLabel) {
    let down = PhysicalEvent::Down { label, typed: None, shortcut: None, is_repeat: false };
    for event in [down, PhysicalEvent::Up(label.input)] {
        harness.app.handle(HostEvent::Physical(event));
    }
    harness.send(&[]);
}

fn focused(harness: &Harness) -> Option<Command> {
    harness.editor.panels.focused_command()
}

#[track_caller]
fn tap_until(harness: &mut Harness, label: KeyLabel, is_wanted: impl Fn(&Command) -> bool) {
    for _ in 0..60 {
        if focused(harness).is_some_and(|command| is_wanted(&command)) {
            return;
        }
        tap(harness, label);
    }
    panic!("the focus stopped on {:?}", focused(harness));
}

fn is_field(command: &Command, field: InputField) -> bool {
    matches!(command, Command::EditText(own, _) if *own == field)
}

fn choose_a_tool_change_a_setting_save_and_play(controls: Controls) {
    let Controls { next_panel, press, back, pause, right, down } = controls;
    let harness = &mut Harness::of_file(GARDEN);
    let camera = harness.editor.workspace.camera;
    tap_until(harness, next_panel, |it| *it == Command::SetTool(Tool::Draw));
    [down, press].into_iter().for_each(|label| tap(harness, label));
    assert_eq!(harness.editor.workspace.tools.tool, Tool::Erase);

    tap_until(harness, next_panel, |it| matches!(it, Command::OpenPage(_)));
    tap_until(harness, down, |it| matches!(it, Command::DragSlider("apples", _)));
    [press, right].into_iter().for_each(|label| tap(harness, label));
    assert!(harness.editor.workspace.gesture.is_none());
    assert!(matches!(harness.level().settings.0["apples"], Value::Number(apples) if apples > 1.0));

    tap_until(harness, next_panel, |it| *it == Command::Screen(ScreenCommand::Leave));
    tap_until(harness, right, |it| *it == Command::Screen(ScreenCommand::Save));
    tap(harness, press);
    assert_eq!(harness.saved(), *harness.level());

    tap_until(harness, right, |it| *it == Command::Screen(ScreenCommand::Play));
    tap(harness, press);
    assert!(harness.editor.playtest.is_some());
    tap(harness, pause);
    assert!(harness.editor.playtest.is_none());
    assert_eq!(focused(harness), Some(Command::Screen(ScreenCommand::Play)));

    assert_eq!(harness.editor.workspace.camera, camera);
    [back, right].into_iter().for_each(|label| tap(harness, label));
    assert!(focused(harness).is_none() && harness.editor.workspace.camera != camera);
}

#[test]
fn keys_alone_choose_a_tool_change_a_setting_save_and_play() {
    choose_a_tool_change_a_setting_save_and_play(KEYS);
}

#[test]
fn a_pad_alone_chooses_a_tool_changes_a_setting_saves_and_plays() {
    choose_a_tool_change_a_setting_save_and_play(PAD);
}

#[test]
fn keys_alone_write_a_question_and_make_another_answer_the_right_one() {
    let harness = &mut Harness::of("quiz");
    tap_until(harness, KEYS.next_panel, |it| *it == Command::AddQuestion);
    for text in ["2 + 2?", "5", "4"] {
        tap(harness, KEYS.press);
        harness.type_text(text);
    }
    assert!(focused(harness).is_some_and(|it| is_field(&it, InputField::Answer(0, 1))));
    harness.press(&[Action::Down, Action::Up, Action::Left, Action::Confirm]);
    assert_eq!(harness.level().questions[0].answers, ["4", "5"]);
}

#[test]
fn a_list_scrolls_under_the_focus_to_its_last_row() {
    let words: Vec<String> = (0..80).map(|length| "a".repeat(length + 3)).collect();
    let harness = &mut Harness::of_file(&format!(r#"game: "word-scramble", words: {words:?}"#));
    tap_until(harness, PAD.next_panel, |it| is_field(it, InputField::NewWord));
    tap_until(harness, PAD.right, |it| is_field(it, InputField::Word(0)));
    tap_until(harness, PAD.down, |it| is_field(it, InputField::Word(76)));
    [PAD.right, PAD.press].into_iter().for_each(|label| tap(harness, label));
    assert_eq!(harness.level().words.len(), 79);
    assert!(focused(harness).is_some());
}

#[test]
fn the_arrows_reach_every_setting_of_every_game() {
    for game in registry::all() {
        let harness = &mut Harness::of(BuiltIn::of_game(game.id).next().unwrap().id);
        let offered = game.all_settings().filter(|setting| setting.is_shown(&harness.level().settings));
        let mut missed: Vec<&str> = offered.map(|setting| setting.name).collect();
        tap_until(harness, KEYS.next_panel, |it| matches!(it, Command::OpenPage(_)));
        for _ in 0..3 * missed.len() {
            harness.app.context.ui.input.push(super::key(Action::Down));
            harness.frame();
            if matches!(focused(harness), Some(Command::ToggleGroup(group, ..)) if !harness.editor.workspace.lists.open_groups.contains(group))
            {
                harness.press(&[Action::Confirm]);
            }
            missed.retain(|name| match focused(harness) {
                Some(Command::EditText(InputField::Setting(own), _)) => own != *name,
                Some(Command::DragSlider(own, _)) => own != *name,
                Some(Command::SetSetting(own, Some(_))) => own != *name,
                _ => true,
            });
        }
        assert!(missed.is_empty(), "{}: {missed:?}", game.id);
    }
}

#[test]
fn shortcuts_work_while_a_panel_has_the_focus_and_a_click_takes_it_away() {
    let harness = &mut meadow();
    harness.send(&[Event::Shift(true), super::key(Action::NextPanel), Event::Shift(false)]);
    let last = focused(harness);
    assert!(last.is_some() && last != Some(Command::Screen(ScreenCommand::Leave)));
    harness.type_text("e");
    assert_eq!((harness.editor.workspace.tools.tool, focused(harness)), (Tool::Erase, last));
    harness.hold(MouseButton::Middle, &[(100.0, 50.0)]);
    assert_eq!(focused(harness), None);
}
