//! The clock, the splits, the golden carrot and the tally of a run.

use fairground_rules::{Session, TICKS_PER_SECOND, games::platformer::Platformer};
use fairground_ui::widgets::hud;
use glam::IVec2;

use crate::api::{Results, TallyLine};

pub(super) const RESULTS: Results = Results {
    tally,
    clock: |session| Some(session.game::<Platformer>()?.tally().ticks),
    splits,
    has_found_secret: |session| {
        session.game::<Platformer>().is_some_and(|game| game.tally().golden_carrots > 0)
    },
    ..Results::PLAIN
};

fn splits(session: &Session) -> Vec<(IVec2, u32)> {
    let splits = session.game::<Platformer>().into_iter().flat_map(|game| &game.state.splits);
    splits.map(|split| (split.checkpoint, split.ticks)).collect()
}

fn tally(session: &Session) -> Vec<TallyLine> {
    let Some(tally) = session.game().map(Platformer::tally) else { return Vec::new() };
    let line = |label: &str, value: String, note: String, is_good: bool| TallyLine {
        label: label.to_owned(),
        value,
        note,
        is_good,
    };
    let count = |label: &str, found: u32, all: u32| {
        (all > 0).then(|| line(label, found.to_string(), format!("of {all}"), found == all))
    };
    let par = tally.par_ticks.map(|par| format!("par {}", hud::clock(par / TICKS_PER_SECOND)));
    let is_under_par = tally.par_ticks.is_some_and(|par| tally.ticks <= par);
    let lines = [
        count("Carrots", tally.carrots, tally.all_carrots),
        count("Golden carrot", tally.golden_carrots, tally.all_golden_carrots),
        Some(line("Hearts left", tally.hearts.to_string(), String::new(), false)),
        Some(line("Time", hud::stopwatch(tally.ticks), par.unwrap_or_default(), is_under_par)),
    ];
    lines.into_iter().flatten().collect()
}
