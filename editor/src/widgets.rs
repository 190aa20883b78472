//! The few kinds of widget that the panels are made of.

use fairground_ui::draw::Color;
use fairground_views::art_export::Icon;
use fyrox::{
    core::{
        math::Rect,
        pool::{Handle, ObjectOrVariant},
    },
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        brush::Brush,
        button::{Button, ButtonBuilder},
        decorator::DecoratorMessage,
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, GridDimension, Row},
        image::ImageBuilder,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::Editor;

use crate::scene::{ArtCache, mesh_shapes::engine_color};

pub type Widget = Handle<UiNode>;

pub const ROW_HEIGHT: f32 = 24.0;
pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.0;
pub const HEADING: f32 = 16.0;

pub fn ui(editor: &mut Editor) -> &mut UserInterface {
    editor.engine.user_interfaces.first_mut()
}

pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(2.0))
}

/// Text that wraps.
pub fn text(context: &mut BuildContext, text: &str, size: f32, color: Color) -> Widget {
    TextBuilder::new(spaced().with_foreground(Brush::Solid(engine_color(color)).into()))
        .with_text(text)
        .with_font_size(size.into())
        .with_wrap(WrapMode::Word)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

/// A picture whose longer side is `side`.
pub fn icon(context: &mut BuildContext, art: &mut ArtCache, icon: Icon, side: f32) -> Widget {
    let (area, size) = (icon.texture_area, icon.bounds.size() * side / icon.bounds.size().max_element());
    let widget = WidgetBuilder::new()
        .with_width(size.x)
        .with_height(size.y)
        .with_horizontal_alignment(HorizontalAlignment::Center)
        .with_vertical_alignment(VerticalAlignment::Center);
    ImageBuilder::new(widget)
        .with_opt_texture(art.texture(icon.atlas))
        .with_uv_rect(Rect::new(area.min.x, area.min.y, area.size().x, area.size().y))
        .with_keep_aspect_ratio(false)
        .with_sync_with_texture_size(false)
        .build(context)
        .to_base()
}

pub fn button(context: &mut BuildContext, label: &str, tooltip: &str) -> Handle<Button> {
    let label = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::left_right(6.0)))
        .with_text(label)
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context);
    let tooltip = make_simple_tooltip(context, tooltip);
    ButtonBuilder::new(spaced().with_height(ROW_HEIGHT).with_tooltip(tooltip))
        .with_content(label)
        .build(context)
}

/// A button as large as what it shows.
pub fn button_around(context: &mut BuildContext, content: Widget) -> Handle<Button> {
    ButtonBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(1.0)))
        .with_content(content)
        .build(context)
}

pub fn highlight(ui: &UserInterface, button: Handle<Button>, is_chosen: bool) {
    ui.send(*ui[button].decorator, DecoratorMessage::Select(is_chosen));
}

pub fn stack(context: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(context).to_base()
}

pub fn scrolled(context: &mut BuildContext, content: Widget) -> Widget {
    let viewer = ScrollViewerBuilder::new(WidgetBuilder::new()).with_horizontal_scroll_allowed(false);
    viewer.with_content(content).build(context).to_base()
}

/// Side by side, each as wide as its column says.
pub fn row(context: &mut BuildContext, cells: &[(Widget, GridDimension)]) -> Widget {
    for (column, &(cell, _)) in cells.iter().enumerate() {
        context[cell].set_column(column);
    }
    grid(cells)
        .add_columns(cells.iter().map(|cell| cell.1).collect())
        .add_row(Row::auto())
        .build(context)
        .to_base()
}

/// One above another, each as tall as its row says.
pub fn column(context: &mut BuildContext, cells: &[(Widget, GridDimension)]) -> Widget {
    for (row, &(cell, _)) in cells.iter().enumerate() {
        context[cell].set_row(row);
    }
    grid(cells)
        .add_rows(cells.iter().map(|cell| cell.1).collect())
        .add_column(Column::stretch())
        .build(context)
        .to_base()
}

fn grid(cells: &[(Widget, GridDimension)]) -> GridBuilder {
    GridBuilder::new(WidgetBuilder::new().with_children(cells.iter().map(|cell| cell.0)))
}

/// Gives a container new children in place of its old ones.
pub fn refill(
    ui: &UserInterface,
    container: Widget,
    children: impl IntoIterator<Item = Handle<impl ObjectOrVariant<UiNode>>>,
) {
    ui.send(container, WidgetMessage::ReplaceChildren(children.into_iter().map(Handle::to_base).collect()));
}
