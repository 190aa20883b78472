//! New tracks: a shape, and a twist that decides its marbles, its power-ups and its world.

mod shapes;

use glam::Vec2;

use super::{
    DECLARATION, PowerUp,
    declaration::{
        BACKDROP, BRIDGE, Backdrop, CLUMPING, COLORS, DROP_CHANCE, EFFECT_SECONDS, GEMS, PAR_SECONDS,
        PULL_BACK, ROLL_IN, SPEED, TUNNEL, WAVE_CHAMELEON, WAVE_ICE, WAVE_MARBLES, WAVE_START, WAVE_STONE,
        may_drop,
    },
    waves,
};
use crate::{
    Level,
    generator::{Calibration, Generator, between, title},
    geometry::{Rect, curve::Curve},
    level::{Setting, Span, Track},
    rng::Rng,
};

pub(crate) static GENERATOR: Generator = Generator {
    compose,
    calibration: Calibration([0.2, 0.44, 0.56, 0.68, 0.82, 1.0]),
    win_seconds: 35..=130,
    finish: |_, _| {},
};

/// Where a track may end.
const IN_SIGHT: Rect = Rect::new(50.0, 80.0, 1180.0, 500.0);
/// A lone track that is shorter is over before its shape shows.
const SHORTEST: f64 = 2_400.0;
/// Pixels of track to each side of a crossing that a bridge covers.
const BRIDGE_REACH: f64 = 75.0;
/// The seconds that a marble takes from one end of a track to the other, at the lowest and the highest intensity.
const CROSSING_SECONDS: [f32; 2] = [110.0, 14.0];

struct Twist {
    adjectives: &'static [&'static str],
    words: &'static str,
    worlds: &'static [Backdrop],
    drops: &'static [PowerUp],
    /// A kind of special marble, and its percentage.
    special: Option<(&'static Setting<f32>, f64)>,
    clumping: f64,
    has_tunnels: bool,
}

const PLAIN: Twist = Twist {
    adjectives: &["Golden", "Royal", "Sunlit", "Ancient"],
    words: "Slow it, stop it, and send it back.",
    worlds: &[Backdrop::Dunes, Backdrop::Temple, Backdrop::Oasis],
    drops: &[PowerUp::Slow, PowerUp::Stop, PowerUp::Reverse, PowerUp::Wild],
    special: None,
    clumping: 0.35,
    has_tunnels: false,
};

const TWISTS: &[Twist] = &[
    PLAIN,
    Twist {
        adjectives: &["Tumbling", "Rolling", "Flooded", "Rushing"],
        words: "Colours come in long runs, so let one match set off the next.",
        worlds: &[Backdrop::Oasis],
        drops: &[PowerUp::Double, PowerUp::Sort, PowerUp::Slow],
        clumping: 0.55,
        ..PLAIN
    },
    Twist {
        adjectives: &["Granite", "Stony", "Mason's", "Hewn"],
        words: "Stone takes two hits, or one blast.",
        worlds: &[Backdrop::Quarry],
        drops: &[PowerUp::Bomb, PowerUp::Fireballs, PowerUp::Slow],
        special: Some((&WAVE_STONE, 7.0)),
        ..PLAIN
    },
    Twist {
        adjectives: &["Frozen", "Frosted", "Icy", "Winter"],
        words: "Ice must be thawed before it will match.",
        worlds: &[Backdrop::Peaks],
        drops: &[PowerUp::Fireballs, PowerUp::Stop, PowerUp::Strike],
        special: Some((&WAVE_ICE, 12.0)),
        ..PLAIN
    },
    Twist {
        adjectives: &["Shifting", "Haunted", "Midnight", "Fickle"],
        words: "Some marbles keep changing colour. Wait for yours.",
        worlds: &[Backdrop::Underworld],
        drops: &[PowerUp::Wild, PowerUp::Splash, PowerUp::ColorClear],
        special: Some((&WAVE_CHAMELEON, 10.0)),
        ..PLAIN
    },
    Twist {
        adjectives: &["Buried", "Hidden", "Sunken", "Secret"],
        words: "Tunnels hide the line, and only lightning reaches far.",
        worlds: &[Backdrop::Dunes, Backdrop::Temple],
        drops: &[PowerUp::Lightning, PowerUp::Reverse, PowerUp::Shield],
        has_tunnels: true,
        ..PLAIN
    },
    Twist {
        adjectives: &["Warrior's", "Bronze", "Blazing", "Guarded"],
        words: "Only weapons drop here.",
        worlds: &[Backdrop::Temple, Backdrop::Dunes],
        drops: &[PowerUp::Daggers, PowerUp::Bomb, PowerUp::Lightning, PowerUp::Strike],
        clumping: 0.3,
        ..PLAIN
    },
];

fn compose(rng: &mut Rng, intensity: f32) -> Option<Level> {
    let (shape, twist) = (rng.item_of(shapes::ALL), rng.item_of(TWISTS));
    let mut tracks: Vec<Track> = shape.tracks(rng);
    let length = Curve::through(&tracks[0].points).length();
    let has_good_ends =
        tracks.iter().all(|track| track.points.last().is_some_and(|&end| IN_SIGHT.contains(end)));
    (has_good_ends && length * tracks.len() as f64 >= SHORTEST).then_some(())?;
    add_bridges(&mut tracks);
    if twist.has_tunnels {
        let shares = [rng.between(0.2, 0.35), rng.between(0.5, 0.7)];
        tracks.iter_mut().for_each(|track| add_tunnels(track, shares));
    }
    let mut level = Level {
        game: DECLARATION.id.to_owned(),
        name: title(twist.adjectives, shape.nouns, rng),
        description: format!("{} {}", shape.words, twist.words),
        tracks,
        ..Level::default()
    };
    // The speed grows by the same factor with each step of intensity.
    let [slow, fast] = CROSSING_SECONDS;
    let seconds = slow * libm::powf(fast / slow, intensity) * (level.tracks.len() as f32).sqrt();
    let settings = &mut level.settings;
    settings.set(&SPEED, (length / f64::from(seconds)).round().min(400.0));
    settings.set(&BACKDROP, rng.one_of(twist.worlds));
    settings.set(&COLORS, 4 + u32::from(intensity > 0.25) + u32::from(intensity > 0.7));
    settings.set(&CLUMPING, twist.clumping);
    settings.set(&PULL_BACK, 700.0);
    settings.set(&ROLL_IN, 0.32);
    settings.set(&DROP_CHANCE, 0.22);
    settings.set(&EFFECT_SECONDS, 4.0);
    settings.set(&GEMS, 3);
    for power_up in PowerUp::ALL {
        let (setting, drops) = (may_drop(power_up), twist.drops.contains(&power_up));
        if settings.get(&setting) != drops {
            settings.set(&setting, drops);
        }
    }
    add_waves(&mut level, twist, intensity);
    Some(level)
}

fn add_waves(level: &mut Level, twist: &Twist, intensity: f32) {
    let tracks = level.tracks.len();
    let (count, marbles) = if tracks == 1 { (3, 28) } else { (4, 20) };
    let (mut start, mut all): (f64, u32) = (0.0, 0);
    for wave in 0..count {
        let mut piece = waves::next_piece(level, wave % tracks);
        let marbles = marbles + 2 * wave as u32;
        piece.settings.set(&WAVE_MARBLES, marbles);
        piece.settings.set(&WAVE_START, start.round());
        if let Some((special, percent)) = twist.special {
            piece.settings.set(special, percent);
        }
        level.pieces.push(piece);
        let passing = waves::of(level).last().map_or(0.0, waves::Wave::seconds);
        start += (f64::from(passing) + between(6.0, 2.0, intensity)) / tracks as f64;
        all += marbles;
    }
    level.settings.set(&PAR_SECONDS, f64::from(all / 5 * 5));
}

/// Where two stretches cross, the later one is a bridge.
fn add_bridges(tracks: &mut [Track]) {
    let sides = |track: &Track| Vec::from_iter(track.points.array_windows().copied());
    let all: Vec<Vec<[Vec2; 2]>> = tracks.iter().map(sides).collect();
    for (index, track) in tracks.iter_mut().enumerate() {
        for (place, &[from, to]) in all[index].iter().enumerate() {
            let earlier = all[..index].iter().flatten().chain(&all[index][..place.saturating_sub(1)]);
            for share in earlier.filter_map(|&other| crossing([from, to], other)) {
                let reach = BRIDGE_REACH as f32 / from.distance(to);
                add_span(track, BRIDGE.name, place as f32 + share, reach);
            }
        }
    }
}

fn add_tunnels(track: &mut Track, shares: [f32; 2]) {
    for share in shares {
        let (place, reach) = (share * (track.points.len() - 1) as f32, 1.1);
        if track.spans.iter().all(|span| span.to < place - reach || place + reach < span.from) {
            add_span(track, TUNNEL.name, place, reach);
        }
    }
}

fn add_span(track: &mut Track, kind: &str, place: f32, reach: f32) {
    let [from, to] = [place - reach, place + reach].map(|end| (end * 10.0).round() / 10.0);
    match track.spans.last_mut().filter(|last| last.kind == kind && last.to >= from) {
        Some(last) => last.to = to,
        None => track.spans.push(Span { kind: kind.to_owned(), from, to }),
    }
}

/// The share of the way along one line at which it meets another.
fn crossing([from, to]: [Vec2; 2], [start, end]: [Vec2; 2]) -> Option<f32> {
    let (along, other) = (to - from, end - start);
    let shares = [other, along].map(|side| (start - from).perp_dot(side) / along.perp_dot(other));
    shares.iter().all(|share| (-0.01..1.01).contains(share)).then_some(shares[0])
}
