//! Enums that a level's text refers to by name: the options of a setting, and a game's kinds of piece.

/// An enum with a lower-case name for each variant. `named_enum!` and `piece_kinds!` implement it.
pub trait Named: Copy + 'static {
    /// Every variant, in the order in which they are declared. The first is the default.
    const ALL: &'static [Self];
    /// Their names, in the same order.
    const NAMES: &'static [&'static str];

    /// What a level calls it.
    fn name(self) -> &'static str;

    /// The variant with this name.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.name() == name)
    }
}

/// Declares a [`Named`] enum, from `Variant = "name"` pairs.
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $type:ident { $($variant:ident = $name:expr),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $($variant),+
        }

        impl $crate::level::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}

/// Declares a game's pieces from `Variant = PIECE_KIND` pairs: a [`Named`] enum to match on, and its `KINDS` for the
/// game's declaration. So a level can hold no piece that the rules and the view do not know.
macro_rules! piece_kinds {
    ($(#[$meta:meta])* pub enum $type:ident { $($variant:ident = $kind:ident),+ $(,)? }) => {
        $crate::level::named_enum! { $(#[$meta])* pub enum $type { $($variant = $kind.name),+ } }

        impl $type {
            const KINDS: &'static [$crate::level::PieceKind] = &[$($kind),+];
        }
    };
}

pub(crate) use named_enum;
pub(crate) use piece_kinds;
