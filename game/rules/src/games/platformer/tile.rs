//! The kinds of cell.

use glam::IVec2;

/// Declares the enum and the way back from a symbol, from one list.
macro_rules! tiles {
    ($($variant:ident = $symbol:literal),+ $(,)?) => {
        /// What a cell holds. Each is numbered by its symbol.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        #[expect(missing_docs, reason = "the declaration describes each")]
        pub enum Tile {
            $($variant = $symbol),+
        }

        impl Tile {
            /// The tile that a character stands for. Any other is air.
            pub fn of(symbol: char) -> Self {
                match u8::try_from(symbol) {
                    $(Ok($symbol) => Self::$variant,)+
                    _ => Self::Air,
                }
            }
        }
    };
}

tiles! {
    Air = b'.',
    Ground = b'#',
    Plank = b'=',
    Crumbling = b'F',
    Spikes = b'^',
    Carrot = b'c',
    Walker = b'e',
    Start = b'S',
    Goal = b'G',
    Hopper = b'h',
    Flyer = b'w',
    Toadstool = b'm',
    Spring = b'*',
    Ladder = b'H',
    Key = b'k',
    Door = b'D',
    Heart = b'+',
    Checkpoint = b'!',
    GoldenCarrot = b'$',
    FalseWall = b'?',
    HiddenPlank = b':',
    Dandelion = b'd',
    WindLeft = b'<',
    WindRight = b'>',
    Updraft = b'A',
    Soil = b'%',
    Water = b'~',
    Bubble = b'O',
    Switch = b'T',
    RedBlock = b'R',
    BlueBlock = b'B',
    Moss = b'M',
    Ice = b'I',
    BeltLeft = b'[',
    BeltRight = b']',
    Gate = b'X',
    Dangler = b'x',
    Leaper = b'f',
    Swimmer = b'p',
    Swooper = b'b',
    Charger = b'g',
    Orbiter = b'o',
}

impl Tile {
    /// Its character in a level's grid.
    pub const fn symbol(self) -> char {
        self as u8 as char
    }

    /// Whether it blocks from every side, for as long as it is there.
    pub fn is_solid(self) -> bool {
        use Tile::*;
        matches!(self, Ground | Door | Soil | RedBlock | BlueBlock | Moss | Ice | BeltLeft | BeltRight | Gate)
    }

    /// Whether it is a block that is open while the blocks are swapped, or else while they are not.
    pub(super) fn is_swapped_away(self, is_swapped: bool) -> bool {
        self == if is_swapped { Self::RedBlock } else { Self::BlueBlock }
    }

    /// Whether it is jumped through from below, and dropped through with Down.
    pub fn is_plank(self) -> bool {
        matches!(self, Self::Plank | Self::HiddenPlank)
    }

    /// Whether touching it takes it away.
    pub fn is_pickup(self) -> bool {
        matches!(self, Self::Carrot | Self::GoldenCarrot | Self::Key | Self::Heart)
    }

    /// The way that it blows, or zero.
    pub fn wind(self) -> IVec2 {
        match self {
            Self::WindLeft => IVec2::NEG_X,
            Self::WindRight => IVec2::X,
            Self::Updraft => IVec2::NEG_Y,
            _ => IVec2::ZERO,
        }
    }

    /// Whether a rabbit that leaves it keeps its speed in the air.
    pub(super) fn keeps_speed(self) -> bool {
        matches!(self, Self::Ice | Self::BeltLeft | Self::BeltRight)
    }

    /// -1 for a conveyor that runs left, 1 for one that runs right, and otherwise 0.
    pub fn belt_direction(self) -> f32 {
        f32::from(i8::from(self == Self::BeltRight) - i8::from(self == Self::BeltLeft))
    }

    /// Whether a rabbit that meets it still only runs, jumps, climbs and bounces, among walls that only keys open.
    pub(super) fn is_basic(self) -> bool {
        let is_special_wall = self.is_solid() && !matches!(self, Self::Ground | Self::Door);
        !is_special_wall
            && self.wind() == IVec2::ZERO
            && !matches!(self, Self::Dandelion | Self::Water | Self::Bubble | Self::Switch)
    }

    pub(super) fn can_go(self) -> bool {
        use Tile::*;
        self.is_pickup() || matches!(self, Crumbling | Door | RedBlock | BlueBlock | Gate)
    }
}
