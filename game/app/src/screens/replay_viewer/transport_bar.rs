//! The viewer's controls: the bar along the bottom, and the keys that do the same.

use fairground_rules::{TICKS_PER_SECOND, geometry::Rect};
use fairground_ui::{
    common::art,
    draw::{Canvas, Color},
    input::{Action, Device, Event, InputQueue, MouseButton},
    text::Text,
    widgets::{
        Scrubber, draw_control_hints, hud,
        prompt::{ControlHint, Prompt},
        theme,
    },
};
use glam::Vec2;

use super::replay_player::ReplayPlayer;

const AREA: Rect = Rect::new(12.0, 664.0, 1256.0, 50.0);
const PLAY: Rect = Rect::new(20.0, 670.0, 54.0, 38.0);
const CLOCK: Vec2 = Vec2::new(158.0, 689.0);
const BAR: Rect = Rect::new(244.0, 679.0, 744.0, 20.0);
const SLOWER: Rect = Rect::new(1004.0, 670.0, 40.0, 38.0);
const SPEED: Vec2 = Vec2::new(1080.0, 689.0);
const FASTER: Rect = Rect::new(1116.0, 670.0, 40.0, 38.0);
const LEAVE: Rect = Rect::new(1168.0, 670.0, 92.0, 38.0);
const DOWNLOAD: Rect = Rect::new(1116.0, 618.0, 144.0, 38.0);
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

#[derive(Default)]
pub(super) struct TransportBar {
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
    pub pointer: Option<Vec2>,
}

impl TransportBar {
    /// Takes events, up to the first that is a command.
    pub fn poll_command(&mut self, player: &ReplayPlayer, devices: &mut InputQueue) -> Option<ViewerCommand> {
        loop {
            let event = devices.next_event()?;
            self.idle = 0.0;
            let command = match event {
                _ if devices.is_restart(event) => Some(ViewerCommand::Seek(0)),
                Event::KeyDown { action: Some(action), is_repeat, .. } => {
                    by_key(action, is_repeat, devices.is_shift_held)
                }
                Event::Shortcut('s') => Some(ViewerCommand::Download),
                Event::FocusLost => Some(ViewerCommand::Pause),
                _ => devices
                    .pointer
                    .and_then(|pointer| self.by_pointer(event, pointer, devices.last_used, scrubber(player))),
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
        scrubber: Scrubber,
    ) -> Option<ViewerCommand> {
        let is_press = event == Event::PointerDown(MouseButton::Primary);
        self.is_dragging |= is_press && scrubber.hit_area().contains(pointer);
        if self.is_dragging {
            return Some(ViewerCommand::Seek(scrubber.tick_at(pointer)));
        }
        let is_press =
            if device == Device::Touch { event == Event::PointerUp(MouseButton::Primary) } else { is_press };
        let buttons = [
            (PLAY, ViewerCommand::PlayOrPause),
            (SLOWER, ViewerCommand::ChangeSpeed(-1)),
            (FASTER, ViewerCommand::ChangeSpeed(1)),
            (LEAVE, ViewerCommand::Leave),
            (DOWNLOAD, ViewerCommand::Download),
        ];
        buttons.into_iter().find(|(area, _)| is_press && area.contains(pointer)).map(|(_, command)| command)
    }

    /// From 1 down to 0, as it fades.
    pub fn opacity(&self) -> f32 {
        ((LINGER_SECONDS - self.idle) / FADE_SECONDS).clamp(0.0, 1.0)
    }

    pub fn draw(&mut self, player: &ReplayPlayer, status: &BarStatus, delta: f32, canvas: &mut Canvas) {
        let is_hovered =
            status.pointer.is_some_and(|pointer| AREA.contains(pointer) || DOWNLOAD.contains(pointer));
        self.age += delta;
        self.idle = if status.has_ended || is_hovered { 0.0 } else { self.idle + delta };
        canvas.tinted(Color::WHITE.faded(self.opacity()), |canvas| {
            theme::WELL.draw(canvas, AREA, Color::WHITE);
            draw_progress(player, canvas);
            draw_buttons(player.run.speed, status, canvas);
        });
        let hint_opacity = if status.has_ended { 1.0 } else { (HINT_SECONDS - self.age) / FADE_SECONDS };
        draw_control_hints(canvas, &CONTROLS, KEYS, |_| hint_opacity);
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

fn scrubber(player: &ReplayPlayer) -> Scrubber {
    Scrubber { area: BAR, ticks: player.replay.ticks() }
}

fn draw_progress(player: &ReplayPlayer, canvas: &mut Canvas) {
    let [now, whole] =
        [player.tick(), player.replay.ticks()].map(|ticks| hud::clock(ticks / TICKS_PER_SECOND));
    Text::body(&format!("{now} / {whole}"), 20.0)
        .color(theme::CREAM)
        .centered()
        .within(150.0)
        .draw(canvas, CLOCK);
    let diverged =
        player.divergence().map(|(_, verified_ticks)| (verified_ticks..player.replay.ticks(), theme::RED));
    scrubber(player).draw(canvas, player.tick(), diverged.as_slice());
}

fn draw_buttons(speed: f32, status: &BarStatus, canvas: &mut Canvas) {
    for (area, label) in
        [(PLAY, ""), (SLOWER, "-"), (FASTER, "+"), (LEAVE, status.exit_label), (DOWNLOAD, "Download")]
    {
        let is_hovered = status.pointer.is_some_and(|pointer| area.contains(pointer));
        theme::BUTTON.draw(
            canvas,
            area,
            theme::VIOLET.mixed(Color::WHITE, if is_hovered { 0.25 } else { 0.0 }),
        );
        Text::display(label, 18.0).centered().draw(canvas, area.center() - Vec2::Y * 2.0);
    }
    let icon = if status.is_playing { art::ICON_PAUSE } else { art::ICON_PLAY };
    icon.at(PLAY.center() - Vec2::Y * 2.0).scaled(0.7).draw(canvas);
    Text::display(&format!("×{speed}"), 19.0).color(theme::GOLD).centered().within(66.0).draw(canvas, SPEED);
}
