//! The preview of an import: what the file would become, beside each of its names, whose meaning the player may change.

mod column_table;
mod level_view;
mod meaning_picker;
mod name_list;
mod summary;

use std::mem;

use fairground_import::legend::{FileKind, Meanings};
use fairground_platform::Platform;
use fairground_rules::{geometry::Rect, level::PictureName};
use fairground_storage::imports::file_name;
use fairground_ui::{
    Ui,
    text::Text,
    widgets::{Button, Signal, card, card::bottom, menu_backdrop, theme},
};
use glam::Vec2;

use crate::{
    context::Context,
    imports::{
        PreviewWorker,
        preview::{Answer, Preview, Request},
    },
    jobs::ProverWorker,
};
use level_view::LevelView;
use meaning_picker::MeaningPicker;
use name_list::Pager;

const MARGIN: f32 = 28.0;
const TITLE_MIDDLE: f32 = 36.0;
const TOP: f32 = 68.0;
/// Where a map's level ends, and its names begin.
const DIVIDE: f32 = 748.0;
const GAP: f32 = 14.0;
const SUMMARY_HEIGHT: f32 = 128.0;

pub(super) struct ImportPreview {
    preview: Preview,
    said: Meanings,
    worker: PreviewWorker,
    /// For a map that has a level.
    prover: Option<ProverWorker>,
    /// Those that were stored for any state of the preview.
    spare_pictures: Vec<PictureName>,
    view: LevelView,
    pager: Pager,
    picker: Option<MeaningPicker>,
}

impl ImportPreview {
    pub fn new(preview: Preview, platform: &Platform) -> Self {
        let mut screen = Self {
            view: LevelView::opening_on(&preview),
            preview,
            said: Meanings::default(),
            worker: PreviewWorker::spawn(platform),
            prover: None,
            spare_pictures: Vec::new(),
            pager: Pager::default(),
            picker: None,
        };
        screen.on_new_preview(platform);
        screen
    }

    /// For the log.
    pub fn name(&self) -> &'static str {
        match self.picker {
            Some(_) => "import-meanings",
            None if self.worker.is_busy() => "import-reading",
            None => "import-preview",
        }
    }

    fn on_new_preview(&mut self, platform: &Platform) {
        self.spare_pictures.append(&mut self.preview.new_pictures);
        let level = self.preview.level.as_ref().filter(|_| self.preview.legend.kind == FileKind::Map);
        self.prover = level.map(|level| ProverWorker::spawn(platform, level.draft.level().clone()));
    }

    /// Says whether it is still open.
    pub fn frame(&mut self, context: &mut Context) -> bool {
        while let Some(reply) = self.worker.poll() {
            match reply {
                Ok(preview) => {
                    self.preview = preview;
                    self.on_new_preview(&context.platform);
                }
                Err(cause) => context.ui.notices.add(format!("The file cannot be read again: {cause}.")),
            }
        }
        if let Some(prover) = &mut self.prover {
            prover.poll();
        }
        let ui = &mut context.ui;
        let is_back = ui.poll_input() == Some(Signal::Back);
        ui.canvas.static_layer("import preview", |canvas| {
            canvas.tinted(theme::SHADE, menu_backdrop::draw_dimmed);
        });
        if self.picker.is_some() {
            self.show_picker(is_back, ui);
            return true;
        }
        let answer = self.show_buttons(ui).or(is_back.then_some(Answer::Cancel));
        self.show_contents(ui);
        answer.map(|answer| self.close(answer, context)).is_none()
    }

    /// Hands the answer to the imports, which see to it whatever screen is open by then.
    pub fn close(&mut self, answer: Answer, context: &mut Context) {
        context.imports.close_preview(self.request(), answer, mem::take(&mut self.spare_pictures));
        context.ui.focus.reset();
    }

    fn request(&self) -> Request {
        Request { file: self.preview.file.clone(), said: self.said.clone() }
    }

    /// They come first, so that Enter imports.
    fn show_buttons(&self, ui: &mut Ui) -> Option<Answer> {
        let (is_ready, earlier) = (self.preview.level.is_some(), self.preview.earlier.as_ref());
        let color = if is_ready { theme::AMBER } else { theme::SHADE };
        let label = if earlier.is_some() { "Update level" } else { "Import" };
        let is_agreed = Button::new(label, bottom(138.0, 220.0)).color(color).show(ui);
        if is_agreed && !is_ready {
            ui.notices.add("It cannot be imported yet. Press a name, and say what it means.".to_owned());
        }
        let is_new =
            earlier.is_some() && Button::new("Add as new", bottom(372.0, 220.0)).color(theme::TEAL).show(ui);
        let is_cancelled =
            Button::new("Cancel", bottom(if earlier.is_some() { 586.0 } else { 352.0 }, 180.0)).show(ui);
        match earlier {
            _ if is_cancelled => Some(Answer::Cancel),
            Some((file, _)) if is_agreed => Some(Answer::Update(file.clone())),
            _ => (is_new || is_agreed && is_ready).then_some(Answer::Add),
        }
    }

    fn show_contents(&mut self, ui: &mut Ui) {
        let whole = contents_area(ui);
        let (name, is_map) = (file_name(&self.preview.file), self.preview.legend.kind == FileKind::Map);
        let advice = match &self.preview.earlier {
            Some((_, level)) => format!("It became “{level}” before, and can update that."),
            None if is_map => "Press a name to change what it means.".to_owned(),
            None => "Press a column's heading to change what it holds.".to_owned(),
        };
        draw_title(&name, &advice, ui);
        let left = Rect { max: whole.max.with_x(if is_map { DIVIDE } else { whole.max.x }), ..whole };
        let summary = Rect { min: left.min.with_y(left.max.y - SUMMARY_HEIGHT), ..left };
        let upper = Rect { max: left.max.with_y(summary.min.y - GAP), ..left };
        let pressed = if is_map {
            let list = Rect { min: whole.min.with_x(DIVIDE + GAP), ..whole };
            let shown = name_list::show(&self.preview, list, &mut self.pager, ui);
            self.view.show(&self.preview, shown.pointed_out, upper, ui);
            shown.pressed
        } else {
            column_table::show(&self.preview, upper, &mut self.pager, ui)
        };
        summary::draw(
            &self.preview,
            self.prover.as_ref().map(ProverWorker::status),
            self.worker.is_busy(),
            summary,
            ui,
        );
        if let Some(entry) = pressed {
            self.picker = Some(MeaningPicker::new(&self.preview, entry, ui));
        }
    }

    fn show_picker(&mut self, is_back: bool, ui: &mut Ui) {
        let Some(picker) = &mut self.picker else { return };
        let Some(meaning) = picker.show(ui).or(is_back.then_some(None)) else { return };
        ui.focus.reset();
        ui.focus.move_to(picker.opened_from);
        if let Some(meaning) = meaning {
            self.said.set(&picker.name, &meaning);
            self.worker.send(self.request());
        }
        self.picker = None;
    }
}

/// Between the title and the row of buttons.
fn contents_area(ui: &Ui) -> Rect {
    Rect {
        min: Vec2::new(MARGIN, TOP),
        max: Vec2::new(1280.0 - MARGIN, card::top_of_bottom_row(&ui.canvas) - GAP),
    }
}

fn draw_title(title: &str, advice: &str, ui: &mut Ui) {
    let title = shortened(title, 30.0, 640.0, ui);
    Text::body(&title, 30.0).color(theme::GOLD).draw(&mut ui.canvas, Vec2::new(MARGIN + 4.0, TITLE_MIDDLE));
    let advice = Text::body(advice, 21.0).color(theme::CREAM).right().within(560.0);
    advice.draw(&mut ui.canvas, Vec2::new(1280.0 - MARGIN - 4.0, TITLE_MIDDLE));
}

/// As much of a text as fits on one line of body text, with `…` for the rest.
fn shortened(text: &str, size: f32, width: f32, ui: &Ui) -> String {
    let width_of = |text: &str| Text::body(text, size).width(&ui.canvas);
    let (text, whole) = (text.replace('\n', " "), width_of(text));
    if whole <= width {
        return text;
    }
    let kept = (text.chars().count() as f32 * (width - size) / whole) as usize;
    text.chars().take(kept).chain(['…']).collect()
}
