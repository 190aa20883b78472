//! The bar along the top, the tools on the left, the palette below, and the line of advice.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::theme,
};
use glam::Vec2;

use super::{BENCH, PLAIN, Panel, Tip};
use crate::{
    data::editor::art,
    editor::{
        Command, Editor, Tool, commands,
        commands::{BAR, Control, MAIN, TOOLS},
        ghost::GhostCommand,
        hints::Hint,
        input::Field,
        palette::title,
        viewport::{VIEWPORT, level_drawing},
    },
};

const BUTTON_SIDE: f32 = 44.0;
const BAR_TOP: f32 = 7.0;
const NAME: Rect = Rect::new(60.0, 10.0, 220.0, 38.0);
const PLAY: Rect = Rect::new(1128.0, 5.0, 144.0, 48.0);
const PALETTE: Rect = Rect::new(8.0, 653.0, 990.0, 60.0);
/// An entry of the palette that is this wide has room for its name.
const NAMED_WIDTH: f32 = 138.0;
const FLAP_WIDTH: f32 = 32.0;

impl Editor {
    /// What the widgets stand on. It is part of the still layer.
    pub(in crate::editor) fn draw_benches(&self, canvas: &mut Canvas) {
        if self.has_stage() {
            canvas.fill(Rect { max: FIELD.max.with_x(VIEWPORT.min.x), ..FIELD }, BENCH);
            canvas.fill(Rect { min: FIELD.min.with_y(VIEWPORT.max.y), ..FIELD }, BENCH);
            canvas.outline(VIEWPORT.grown(3.0), 3.0, theme::INK);
        } else {
            canvas.fill(FIELD, BENCH.mixed(theme::INK, 0.25));
        }
        canvas.fill(Rect { min: FIELD.min.with_x(VIEWPORT.max.x), ..FIELD }, BENCH);
        canvas.fill(Rect::new(VIEWPORT.max.x, 0.0, 3.0, FIELD.max.y), theme::INK);
        canvas
            .fill(Rect { max: FIELD.max.with_y(VIEWPORT.min.y), ..FIELD }, BENCH.mixed(theme::VIOLET, 0.14));
    }

    pub(super) fn show_bars(&self, panel: &mut Panel) {
        for flap in 0..(FIELD.max.x / FLAP_WIDTH) as u8 {
            let color = if flap % 2 == 0 { self.stall.accent } else { theme::CREAM };
            art::FLAP
                .at(Vec2::new((f32::from(flap) + 0.5) * FLAP_WIDTH, VIEWPORT.min.y))
                .tinted(color)
                .draw(panel.canvas);
        }
        self.show_top_bar(panel);
        for (row, control) in self.suited(&TOOLS).enumerate() {
            self.show_control(panel, control, Rect::new(6.0, 80.0 + row as f32 * 54.0, 50.0, 50.0));
        }
        self.show_palette(panel);
        self.draw_advice(panel);
        self.draw_hint(panel);
    }

    fn suited<'a>(&self, controls: &'a [Control]) -> impl Iterator<Item = &'a Control> {
        controls.iter().filter(|control| control.command.suits(self.draft.game()))
    }

    fn show_top_bar(&self, panel: &mut Panel) {
        let square = |x: f32| Rect::new(x, BAR_TOP, BUTTON_SIDE, BUTTON_SIDE);
        let places = [square(9.0), square(332.0), square(286.0), square(1026.0), square(1078.0), PLAY];
        for (control, area) in
            MAIN.iter().zip(places).filter(|(control, _)| control.command.suits(self.draft.game()))
        {
            self.show_control(panel, control, area);
        }
        panel.field(NAME, Field::Name, &self.draft.level().name, "Name your level");
        let mut x = 390.0;
        for group in BAR {
            for control in self.suited(group) {
                self.show_control(panel, control, square(x));
                x += BUTTON_SIDE + 2.0;
            }
            x += 10.0;
        }
    }

    pub(super) fn show_control(&self, panel: &mut Panel, control: &Control, area: Rect) {
        let color = match control.command {
            Command::Play => theme::GREEN,
            Command::Use(tool) if tool == self.tool => theme::GOLD,
            Command::Snap if self.is_snapping => theme::GOLD,
            Command::Ghost(GhostCommand::Route) if self.is_route_drawn => theme::GOLD,
            Command::Save if self.is_unsaved() => theme::AMBER,
            _ => PLAIN,
        };
        let opacity = if self.can(&control.command) { 1.0 } else { 0.35 };
        let is_hovered = panel.plate(area, color.faded(opacity), control.command.clone());
        let mut middle = area.center() - Vec2::Y;
        if control.command == Command::Play {
            Text::display(control.name, 24.0).draw(panel.canvas, middle - Vec2::X * 22.0);
            middle.x -= 44.0;
        }
        control
            .icon
            .at(middle)
            .scaled(if is_hovered { 1.05 } else { 0.92 })
            .faded(opacity)
            .draw(panel.canvas);
        if is_hovered {
            panel.tip(area, Tip::new(control.name, control.keys, control.help));
        }
    }

    fn show_palette(&self, panel: &mut Panel) {
        let pitch = (PALETTE.size().x / self.palette.len() as f32).min(NAMED_WIDTH).floor();
        let is_named = pitch == NAMED_WIDTH;
        for (index, brush) in self.palette.iter().enumerate() {
            let is_chosen = index == self.brush;
            let lift = if is_chosen { 4.0 } else { 0.0 };
            let area = Rect::new(
                PALETTE.min.x + index as f32 * pitch,
                PALETTE.min.y - lift,
                pitch - 3.0,
                PALETTE.size().y,
            );
            let is_hovered =
                panel.plate(area, if is_chosen { theme::GOLD } else { PLAIN }, Command::Choose(index));
            let frame =
                if is_named { Rect { max: area.max.with_x(area.min.x + 58.0), ..area } } else { area };
            level_drawing::icon(self.stall, brush.element())
                .within(frame.grown(if is_hovered { -4.0 } else { -7.0 }))
                .draw(panel.canvas);
            let name = title(brush.name());
            if is_named {
                let words = Rect { min: area.min.with_x(frame.max.x), max: area.max - Vec2::new(5.0, 2.0) };
                Text::body(&name, 15.0)
                    .color(if is_chosen { theme::INK } else { theme::CREAM })
                    .draw_wrapped(panel.canvas, words);
            }
            if is_hovered {
                let key = if index < 9 { (index + 1).to_string() } else { String::new() };
                panel.tip(area, Tip::new(&name, &key, brush.help()));
            }
        }
    }

    /// The latest remark, or else how to use the tool. The advice makes way for the mouse.
    fn draw_advice(&self, panel: &mut Panel) {
        let tool = commands::controls().find(|control| control.command == Command::Use(self.tool));
        let is_remark = self.remark.1 > 0.0;
        let words = match (tool, self.brush()) {
            _ if is_remark => self.remark.0.clone(),
            _ if self.hints.next() == Some(Hint::Draw) => return,
            (_, Some(brush)) if self.tool == Tool::Draw => {
                match self.open_end().filter(|_| brush.is_path()) {
                    Some(_) => "Click for the next point. Escape ends the line.".to_owned(),
                    None => format!("{}: {}", title(brush.name()), brush.advice()),
                }
            }
            (Some(tool), Some(_)) => format!("{}: {}", tool.name, tool.help),
            _ => return,
        };
        let (plate, ink) =
            if is_remark { (theme::GOLD, theme::INK) } else { (theme::INK.faded(0.92), theme::CREAM) };
        let text = Text::body(&words, 15.0).color(ink).within(VIEWPORT.size().x - 40.0);
        let bottom = self.timeline_top() - 7.0;
        let area = Rect::new(VIEWPORT.min.x + 6.0, bottom - 31.0, text.width(panel.canvas) + 20.0, 27.0);
        if is_remark || !panel.is_hovered(area) {
            theme::PILL.draw(panel.canvas, area, plate);
            text.draw(panel.canvas, Vec2::new(area.min.x + 10.0, area.center().y));
        }
    }

    /// Whether the first hint is up. It stands where the timeline will, once there is a ghost.
    pub(super) fn is_pointing_at_palette(&self) -> bool {
        self.hints.next() == Some(Hint::Draw)
            && self.has_stage()
            && !self.ghost.has_yours()
            && self.ghost.whose().is_none()
    }

    fn draw_hint(&self, panel: &mut Panel) {
        let is_playable = self.validation.latest().is_some_and(|findings| !findings.has_errors());
        let (words, command) = match self.hints.next().filter(|_| self.dialog_age().is_none()) {
            Some(_) if self.is_pointing_at_palette() => {
                ("Choose something here, then click or drag on the level!", Command::Choose(0))
            }
            Some(Hint::Play) if is_playable => {
                ("Try your level! Tab plays it, and Tab comes back.", Command::Play)
            }
            Some(Hint::Save) if self.is_unsaved() => {
                ("Save it, and it waits for you in My levels.", Command::Save)
            }
            _ => return,
        };
        let Some(target) = panel.spots.place_of(|spot| *spot == command) else { return };
        let toward = if target.y < FIELD.center().y { Vec2::NEG_Y } else { Vec2::Y };
        let arrow = target - toward * (39.0 + 4.0 * ease::wave(panel.time, 1.2));
        let text = Text::body(words, 17.0).color(theme::INK).centered();
        let width = text.width(panel.canvas) + 36.0;
        let x = target.x.clamp(width / 2.0 + 10.0, FIELD.max.x - width / 2.0 - 10.0);
        let area = Rect::around(Vec2::new(x, target.y - toward.y * 70.0).round(), width, 38.0);
        theme::TILE.draw(panel.canvas, area, theme::TEAL.mixed(Color::WHITE, 0.45));
        text.draw(panel.canvas, area.center() - Vec2::Y);
        common::art::ICON_ARROW.at(arrow).facing(toward).tinted(theme::TEAL).draw(panel.canvas);
    }
}
