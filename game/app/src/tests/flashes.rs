//! Nothing flashes: the light in each part of the field is measured from the quads and the baked atlases.

use std::collections::HashMap;

use fairground_rules::{
    Level, Playable, Status, TICK_SECONDS, TICKS_PER_SECOND, geometry::FIELD, registry, solver::bot::Skill,
};
use fairground_storage::BuiltIn;
use fairground_ui::draw::{Canvas, Color, DrawList, Quad, Texture, Vertex};
use fairground_views::stalls;
use glam::{Affine2, UVec2, Vec2, Vec3, Vec4};
use image::RgbaImage;
use tempfile::tempdir;

use super::AppTester;
use crate::screens;

/// Parts along each side. One is about the least area that WCAG counts as a flash.
const PARTS: u32 = 6;
/// Points along each side of the field.
const POINTS: u32 = 8 * PARTS;
/// The least change of relative luminance that WCAG counts.
const SWING: f32 = 0.1;
const TICKS_A_FRAME: u32 = 2;
const FRAMES_A_SECOND: usize = (TICKS_PER_SECOND / TICKS_A_FRAME) as usize;

#[derive(Default)]
struct LightMeter {
    atlases: HashMap<Texture, RgbaImage>,
    static_layer: Vec<Vec3>,
    /// For each frame, the mean luminance of each part.
    readings: Vec<Vec<f32>>,
}

impl LightMeter {
    fn read(&mut self, canvas: &mut Canvas) {
        if let Some(static_layer) = canvas.new_static_layer.take() {
            self.static_layer = self.paint(&static_layer);
        }
        let mut parts = vec![0.0; (PARTS * PARTS) as usize];
        for (colour, index) in self.paint(&canvas.list).into_iter().zip(0_u32..) {
            let part = UVec2::new(index % POINTS, index / POINTS) * PARTS / POINTS;
            let luminance = (colour * colour).dot(Vec3::new(0.213, 0.715, 0.072));
            parts[(part.y * PARTS + part.x) as usize] += luminance / (POINTS / PARTS).pow(2) as f32;
        }
        self.readings.push(parts);
    }

    /// Small print is left out.
    fn paint(&mut self, list: &DrawList) -> Vec<Vec3> {
        let (mut points, mut quads) =
            (vec![Vec3::ZERO; (POINTS * POINTS) as usize], list.quads.iter().map(Quad::vertices));
        for batch in &list.batches {
            for quad in quads.by_ref().take(batch.quads) {
                let quad = &quad;
                match batch.texture {
                    Texture::StaticLayer => points = placed(&self.static_layer, quad),
                    Texture::Atlas(atlas, _) => {
                        let decode =
                            || image::load_from_memory(atlas.asset.embedded.unwrap()).unwrap().into_rgba8();
                        stamp(
                            &mut points,
                            quad,
                            self.atlases.entry(Texture::Atlas(atlas, 0)).or_insert_with(decode),
                        );
                    }
                    Texture::Glyphs | Texture::Picture(_) => {}
                }
            }
        }
        points
    }

    /// In any one second, in any one part. A flash is a swing one way and a swing back.
    fn most_flashes(&self) -> usize {
        let swings = |second: &[Vec<f32>], part: usize| {
            let (mut low, mut high, mut was_rising, mut count) = (f32::MAX, f32::MIN, None, 0);
            for light in second.iter().map(|parts| parts[part]) {
                (low, high) = (low.min(light), high.max(light));
                if high - low >= SWING {
                    count += usize::from(was_rising.replace(light == high) != Some(light == high));
                    (low, high) = (light, light);
                }
            }
            count
        };
        let seconds = self.readings.windows(FRAMES_A_SECOND + 1);
        seconds
            .flat_map(|second| (0..second[0].len()).map(move |part| swings(second, part) / 2))
            .max()
            .unwrap()
    }
}

fn tint(quad: &[Vertex]) -> Vec4 {
    Vec4::from(quad[0].tint.0.map(f32::from)) / 255.0
}

/// The static layer as a quad shows it, which may be zoomed.
fn placed(layer: &[Vec3], quad: &[Vertex]) -> Vec<Vec3> {
    let (corner, size) = (quad[0].position, quad[2].position - quad[0].position);
    let colour_at = |index: u32| {
        let place =
            (UVec2::new(index % POINTS, index / POINTS).as_vec2() + 0.5) / POINTS as f32 * FIELD.size();
        let point = ((place - corner) / size * POINTS as f32).as_uvec2().min(UVec2::splat(POINTS - 1));
        layer[(point.y * POINTS + point.x) as usize] * tint(quad).truncate()
    };
    (0..layer.len() as u32).map(colour_at).collect()
}

fn stamp(points: &mut [Vec3], quad: &[Vertex], atlas: &RgbaImage) {
    let corners =
        [0, 1, 2, 3].map(|corner| quad[corner].position / FIELD.size() * POINTS as f32 - Vec2::X / 2.0);
    let [a, b, c, d] = corners;
    let (to_quad, size) = (Affine2::from_cols(b - a, d - a, a).inverse(), UVec2::from(atlas.dimensions()));
    let (from, to) = (a.min(b).min(c).min(d).as_uvec2(), a.max(b).max(c).max(d).ceil().as_uvec2());
    for (x, y) in (from.y..to.y.min(POINTS)).flat_map(|y| (from.x..to.x.min(POINTS)).map(move |x| (x, y))) {
        // In level rows, a level outline that only drifts down would darken a whole row of points at a time.
        let stagger = Vec2::Y * (x as f32 * 0.618).fract();
        let share = to_quad.transform_point2(UVec2::new(x, y).as_vec2() + stagger);
        if share.cmpge(Vec2::ZERO).all() && share.cmplt(Vec2::ONE).all() {
            let place =
                quad[0].texture_position + (quad[2].texture_position - quad[0].texture_position) * share;
            let texel = (place * size.as_vec2()).as_uvec2().min(size - 1);
            let colour = Vec4::from(atlas.get_pixel(texel.x, texel.y).0.map(f32::from)) / 255.0 * tint(quad);
            let point = &mut points[(y * POINTS + x) as usize];
            *point = point.lerp(colour.truncate(), colour.w);
        }
    }
}

#[test]
fn the_meter_counts_the_flashes_of_a_strobe() {
    let (mut meter, mut canvas) = (LightMeter::default(), Canvas::default());
    for frame in 0..2 * FRAMES_A_SECOND {
        canvas.clear();
        canvas.fill(FIELD.grown(-220.0), Color::grey((frame / 3 % 2) as f32));
        meter.read(&mut canvas);
    }
    assert_eq!(meter.most_flashes(), 5);
}

/// In a bot's run of a level, and for some seconds after it.
fn most_flashes_in(level: &Playable, skill: Skill, seconds: u32) -> (usize, Status) {
    let (home, mut meter) = (tempdir().unwrap(), LightMeter::default());
    let replay = registry::play_bot(level, 1, skill, seconds * TICKS_PER_SECOND).replay();
    let outcome = replay.outcome();
    let mut tester = AppTester::launch(home.path(), screens::watch(replay, false));
    for _ in 0..(outcome.ticks + 4 * TICKS_PER_SECOND) / TICKS_A_FRAME {
        tester.frame(TICKS_A_FRAME as f32 * TICK_SECONDS);
        meter.read(&mut tester.app.context.ui.canvas);
    }
    println!("{}: {} flashes", level.name, meter.most_flashes());
    (meter.most_flashes(), outcome.status)
}

#[test]
fn no_part_of_any_game_or_of_its_ending_flashes_more_than_three_times_a_second() {
    for stall in stalls::ALL {
        let level = BuiltIn::of_game(stall.game.id).next().unwrap().load();
        assert!(most_flashes_in(&level, Skill::PRACTISED, 90).0 <= 3, "{}", stall.game.id);
    }
}

#[test]
fn cascades_and_the_defeat_of_a_boss_do_not_flash_in_the_darkest_world() {
    let cascades = r#"settings: {"backdrop": "underworld", "spheres": 50, "colors": 3, "drop_chance": 1, "par_seconds": 60}"#;
    let boss = r#"settings: {"backdrop": "underworld", "colors": 3, "par_seconds": 60},
        pieces: [(kind: "boss", at: (640, 130), settings: {"boss": "golem", "health": 3})]"#;
    for (name, contents) in [("Cascades", cascades), ("Boss", boss)] {
        let track = "tracks: [(points: [(-40, 300), (1100, 300), (1180, 400), (1100, 500), (100, 500)])]";
        let level =
            Level::parse(&format!(r#"(format: 1, game: "luxor", name: "{name}", {contents}, {track})"#));
        let (flashes, status) =
            most_flashes_in(&registry::playable(level.unwrap()).unwrap(), Skill::EXPERT, 60);
        assert!(flashes <= 3 && status == Status::Won, "{name}");
    }
}
