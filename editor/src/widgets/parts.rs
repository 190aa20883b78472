//! The few kinds of the engine's widgets that the inspector is made of.

use fairground_ui::draw::Color;
use fyrox::{
    core::{color::Color as EngineColor, pool::Handle},
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        brush::Brush,
        button::{Button, ButtonBuilder},
        formatted_text::WrapMode,
        grid::{GridBuilder, GridDimension, Row},
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        widget::WidgetBuilder,
    },
};
use fyroxed_base::Editor;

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

pub fn button(context: &mut BuildContext, label: &str, alignment: HorizontalAlignment) -> Handle<Button> {
    let label = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::left_right(6.0)))
        .with_text(label)
        .with_horizontal_text_alignment(alignment)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context);
    ButtonBuilder::new(spaced().with_height(ROW_HEIGHT)).with_content(label).build(context)
}

pub fn stack(context: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(context).to_base()
}

/// Side by side, each as wide as its column says.
pub fn row(context: &mut BuildContext, cells: &[(Widget, GridDimension)]) -> Widget {
    for (column, &(cell, _)) in cells.iter().enumerate() {
        context[cell].set_column(column);
    }
    GridBuilder::new(WidgetBuilder::new().with_children(cells.iter().map(|cell| cell.0)))
        .add_columns(cells.iter().map(|cell| cell.1).collect())
        .add_row(Row::auto())
        .build(context)
        .to_base()
}

fn engine_color(Color([red, green, blue, alpha]): Color) -> EngineColor {
    EngineColor::from_rgba(red, green, blue, alpha)
}
