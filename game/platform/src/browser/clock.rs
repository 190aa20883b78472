//! The browser's clocks.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::api::Clock;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The real time.
pub struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> Duration {
        from_milliseconds(now())
    }

    fn unix_time(&self) -> Duration {
        from_milliseconds(js_sys::Date::now())
    }

    fn utc_offset(&self) -> i32 {
        (js_sys::Date::new_0().get_timezone_offset() * -60.0) as i32
    }
}

pub(super) fn from_milliseconds(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1000.0) as u64)
}
