//! How a round looks, with no window.

use std::collections::BTreeSet;

use fairground_rules::{games::quiz::declaration::THEME, level::Range};
use fairground_ui::draw::Canvas;
use glam::Vec2;

use super::{League, league_themes::LEAGUES};

#[test]
fn each_league_has_its_own_backdrop_colours_costume_and_animal() {
    let Range::Choice { options } = THEME.range else { panic!("the theme is a choice") };
    assert_eq!(
        LEAGUES.iter().map(|league| league.name.to_lowercase()).collect::<Vec<String>>(),
        options[..3]
    );
    let count =
        |look: fn(&League) -> String| LEAGUES.into_iter().map(look).collect::<BTreeSet<String>>().len();
    assert_eq!(count(|league| format!("{:?}", league.color)), 3);
    assert_eq!(count(|league| league.costume.to_string()), 3);
    assert_eq!(count(|league| league.animal.to_owned()), 3);
    let grounds = LEAGUES.each_ref().map(|league| {
        let mut canvas = Canvas::default();
        league.backdrop.at(Vec2::ZERO).draw(&mut canvas);
        canvas.list.batches[0].texture
    });
    assert!(grounds[0] != grounds[1] && grounds[1] != grounds[2] && grounds[2] != grounds[0]);
}
