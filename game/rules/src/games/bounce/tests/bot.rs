//! The bot's human limits.

use super::*;
use crate::{Session, registry, solver::bot::Skill};

/// On how many of twenty seeds it keeps him up for twenty bounces.
fn wins(skill: Skill, settings: &str) -> usize {
    let level = registry::playable(level(&format!(r#""target_score": 20, {settings}"#), "")).unwrap();
    (0..20).filter(|&seed| registry::play_bot(&level, seed, skill, 10_000).score() >= 20).count()
}

#[test]
fn its_hand_stays_still_until_it_has_had_time_to_react() {
    let level = registry::playable(level("", r#"(kind: "start", at: (200, 100))"#)).unwrap();
    let x = |session: Session| session.game::<Bounce>().unwrap().state.trampoline.position.now.x;
    for skill in [Skill::BEGINNER, Skill::EXPERT] {
        let after = |ticks: u32| x(registry::play_bot(&level, 1, skill, ticks));
        assert_eq!(after(skill.reaction_ticks()), after(0));
        assert!(after(skill.reaction_ticks() + 1) < after(0));
    }
}

#[test]
fn skill_a_wide_bed_and_the_guide_each_help_it() {
    let narrow = r#""trampoline_width": 110"#;
    let unaided = wins(Skill::BEGINNER, narrow);
    assert!(wins(Skill::EXPERT, narrow) > unaided);
    assert!(wins(Skill::BEGINNER, r#""trampoline_width": 250"#) > unaided);
    assert!(wins(Skill::BEGINNER, &format!(r#"{narrow}, "guide": true"#)) > unaided);
}
