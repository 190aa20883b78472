//! Signing in and playing a round with fingers and the system's keyboard.

use fairground_rules::games::quiz::TurnResult;
use fairground_ui::input::{TextKind, TouchPhase};
use tempfile::tempdir;

use super::{
    round::{inspect, right_slot},
    *,
};

fn keyboard(tester: &mut AppTester) -> Option<TextKind> {
    tester.app.ui().text_input.map(|input| input.kind)
}

#[test]
fn a_tap_on_the_field_asks_for_a_keyboard_at_once_and_typing_keeps_to_touch() {
    let home = tempdir().unwrap();
    let mut tester = launch(home.path(), "");
    tester.tap_widget(0);
    tester.wait(0.5);
    assert_eq!(keyboard(&mut tester), None);
    // Two buttons and the field, with no keys on screen.
    assert_eq!(tester.app.ui().focus.area(3), None);
    tester.tap_at_once((810.0, 266.0));
    assert_eq!(keyboard(&mut tester), Some(TextKind::Text));
    enter(&mut tester, &["Ada"]);
    assert_eq!(keyboard(&mut tester), Some(TextKind::Password));
    enter(&mut tester, &[PASSWORD, PASSWORD]);
    assert_eq!((keyboard(&mut tester), player(&tester)), (None, Some("ada")));
    assert!(tester.app.ui().is_touch());
}

#[test]
fn fingers_answer_and_net_the_animal() {
    let home = tempdir().unwrap();
    let settings = r#""animal_chance": 1, "animal_speed": 20, "net_reach": 200, "recovery_seconds": 0"#;
    let mut tester = sign_up(home.path(), settings);
    tester.app.ui().smallest_target = 100.0;
    for widget in [0, 1] {
        tester.tap_widget(widget);
        tester.wait(0.5);
    }
    assert!((0..5).all(|index| tester.app.ui().focus.area(index).unwrap().size().min_element() >= 100.0));
    tester.tap_widget(right_slot());
    tester.wait(1.5);
    for place in [(90.0, 420.0), (90.0, 580.0), (1190.0, 420.0), (1190.0, 580.0)] {
        tester.finger(1, TouchPhase::Started, (640.0, 20.0));
        tester.finger(1, TouchPhase::Ended, place);
        tester.wait(0.05);
    }
    assert_eq!(inspect(&tester.quit(), |game| game.state.round.results.clone()), [TurnResult::Caught]);
}
