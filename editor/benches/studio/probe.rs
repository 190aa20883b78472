//! A further plugin, which works the mouse once a frame and keeps the time.

use std::{fs, process, time::Instant};

use fyrox::{
    core::algebra::Vector2,
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        image::Image,
        message::{ButtonState, MouseButton, OsEvent},
    },
    scene::camera::Projection,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};

/// Begins the line of figures.
pub const PREFIX: &str = "figures:";
/// The frames after the first picture at which the tool is chosen, the drag begins, and its timing begins and ends.
const CHOOSE: u32 = 6;
const PRESS: u32 = 12;
const FIRST: u32 = 20;
const LAST: u32 = 60;
/// From the corner of the palette's window to its second tile.
const SECOND_TILE: Vector2<f32> = Vector2::new(200.0, 150.0);
/// The status line takes this much off the middle of the level's part of the viewport.
const ABOVE_MIDDLE: Vector2<f32> = Vector2::new(0.0, -12.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// A drag across an empty scene.
    Stock,
    /// A drag of the point in the middle of the field.
    Drag,
    /// A stroke of the brush.
    Paint,
}

impl Work {
    pub const ALL: [Self; 3] = [Self::Stock, Self::Drag, Self::Paint];
}

pub struct Probe {
    work: Work,
    start: Instant,
    /// Since the first picture.
    frame: Option<u32>,
    /// The clock and the processor's time at the first picture, and as the timing of frames begins.
    marks: Vec<[f64; 2]>,
}

impl Probe {
    pub fn new(work: Work) -> Self {
        Self { work, start: Instant::now(), frame: None, marks: Vec::new() }
    }

    fn now(&self) -> [f64; 2] {
        let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
        let hundredths = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
        [
            self.start.elapsed().as_secs_f64() * 1e3,
            10.0 * hundredths.filter_map(|it| it.parse::<f64>().ok()).sum::<f64>(),
        ]
    }

    /// Whether the frame that has just been drawn showed the scene or the level.
    fn has_picture(&self, editor: &Editor) -> bool {
        let (ui, frame) = (editor.engine.user_interfaces.first(), editor.scene_viewer.frame());
        let last_child = ui[frame].children().last().and_then(|&child| ui[child].cast::<Image>());
        let image = if self.work == Work::Stock { Some(&ui[frame]) } else { last_child };
        editor.scenes.has_active_scene() && image.is_some_and(|image| image.texture.is_some())
    }

    fn work_mouse(&self, editor: &mut Editor, frame: u32) {
        let ui = editor.engine.user_interfaces.first_mut();
        let middle = editor.scene_viewer.frame_bounds(ui).center() + ABOVE_MIDDLE;
        let palette = ui
            .find_from_root(&mut |widget| widget.name() == "Palette")
            .map(|found| found.1.screen_position());
        let move_to = |position: Vector2<f32>| OsEvent::CursorMoved { position };
        let button = |state: ButtonState| OsEvent::MouseInput { button: MouseButton::Left, state };
        let turn = frame as f32 * 0.4;
        let radius: f32 = if self.work == Work::Paint { 60.0 + 3.0 * frame as f32 } else { 12.0 };
        let events = match (frame, palette.filter(|_| self.work == Work::Paint)) {
            (CHOOSE, Some(corner)) => vec![
                move_to(corner + SECOND_TILE),
                button(ButtonState::Pressed),
                button(ButtonState::Released),
            ],
            (PRESS, _) => vec![move_to(middle), button(ButtonState::Pressed)],
            _ => vec![move_to(middle + Vector2::new(turn.cos(), turn.sin()) * radius)],
        };
        events.iter().for_each(|event| _ = ui.process_os_event(event));
    }
}

impl EditorPlugin for Probe {
    fn on_start(&mut self, editor: &mut Editor) {
        if self.work == Work::Stock {
            editor.message_sender.send(Message::NewScene);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.frame = self.frame.map(|frame| frame + 1).or(self.has_picture(editor).then_some(0));
        let Some(frame) = self.frame else { return };
        match frame {
            0 | FIRST => self.marks.push(self.now()),
            1 if self.work == Work::Stock => editor
                .message_sender
                .send(Message::SetEditorCameraProjection(Projection::Orthographic(Default::default()))),
            LAST => {
                let is_edited = editor.scenes.current_scene_entry_ref().has_unsaved_changes;
                assert!(self.work == Work::Stock || is_edited, "the drag has changed nothing");
                let [clock, processor] =
                    [0, 1].map(|it| (self.now()[it] - self.marks[1][it]) / f64::from(LAST - FIRST));
                println!("{PREFIX} {} {} {clock} {processor}", self.marks[0][0], self.marks[0][1]);
                process::exit(0);
            }
            _ => {}
        }
        self.work_mouse(editor, frame);
    }

    /// So that every update is drawn.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        true
    }
}
