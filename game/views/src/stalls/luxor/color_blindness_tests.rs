//! The baked marbles and power-ups, as they are seen with each kind of colour blindness.

use fairground_rules::games::luxor::{PowerUp, RADIUS};
use fairground_ui::draw::{Canvas, Sprite, Texture, Vertex};
use glam::{Mat3, Vec2, Vec3, Vec4};
use image::RgbaImage;

use super::power_ups;
use crate::assets::luxor::art;

/// The matrices of Machado, Oliveira and Fernandes (2009) at full severity, by rows, for linear light.
const VISIONS: [(&str, [f32; 9]); 4] = [
    ("full colour", [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]),
    ("protanopia", [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]),
    ("deuteranopia", [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969]),
    ("tritanopia", [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]),
];
/// From linear light to XYZ, with white as 1 in each, by rows.
const TO_XYZ: [f32; 9] = [0.434, 0.376, 0.190, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873];
/// In CIELAB, where about 2 can just be seen.
const LEAST_DIFFERENCE: f32 = 20.0;
/// Of the area that either of two symbols covers, the share that only one does.
const LEAST_UNSHARED: f32 = 0.25;

/// The colour of each sprite at each half pixel of a marble's face.
fn faces(sprites: &[Sprite]) -> Vec<Vec<Vec4>> {
    let mut canvas = Canvas::default();
    sprites.iter().for_each(|sprite| sprite.at(Vec2::splat(100.0)).draw(&mut canvas));
    let Texture::Atlas(atlas, _) = canvas.list.batches[0].texture else { panic!("a sprite is in an atlas") };
    let atlas: RgbaImage = image::load_from_memory(atlas.asset.embedded.unwrap()).unwrap().into_rgba8();
    let (size, reach) = (Vec2::new(atlas.width() as f32, atlas.height() as f32), (1.6 * RADIUS) as i16);
    let places =
        (-reach..reach).flat_map(|y| (-reach..reach).map(move |x| Vec2::new(x.into(), y.into()) / 2.0));
    let places: Vec<Vec2> = places.filter(|place| place.length() < 0.8 * RADIUS).collect();
    let face = |(sprite, quad): (&Sprite, &[Vertex])| {
        let colour = |&place: &Vec2| {
            if !sprite.bounds.grown(-0.25).contains(place) {
                return Vec4::ZERO;
            }
            let texel = (quad[0].texture_position * size + 2.0 * (place - sprite.bounds.min)).round();
            Vec4::from(atlas.get_pixel(texel.x as u32, texel.y as u32).0.map(f32::from)) / 255.0
        };
        places.iter().map(colour).collect()
    };
    sprites.iter().zip(canvas.list.vertices().chunks(4)).map(face).collect()
}

/// In CIELAB.
fn seen(colour: Vec3, vision: [f32; 9]) -> Vec3 {
    let by_rows = |rows: [f32; 9]| Mat3::from_cols_array(&rows).transpose();
    let linear =
        colour.map(|value| if value < 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) });
    let xyz = by_rows(TO_XYZ) * (by_rows(vision) * linear).clamp(Vec3::ZERO, Vec3::ONE);
    let root = xyz.map(|value| if value > 0.008_856 { value.cbrt() } else { 7.787 * value + 16.0 / 116.0 });
    Vec3::new(116.0 * root.y - 16.0, 500.0 * (root.x - root.y), 200.0 * (root.y - root.z))
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|second| (0..second).map(move |first| (first, second)))
}

#[test]
fn every_two_marbles_have_symbols_of_different_shapes() {
    let symbols = faces(&art::SYMBOL);
    for (first, second) in pairs(symbols.len()) {
        let covers = || symbols[first].iter().zip(&symbols[second]).map(|(a, b)| (a.w > 0.5, b.w > 0.5));
        let unshared = covers().filter(|(a, b)| a != b).count() as f32
            / covers().filter(|&(a, b)| a || b).count() as f32;
        assert!(unshared >= LEAST_UNSHARED, "{first} and {second}: {unshared}");
    }
}

#[test]
fn every_two_marbles_stay_apart_and_each_symbol_stands_out_in_every_kind_of_vision() {
    let (spheres, symbols) = (faces(&art::SPHERE), faces(&art::SYMBOL));
    let mut faults: Vec<String> = Vec::new();
    for (name, vision) in VISIONS {
        let solid = |face: &[Vec4]| -> Vec<Vec3> {
            face.iter()
                .filter(|colour| colour.w > 0.5)
                .map(|colour| seen(colour.truncate(), vision))
                .collect()
        };
        let mean = |colours: Vec<Vec3>| colours.iter().sum::<Vec3>() / colours.len() as f32;
        let balls: Vec<Vec3> = spheres.iter().map(|face| mean(solid(face))).collect();
        let between =
            pairs(balls.len()).map(|(a, b)| (format!("marbles {a} and {b}"), balls[a].distance(balls[b])));
        let within = symbols.iter().enumerate().map(|(kind, face)| {
            let distances: Vec<f32> = solid(face).iter().map(|colour| colour.distance(balls[kind])).collect();
            (format!("symbol {kind}"), distances.iter().sum::<f32>() / distances.len() as f32)
        });
        let differences: Vec<(String, f32)> = between.chain(within).collect();
        println!("{name}: {:?}", differences.iter().min_by(|a, b| a.1.total_cmp(&b.1)));
        let faint = differences.into_iter().filter(|&(_, difference)| difference < LEAST_DIFFERENCE);
        faults.extend(faint.map(|(what, difference)| format!("{name}, {what}: {difference:.1}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_two_power_ups_differ_over_their_faces_in_every_kind_of_vision() {
    let tokens = faces(&PowerUp::ALL.map(power_ups::token));
    for (name, vision) in VISIONS {
        let as_seen =
            |face: &Vec<Vec4>| Vec::from_iter(face.iter().map(|colour| seen(colour.truncate(), vision)));
        let tokens: Vec<Vec<Vec3>> = tokens.iter().map(as_seen).collect();
        for (first, second) in pairs(tokens.len()) {
            let differences = tokens[first].iter().zip(&tokens[second]).map(|(a, b)| a.distance(*b));
            let mean = differences.sum::<f32>() / tokens[first].len() as f32;
            assert!(
                mean >= LEAST_DIFFERENCE,
                "{name}, {:?} and {:?}: {mean}",
                PowerUp::ALL[first],
                PowerUp::ALL[second]
            );
        }
    }
}
