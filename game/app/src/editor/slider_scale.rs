//! How a number setting lies along its slider.

use fairground_rules::level::{Range, Value};

/// A slider whose default would lie this near its left end gives its small values more room.
const CRAMPED_SHARE: f64 = 0.1;
/// Presses of a key that cross a whole slider.
const KEY_STEPS: u8 = 20;

/// How far along its slider a number lies, from 0 to 1.
pub(super) fn share_of(range: Range, value: &Value) -> f32 {
    let (Range::Number { min, max, .. }, Value::Number(number)) = (range, value) else { return 0.0 };
    let share = (number - min) / (max - min);
    if share > 0.0 { share.min(1.0).powf(1.0 / f64::from(exponent(range))) as f32 } else { 0.0 }
}

/// The number that lies so far along, to about three digits.
pub(super) fn value_at(range: Range, share: f32) -> Option<Value> {
    let Range::Number { min, max, is_whole, .. } = range else { return None };
    let exact = min + (max - min) * f64::from(share.clamp(0.0, 1.0)).powi(exponent(range));
    let decimals = if is_whole { 0.0 } else { (2.0 - (max - min).log10().floor()).clamp(0.0, 3.0) };
    let scale = 10_f64.powi(decimals as i32);
    Some(Value::Number(((exact * scale).round() / scale).clamp(min, max)))
}

/// The next different number to the left (-1) or the right (1), or the same at the slider's end.
pub(super) fn stepped(range: Range, value: &Value, direction: f32) -> Value {
    let share = |steps: u8| share_of(range, value) + direction * f32::from(steps) / f32::from(KEY_STEPS);
    let mut values = (1..=KEY_STEPS).filter_map(|steps| value_at(range, share(steps)));
    values.find(|next| next != value).unwrap_or_else(|| value.clone())
}

fn exponent(range: Range) -> i32 {
    match range {
        Range::Number { min, max, default, .. }
            if max - min > 100.0 && default - min < (max - min) * CRAMPED_SHARE =>
        {
            (max - min).log10() as i32
        }
        _ => 1,
    }
}
