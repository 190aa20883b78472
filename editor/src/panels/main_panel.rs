//! The Fairground panel: the levels, the palette, the verdict and the problems.

use std::path::{Path, PathBuf};

use fairground_rules::{
    level::{Declaration, Severity},
    registry,
};
use fairground_ui::draw::Color;
use fairground_views::{
    art_export,
    art_export::{AMBER, CREAM, Element, GOLD, LILAC, PINK},
};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, Orientation, UserInterface,
        button::{Button, ButtonMessage},
        dropdown_list::{DropdownListBuilder, DropdownListMessage},
        grid::{Column, Row},
        message::UiMessage,
        text::TextMessage,
        utils::make_dropdown_list_option,
        widget::WidgetBuilder,
        window::{WindowBuilder, WindowTitle},
        wrap_panel::WrapPanelBuilder,
    },
};

use super::verdict_row::VerdictRow;
use crate::{
    built_in_files,
    scene::{ArtCache, SceneProblem},
    tool::Tool,
    widgets,
    widgets::{BODY, HEADING, ROW_HEIGHT, SMALL, Widget},
};

const LEVELS_HEIGHT: f32 = 170.0;
const HINT_HEIGHT: f32 = 84.0;
const ICON_SIDE: f32 = 24.0;
/// Two tools fit side by side.
const TOOL_WIDTH: f32 = 136.0;
const MAX_PROBLEMS_LISTED: usize = 50;

/// What the user asks for in the panel.
#[derive(Clone, PartialEq)]
pub enum PanelAction {
    New(&'static str),
    Open(PathBuf),
    Browse,
    Save,
    SaveAs,
    ShowAll,
    Choose(Tool),
    Show(SceneProblem),
}

/// A container and the buttons in it.
struct ButtonList {
    container: Widget,
    buttons: Vec<(Handle<Button>, PanelAction)>,
}

impl ButtonList {
    fn new(container: Widget) -> Self {
        Self { container, buttons: Vec::new() }
    }

    fn fill(&mut self, ui: &UserInterface, buttons: Vec<(Handle<Button>, PanelAction)>) {
        widgets::refill(ui, self.container, buttons.iter().map(|button| button.0));
        self.buttons = buttons;
    }

    fn highlight(&self, ui: &UserInterface, chosen: Option<PanelAction>) {
        for (button, action) in &self.buttons {
            widgets::highlight(ui, *button, Some(action) == chosen.as_ref());
        }
    }
}

pub struct MainPanel {
    games: Widget,
    /// The game whose levels are listed.
    pub game: &'static Declaration,
    new: Handle<Button>,
    commands: Vec<(Handle<Button>, PanelAction)>,
    levels: ButtonList,
    palette: ButtonList,
    problems: ButtonList,
    hint: Widget,
    pub verdict: VerdictRow,
    problem_count: Widget,
    status: Widget,
    /// What is on show, so that nothing is built again for no change.
    shown_tool: Option<(&'static str, Option<Tool>)>,
    shown_problems: Option<Vec<SceneProblem>>,
}

impl MainPanel {
    /// The name by which a layout finds its window.
    pub const NAME: &str = "Fairground";

    pub fn new(context: &mut BuildContext) -> Self {
        let titles =
            registry::all().map(|game| make_dropdown_list_option(context, art_export::title(game))).collect();
        let games = DropdownListBuilder::new(widgets::spaced().with_height(ROW_HEIGHT)).with_items(titles);
        let commands = [
            ("Open", "Open any level file.", PanelAction::Browse),
            ("Save", "Write the level's file. Ctrl+S does the same.", PanelAction::Save),
            ("Save as", "Write the level to another file.", PanelAction::SaveAs),
            ("Show all", "Fit the whole level in the viewport.", PanelAction::ShowAll),
        ];
        let palette = WrapPanelBuilder::new(WidgetBuilder::new()).with_orientation(Orientation::Horizontal);
        let panel = Self {
            games: games.with_selected(0).with_close_on_selection(true).build(context).to_base(),
            game: built_in_files::first_game(),
            new: widgets::button(context, "New", "Begin an empty level of this game."),
            commands: commands
                .map(|(label, help, action)| (widgets::button(context, label, help), action))
                .into(),
            levels: ButtonList::new(widgets::stack(context, [])),
            palette: ButtonList::new(palette.build(context).to_base()),
            problems: ButtonList::new(widgets::stack(context, [])),
            hint: widgets::text(context, "", SMALL, LILAC),
            verdict: VerdictRow::new(context),
            problem_count: widgets::text(context, "", HEADING, GOLD),
            status: widgets::text(context, "", BODY, CREAM),
            shown_tool: None,
            shown_problems: None,
        };
        panel.build_window(context);
        panel
    }

    fn build_window(&self, context: &mut BuildContext) {
        let commands: Vec<_> =
            self.commands.iter().map(|command| (command.0.to_base(), Column::stretch())).collect();
        let rows = [
            (
                widgets::row(
                    context,
                    &[(self.games, Column::stretch()), (self.new.to_base(), Column::auto())],
                ),
                Row::auto(),
            ),
            (widgets::scrolled(context, self.levels.container), Row::strict(LEVELS_HEIGHT)),
            (widgets::row(context, &commands), Row::auto()),
            (widgets::text(context, "Palette", HEADING, GOLD), Row::auto()),
            (self.palette.container, Row::auto()),
            (self.hint, Row::strict(HINT_HEIGHT)),
            (self.verdict.container, Row::auto()),
            (self.problem_count, Row::auto()),
            (widgets::scrolled(context, self.problems.container), Row::stretch()),
            (self.status, Row::auto()),
        ];
        WindowBuilder::new(WidgetBuilder::new().with_name(Self::NAME))
            .with_title(WindowTitle::text(Self::NAME))
            .with_tab_label(Self::NAME)
            .can_close(false)
            .with_content(widgets::column(context, &rows))
            .build(context);
    }

    pub fn handle(&mut self, ui: &mut UserInterface, message: &UiMessage) -> Option<PanelAction> {
        if let Some(&DropdownListMessage::Selection(Some(game))) = message.data_from(self.games) {
            registry::all().nth(game).into_iter().for_each(|game| self.list_levels(ui, game, None));
        }
        message.data::<ButtonMessage>().filter(|message| **message == ButtonMessage::Click)?;
        let sections = [&self.commands, &self.levels.buttons, &self.palette.buttons, &self.problems.buttons];
        let pressed = sections.into_iter().flatten().find(|button| message.is_from(button.0));
        pressed
            .map(|button| button.1.clone())
            .or_else(|| message.is_from(self.new).then_some(PanelAction::New(self.game.id)))
    }

    pub fn list_levels(&mut self, ui: &mut UserInterface, game: &'static Declaration, open: Option<&Path>) {
        self.game = game;
        ui.send_sync(
            self.games,
            DropdownListMessage::Selection(registry::all().position(|other| other.id == game.id)),
        );
        let context = &mut ui.build_ctx();
        let entry = |file: PathBuf| {
            let label = widgets::text(
                context,
                &format!("{}/{}", game.id, built_in_files::short_name(&file)),
                SMALL,
                CREAM,
            );
            (widgets::button_around(context, label), PanelAction::Open(file.canonicalize().unwrap_or(file)))
        };
        let buttons = built_in_files::files(game.id).into_iter().map(entry).collect();
        self.levels.fill(ui, buttons);
        self.levels.highlight(ui, open.map(|file| PanelAction::Open(file.to_owned())));
    }

    /// Shows a game's tools. None of them is chosen while one of the editor's own modes is.
    pub fn show_palette(
        &mut self,
        ui: &mut UserInterface,
        art: &mut ArtCache,
        game: &'static Declaration,
        tool: Option<Tool>,
    ) {
        let before = self.shown_tool.replace((game.id, tool));
        if before == self.shown_tool {
            return;
        }
        if before.is_none_or(|before| before.0 != game.id) {
            let context = &mut ui.build_ctx();
            let entry = |tool: Tool| (tool_button(context, art, game, tool), PanelAction::Choose(tool));
            let buttons = Tool::all(game).into_iter().map(entry).collect();
            self.palette.fill(ui, buttons);
        }
        self.palette.highlight(ui, tool.map(PanelAction::Choose));
        let hint = tool.map(|tool| format!("{} {}", tool.describe(game).1, tool.how_to()));
        ui.send(self.hint, TextMessage::Text(hint.unwrap_or_default()));
    }

    pub fn show_problems(&mut self, ui: &mut UserInterface, problems: &[SceneProblem]) {
        if self.shown_problems.as_deref() == Some(problems) {
            return;
        }
        self.shown_problems = Some(problems.to_vec());
        let problem_count = match problems.len() {
            0 => "No problems".to_owned(),
            1 => "1 problem".to_owned(),
            count if count > MAX_PROBLEMS_LISTED => {
                format!("The first {MAX_PROBLEMS_LISTED} of {count} problems")
            }
            count => format!("{count} problems"),
        };
        ui.send(self.problem_count, TextMessage::Text(problem_count));
        let context = &mut ui.build_ctx();
        let entry = |problem: &SceneProblem| {
            let (word, color): (&str, Color) =
                if problem.severity == Severity::Error { ("Error", PINK) } else { ("Warning", AMBER) };
            let label =
                widgets::text(context, &format!("{word}: {}", problem.text), SMALL, color.mixed(CREAM, 0.5));
            (widgets::button_around(context, label), PanelAction::Show(problem.clone()))
        };
        let buttons = problems.iter().take(MAX_PROBLEMS_LISTED).map(entry).collect();
        self.problems.fill(ui, buttons);
    }

    /// For when no level is in view.
    pub fn show_nothing(&mut self, ui: &UserInterface) {
        (self.shown_tool, self.shown_problems) = (None, None);
        [&mut self.palette, &mut self.problems].into_iter().for_each(|section| section.fill(ui, Vec::new()));
        ui.send(self.hint, TextMessage::Text("Open a level, or begin a new one.".to_owned()));
        ui.send(self.problem_count, TextMessage::Text(String::new()));
        self.verdict.clear(ui);
    }

    /// Tells what has just been done.
    pub fn set_status(&self, ui: &UserInterface, status: impl Into<String>) {
        ui.send(self.status, TextMessage::Text(status.into()));
    }
}

fn tool_button(
    context: &mut BuildContext,
    art: &mut ArtCache,
    game: &Declaration,
    tool: Tool,
) -> Handle<Button> {
    let name = tool.describe(game).0;
    let element = match tool {
        Tool::Move | Tool::Points => None,
        Tool::Track => Some(Element::Track),
        Tool::Span(_) => Some(Element::Span(name)),
        Tool::Piece(_) => Some(Element::Piece(name)),
        Tool::Tile(tile) => Some(Element::Tile(game.tiles[tile].symbol)),
    };
    let mut cells = vec![(widgets::text(context, name, SMALL, CREAM), Column::stretch())];
    if let Some(icon) = element.and_then(|element| art_export::icon(game, element)) {
        cells.insert(0, (widgets::icon(context, art, icon, ICON_SIDE), Column::strict(ICON_SIDE + 4.0)));
    }
    let content = widgets::row(context, &cells);
    context[cells[cells.len() - 1].0].set_height(ICON_SIDE - 2.0);
    let button = widgets::button_around(context, content);
    context[button].set_width(TOOL_WIDTH);
    button
}
