//! The viewer's controls: the bar along the bottom, and the keys that do the same.

use fairground_rules::{TICKS_PER_SECOND, geometry::Rect};
use fairground_ui::{
    Ui,
    common::art,
    draw::{Canvas, Color},
    input::{Action, Device, Event, InputQueue, MouseButton},
    text::Text,
    widgets::{
        Focus, Scrubber, draw_control_hints, fingertip, hud,
        prompt::{ControlHint, Prompt},
        theme,
    },
};
use glam::Vec2;

use super::replay_player::ReplayPlayer;

const MOUSE_LAYOUT: Layout = Layout {
    area: Rect::new(12.0, 664.0, 1256.0, 50.0),
    play: Rect::new(20.0, 670.0, 54.0, 38.0),
    groove: Rect::new(244.0, 679.0, 744.0, 20.0),
    slower: Rect::new(1004.0, 670.0, 40.0, 38.0),
    faster: Rect::new(1116.0, 670.0, 40.0, 38.0),
    leave: Rect::new(1168.0, 670.0, 92.0, 38.0),
    download: Rect::new(1116.0, 618.0, 144.0, 38.0),
};
const KEYS: Vec2 = Vec2::new(640.0, 74.0);
const CONTROLS: [ControlHint; 3] = [
    ControlHint { label: "Pause", prompts: &[Prompt::Fixed(Action::Confirm)] },
    ControlHint { label: "Seek", prompts: &[Prompt::Fixed(Action::Left), Prompt::Fixed(Action::Right)] },
    ControlHint { label: "Speed", prompts: &[Prompt::Fixed(Action::Down), Prompt::Fixed(Action::Up)] },
];
/// Ticks for one press of Left or Right. With Shift it is one.
const STEP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;
/// It covers part of the game, so it fades once it has been left alone for this many seconds.
const LINGER_SECONDS: f32 = 2.5;
/// The keys are taught for this many seconds, and after that only at the end.
const HINT_SECONDS: f32 = 4.0;
const FADE_SECONDS: f32 = 0.3;

/// What the viewer is asked to do.
#[derive(Clone, Copy)]
pub(super) enum ViewerCommand {
    PlayOrPause,
    Pause,
    /// By so many steps of speed.
    ChangeSpeed(isize),
    Seek(u32),
    /// By so many ticks.
    Step(i32),
    Download,
    Escape,
    Leave,
}

/// Where the parts of the bar are.
#[derive(Clone, Copy)]
struct Layout {
    area: Rect,
    play: Rect,
    groove: Rect,
    slower: Rect,
    faster: Rect,
    leave: Rect,
    download: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        MOUSE_LAYOUT
    }
}

impl Layout {
    fn of(canvas: &Canvas) -> Self {
        if canvas.touch_target.is_none() {
            return MOUSE_LAYOUT;
        }
        let side = fingertip::side(canvas, 0.0);
        let top = MOUSE_LAYOUT.leave.max.y - side;
        let ending_at = |right: f32, width: f32| Rect::new(right - width, top, width, side);
        let (play, leave) = (ending_at(20.0 + side, side), ending_at(1260.0, 130.0));
        let faster = ending_at(leave.min.x - 20.0, side);
        let slower = ending_at(faster.min.x - 72.0, side);
        let (left, right) = (play.max.x + 170.0, slower.min.x - 24.0);
        Self {
            area: Rect { min: MOUSE_LAYOUT.area.min.with_y(top - 6.0), ..MOUSE_LAYOUT.area },
            play,
            groove: Rect::new(left, play.center().y - 12.0, right - left, 24.0),
            slower,
            faster,
            leave,
            download: Rect::new(1060.0, top - 14.0 - side, 200.0, side),
        }
    }

    fn scrubber(&self, player: &ReplayPlayer) -> Scrubber {
        Scrubber { area: self.groove, ticks: player.replay.ticks() }
    }

    /// Where a press takes hold of the scrubber, which is at least as tall as the buttons.
    fn grip(&self, player: &ReplayPlayer) -> Rect {
        let area = self.scrubber(player).hit_area();
        Rect::around(area.center(), area.size().x, area.size().y.max(self.play.size().y))
    }
}

#[derive(Default)]
pub(super) struct TransportBar {
    /// As it was last drawn.
    layout: Layout,
    /// Whether the finger that is down landed while the bar was out of sight, and so only brings it back.
    is_waking: bool,
    /// Seconds since it came up, and since it was last wanted.
    age: f32,
    idle: f32,
    pub is_dragging: bool,
}

/// What the bar shows, besides the replay.
pub(super) struct BarStatus<'a> {
    pub is_playing: bool,
    pub has_ended: bool,
    pub exit_label: &'a str,
}

impl TransportBar {
    /// Takes events, up to the first that is a command.
    pub fn poll_command(&mut self, player: &ReplayPlayer, devices: &mut InputQueue) -> Option<ViewerCommand> {
        loop {
            let event = devices.next_event()?;
            self.is_waking |= devices.last_used == Device::Touch && self.opacity() == 0.0;
            self.idle = 0.0;
            if self.is_waking && matches!(event, Event::PointerMoved(_) | Event::PointerDown(_)) {
                continue;
            }
            if std::mem::take(&mut self.is_waking) && matches!(event, Event::PointerUp(_)) {
                continue;
            }
            let command = match event {
                _ if devices.is_restart(event) => Some(ViewerCommand::Seek(0)),
                Event::KeyDown { action: Some(action), is_repeat, .. } => {
                    by_key(action, is_repeat, devices.is_shift_held)
                }
                Event::Shortcut('s') => Some(ViewerCommand::Download),
                Event::FocusLost => Some(ViewerCommand::Pause),
                _ => devices
                    .pointer
                    .and_then(|pointer| self.by_pointer(event, pointer, devices.last_used, player)),
            };
            self.is_dragging &= !matches!(event, Event::PointerUp(MouseButton::Primary) | Event::FocusLost);
            if command.is_some() {
                return command;
            }
        }
    }

    fn by_pointer(
        &mut self,
        event: Event,
        pointer: Vec2,
        device: Device,
        player: &ReplayPlayer,
    ) -> Option<ViewerCommand> {
        let is_press = event == Event::PointerDown(MouseButton::Primary);
        self.is_dragging |= is_press && self.layout.grip(player).contains(pointer);
        if self.is_dragging {
            return Some(ViewerCommand::Seek(self.layout.scrubber(player).tick_at(pointer)));
        }
        let is_press =
            if device == Device::Touch { event == Event::PointerUp(MouseButton::Primary) } else { is_press };
        let buttons = [
            (self.layout.play, ViewerCommand::PlayOrPause),
            (self.layout.slower, ViewerCommand::ChangeSpeed(-1)),
            (self.layout.faster, ViewerCommand::ChangeSpeed(1)),
            (self.layout.leave, ViewerCommand::Leave),
            (self.layout.download, ViewerCommand::Download),
        ];
        buttons.into_iter().find(|(area, _)| is_press && area.contains(pointer)).map(|(_, command)| command)
    }

    /// From 1 down to 0, as it fades.
    pub fn opacity(&self) -> f32 {
        ((LINGER_SECONDS - self.idle) / FADE_SECONDS).clamp(0.0, 1.0)
    }

    pub fn draw(&mut self, player: &ReplayPlayer, status: &BarStatus, ui: &mut Ui) {
        let (layout, pointer, Ui { canvas, focus, delta, .. }) =
            (Layout::of(&ui.canvas), ui.input.pointer, ui);
        let is_hovered = pointer.is_some_and(|at| layout.area.contains(at) || layout.download.contains(at));
        (self.layout, self.age) = (layout, self.age + *delta);
        self.idle = if status.has_ended || is_hovered { 0.0 } else { self.idle + *delta };
        focus.begin_frame(pointer);
        focus.register_pointer_only(layout.grip(player));
        canvas.tinted(Color::WHITE.faded(self.opacity()), |canvas| {
            theme::WELL.draw(canvas, layout.area, Color::WHITE);
            draw_progress(&layout, player, canvas);
            draw_buttons(&layout, player.run.speed, status, focus, canvas);
        });
        if canvas.touch_target.is_none() {
            let hint_opacity = if status.has_ended { 1.0 } else { (HINT_SECONDS - self.age) / FADE_SECONDS };
            draw_control_hints(canvas, &CONTROLS, KEYS, |_| hint_opacity);
        }
    }
}

fn by_key(action: Action, is_repeat: bool, is_shift_held: bool) -> Option<ViewerCommand> {
    let step = if is_shift_held { 1 } else { STEP_TICKS };
    Some(match action {
        Action::Left => ViewerCommand::Step(-step),
        Action::Right => ViewerCommand::Step(step),
        _ if is_repeat => return None,
        Action::Primary | Action::Confirm => ViewerCommand::PlayOrPause,
        Action::Up => ViewerCommand::ChangeSpeed(1),
        Action::Down => ViewerCommand::ChangeSpeed(-1),
        Action::Home => ViewerCommand::Seek(0),
        Action::End => ViewerCommand::Seek(u32::MAX),
        Action::Back => ViewerCommand::Escape,
        _ => return None,
    })
}

fn draw_progress(layout: &Layout, player: &ReplayPlayer, canvas: &mut Canvas) {
    let [now, whole] =
        [player.tick(), player.replay.ticks()].map(|ticks| hud::clock(ticks / TICKS_PER_SECOND));
    Text::body(&format!("{now} / {whole}"), fingertip::text_size(canvas, 20.0))
        .color(theme::CREAM)
        .centered()
        .within(150.0)
        .draw(canvas, layout.play.center().with_x(layout.play.max.x + 84.0));
    let diverged =
        player.divergence().map(|(_, verified_ticks)| (verified_ticks..player.replay.ticks(), theme::RED));
    layout.scrubber(player).draw(canvas, player.tick(), diverged.as_slice());
}

fn draw_buttons(layout: &Layout, speed: f32, status: &BarStatus, focus: &mut Focus, canvas: &mut Canvas) {
    let &Layout { play, slower, faster, leave, download, .. } = layout;
    let scale = if canvas.touch_target.is_some() { 1.5 } else { 1.0 };
    for (area, label) in
        [(play, ""), (slower, "-"), (faster, "+"), (leave, status.exit_label), (download, "Download")]
    {
        let is_hovered = focus.register_pointer_only(area).is_hovered;
        theme::BUTTON.draw(
            canvas,
            area,
            theme::VIOLET.mixed(Color::WHITE, if is_hovered { 0.25 } else { 0.0 }),
        );
        Text::display(label, 18.0 * scale).centered().draw(canvas, area.center() - Vec2::Y * 2.0);
    }
    let icon = if status.is_playing { art::ICON_PAUSE } else { art::ICON_PLAY };
    icon.at(play.center() - Vec2::Y * 2.0).scaled(0.7 * scale).draw(canvas);
    Text::display(&format!("×{speed}"), 19.0 * scale)
        .color(theme::GOLD)
        .centered()
        .within(66.0)
        .draw(canvas, slower.center().midpoint(faster.center()));
}
