//! New arenas: a picture in balloons, and one kind of apparatus to either side of it.

mod figures;

use glam::Vec2;

use super::{
    DECLARATION, TENT,
    declaration::{
        BACKDROP, BALLOON, BOUNCE_POINTS, BUMPER, BUMPER_RADIUS, Backdrop, BalloonColor, COLOR, CURVED,
        FALL_SPEED, FAN, GRAVITY, GUIDE, HOOP, LAUNCH_SPEED, MARKED, POWER_UP, PowerUp, SPEED, START,
        TRAMPOLINE_WIDTH, TRAPEZE, WALL,
    },
};
use crate::{
    Level,
    generator::{Calibration, Generator, between, title},
    geometry::{FIELD, curve::Curve},
    level::{Named, Piece, PieceKind},
    rng::Rng,
};

pub(crate) static GENERATOR: Generator = Generator {
    compose,
    calibration: Calibration([0.05, 0.28, 0.5, 0.67, 0.81, 1.0]),
    win_seconds: 8..=50,
    finish: |_, _| {},
};

/// Below this intensity an arena has the guide.
const GUIDED: f32 = 0.3;
/// Where a bunch of balloons may hang on the left, the best first, how many do, and the pixels that one needs round it.
const BUNCH_PLACES: [(f32, f32); 7] = [
    (90.0, 120.0),
    (90.0, 470.0),
    (310.0, 120.0),
    (290.0, 470.0),
    (90.0, 300.0),
    (300.0, 300.0),
    (420.0, 110.0),
];
/// From its place to each balloon, the marked one last.
const BUNCH_SHAPES: [[(f32, f32); 3]; 4] = [
    [(-30.0, 38.0), (30.0, 38.0), (0.0, -14.0)],
    [(-30.0, -14.0), (30.0, -14.0), (0.0, 38.0)],
    [(-46.0, -22.0), (46.0, 42.0), (0.0, 10.0)],
    [(-46.0, 42.0), (46.0, -22.0), (0.0, 10.0)],
];
const BUNCHES: usize = 3;
const BUNCH_ROOM: f32 = 112.0;

struct Apparatus {
    /// Its left half.
    place: fn(&mut Rng) -> Vec<Piece>,
    adjectives: &'static [&'static str],
    words: &'static str,
}

const APPARATUS: &[Apparatus] = &[
    Apparatus {
        place: drums,
        adjectives: &["Drumming", "Booming", "Pinball"],
        words: "The drums throw him back across it.",
    },
    Apparatus { place: trapezes, adjectives: &["Swinging", "Flying", "Daring"], words: "Mind the trapezes." },
    Apparatus {
        place: fans,
        adjectives: &["Breezy", "Windblown", "Soaring"],
        words: "The fans blow him toward it.",
    },
    Apparatus {
        place: hoops,
        adjectives: &["Fiery", "Blazing", "Flaming"],
        words: "Each hoop raises the multiplier.",
    },
    Apparatus { place: rails, adjectives: &["Framed", "Grand", "Candy"], words: "Bank him off the rails." },
    Apparatus {
        place: roundabouts,
        adjectives: &["Whirling", "Dizzy", "Waltzing"],
        words: "The drums go round and round.",
    },
];

fn compose(rng: &mut Rng, intensity: f32) -> Option<Level> {
    let (figure, apparatus) = (rng.item_of(figures::ALL), rng.item_of(APPARATUS));
    let sway = rng.one_of(&[0.0, 0.0, 50.0]);
    let backdrop = rng.one_of(Backdrop::ALL);
    let mut colors = BalloonColor::ALL.to_vec();
    colors.retain(|&color| (color, backdrop) != (BalloonColor::Sky, Backdrop::Pier));
    colors.sort_by_cached_key(|&color| (Some(color) != figure.own_color(), rng.seed()));
    // The sides have a colour to themselves, so that the figure stands apart.
    let side_color = colors.pop()?;
    let mut balloons = figure.balloons(Vec2::new(TENT.center().x - sway, 270.0), rng.chance(0.5), &colors);
    for balloon in balloons.iter_mut().filter(|_| sway > 0.0) {
        balloon.points.push(Vec2::X * 2.0 * sway);
        balloon.settings.set(&SPEED, 40.0);
    }
    let mut left = (apparatus.place)(rng);
    add_bunches(&mut left, &balloons, side_color, rng)?;
    let start = piece(&START, TENT.center().x + rng.either_way(80.0), 500.0);
    let mut sides: Vec<Piece> = left.iter().cloned().chain(left.iter().map(mirrored)).collect();
    let plain = sides.iter_mut().filter(|it| it.kind == BALLOON.name && !it.settings.get(&MARKED));
    for (nth, balloon) in (rng.below(3)..).zip(plain.step_by(5)) {
        balloon.settings.set(&POWER_UP, PowerUp::ALL[1 + nth % 3]);
    }
    let mut level = Level {
        game: DECLARATION.id.to_owned(),
        name: title(apparatus.adjectives, &[figure.name], rng),
        description: format!(
            "Pop every marked balloon, in and around the {}. {}",
            figure.name.to_lowercase(),
            apparatus.words
        ),
        pieces: [start].into_iter().chain(sides).chain(balloons).collect(),
        ..Level::default()
    };
    let settings = &mut level.settings;
    // The guide is worth so much that the rest starts again from easy where it goes.
    let has_guide = intensity < GUIDED;
    let intensity =
        if has_guide { 0.72 * intensity / GUIDED } else { 1.0 - 0.85 * (1.0 - intensity) / (1.0 - GUIDED) };
    // Gravity grows with the square of the launch, so that he always rises as high.
    let pace = between(0.85, 1.7, intensity * intensity);
    settings.set(&BACKDROP, backdrop);
    settings.set(&BOUNCE_POINTS, 0);
    settings.set(&GUIDE, has_guide);
    settings.set(&TRAMPOLINE_WIDTH, between(290.0, 80.0, intensity).round());
    settings.set(&LAUNCH_SPEED, (930.0 * pace).round());
    settings.set(&GRAVITY, (760.0 * pace * pace).round());
    settings.set(&FALL_SPEED, (between(460.0, 1_000.0, intensity) * pace).round());
    Some(level)
}

/// Bunches of three, each with a marked balloon, wherever there is room. Too little room makes a dull arena.
fn add_bunches(pieces: &mut Vec<Piece>, figure: &[Piece], color: BalloonColor, rng: &mut Rng) -> Option<()> {
    let (bunch, before) = (rng.one_of(&BUNCH_SHAPES), pieces.len());
    // A rail shuts off the corner.
    let mut taken =
        Vec::from_iter(pieces.iter().filter(|it| it.kind == WALL.name).map(|_| Vec2::from(BUNCH_PLACES[0])));
    for piece in pieces.iter().chain(figure) {
        taken.extend(Curve::through(&piece.outline()).samples().map(|(_, at)| at).chain([piece.at]));
    }
    let reaches = |piece: &Piece| match piece.kind.as_str() {
        kind if kind == HOOP.name => vec![piece.at - Vec2::X * 60.0, piece.at + Vec2::X * 60.0],
        // Its ropes.
        kind if kind == TRAPEZE.name => vec![piece.at.with_y(110.0), Vec2::new(piece.at.x + 160.0, 110.0)],
        _ => Vec::new(),
    };
    taken.extend(pieces.iter().flat_map(reaches));
    for at in BUNCH_PLACES.map(Vec2::from) {
        if pieces.len() < before + 3 * BUNCHES && taken.iter().all(|other| other.distance(at) > BUNCH_ROOM) {
            for (offset, is_marked) in bunch.map(Vec2::from).into_iter().zip([false, false, true]) {
                let balloon = pieces.push_mut(Piece { at: at + offset, ..piece(&BALLOON, 0.0, 0.0) });
                balloon.settings.set(&COLOR, color);
                if is_marked {
                    balloon.settings.set(&MARKED, true);
                }
            }
            taken.push(at);
        }
    }
    (pieces.len() >= before + 3 * (BUNCHES - 1)).then_some(())
}

fn piece(kind: &PieceKind, x: f32, y: f32) -> Piece {
    Piece { kind: kind.name.to_owned(), at: Vec2::new(x, y).round(), ..Piece::default() }
}

fn with_points(piece: Piece, points: &[(f32, f32)]) -> Piece {
    Piece { points: points.iter().map(|&point| Vec2::from(point).round()).collect(), ..piece }
}

fn mirrored(piece: &Piece) -> Piece {
    // Subtracting from zero gives no negative zero, which would be written as such.
    let points = piece.points.iter().map(|point| point.with_x(0.0 - point.x)).collect();
    Piece { at: piece.at.with_x(FIELD.max.x - piece.at.x), angle: 0.0 - piece.angle, points, ..piece.clone() }
}

fn drum(x: f32, y: f32, radius: f64) -> Piece {
    let mut drum = piece(&BUMPER, x, y);
    drum.settings.set(&BUMPER_RADIUS, radius);
    drum
}

fn drums(rng: &mut Rng) -> Vec<Piece> {
    match rng.below(3) {
        0 => vec![drum(160.0, rng.between(200.0, 300.0), 58.0)],
        1 => vec![drum(250.0, 140.0, 30.0), drum(120.0, 320.0, 42.0)],
        _ => vec![drum(260.0, 120.0, 26.0), drum(150.0, 230.0, 26.0), drum(90.0, 370.0, 26.0)],
    }
}

fn trapezes(rng: &mut Rng) -> Vec<Piece> {
    let (y, dip) = (rng.between(170.0, 280.0), rng.between(20.0, 50.0));
    vec![with_points(piece(&TRAPEZE, 110.0, y), &[(80.0, dip), (160.0, 0.0)])]
}

fn fans(rng: &mut Rng) -> Vec<Piece> {
    vec![Piece { angle: rng.one_of(&[20.0, 35.0, 50.0]), ..piece(&FAN, 110.0, rng.between(400.0, 470.0)) }]
}

fn hoops(rng: &mut Rng) -> Vec<Piece> {
    let hoop =
        Piece { angle: rng.one_of(&[-25.0, 0.0, 25.0]), ..piece(&HOOP, 190.0, rng.between(170.0, 220.0)) };
    if rng.chance(0.5) {
        vec![with_points(hoop, &[(0.0, 170.0)])]
    } else {
        vec![Piece { at: Vec2::new(150.0, 380.0), ..hoop.clone() }, hoop]
    }
}

fn rails(rng: &mut Rng) -> Vec<Piece> {
    let (width, height) = (rng.between(200.0, 320.0), rng.between(170.0, 290.0));
    let start = piece(&WALL, TENT.min.x + 10.0, TENT.min.y + 10.0 + height);
    if rng.chance(0.4) {
        return vec![with_points(start, &[(width, -height)])];
    }
    let mut rail = with_points(start, &[(0.3 * width, -0.7 * height), (width, -height)]);
    rail.settings.set(&CURVED, true);
    vec![rail]
}

fn roundabouts(rng: &mut Rng) -> Vec<Piece> {
    let (width, height) = (rng.between(50.0, 80.0), rng.between(70.0, 110.0));
    let lap = [(width, height), (0.0, 2.0 * height), (-width, height), (0.0, 0.0)];
    vec![with_points(drum(180.0, 130.0, 30.0), &lap)]
}
