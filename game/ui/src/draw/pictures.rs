//! Users' pictures. They are decoded elsewhere, and a frame leaves out any that has not come yet.

use std::collections::BTreeMap;

use fairground_platform::Bytes;
use fairground_rules::{geometry::Rect, level::PictureName};
use glam::{UVec2, Vec2};

use super::{Canvas, Color, Texture, quad::Corners};

/// The least and the most texels along the longer side that a picture is decoded at.
const SIDES: (u32, u32) = (128, 4_096);
/// Pictures that are out of use may take this many texels.
const SPARE_TEXELS: u32 = 6 << 20;
/// All of them may take this many. Past that, a further one is decoded as small as can be.
const MOST_TEXELS: u64 = 48 << 20;

/// A picture, and the most texels along its longer side.
pub type PictureKey = (PictureName, u32);

/// One that can be drawn in this frame.
#[derive(Clone, Copy)]
pub struct LoadedPicture {
    id: u32,
    size: UVec2,
}

/// A decoded picture on its way to the renderer.
pub struct PictureUpload {
    /// As in [`Texture::Picture`].
    pub id: u32,
    /// Texels.
    pub size: UVec2,
    /// RGBA, row by row.
    pub texels: Bytes,
}

enum State {
    Wanted,
    Loaded(LoadedPicture),
    Failed,
}

struct Entry {
    state: State,
    last_frame: u64,
    is_in_static_layer: bool,
    /// Whether it is wanted again. What it has is drawn meanwhile.
    is_outdated: bool,
}

/// The pictures that have been asked for.
#[derive(Default)]
pub struct PictureCache {
    /// For the renderer to take.
    pub uploads: Vec<PictureUpload>,
    entries: BTreeMap<PictureKey, Entry>,
    frame: u64,
    next_id: u32,
    has_news: bool,
    pub(super) is_drawing_static_layer: bool,
}

impl PictureCache {
    /// One that the picture on show is waiting for.
    pub fn wanted(&self) -> Option<&PictureKey> {
        let is_wanted = |entry: &Entry| {
            (matches!(entry.state, State::Wanted) || entry.is_outdated) && entry.is_in_use(self.frame)
        };
        self.entries.iter().find(|(_, entry)| is_wanted(entry)).map(|(key, _)| key)
    }

    /// Takes a decoded picture, and evicts idle ones for it.
    pub fn insert(&mut self, key: PictureKey, size: UVec2, texels: Bytes) {
        self.evict_unused();
        let id = self.next_id;
        (self.next_id, self.has_news) = (id + 1, true);
        self.uploads.push(PictureUpload { id, size, texels });
        let entry = self.entry(key);
        (entry.state, entry.is_outdated) = (State::Loaded(LoadedPicture { id, size }), false);
    }

    /// Notes that a picture cannot be had, so that it is not asked for again.
    pub fn fail(&mut self, key: PictureKey) {
        let entry = self.entry(key);
        (entry.state, entry.is_outdated) = (State::Failed, false);
    }

    /// Has a picture asked for again, at every size.
    pub fn reload(&mut self, name: &PictureName) {
        self.entries
            .iter_mut()
            .filter(|(key, _)| key.0 == *name)
            .for_each(|(_, entry)| entry.is_outdated = true);
    }

    /// Has those that failed asked for again, for they may have been stored since.
    pub fn retry(&mut self) {
        self.has_news |=
            self.entries.extract_if(.., |_, entry| matches!(entry.state, State::Failed)).count() > 0;
    }

    /// Whether the renderer is to keep this texture.
    pub fn holds(&self, id: u32) -> bool {
        self.entries.values().filter_map(Entry::loaded).any(|picture| picture.id == id)
    }

    /// Says whether a picture has come, which the static layer may lack.
    pub(super) fn begin_frame(&mut self) -> bool {
        self.frame += 1;
        std::mem::take(&mut self.has_news)
    }

    pub(super) fn begin_static_layer(&mut self) {
        self.is_drawing_static_layer = true;
        self.entries.values_mut().for_each(|entry| entry.is_in_static_layer = false);
    }

    /// The picture at this size, or meanwhile at another.
    pub(super) fn get(&mut self, name: &PictureName, side: f32) -> Option<LoadedPicture> {
        let sizes = (name.clone(), 0)..=(name.clone(), u32::MAX);
        if self.entries.range(sizes.clone()).any(|(_, entry)| matches!(entry.state, State::Failed)) {
            return None;
        }
        let mut key = (name.clone(), (side as u32).clamp(SIDES.0, SIDES.1).next_power_of_two());
        if self.entries.get(&key).and_then(Entry::loaded).is_none() && self.texels() > MOST_TEXELS {
            key.1 = SIDES.0;
        }
        let (frame, is_in_static_layer) = (self.frame, self.is_drawing_static_layer);
        let touch = |entry: &mut Entry| {
            entry.last_frame = frame;
            entry.is_in_static_layer |= is_in_static_layer;
            entry.loaded()
        };
        touch(self.entry(key)).or_else(|| {
            self.entries
                .range_mut(sizes)
                .rev()
                .map(|(_, entry)| entry)
                .find(|it| it.loaded().is_some())
                .and_then(touch)
        })
    }

    fn texels(&self) -> u64 {
        self.entries.values().filter_map(Entry::loaded).map(|it| u64::from(it.size.element_product())).sum()
    }

    fn entry(&mut self, key: PictureKey) -> &mut Entry {
        let last_frame = self.frame;
        self.entries.entry(key).or_insert(Entry {
            state: State::Wanted,
            last_frame,
            is_in_static_layer: false,
            is_outdated: false,
        })
    }

    /// Keeps the latest of those that are out of use, as far as there is room.
    fn evict_unused(&mut self) {
        let (frame, mut room) = (self.frame, SPARE_TEXELS);
        let mut unused: Vec<(PictureKey, Entry)> = self
            .entries
            .extract_if(.., |_, entry| !entry.is_in_use(frame) && entry.loaded().is_some())
            .collect();
        unused.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.last_frame));
        unused.retain(|(_, entry)| {
            let texels = entry.loaded().map_or(0, |picture| picture.size.element_product());
            room.checked_sub(texels).map(|left| room = left).is_some()
        });
        self.entries.extend(unused);
    }
}

impl Entry {
    fn loaded(&self) -> Option<LoadedPicture> {
        if let State::Loaded(picture) = self.state { Some(picture) } else { None }
    }

    fn is_in_use(&self, frame: u64) -> bool {
        self.is_in_static_layer || self.last_frame + 1 >= frame
    }
}

impl LoadedPicture {
    /// The largest area of its shape within `area`.
    pub fn within(self, area: Rect) -> Rect {
        self.scaled_about(area, Vec2::min_element)
    }

    /// The smallest area of its shape that covers `area`.
    pub fn covering(self, area: Rect) -> Rect {
        self.scaled_about(area, Vec2::max_element)
    }

    /// Stretches it over `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, tint: Color) {
        let whole = Rect { min: Vec2::ZERO, max: Vec2::ONE };
        canvas.push(
            Texture::Picture(self.id),
            Corners::from(area.corners()).transformed(canvas.state.transform),
            whole,
            tint,
        );
    }

    fn scaled_about(self, area: Rect, choose: fn(Vec2) -> f32) -> Rect {
        let size = self.size.as_vec2() * choose(area.size() / self.size.as_vec2());
        Rect::around(area.center(), size.x, size.y)
    }
}

impl Canvas {
    /// Fills `area` with a stored picture, cropped to fit. Says whether it has come.
    pub fn fill_with_picture(&mut self, name: &PictureName, area: Rect, tint: Color) -> bool {
        let picture = self.picture(name, area.size().max_element() * 1.5);
        self.clipped(area, |canvas| {
            picture.into_iter().for_each(|it| it.draw(canvas, it.covering(area), tint))
        });
        picture.is_some()
    }
}

#[cfg(test)]
mod tests {
    use fairground_rules::geometry::FIELD;

    use super::*;

    fn deliver(canvas: &mut Canvas) {
        let key = canvas.pictures.wanted().unwrap().clone();
        canvas.pictures.insert(key, UVec2::new(2_048, 1_024), Vec::new().into());
    }

    #[test]
    fn a_picture_is_left_out_until_it_comes_and_then_the_static_layer_is_drawn_again() {
        let (mut canvas, name) = (Canvas::default(), PictureName::new(1, true));
        let frame = |canvas: &mut Canvas| {
            let mut is_drawn: Option<bool> = None;
            canvas.clear();
            canvas.static_layer(0, |canvas| {
                is_drawn = Some(canvas.fill_with_picture(&name, FIELD, Color::WHITE))
            });
            is_drawn
        };
        assert_eq!([(); 3].map(|()| frame(&mut canvas)), [Some(false), None, None]);
        deliver(&mut canvas);
        assert_eq!([(); 2].map(|()| frame(&mut canvas)), [Some(true), None]);
        assert!(canvas.pictures.wanted().is_none());
    }

    #[test]
    fn pictures_that_are_out_of_use_make_room_for_new_ones() {
        let mut canvas = Canvas::default();
        for hash in 0..20 {
            canvas.clear();
            canvas.picture(&PictureName::new(hash, true), 2_000.0);
            deliver(&mut canvas);
        }
        assert_eq!(Vec::from_iter((0..20).filter(|&id| canvas.pictures.holds(id))), [15, 16, 17, 18, 19]);
    }
}
