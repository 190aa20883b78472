//! The look of each world: its backdrop, and what its tracks are built of.

use std::ops::Range;

use fairground_rules::{
    Level,
    games::luxor::declaration::{BACKDROP, Backdrop},
    geometry::curve::Curve,
};
use fairground_ui::draw::{Canvas, Color, Sprite};

use crate::assets::luxor::art;

#[derive(Clone, Copy)]
pub(super) struct World {
    pub backdrop: Sprite,
    /// The strip that marbles roll on.
    pub bed: Sprite,
    pub burrow: Sprite,
    pub tunnel: SpanArt,
    pub bridge: SpanArt,
}

/// A tunnel or a bridge: a strip along it, and a piece across each of its ends.
#[derive(Clone, Copy)]
pub(super) struct SpanArt {
    strip: Sprite,
    end_piece: Sprite,
}

impl World {
    pub fn of(level: &Level) -> Self {
        match level.settings.get(&BACKDROP) {
            Backdrop::Dunes => Self {
                backdrop: art::DUNES,
                bed: art::DUNES_TRACK,
                burrow: art::DUNES_BURROW,
                tunnel: SpanArt { strip: art::DUNES_TUNNEL, end_piece: art::DUNES_TUNNEL_MOUTH },
                bridge: SpanArt { strip: art::DUNES_BRIDGE, end_piece: art::DUNES_BRIDGE_POST },
            },
            Backdrop::Temple => Self {
                backdrop: art::TEMPLE,
                bed: art::TEMPLE_TRACK,
                burrow: art::TEMPLE_BURROW,
                tunnel: SpanArt { strip: art::TEMPLE_TUNNEL, end_piece: art::TEMPLE_TUNNEL_MOUTH },
                bridge: SpanArt { strip: art::TEMPLE_BRIDGE, end_piece: art::TEMPLE_BRIDGE_POST },
            },
            Backdrop::Oasis => Self {
                backdrop: art::OASIS,
                bed: art::OASIS_TRACK,
                burrow: art::OASIS_BURROW,
                tunnel: SpanArt { strip: art::OASIS_TUNNEL, end_piece: art::OASIS_TUNNEL_MOUTH },
                bridge: SpanArt { strip: art::OASIS_BRIDGE, end_piece: art::OASIS_BRIDGE_POST },
            },
        }
    }
}

impl SpanArt {
    pub fn draw(
        self,
        curve: &Curve,
        stretch: Range<f64>,
        ends: impl IntoIterator<Item = f64>,
        canvas: &mut Canvas,
    ) {
        canvas.ribbon(self.strip, curve, stretch, Color::WHITE);
        for end in ends {
            self.end_piece.at(curve.position(end)).facing(curve.heading(end)).draw(canvas);
        }
    }
}
