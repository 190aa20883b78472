//! Pictures and names of what to press, as the player has bound it on the device that was used last.
//!
//! The canvas carries the [`ActiveBindings`], so anything that draws can prompt: [`draw_prompts`] for pictures, and
//! [`fill_placeholders`] for a sentence.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{theme, touch_controls::draw_touch_icon};
use crate::{
    common::art,
    draw::{Canvas, Color, Sprite},
    input::{
        Action, ActiveBindings, Bindings, Device, Direction, Event, InputQueue, KeyCode, KeyLabel,
        MouseButton, PadButton,
    },
    text::Text,
};

/// The height of a key's picture, and its least width.
pub const KEY_SIDE: f32 = 32.0;
const GAP: f32 = 6.0;
const ARROW_WIDTH: f32 = 16.0;
const TOUCH_COLOR: Color = Color::hex(0xffd98a);
const PAD_COLOR: Color = Color::hex(0x9be8dc);

/// What stands for each prompt in a sentence.
const PLACEHOLDERS: [(&str, Prompt); 9] = [
    ("{left}", Prompt::LEFT),
    ("{right}", Prompt::RIGHT),
    ("{up}", Prompt::UP),
    ("{down}", Prompt::DOWN),
    ("{primary}", Prompt::PRIMARY),
    ("{rewind}", Prompt::REWIND),
    ("{confirm}", Prompt::Fixed(Action::Confirm)),
    ("{back}", Prompt::Fixed(Action::Back)),
    ("{restart}", Prompt::Fixed(Action::Restart)),
];

/// One thing to press or move. It is left out on a device that lacks it.
#[derive(Clone, Copy)]
pub enum Prompt {
    /// Whatever is bound to this action of play.
    Bound(Action),
    /// What has this action in menus.
    Fixed(Action),
    /// Keys that go by their letter.
    Key(&'static str),
    /// A button of the mouse, or else moving it.
    Mouse(Option<MouseButton>),
    /// Something that a finger does.
    Gesture(TouchGesture),
    /// The button on a touch screen for this action of play.
    TouchButton(Action),
}

/// What a finger does on the game itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchGesture {
    /// Presses a widget.
    Tap,
    /// Moves the pointer.
    Drag,
    /// Ends a drag.
    Lift,
    /// Gives a direction.
    Swipe,
}

impl Prompt {
    /// Whatever steers left.
    pub const LEFT: Self = Self::Bound(Action::Left);
    /// Whatever steers right.
    pub const RIGHT: Self = Self::Bound(Action::Right);
    /// Whatever steers up.
    pub const UP: Self = Self::Bound(Action::Up);
    /// Whatever steers down.
    pub const DOWN: Self = Self::Bound(Action::Down);
    /// The game's main action.
    pub const PRIMARY: Self = Self::Bound(Action::Primary);
    /// Its other action.
    pub const SECONDARY: Self = Self::Bound(Action::Secondary);
    /// Whatever rewinds.
    pub const REWIND: Self = Self::Bound(Action::Rewind);
    /// Moving the mouse.
    pub const MOVE_MOUSE: Self = Self::Mouse(None);
    /// The mouse's primary button.
    pub const CLICK: Self = Self::Mouse(Some(MouseButton::Primary));
    /// Its secondary button.
    pub const RIGHT_CLICK: Self = Self::Mouse(Some(MouseButton::Secondary));
    /// A finger's tap.
    pub const TAP: Self = Self::Gesture(TouchGesture::Tap);
    /// Its drag.
    pub const DRAG: Self = Self::Gesture(TouchGesture::Drag);
    /// The end of that.
    pub const LIFT: Self = Self::Gesture(TouchGesture::Lift);
    /// Its swipe.
    pub const SWIPE: Self = Self::Gesture(TouchGesture::Swipe);

    /// Whether the player has done it in this frame.
    pub fn was_used(self, input: &InputQueue) -> bool {
        input.taken.iter().any(|event| match (self, event.fixed, event.in_play) {
            (Self::Bound(wanted) | Self::TouchButton(wanted), _, Some(Event::KeyDown { action, .. }))
            | (Self::Fixed(wanted), Some(Event::KeyDown { action, .. }), _) => action == Some(wanted),
            (Self::Key(_), Some(Event::KeyDown { letter, .. }), _) => letter.is_some(),
            (Self::Mouse(wanted), Some(Event::PointerDown(button)), _) => wanted == Some(button),
            (Self::Mouse(wanted), Some(Event::PointerMoved(_)), _) => wanted.is_none(),
            (Self::Gesture(TouchGesture::Tap), Some(Event::PointerDown(_)), _)
            | (Self::Gesture(TouchGesture::Drag), _, Some(Event::PointerMoved(_))) => true,
            (Self::Gesture(gesture), None, Some(Event::KeyDown { action: Some(action), .. })) => {
                match gesture {
                    TouchGesture::Lift => action == Action::Primary,
                    _ => gesture == TouchGesture::Swipe && action.arrow().is_some(),
                }
            }
            _ => false,
        })
    }

    fn label(self, ActiveBindings { bindings, device }: &ActiveBindings) -> Option<KeyLabel> {
        let (key, button) = match self {
            _ if *device == Device::Touch => return None,
            Self::Bound(action) => return bindings.first(action, *device),
            Self::Fixed(Action::Confirm) => (KeyCode::Enter, PadButton::A),
            Self::Fixed(Action::Back) => (KeyCode::Escape, PadButton::Start),
            Self::Fixed(Action::Restart) => (KeyCode::KeyR, PadButton::Select),
            Self::Fixed(action) => return Bindings::default().first(action, *device),
            Self::Key(_) | Self::Mouse(_) | Self::Gesture(_) | Self::TouchButton(_) => return None,
        };
        Some(if *device == Device::Pad { KeyLabel::pad(button) } else { KeyLabel::key(key) })
    }

    fn picture(self, bindings: &ActiveBindings) -> Option<Picture> {
        match self {
            Self::Key(name) if bindings.device == Device::Keyboard => {
                Some(Picture::KeyLabel { text: name.to_owned(), direction: None, color: Color::WHITE })
            }
            Self::Mouse(button) if bindings.device == Device::Keyboard => {
                Some(Picture::Mouse(match button {
                    None => art::MOUSE_MOVE,
                    Some(MouseButton::Secondary) => art::MOUSE_RIGHT,
                    Some(_) => art::MOUSE_LEFT,
                }))
            }
            Self::Gesture(gesture) if bindings.device == Device::Touch => {
                Some(Picture::KeyLabel { text: format!("{gesture:?}"), direction: None, color: TOUCH_COLOR })
            }
            Self::TouchButton(action) if bindings.device == Device::Touch => {
                Some(Picture::TouchButton(action))
            }
            _ => self.label(bindings).map(Picture::of),
        }
    }

    /// What a sentence calls it.
    fn name(self, bindings: &ActiveBindings) -> String {
        match (self, bindings.device) {
            (Self::Fixed(Action::Back), Device::Touch) => "Pause".to_owned(),
            (Self::Bound(action) | Self::Fixed(action), Device::Touch) => format!("{action:?}"),
            _ => self.label(bindings).map_or_else(|| "(not set)".to_owned(), KeyLabel::name),
        }
    }
}

enum Picture {
    KeyLabel { text: String, direction: Option<Direction>, color: Color },
    Mouse(Sprite),
    TouchButton(Action),
}

impl Picture {
    fn of(label: KeyLabel) -> Self {
        let (text, direction) = label.face();
        Self::KeyLabel {
            text,
            direction,
            color: if label.input.device() == Device::Pad { PAD_COLOR } else { Color::WHITE },
        }
    }

    fn width(&self, canvas: &Canvas) -> f32 {
        match self {
            Self::KeyLabel { text, direction, .. } if !text.is_empty() => {
                (label_text(text).width(canvas) + 18.0 + direction.map_or(0.0, |_| ARROW_WIDTH))
                    .max(KEY_SIDE)
                    .round()
            }
            _ => KEY_SIDE,
        }
    }

    /// From the middle of its left edge.
    fn draw(&self, canvas: &mut Canvas, left: Vec2) {
        let area = Rect::new(left.x.round(), left.y - KEY_SIDE / 2.0, self.width(canvas), KEY_SIDE);
        let (text, direction, color) = match self {
            Self::Mouse(mouse) => return mouse.at(area.center()).draw(canvas),
            Self::TouchButton(action) => {
                theme::TILE.draw(canvas, area, theme::VIOLET);
                return draw_touch_icon(canvas, *action, area.grown(-6.0), theme::CREAM);
            }
            Self::KeyLabel { text, direction, color } => (text, direction, color),
        };
        theme::KEYCAP.draw(canvas, area, *color);
        let middle = area.center() - Vec2::Y * 2.0;
        label_text(text).draw(canvas, middle - Vec2::X * direction.map_or(0.0, |_| ARROW_WIDTH / 2.0 + 2.0));
        if let Some(direction) = direction {
            let at = middle.with_x(area.max.x - KEY_SIDE / 2.0);
            art::ICON_ARROW.at(at).scaled(0.6).facing(direction.heading()).tinted(theme::INK).draw(canvas);
        }
    }
}

fn label_text(text: &str) -> Text<'_> {
    Text::body(text, 16.0).color(theme::INK).centered()
}

fn pictures(canvas: &Canvas, prompts: &[Prompt]) -> Vec<Picture> {
    prompts.iter().filter_map(|prompt| prompt.picture(&canvas.bindings)).collect()
}

/// The width of prompts side by side, which is 0 if the device has none of them.
pub fn prompts_width(canvas: &Canvas, prompts: &[Prompt]) -> f32 {
    (pictures(canvas, prompts).iter().map(|picture| picture.width(canvas) + GAP).sum::<f32>() - GAP).max(0.0)
}

/// Draws prompts side by side, from the middle of their left edge.
pub fn draw_prompts(canvas: &mut Canvas, prompts: &[Prompt], mut left: Vec2) {
    for picture in pictures(canvas, prompts) {
        picture.draw(canvas, left);
        left.x += picture.width(canvas) + GAP;
    }
}

/// Draws one key or button about `middle`.
pub fn draw_key_label(canvas: &mut Canvas, label: KeyLabel, middle: Vec2) {
    let picture = Picture::of(label);
    picture.draw(canvas, middle - Vec2::X * picture.width(canvas) / 2.0);
}

/// Fills in the [`PLACEHOLDERS`] of one of our own sentences, such as `Hold {rewind} to go back`. What stands in
/// square brackets is for the mouse or for letter keys, and is left out on other devices. Of `<click|tap>`, the second
/// is for touch and the first for all else.
pub fn fill_placeholders(canvas: &Canvas, sentence: &str) -> String {
    let bindings = &canvas.bindings;
    let unused = if bindings.device == Device::Touch { 1 } else { 2 };
    let worded = sentence.split(['<', '|', '>']).enumerate().filter(|(index, _)| index % 3 != unused);
    let sentence: String = worded.map(|(_, part)| part).collect();
    let parts = sentence.split(['[', ']']).step_by(if bindings.device == Device::Keyboard { 1 } else { 2 });
    PLACEHOLDERS.iter().fold(parts.collect(), |sentence: String, (placeholder, prompt)| {
        if !sentence.contains(placeholder) {
            return sentence;
        }
        sentence.replace(placeholder, &prompt.name(bindings))
    })
}

/// Something that the player can do, and what to press for it.
#[derive(Clone, Copy)]
pub struct ControlHint {
    /// A word or two for it.
    pub label: &'static str,
    /// Any of them does it.
    pub prompts: &'static [Prompt],
}

/// Draws controls side by side about `middle`, each with its prompts above its name.
pub fn draw_controls(canvas: &mut Canvas, controls: &[ControlHint], middle: Vec2) {
    const SPACING: f32 = 34.0;
    let size = super::fingertip::text_size(canvas, 17.0).min(21.0);
    let name = |control: &ControlHint| Text::display(control.label, size).color(theme::LILAC).centered();
    let shown: Vec<(&ControlHint, f32, f32)> = controls
        .iter()
        .map(|control| (control, prompts_width(canvas, control.prompts)))
        .filter(|&(_, prompts)| prompts > 0.0)
        .map(|(control, prompts)| (control, prompts, prompts.max(name(control).width(canvas)) + SPACING))
        .collect();
    let mut left = middle.x - shown.iter().map(|&(.., width)| width).sum::<f32>() / 2.0;
    for (control, prompts, width) in shown {
        name(control).draw(canvas, Vec2::new(left + width / 2.0, middle.y + 22.0));
        draw_prompts(
            canvas,
            control.prompts,
            Vec2::new(left + (width - prompts) / 2.0, middle.y - KEY_SIDE / 2.0),
        );
        left += width;
    }
}
