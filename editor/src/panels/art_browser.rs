//! The designer's pictures and the game's props, to drag into a level.

use fairground_app::editor::display_name;
use fairground_import::pack::Manifest;
use fairground_rules::{
    geometry::Rect,
    level::{Named, PictureName, decorations::Prop},
};
use fairground_ui::{
    draw::{Canvas, Color},
    widgets::theme,
};
use fairground_views::decorations;

use super::{
    Action, Art, Content, Shown,
    gui::{Gui, ROW_HEIGHT, column, take_left, take_right},
};
use crate::{campaign::CampaignCommand, files::LinkedPicture};

const CELL_SIDE: f32 = 56.0;

pub(super) fn show(gui: &mut Gui, shown: Shown) {
    let help = "Choose a PNG or a JPEG. Whenever it is saved again, your levels follow.";
    let row = gui.take_top(ROW_HEIGHT + 2.0);
    gui.button(row, "Add a picture", false, Some(Action::AddPicture), help);
    let (links, across) = (shown.pictures.links(), ((gui.area.size().x / CELL_SIDE) as usize).max(1));
    gui.list(CELL_SIDE, links.len() + Prop::ALL.len().div_ceil(across), None, |gui, index, row| {
        if let Some(link) = links.get(index) {
            return link
                .name()
                .into_iter()
                .for_each(|name| show_picture(gui, row, link, name, shown.content));
        }
        for (index, &prop) in Prop::ALL.iter().skip((index - links.len()) * across).take(across).enumerate() {
            let area = column(row, index, across);
            let help = format!("{}. Drag it into the level.", display_name(prop.name()));
            gui.plate(area, false, Some(Action::GrabArt(Art::Prop(prop))), help);
            draw(&Art::Prop(prop), area.grown(-6.0), gui.canvas);
        }
    });
}

fn show_picture(gui: &mut Gui, mut row: Rect, link: &LinkedPicture, name: &PictureName, content: Content) {
    let art = Art::Picture(name.clone());
    gui.plate(
        row,
        false,
        Some(Action::GrabArt(art.clone())),
        format!("{}. Drag it into the level.", link.file.display()),
    );
    draw(&art, take_left(&mut row, CELL_SIDE * 1.4).grown(-5.0), gui.canvas);
    let mut buttons = Rect { min: row.min.with_y(row.center().y), max: row.max - 3.0 };
    let label = Rect { max: row.max.with_y(row.center().y + 2.0), ..row };
    gui.label(label, &link.file.file_name().unwrap_or_default().to_string_lossy(), theme::CREAM);
    gui.canvas.fill(buttons, super::gui::BACKGROUND);
    let remove = Some(Action::RemovePicture(link.file.clone()));
    gui.button(
        take_right(&mut buttons, 26.0),
        "×",
        false,
        remove,
        "Take it out of this list. Levels keep it.",
    );
    let backdrop_help = match content {
        Content::Campaign(campaign) => {
            let cover = Manifest { cover: Some(name.clone()), ..campaign.manifest.clone() };
            let action = campaign.is_pack().then_some(Action::Campaign(CampaignCommand::SetManifest(cover)));
            let is_cover = campaign.manifest.cover.as_ref() == Some(name);
            gui.button(
                take_right(&mut buttons, 60.0),
                "Cover",
                is_cover,
                action,
                "Show it on the pack's page.",
            );
            "Put it behind the ticked levels, or else behind them all."
        }
        _ => "Put it behind the level.",
    };
    gui.button(buttons, "Backdrop", false, Some(Action::UseAsBackdrop(name.clone(), None)), backdrop_help);
}

/// As large as fits.
pub(super) fn draw(art: &Art, area: Rect, canvas: &mut Canvas) {
    match art {
        Art::Prop(prop) => decorations::sprite(*prop).within(area).draw(canvas),
        Art::Picture(name) => {
            if let Some(picture) = canvas.picture(name, area.size().max_element()) {
                picture.draw(canvas, picture.within(area), Color::WHITE);
            }
        }
    }
}
