//! The Fairground panel: the levels, the palette, the verdict and the problems.

use fairground_platform::Storage;
use fairground_rules::level::{Declaration, Severity};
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
        grid::{Column, Row},
        message::UiMessage,
        text::TextMessage,
        widget::WidgetBuilder,
        window::{WindowBuilder, WindowTitle},
        wrap_panel::WrapPanelBuilder,
    },
};

use super::{PanelAction, button_list::ButtonList, level_list::LevelList, verdict_row::VerdictRow};
use crate::{
    scene::{ArtCache, SceneProblem},
    tool::Tool,
    widgets,
    widgets::{BODY, HEADING, SMALL, Widget},
};

const LEVELS_HEIGHT: f32 = 170.0;
const HINT_HEIGHT: f32 = 84.0;
const ICON_SIDE: f32 = 24.0;
/// Two tools fit side by side.
const TOOL_WIDTH: f32 = 136.0;
const MAX_PROBLEMS_LISTED: usize = 50;

pub struct MainPanel {
    new: Handle<Button>,
    commands: Vec<(Handle<Button>, PanelAction)>,
    pub levels: LevelList,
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

    pub(super) fn new(context: &mut BuildContext, storage: Storage) -> Self {
        let commands = [
            ("Open", "Open any level file.", PanelAction::Browse),
            ("Save", "Write the level's file. Ctrl+S does the same.", PanelAction::Save),
            ("Save as", "Write the level to another file.", PanelAction::SaveAs),
            ("Show all", "Fit the whole level in the viewport.", PanelAction::ShowAll),
        ];
        let palette = WrapPanelBuilder::new(WidgetBuilder::new()).with_orientation(Orientation::Horizontal);
        let panel = Self {
            new: widgets::button(context, "New", "Begin an empty level of this game."),
            commands: commands
                .map(|(label, help, action)| (widgets::button(context, label, help), action))
                .into(),
            levels: LevelList::new(context, storage),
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
                    &[(self.levels.games, Column::stretch()), (self.new.to_base(), Column::auto())],
                ),
                Row::auto(),
            ),
            (widgets::scrolled(context, self.levels.list.container), Row::strict(LEVELS_HEIGHT)),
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

    pub fn handle(&mut self, ui: &UserInterface, message: &UiMessage) -> Option<PanelAction> {
        self.levels.handle(ui, message);
        message.data::<ButtonMessage>().filter(|message| **message == ButtonMessage::Click)?;
        let sections =
            [&self.commands, &self.levels.list.buttons, &self.palette.buttons, &self.problems.buttons];
        let pressed = sections.into_iter().flatten().find(|button| message.is_from(button.0));
        pressed
            .map(|button| button.1.clone())
            .or_else(|| message.is_from(self.new).then_some(PanelAction::New(self.levels.game.id)))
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
