//! The tally of a won track, and survival.

use fairground_rules::{
    Session, TICKS_PER_SECOND,
    games::luxor::{self, Luxor, Tally},
};
use fairground_ui::widgets::hud;

use crate::api::{Results, TallyLine};

/// From these on, a line is shown as something to be proud of.
const FINE_ACCURACY: f32 = 0.8;
const FINE_CASCADE: u8 = 3;
const FINE_TRACK_LEFT: f32 = 0.4;

pub(super) const RESULTS: Results = Results { tally, survival: luxor::survival, ..Results::PLAIN };

fn tally(session: &Session) -> Vec<TallyLine> {
    let Some(tally): Option<Tally> = session.game().and_then(Luxor::tally) else { return Vec::new() };
    let line = |label: &str, value: String, points: u32, is_good: bool| TallyLine {
        label: label.to_owned(),
        value,
        note: format!("+{}", hud::grouped(points)),
        is_good,
    };
    let percent = |share: f32| format!("{:.0}%", 100.0 * share);
    let [time, par] = [tally.ticks, tally.par_ticks].map(|ticks| hud::clock(ticks / TICKS_PER_SECOND));
    let accuracy = tally.useful_shots as f32 / tally.shots.max(1) as f32;
    vec![
        line(&format!("Time (par {par})"), time, tally.time_points, tally.ticks <= tally.par_ticks),
        line("Accuracy", percent(accuracy), tally.accuracy_points, accuracy >= FINE_ACCURACY),
        line(
            "Best cascade",
            format!("x{}", tally.best_cascade),
            tally.cascade_points,
            tally.best_cascade >= FINE_CASCADE,
        ),
        line(
            "Track left",
            percent(tally.track_left),
            tally.track_points,
            tally.track_left >= FINE_TRACK_LEFT,
        ),
        TallyLine { note: String::new(), ..line("Gems caught", tally.gems.to_string(), 0, tally.gems > 0) },
    ]
}
