//! Fits a smooth curve with few points to a freehand stroke.

use glam::Vec2;

use crate::geometry::{curve::Curve, spatial::Capsule};

/// Bounds the work, however long the stroke.
const MAX_SAMPLES: f64 = 600.0;
/// Each pass averages every sample with its neighbours.
const SMOOTHING_PASSES: usize = 4;

/// Points whose smooth curve stays within about `tolerance` pixels of a stroke. Its two ends are kept.
pub fn fit_curve(stroke: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    if stroke.len() < 3 {
        return stroke.to_vec();
    }
    let samples = smoothed(stroke, tolerance);
    let mut kept: Vec<usize> = vec![0, samples.len() - 1];
    loop {
        let points: Vec<Vec2> = kept.iter().map(|&sample| samples[sample]).collect();
        let curve = Curve::through(&points);
        let errors = kept.windows(2).enumerate().flat_map(|(segment, ends)| {
            let (steps, samples) = (steps(&curve, segment, ends[1] - ends[0]), &samples);
            (ends[0] + 1..ends[1]).map(move |sample| (distance(&steps, samples[sample]), segment, sample))
        });
        match errors.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, segment, sample)) if distance > tolerance => kept.insert(segment + 1, sample),
            _ => return points,
        }
    }
}

/// Evenly spaced samples of a stroke, with its jitter averaged out.
fn smoothed(stroke: &[Vec2], spacing: f32) -> Vec<Vec2> {
    let curve = Curve::through(stroke);
    let count = (curve.length() / f64::from(spacing)).ceil().clamp(1.0, MAX_SAMPLES);
    let sample = |step: u32| curve.position(curve.length() * f64::from(step) / count);
    let mut samples: Vec<Vec2> = (0..=count as u32).map(sample).collect();
    for _ in 0..SMOOTHING_PASSES {
        let averaged: Vec<Vec2> = samples.windows(3).map(|three| three.iter().sum::<Vec2>() / 3.0).collect();
        samples[1..][..averaged.len()].copy_from_slice(&averaged);
    }
    samples
}

/// One segment of a curve as so many straight steps.
fn steps(curve: &Curve, segment: usize, count: usize) -> Vec<Capsule> {
    let at = |step: usize| curve.position(curve.distance_at(segment as f32 + step as f32 / count as f32));
    (0..count).map(|step| Capsule { from: at(step), to: at(step + 1), radius: 0.0 }).collect()
}

fn distance(steps: &[Capsule], point: Vec2) -> f32 {
    steps.iter().map(|step| step.nearest_to(point).distance(point)).fold(f32::INFINITY, f32::min)
}
