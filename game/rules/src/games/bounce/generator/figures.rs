//! Pictures in balloons. Each letter stands for one colour, and a capital is marked.

use std::cmp::Reverse;

use glam::Vec2;

use crate::{
    games::bounce::declaration::{BALLOON, BalloonColor, COLOR, MARKED},
    level::Piece,
};

/// Pixels from one character to the next. Neighbours in a row are two characters apart, so rows can be staggered.
const PITCH: Vec2 = Vec2::new(26.0, 52.0);

pub(super) struct Figure {
    pub name: &'static str,
    rows: &'static [&'static str],
}

#[rustfmt::skip]
pub(super) const ALL: &[Figure] = &[
    Figure { name: "Heart", rows: &[
        "   r R     R r   ",
        " r     r r     r ",
        " R      P      R ",
        "  r           r  ",
        "    r       r    ",
        "      r   r      ",
        "        R        "] },
    Figure { name: "Crown", rows: &[
        "R        R        R",
        "y y     y y     y y",
        " y  y  y   y  y  y ",
        " y               y ",
        "  y  S   S   S  y  ",
        "  y y y y y y y y  "] },
    Figure { name: "Fish", rows: &[
        "        s s S s      ",
        "P     s         s s  ",
        "p p s           Y   s",
        "p   s               S",
        "p p   s         s s  ",
        "P       s s S s      "] },
    Figure { name: "Star", rows: &[
        "         Y         ",
        "        y y        ",
        "Y y y y     y y y Y",
        "   y     R     y   ",
        "     y       y     ",
        "    y  y   y  y    ",
        "   Y           Y   "] },
    Figure { name: "Sailboat", rows: &[
        "         R         ",
        "       p y s       ",
        "     p   y   s     ",
        "   P p p y s s S   ",
        "         y         ",
        "R r r r r r r r r R",
        "   r r r R r r r   "] },
    Figure { name: "Flower", rows: &[
        "      p P p      ",
        "    P   Y   P    ",
        "      p p p      ",
        "G g     g     g G",
        "  g g   g   g g  ",
        "      g G g      "] },
    Figure { name: "Butterfly", rows: &[
        "P p     y   y     p P",
        "p   p     r     p   p",
        "p  Y  p   r   p  Y  p",
        "  p p p   r   p p p  ",
        "    s     r     s    ",
        "   S s         s S   "] },
    Figure { name: "Umbrella", rows: &[
        "      r r R r r      ",
        "  r r           r r  ",
        "R   y   R   R   y   R",
        "          s          ",
        "          s          ",
        "      S   s          ",
        "        s            "] },
    Figure { name: "Rocket", rows: &[
        "      R      ",
        "    r   r    ",
        "    s Y s    ",
        "    s   s    ",
        "  r s Y s r  ",
        "R   s s s   R",
        "     y y     "] },
    Figure { name: "Pine Tree", rows: &[
        "        Y        ",
        "       g g       ",
        "     g  R  g     ",
        "    g g   g g    ",
        "  g   P   S   g  ",
        "G g g g g g g g G",
        "        r        "] },
    Figure { name: "Diamond", rows: &[
        "    S s s s s S    ",
        "  s     p p     s  ",
        "S s s s s s s s s S",
        "  s    p   p    s  ",
        "     s   P   s     ",
        "       s   s       ",
        "         S         "] },
    Figure { name: "Smile", rows: &[
        "     y y y y y     ",
        "  y             y  ",
        "y     S     S     y",
        "y                 y",
        " y  R         R  y ",
        "      r  R  r      ",
        "     y y   y y     "] },
    Figure { name: "Castle", rows: &[
        "R        R        R",
        "s s     s s     s s",
        "s s s s s s s s s s",
        "s   Y         Y   s",
        "s       p p       s",
        "S s s s p p s s s S"] },
    Figure { name: "Anchor", rows: &[
        "         Y         ",
        "     S s s s S     ",
        "         s         ",
        "R        s        R",
        " s       s       s ",
        "   s s   s   s s   ",
        "       s S s       "] },
];

impl Figure {
    /// The colour that it is known by.
    pub fn own_color(&self) -> Option<BalloonColor> {
        match self.name {
            "Heart" => Some(BalloonColor::Red),
            "Crown" | "Star" | "Smile" => Some(BalloonColor::Gold),
            "Pine Tree" | "Flower" => Some(BalloonColor::Green),
            _ => None,
        }
    }

    /// Its letters are given these colours, in the order of the letters' counts.
    pub fn balloons(&self, middle: Vec2, is_mirrored: bool, colors: &[BalloonColor]) -> Vec<Piece> {
        let count = |letter: char| self.rows.concat().to_lowercase().matches(letter).count();
        let mut parts: [char; 5] = ['r', 'y', 'g', 's', 'p'];
        parts.sort_by_key(|&letter| Reverse(count(letter)));
        let pitch = if is_mirrored { PITCH.with_x(-PITCH.x) } else { PITCH };
        let size = Vec2::new(self.rows[0].len() as f32, self.rows.len() as f32);
        let letters = self.rows.iter().enumerate().flat_map(|(row, text)| {
            text.chars()
                .enumerate()
                .map(move |(column, letter)| (Vec2::new(column as f32, row as f32), letter))
        });
        let balloon = |(cell, letter): (Vec2, char)| {
            let part = parts.iter().position(|part| part.eq_ignore_ascii_case(&letter))?;
            let color = colors[part % colors.len()];
            let at = middle + (cell - (size - 1.0) / 2.0) * pitch;
            let mut balloon = Piece { kind: BALLOON.name.to_owned(), at, ..Piece::default() };
            balloon.settings.set(&COLOR, color);
            if letter.is_ascii_uppercase() {
                balloon.settings.set(&MARKED, true);
            }
            Some(balloon)
        };
        letters.filter_map(balloon).collect()
    }
}
