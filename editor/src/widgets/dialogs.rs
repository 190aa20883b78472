//! The one dialog that may be open at a time: a notice, a question, or a choice of file.

use std::path::{Path, PathBuf};

use fairground_import::{pack, picture};
use fyrox::gui::{
    UserInterface,
    file_browser::{FileSelectorBuilder, FileSelectorMessage, FileSelectorMode, FileType, PathFilter},
    message::UiMessage,
    messagebox::{MessageBoxBuilder, MessageBoxButtons, MessageBoxMessage, MessageBoxResult},
    widget::{WidgetBuilder, WidgetMessage},
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};

use super::parts::Widget;

/// How a dialog was closed.
pub enum Answer {
    Yes,
    No,
    Cancel,
    File(PathBuf),
}

/// What an answer is wanted for.
pub enum DialogPurpose {
    Open,
    AddPicture,
    Recover,
    Save,
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<(Widget, Option<DialogPurpose>)>,
    /// The last one, which must outlive the messages that close it.
    closed: Option<Widget>,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn show_message(&mut self, ui: &mut UserInterface, title: &str, text: &str) {
        self.message_box(ui, title, text, None);
    }

    pub fn ask(&mut self, ui: &mut UserInterface, title: &str, text: &str, purpose: DialogPurpose) {
        self.message_box(ui, title, text, Some(purpose));
    }

    /// Asks for a file: one to save a level to if a name is suggested, or else one to open.
    pub fn choose_file(
        &mut self,
        ui: &mut UserInterface,
        folder: &Path,
        suggestion: Option<PathBuf>,
        purpose: DialogPurpose,
    ) {
        let (title, extensions): (&str, &[&str]) = match purpose {
            DialogPurpose::AddPicture => ("Add a picture", &picture::EXTENSIONS),
            DialogPurpose::Save => ("Save the level as", &["ron"]),
            _ => ("Open a level or a pack", &["ron", pack::EXTENSION]),
        };
        let mode = suggestion
            .map_or(FileSelectorMode::Open, |default_file_name| FileSelectorMode::Save { default_file_name });
        let is_saving = matches!(mode, FileSelectorMode::Save { .. });
        let filter = extensions
            .iter()
            .fold(PathFilter::new(), |filter, it| filter.with_file_type(FileType::new_extension(it)));
        let selector = FileSelectorBuilder::new(window(title, 480.0, 560.0))
            .with_mode(mode)
            .with_path(folder)
            .with_filter(filter);
        let selector =
            if is_saving { selector.with_selected_file_type(0) } else { selector }.build(&mut ui.build_ctx());
        ui.send(
            selector,
            WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true },
        );
        ui.send(selector, FileSelectorMessage::FocusCurrentPath);
        self.begin(ui, selector.to_base(), Some(purpose));
    }

    pub fn answer(&mut self, message: &UiMessage) -> Option<(DialogPurpose, Answer)> {
        self.open.as_ref().filter(|open| open.0 == message.destination())?;
        let answer = match (message.data(), message.data(), message.data()) {
            (Some(MessageBoxMessage::Close(MessageBoxResult::Yes)), ..) => Answer::Yes,
            (_, Some(FileSelectorMessage::Commit(path)), _) => Answer::File(path.clone()),
            (Some(MessageBoxMessage::Close(MessageBoxResult::No)), ..) => Answer::No,
            (Some(MessageBoxMessage::Close(_)), ..) | (.., Some(WindowMessage::Close)) => Answer::Cancel,
            _ => return None,
        };
        let (dialog, purpose) = self.open.take()?;
        self.closed = Some(dialog);
        Some((purpose?, answer))
    }

    fn message_box(
        &mut self,
        ui: &mut UserInterface,
        title: &str,
        text: &str,
        purpose: Option<DialogPurpose>,
    ) {
        let buttons = if purpose.is_some() { MessageBoxButtons::YesNo } else { MessageBoxButtons::Ok };
        let dialog = MessageBoxBuilder::new(window(title, 460.0, 170.0))
            .with_text(text)
            .with_buttons(buttons)
            .build(&mut ui.build_ctx());
        ui.send(dialog, MessageBoxMessage::Open { title: None, text: None });
        self.begin(ui, dialog.to_base(), purpose);
    }

    fn begin(&mut self, ui: &UserInterface, dialog: Widget, purpose: Option<DialogPurpose>) {
        if let Some(closed) = self.closed.take() {
            ui.send(closed, WidgetMessage::Remove);
        }
        self.open = Some((dialog, purpose));
    }
}

fn window(title: &str, width: f32, height: f32) -> WindowBuilder {
    let widget = WidgetBuilder::new().with_width(width).with_height(height);
    WindowBuilder::new(widget).with_title(WindowTitle::text(title)).can_minimize(false).open(false)
}
