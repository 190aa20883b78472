//! The stretches that a new level is made of. Each begins and ends on firm ground.

use glam::Vec2;

use super::course::Course;
use crate::{
    games::platformer::{
        TILE,
        declaration::{PLATFORM, PLATFORM_WIDTH},
    },
    rng::Rng,
};

/// What a motif is given.
pub(super) struct Stretch<'a> {
    pub course: &'a mut Course,
    pub rng: Rng,
    /// From 0 to 1.
    pub hardness: f32,
    /// The tiles of the world's enemies: one that walks, and one that flies.
    pub enemies: [char; 2],
}

pub(super) type Motif = fn(&mut Stretch);

impl Stretch<'_> {
    /// A count between its easiest and its hardest, rounded by chance.
    fn count(&mut self, easy: i32, hard: i32) -> i32 {
        (easy as f32 + (hard - easy) as f32 * self.hardness + self.rng.between(0.1, 0.9)).floor() as i32
    }

    /// A pit, with carrots to show the jump and, where it is hard, a flying enemy to time it by.
    fn pit(&mut self, width: i32) {
        self.course.gap(width);
        self.course.carrot_arc(width);
        if self.rng.between(0.55, 1.3) < self.hardness {
            self.course.put((width + 1) / 2, 4, self.enemies[1]);
        }
    }

    fn step(&mut self) {
        self.course.rise(self.rng.one_of(&[-2, -1, 0, 1, 1]));
    }

    /// Footholds over a chasm.
    fn footholds(&mut self, widths: [i32; 2], gaps: [i32; 2], lay: impl Fn(&mut Course, i32)) {
        for _ in 0..self.count(2, 5) {
            let (gap, width) = (self.count(gaps[0], gaps[1]), self.count(widths[0], widths[1]));
            self.pit(gap);
            self.step();
            lay(self.course, width);
        }
        let gap = self.count(gaps[0], gaps[1]);
        self.pit(gap);
        self.course.ground(3);
    }
}

pub(super) fn pillars(stretch: &mut Stretch) {
    stretch.footholds([4, 1], [2, 5], Course::ground);
}

pub(super) fn planks(stretch: &mut Stretch) {
    stretch.footholds([4, 1], [2, 5], |course, width| floating(course, width, '='));
}

pub(super) fn crumbling(stretch: &mut Stretch) {
    stretch.footholds([5, 1], [1, 5], |course, width| floating(course, width, 'F'));
}

pub(super) fn ice(stretch: &mut Stretch) {
    stretch.footholds([7, 2], [2, 5], |course, width| course.lay(width, 'I'));
}

pub(super) fn conveyors(stretch: &mut Stretch) {
    let belt = stretch.rng.one_of(&['[', ']']);
    stretch.footholds([6, 2], [2, 4], |course, width| course.lay(width, belt));
}

fn floating(course: &mut Course, width: i32, tile: char) {
    course.gap(width);
    (1..=width).for_each(|back| course.put(back, 0, tile));
}

pub(super) fn springs(stretch: &mut Stretch) {
    stretch.course.make_room_above(4);
    for _ in 0..stretch.count(0, 3) {
        let (gap, width) = (stretch.count(2, 5), stretch.count(3, 1));
        stretch.course.gap(gap);
        stretch.course.ground(width);
        stretch.course.put(1, 1, '*');
        (5..=6).for_each(|up| stretch.course.put(1, up, 'c'));
    }
    let gap = stretch.count(0, 5);
    stretch.course.gap(if gap > 1 { gap } else { 0 });
    stretch.course.build(&["  c", "  c", "   ", "   ", "  *"]);
    stretch.course.rise(4);
    stretch.course.ground(4);
}

pub(super) fn thorns(stretch: &mut Stretch) {
    for _ in 0..stretch.count(2, 5) {
        let (width, rest) = (stretch.count(1, 4), stretch.count(4, 1));
        stretch.course.ground(width);
        (1..=width).for_each(|back| stretch.course.put(back, 1, '^'));
        stretch.course.carrot_arc(width);
        stretch.course.rise(stretch.rng.one_of(&[-1, -1, 0, 1]));
        stretch.course.ground(rest);
    }
    stretch.course.ground(1);
}

pub(super) fn patrols(stretch: &mut Stretch) {
    for _ in 0..stretch.count(1, 3) {
        stretch.step();
        stretch.course.build(&["   ccc   ", "  =====  ", "         ", "         "]);
        stretch.course.put(4, 1, stretch.enemies[0]);
        if stretch.rng.between(0.3, 0.9) < stretch.hardness {
            stretch.course.put(7, 4, stretch.enemies[0]);
        }
        let gap = stretch.count(1, 5);
        stretch.pit(gap.max(2));
        stretch.course.ground(2);
    }
}

pub(super) fn ferries(stretch: &mut Stretch) {
    for _ in 0..stretch.count(1, 2) {
        let (length, width, rise) = (stretch.count(9, 12), stretch.count(4, 1), stretch.rng.whole(0..=1));
        stretch.course.gap(length);
        stretch.course.write(length - 3, 2, "c c c");
        let ferry = stretch.course.place(&PLATFORM, length - 2, 0);
        ferry.points.push(Vec2::new((length - 5) as f32, (0 - rise) as f32) * TILE);
        ferry.settings.set(&PLATFORM_WIDTH, width as u32);
        stretch.course.rise(rise);
        stretch.course.ground(3);
    }
}

pub(super) fn pool(stretch: &mut Stretch) {
    let length = stretch.rng.whole(9..=12);
    stretch.course.ground(length);
    for (back, up) in (1..=length).flat_map(|back| (-2..=0).map(move |up| (back, up))) {
        stretch.course.put(back, up, if (back == 1 || back == length) && up == -2 { '#' } else { '~' });
    }
    let [above, planks, sunken] =
        stretch.rng.one_of(&[["cc   cc", "==   ==", ""], ["  ccc", "  ===", "c     c"], ["", "", "c c c c"]]);
    [(3, above), (2, planks), (-2, sunken)]
        .into_iter()
        .for_each(|(up, row)| stretch.course.write(length - 2, up, row));
    stretch.course.put(length / 2, -1, 'p');
    stretch.course.ground(2);
    stretch.footholds([3, 1], [2, 5], Course::ground);
}

pub(super) fn glides(stretch: &mut Stretch) {
    for _ in 0..stretch.count(1, 3) {
        stretch.course.rise(2);
        stretch.course.build(&["  d "]);
        let (length, landing) = (stretch.count(8, 13), stretch.count(5, 1));
        stretch.course.gap(length);
        // They sink as a glide does.
        (2..length - 1).step_by(2).for_each(|back| stretch.course.put(back, 1 + 3 * back / length, 'c'));
        stretch.course.rise(-2);
        stretch.course.ground(landing);
        let gap = stretch.count(0, 4);
        stretch.course.gap(if gap > 1 { gap } else { 0 });
        stretch.course.ground(3);
    }
}

/// These have no danger, and stand between those that have.
pub(super) const RESTS: &[Motif] = &[hill, tower, locked_house, dell, mound, hollow_hill, dell];

/// Rows that narrow toward the top, with `inside` in the middle of the lowest and carrots on the highest.
fn heap(stretch: &mut Stretch, tile: char, inside: &str) {
    let (height, top, slope) = (stretch.rng.whole(2..=3), stretch.rng.whole(2..=5), stretch.rng.whole(1..=2));
    let length = (top + 2 * slope * (height - 1)).max(inside.len() as i32) + 2;
    stretch.course.ground(length);
    for up in 1..=height {
        let inset = slope * (up - 1);
        (2 + inset..length - inset).for_each(|back| stretch.course.put(back, up, tile));
    }
    stretch.course.write((length + inside.len() as i32) / 2, 1, inside);
    stretch.course.write(length / 2 + 1, height + 1, "cc");
}

fn hill(stretch: &mut Stretch) {
    heap(stretch, '#', "");
}

fn tower(stretch: &mut Stretch) {
    stretch.course.make_room_above(4);
    stretch.course.build(&["    ", "   H", "   H", " c H", "   H"]);
    stretch.course.rise(4);
    stretch.course.build(&[" cc "]);
}

fn locked_house(stretch: &mut Stretch) {
    stretch.course.make_room_above(2);
    stretch.course.build(&[
        "          ###    ",
        "  k      #####   ",
        " ===    #######  ",
        "        D        ",
        "        D c c c  ",
    ]);
}

fn mound(stretch: &mut Stretch) {
    heap(stretch, '%', "cc");
}

fn hollow_hill(stretch: &mut Stretch) {
    heap(stretch, '#', "????c+c????");
}

fn dell(stretch: &mut Stretch) {
    stretch.course.rise(-2);
    stretch.course.build(&["    ccc    ", "    ===    ", "           ", " c c   c c "]);
}

/// The ground round the start, and round the goal.
pub(super) const OPENINGS: &[&[&str]] = &[
    &["  S   c c  "],
    &["        cc   ", "  S    ####  "],
    &["       ccc   ", "       ===   ", "             ", "  S          "],
];
pub(super) const ENDINGS: &[&[&str]] = &[
    &["   c c c    ", "            ", " c       G  "],
    &["          G   ", "      c ######", "   c #########", "  ############"],
    &["  cc   cc      ", "  ==   ==   G  ", "           ####", "           ####"],
];
