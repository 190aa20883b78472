//! Carries out commands.

use fairground_import::{share, source};
use fairground_rules::{
    Level,
    edit::{Edit, Owner, Part, Selection, Splice},
    level::{List, Place, Problem, Question},
};
use fairground_ui::{
    common::sound as shared,
    input::{NOT_COPIED, ShortcutModifier},
};
use glam::Vec2;

use super::{Field, Gesture, dragging::TURN_STEP_DEGREES};
use crate::{
    context::Context,
    data::editor::sound,
    editor::{Brush, Camera, Command, Editor, Tool, viewport::VIEWPORT},
    imports::Imports,
};

/// How much a zoom button zooms.
const ZOOM_STEP: f32 = 1.4;
/// Pixels from a track or a piece to its duplicate.
const DUPLICATE_OFFSET: Vec2 = Vec2::new(60.0, 0.0);

impl Editor {
    /// Whether a command would do anything just now.
    pub(in crate::editor) fn can(&self, command: &Command) -> bool {
        match command {
            Command::Undo => self.draft.can_undo(),
            Command::Redo => self.draft.can_redo(),
            Command::Cut | Command::Copy | Command::Duplicate | Command::Delete => {
                !self.selection.is_empty() || self.chosen_item().is_some()
            }
            Command::Rotate | Command::Reverse => !self.selection.parts.is_empty(),
            Command::Ghost(haunt) => self.can_haunt(*haunt),
            Command::Choose(brush) => *brush < self.palette.len(),
            _ => true,
        }
    }

    /// Nothing is being dragged or typed when this is called.
    pub(super) fn obey(&mut self, command: Command, context: &mut Context) {
        if !self.can(&command) {
            return;
        }
        match command {
            Command::Undo | Command::Redo => context.ui.audio.play(&sound::REWIND),
            Command::Cut
            | Command::Delete
            | Command::Clear(_)
            | Command::RemoveItem(_)
            | Command::RemoveAnswer(..) => context.ui.audio.play(&sound::RUB),
            _ => context.ui.audio.play(&shared::MOVE),
        }
        let at = self.camera.to_level(context.ui.input.pointer.unwrap_or_default());
        match command {
            Command::Use(tool) => self.use_tool(tool),
            Command::Choose(brush) => self.choose(brush),
            Command::Undo | Command::Redo => {
                if command == Command::Undo {
                    self.draft.undo()
                } else {
                    self.draft.redo()
                }
                self.restore_selection();
            }
            Command::Cut | Command::Copy => self.copy(command == Command::Cut, context),
            Command::Paste => {
                self.is_pasting = true;
                context.ui.clipboard.request();
            }
            Command::Duplicate => self.duplicate(),
            Command::Rotate => {
                let way = if context.ui.input.is_shift_held { -1.0 } else { 1.0 };
                self.draft.rotate(&self.selection, way * TURN_STEP_DEGREES);
            }
            Command::Reverse => {
                self.selection.by_owner().into_keys().for_each(|owner| self.draft.reverse(owner))
            }
            Command::Delete => self.delete(),
            Command::SelectAll => (self.selection, self.tool) = (self.draft.select_all(), Tool::Select),
            Command::Deselect => self.selection = Selection::default(),
            Command::ZoomIn => self.camera.zoom_about(VIEWPORT.center(), ZOOM_STEP),
            Command::ZoomOut => self.camera.zoom_about(VIEWPORT.center(), 1.0 / ZOOM_STEP),
            Command::Fit => self.camera = Camera::fitting(&self.draft),
            Command::Snap => self.is_snapping ^= true,
            Command::Play => self.play(None, context),
            Command::Save => self.document.save(),
            Command::Share => self.document.share(&self.draft, &context.platform),
            Command::Help => {
                context.ui.focus.reset();
                self.help_age = Some(0.0);
            }
            Command::Leave => self.document.leave(),
            Command::Type(field, area) => self.click_into(field, area, context),
            Command::Set(name, value) => self.set(&name, value),
            Command::Slide(setting, groove) => self.gesture = Some(Gesture::Slide { setting, groove }),
            Command::Scroll(scroller) => self.gesture = Some(Gesture::Scroll(scroller)),
            Command::Travel => self.gesture = Some(Gesture::Travel),
            Command::Resize(side) => {
                self.gesture = Some(Gesture::Resize { side, from: at, area: self.draft.grid_area() })
            }
            Command::Turn(piece) => self.gesture = Some(Gesture::Turn { piece }),
            Command::Split(owner, leg) => {
                self.draft.insert_point(owner, leg, at);
                self.gesture = Some(self.take_hold((owner, Part::Point(leg + 1)), at));
            }
            Command::Ghost(haunt) => self.haunt(haunt),
            Command::Clear(problem) => self.clear(problem),
            Command::ShowProblem(problem) => self.go_to_problem(problem),
            Command::AddQuestion => self.add_question(),
            Command::OpenQuestion(question) => self.browsing.chosen = question,
            Command::RemoveItem(item) => self.remove_item(item),
            Command::RemoveAnswer(question, answer) => {
                self.change_question(question, |it| drop(it.answers.remove(answer)))
            }
            Command::MarkRight(question, answer) => {
                self.change_question(question, |it| it.answers[..=answer].rotate_right(1))
            }
        }
        if self.gesture.is_none() && self.typing.is_none() {
            self.end_step(context);
        }
    }

    /// Pastes at the mouse, or in the middle of the view. Plain text goes into a field, or is a list of words.
    pub(super) fn paste(&mut self, context: &mut Context) {
        if let Err(refusal) = source::check_size(context.ui.clipboard.text.len()) {
            return self.say(format!("What was copied cannot be pasted: {refusal}."));
        }
        let text = context.ui.clipboard.text.clone();
        let is_for_words = self.draft.game().list == Some(List::Words)
            && self
                .typing
                .as_ref()
                .is_none_or(|typing| typing.field == Field::NewWord && text.trim().contains('\n'));
        let clip = match Level::parse(&text) {
            Ok(clip) if clip.size_errors().has_errors() => {
                return self.say("What was copied is too large for a level.");
            }
            Ok(clip) => clip,
            Err(_) if share::is_in(&text) => return Imports::paste(&mut context.ui),
            Err(_) if is_for_words => {
                let words = text.lines().map(str::trim).filter(|word| !word.is_empty());
                Level { words: words.map(str::to_owned).collect(), ..Level::default() }
            }
            Err(_) if self.typing.is_some() => return self.type_text(text.trim()),
            Err(_) => {
                return self.say("There is no part of a level to paste. Select something and copy it first.");
            }
        };
        self.settle(context);
        self.put_down(&clip, self.snapped(self.pointed_at(context).unwrap_or(self.camera.center)));
        self.end_step(context);
    }

    pub(super) fn change_question(&mut self, index: usize, change: impl FnOnce(&mut Question)) {
        let mut question = self.draft.level().questions[index].clone();
        change(&mut question);
        self.draft.apply(Edit::Questions(Splice::replace(index, question)));
    }

    /// The word or question that the list is open at.
    pub(in crate::editor) fn chosen_item(&self) -> Option<usize> {
        Some(self.browsing.chosen).filter(|&item| item < self.item_count())
    }

    pub(in crate::editor) fn item_count(&self) -> usize {
        match self.draft.game().list {
            Some(List::Words) => self.draft.level().words.len(),
            Some(List::Questions) => self.draft.level().questions.len(),
            None => 0,
        }
    }

    fn use_tool(&mut self, tool: Tool) {
        self.tool = tool;
        // Tiles come first in the palette.
        if tool.is_for_tiles() && self.brush().and_then(Brush::symbol).is_none() {
            self.brush = 0;
        }
    }

    fn choose(&mut self, brush: usize) {
        (self.brush, self.selection) = (brush, Selection::default());
        if !self.tool.is_for_tiles() || self.brush().and_then(Brush::symbol).is_none() {
            self.tool = Tool::Draw;
        }
    }

    fn clip(&self) -> Level {
        let (mut clip, level) = (self.draft.copy(&self.selection), self.draft.level());
        if let Some(item) = self.chosen_item().filter(|_| self.selection.is_empty()) {
            clip.words.extend(level.words.get(item).cloned());
            clip.questions.extend(level.questions.get(item).cloned());
        }
        clip
    }

    fn copy(&mut self, is_cut: bool, context: &mut Context) {
        let is_copied = context.ui.clipboard.copy(self.clip().to_string());
        if is_cut {
            // A path is copied whole, so it is cut whole.
            self.selection.parts = self.selection.parts.iter().map(|part| (part.0, Part::Whole)).collect();
            self.delete();
        }
        let copied = ShortcutModifier::default().label("Copied. Ctrl+V pastes it, here or in another level.");
        self.say(if is_copied { &copied } else { NOT_COPIED });
    }

    fn duplicate(&mut self) {
        let beside = self
            .selection
            .cells
            .map_or(DUPLICATE_OFFSET, |cells| self.draft.pixels(cells).size().with_y(0.0));
        self.put_down(&self.clip(), self.draft.corner_of(&self.selection) + beside);
    }

    fn put_down(&mut self, clip: &Level, at: Vec2) {
        let items = self.item_count();
        let pasted = self.draft.paste(clip, at);
        (self.selection, self.tool) = (pasted.selection, Tool::Select);
        if self.item_count() > items {
            self.browsing.go_to(self.item_count() - 1);
        }
        if !pasted.is_whole {
            self.say("Some of it was left out: it does not fit the grid, or this game has no such thing.");
        }
    }

    fn delete(&mut self) {
        match self.chosen_item().filter(|_| self.selection.is_empty()) {
            Some(item) => self.remove_item(item),
            None => self.draft.delete(&std::mem::take(&mut self.selection)),
        }
    }

    fn remove_item(&mut self, item: usize) {
        let is_word = self.draft.game().list == Some(List::Words);
        self.draft.apply(if is_word {
            Edit::Words(Splice::remove(item))
        } else {
            Edit::Questions(Splice::remove(item))
        });
        let chosen = self.browsing.chosen - usize::from(self.browsing.chosen > item);
        self.browsing.chosen = chosen.min(self.item_count().saturating_sub(1));
    }

    fn add_question(&mut self) {
        let index = self.item_count();
        self.draft.apply(Edit::Questions(Splice::insert(index, [Question::default()])));
        self.browsing.go_to(index);
        self.type_into(Field::Question(index));
    }

    fn problem(&self, index: usize) -> Option<&Problem> {
        self.validation.latest()?.problems.get(index)
    }

    fn clear(&mut self, problem: usize) {
        if let Some(edit) = self.problem(problem).and_then(|problem| self.draft.removal_for(problem)) {
            self.draft.apply(edit);
        }
    }

    fn go_to_problem(&mut self, index: usize) {
        let Some(problem) = self.problem(index).cloned() else { return };
        if let Some(place) = self.draft.locate(&problem) {
            self.camera.look_closely_at(place);
        }
        self.selection = match problem.place {
            Place::Piece(piece) | Place::PieceSetting { piece, .. } => {
                Selection::of(Owner::Piece(piece), Part::Whole)
            }
            Place::TrackPoint { track, point } => Selection::of(Owner::Track(track), Part::Point(point)),
            Place::Span { track, span } => Selection::of(Owner::Track(track), Part::Span(span)),
            Place::Track(track) => Selection::of(Owner::Track(track), Part::Whole),
            _ => Selection::default(),
        };
        match problem.place {
            Place::Word(item) | Place::Question(item) => self.browsing.go_to(item),
            Place::Setting(name) => self.browsing.setting_search = name,
            _ => {}
        }
    }
}
