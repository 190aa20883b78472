//! Buttons, sliders, toggles and tiles.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{Focus, Response, Ui, compact_controls, fingertip, hud, theme};
use crate::{
    common::{art, sound},
    draw::{Canvas, Color, Sprite},
    ease,
    text::Text,
};

/// Percent for one press of Left or Right, and the steps that dragging snaps to.
const SLIDER_STEP: f32 = 10.0;
/// The room at the right of a slider or a toggle, for its value.
const VALUE_WIDTH: f32 = 122.0;
const SWITCH_SIZE: Vec2 = Vec2::new(68.0, 32.0);
/// The size of a tall button's label, and that of one which takes two lines.
const LARGEST_LABEL: f32 = 29.0;
const WRAPPED_LABEL: f32 = 23.0;
/// How much larger knobs and icons are for fingers.
const TOUCH_KNOB_SCALE: f32 = 1.4;

/// Something to press.
#[must_use = "a button does nothing until it is shown"]
pub struct Button<'a> {
    label: &'a str,
    icon: Option<(Sprite, f32)>,
    area: Rect,
    color: Color,
    is_enabled: bool,
}

impl<'a> Button<'a> {
    /// With a label, which may be empty.
    pub fn new(label: &'a str, area: Rect) -> Self {
        Self { label, icon: None, area, color: theme::VIOLET, is_enabled: true }
    }

    /// With an icon, rotated by some radians, in place of a label.
    pub fn icon(icon: Sprite, radians: f32, area: Rect) -> Self {
        Self { icon: Some((icon, radians)), ..Self::new("", area) }
    }

    /// In the colour of the thing that most players want next.
    pub fn primary(self) -> Self {
        self.color(theme::AMBER)
    }

    /// In another colour.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With an icon before its label, in the compact look.
    pub fn with_icon(self, icon: Sprite) -> Self {
        Self { icon: Some((icon, 0.0)), ..self }
    }

    /// In the compact look, one that would do nothing is faded. It can still be hovered and focused.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Where it is.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Draws it in the [`compact`] look.
    pub fn show_compact(self, canvas: &mut Canvas, focus: &mut Focus) -> Response {
        let Self { label, area, color, .. } = self;
        let (response, opacity) = (focus.register(area), if self.is_enabled { 1.0 } else { 0.35 });
        let (highlight, scale) = if response.is_hovered { (0.22, 1.05) } else { (0.0, 0.92) };
        theme::TILE.draw(canvas, area, color.faded(opacity).mixed(Color::WHITE, highlight));
        let ink =
            if color == compact_controls::BUTTON_COLOR { theme::CREAM } else { theme::INK }.faded(opacity);
        let (middle, inset) =
            (area.center() - Vec2::Y, |x: f32| compact_controls::left_middle(area, x) - Vec2::Y);
        match self.icon {
            None => {
                Text::body(label, 14.0).color(ink).centered().draw(canvas, middle);
            }
            Some((icon, radians)) if label.is_empty() => {
                icon.at(middle).scaled(scale).rotated(radians).faded(opacity).draw(canvas)
            }
            Some((icon, _)) => {
                icon.at(inset(21.0)).scaled(0.8).faded(opacity).draw(canvas);
                Text::body(label, 15.0).color(ink).within(area.size().x - 48.0).draw(canvas, inset(39.0));
            }
        }
        response
    }

    /// Draws it, at least as large as a fingertip if touch is in use, and says whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let area = fingertip::fit(&ui.canvas, self.area);
        let response = ui.focus.register(area);
        let canvas = &mut ui.canvas;
        let face = area.grown(if response.is_held { -2.0 } else { 0.0 });
        theme::BUTTON.draw(
            canvas,
            face,
            self.color.mixed(Color::WHITE, if response.is_highlighted { 0.18 } else { 0.0 }),
        );
        let middle = face.center() - Vec2::Y * 3.0;
        draw_label(canvas, self.label, Rect::around(middle, face.size().x, face.size().y));
        if let Some((icon, radians)) = self.icon {
            icon.at(middle).rotated(radians).scaled(knob_scale(canvas)).draw(canvas);
        }
        if response.has_focus {
            self.label.clone_into(&mut ui.focus.label);
        }
        show_feedback(response, area, ui)
    }
}

/// On a button for fingers, words that would be too small on one line take two.
fn draw_label(canvas: &mut Canvas, label: &str, face: Rect) {
    let (room, wrapped) = (face.size().x - 32.0, Text::display(label, WRAPPED_LABEL).centered());
    let fits = |words: &str| Text::display(words, WRAPPED_LABEL).width(canvas) <= room;
    if canvas.touch_target.is_some() && !fits(label) && label.split(' ').all(fits) {
        return wrapped.draw_wrapped(canvas, Rect::around(face.center(), room, face.size().y - 10.0));
    }
    let size = (face.size().y * 0.42).min(LARGEST_LABEL);
    Text::display(label, size).centered().within(room).draw(canvas, face.center());
}

fn knob_scale(canvas: &Canvas) -> f32 {
    if canvas.touch_target.is_some() { TOUCH_KNOB_SCALE } else { 1.0 }
}

/// A percentage to set by dragging, or with Left and Right.
pub struct Slider<'a> {
    /// On its left.
    pub label: &'a str,
    /// The whole row.
    pub area: Rect,
    /// The percentage at its left end.
    pub least: u8,
    /// Its value.
    pub percent: u8,
}

impl Slider<'_> {
    /// Draws it, and gives the new value if it has changed.
    pub fn show(self, ui: &mut Ui) -> Option<u8> {
        let response = ui.focus.register_slider(self.area);
        let (canvas, middle) = (&mut ui.canvas, self.area.center().y);
        let groove = Rect {
            min: Vec2::new(self.area.min.x + 250.0, middle - 11.0),
            max: Vec2::new(self.area.max.x - VALUE_WIDTH, middle + 11.0),
        };
        let (least, span) = (f32::from(self.least), f32::from(100 - self.least));
        let wanted =
            match ui.input.pointer.filter(|pointer| response.is_held && pointer.x > groove.min.x - 30.0) {
                Some(pointer) => {
                    least
                        + ((pointer.x - groove.min.x) / groove.size().x * span / SLIDER_STEP).round()
                            * SLIDER_STEP
                }
                None => f32::from(self.percent) + f32::from(response.adjustment) * SLIDER_STEP,
            };
        let percent = wanted.clamp(least, 100.0) as u8;

        let share = (f32::from(percent) - least) / span;
        draw_row(canvas, self.area, self.label, &format!("{percent}%"));
        hud::draw_meter(canvas, groove, share, theme::GOLD);
        art::KNOB
            .at(Vec2::new(groove.min.x + groove.size().x * share, middle))
            .scaled(knob_scale(canvas))
            .draw(canvas);
        if response.is_highlighted {
            draw_focus(canvas, self.area, ui.time);
        }
        (percent != self.percent).then(|| {
            ui.audio.play(&sound::PRESS);
            percent
        })
    }
}

/// A switch, in a row like a slider's.
pub struct Toggle<'a> {
    /// On its left.
    pub label: &'a str,
    /// The whole row.
    pub area: Rect,
    /// Its value.
    pub is_on: bool,
}

impl Toggle<'_> {
    /// Draws it, and says whether it was flipped.
    pub fn show(self, ui: &mut Ui) -> bool {
        let (canvas, right) = (&mut ui.canvas, self.area.center().with_x(self.area.max.x));
        let switch = SWITCH_SIZE * knob_scale(canvas);
        let middle = right - Vec2::X * (VALUE_WIDTH + SWITCH_SIZE.x / 2.0 - 12.0);
        let (share, value) = if self.is_on { (1.0, "On") } else { (0.0, "Off") };
        draw_row(canvas, self.area, self.label, value);
        hud::draw_meter(canvas, Rect::around(middle, switch.x, switch.y), share, theme::GREEN);
        art::KNOB
            .at(middle + Vec2::X * (share - 0.5) * (switch.x - switch.y))
            .scaled(knob_scale(canvas))
            .draw(canvas);
        press_tile(self.area, ui)
    }
}

/// A setting's name on the left, and what it is set to on the right. Fingers are shown all that they can press.
fn draw_row(canvas: &mut Canvas, area: Rect, label: &str, value: &str) {
    if canvas.touch_target.is_some() {
        draw_tile(canvas, area);
    }
    Text::display(label, 24.0).color(theme::CREAM).draw(canvas, area.center().with_x(area.min.x + 20.0));
    Text::display(value, 22.0).right().draw(canvas, area.center().with_x(area.max.x - 18.0));
}

/// The pulsing outline of the widget that Enter would press.
pub fn draw_focus(canvas: &mut Canvas, area: Rect, time: f64) {
    theme::FOCUS.draw_border(
        canvas,
        area.grown(6.0 + 1.5 * ease::wave(canvas.ambient_time(time), 1.1)),
        theme::CREAM,
    );
}

/// What a level or a game stands on in a list.
pub fn draw_tile(canvas: &mut Canvas, area: Rect) {
    theme::TILE.draw(canvas, area, theme::INK.mixed(theme::VIOLET, 0.55));
}

/// Makes something that is drawn elsewhere a widget, and says whether it was pressed.
pub fn press_tile(area: Rect, ui: &mut Ui) -> bool {
    show_feedback(ui.focus.register(area), area, ui)
}

/// Shows the focus and sounds a press, and says whether there was one.
fn show_feedback(response: Response, area: Rect, ui: &mut Ui) -> bool {
    if response.is_highlighted {
        draw_focus(&mut ui.canvas, area, ui.time);
    }
    if response.is_pressed {
        ui.audio.play(&sound::PRESS);
    }
    response.is_pressed
}
