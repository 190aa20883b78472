//! Colours, as the screen shows them.

use std::ops::Mul;

/// Red, green, blue and straight alpha, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// The tint that changes nothing.
    pub const WHITE: Self = Self([255; 4]);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// An opaque grey, from 0 for black to 1 for white.
    pub fn grey(lightness: f32) -> Self {
        Self::hex(0).mixed(Self::WHITE, lightness)
    }

    /// The same with its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity.min(1.0)) as u8])
    }

    /// The colour that lies the share `amount` of the way to `other`.
    pub fn mixed(self, other: Self, amount: f32) -> Self {
        let mix = |from: f32, to: f32| (from + (to - from) * amount.clamp(0.0, 1.0)).round() as u8;
        Self(std::array::from_fn(|channel| mix(self.0[channel].into(), other.0[channel].into())))
    }
}

impl Mul for Color {
    type Output = Self;

    #[inline]
    #[expect(clippy::suspicious_arithmetic_impl, reason = "each channel counts in 255ths")]
    fn mul(self, tint: Self) -> Self {
        if tint == Self::WHITE {
            return self;
        }
        Self(std::array::from_fn(|channel| {
            (u16::from(self.0[channel]) * u16::from(tint.0[channel]) / 255) as u8
        }))
    }
}
