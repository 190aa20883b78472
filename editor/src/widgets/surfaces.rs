//! Shows each panel as a picture: the game's renderer draws it into a texture, which a widget of the editor shows.

use std::mem;

use fairground_app::{assets::editor::art, editor::level_drawing, jobs::PictureLoader};
use fairground_platform::Platform;
use fairground_rules::{
    Level,
    geometry::{FIELD, Rect},
    registry,
};
use fairground_ui::draw::{Canvas, DrawList};
use fairground_views::stalls;
use fairground_window::render::{self, AtlasLoader, Presenter, RenderTarget};
use fyrox::{
    core::pool::Handle,
    engine::GraphicsContext,
    graph::SceneGraph,
    graphics::error::FrameworkError,
    gui::{
        UiNode, UserInterface,
        image::{ImageBuilder, ImageMessage},
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowBuilder, WindowTitle},
    },
    renderer::Renderer,
    resource::texture::{TextureResource, TextureResourceExtension},
};
use fyroxed_base::Editor;
use glam::Vec2;

use super::{docking::window_name, parts::Widget};
use crate::panels::{Panel, PanelState, Shown};

/// What came of painting.
#[derive(Default)]
pub struct Painted {
    /// Whether any panel looks different.
    pub has_changed: bool,
    /// Whether any is waiting for its art.
    pub is_waiting: bool,
    /// A sentence on what went wrong.
    pub failure: Option<String>,
}

struct Surface {
    panel: Panel,
    image: Widget,
    state: PanelState,
    /// Where it is on the screen, if it is in sight.
    bounds: Option<Rect>,
    /// What its texture shows.
    drawn: DrawList,
    texture: Option<(RenderTarget, TextureResource)>,
}

pub struct Surfaces {
    all: Vec<Surface>,
    platform: Platform,
    canvas: Canvas,
    presenter: Option<Presenter>,
    atlases: AtlasLoader,
    pictures: PictureLoader,
    /// The screen's pixels to one of a panel's.
    scale: f32,
}

impl Surfaces {
    /// Builds a window for each panel but the viewport, which covers the editor's own. The first level's art is
    /// decoded while the window opens.
    pub fn new(editor: &mut Editor, platform: &Platform, first: Option<&Level>) -> Self {
        let (frame, ui) = (editor.scene_viewer.frame(), editor.engine.user_interfaces.first_mut());
        let surface = |panel: Panel| {
            let image = ImageBuilder::new(WidgetBuilder::new())
                .with_keep_aspect_ratio(false)
                .with_sync_with_texture_size(false);
            let (image, name): (Widget, &str) =
                (image.build(&mut ui.build_ctx()).to_base(), window_name(panel));
            if panel == Panel::Viewport {
                ui.send(image, WidgetMessage::link_with(frame));
            } else {
                let window = WindowBuilder::new(WidgetBuilder::new().with_name(name))
                    .with_title(WindowTitle::text(name));
                window.with_tab_label(name).can_close(false).with_content(image).build(&mut ui.build_ctx());
            }
            Surface {
                panel,
                image,
                state: PanelState::default(),
                bounds: None,
                drawn: DrawList::default(),
                texture: None,
            }
        };
        let mut canvas = Canvas::default();
        canvas.fonts.system = Some(platform.fonts.clone());
        if let Some(draft) = first.and_then(|level| registry::draft(level.clone()).ok()) {
            level_drawing::draw_thumbnail(stalls::of_game(draft.game()), &draft, FIELD, &mut canvas);
        }
        art::HANDLE.at(FIELD.center()).draw(&mut canvas);
        Self {
            atlases: render::preload(platform, &canvas),
            all: Panel::ALL.map(surface).into(),
            platform: platform.clone(),
            canvas,
            presenter: None,
            pictures: PictureLoader::default(),
            scale: 1.0,
        }
    }

    /// The viewport gives way to a scene's own.
    pub fn show_viewport(&self, ui: &UserInterface, is_shown: bool) {
        ui.send(self.surface(Panel::Viewport).image, WidgetMessage::Visibility(is_shown));
    }

    /// The panel that a widget shows.
    pub fn panel_of(&self, widget: Handle<UiNode>) -> Option<Panel> {
        self.all.iter().find(|surface| surface.image == widget).map(|surface| surface.panel)
    }

    /// The panel at a pixel of the screen.
    pub fn panel_at(&self, screen: Vec2) -> Option<Panel> {
        self.all.iter().find(|it| it.bounds.is_some_and(|bounds| bounds.contains(screen))).map(|it| it.panel)
    }

    /// A pixel of the screen, in a panel's coordinates.
    pub fn to_panel(&self, panel: Panel, screen: Vec2) -> Vec2 {
        (screen - self.surface(panel).bounds.unwrap_or_default().min) / self.scale
    }

    /// In its own coordinates, if it is in sight.
    pub fn size(&self, panel: Panel) -> Option<Vec2> {
        Some(self.surface(panel).bounds?.size() / self.scale)
    }

    pub fn state(&self, panel: Panel) -> &PanelState {
        &self.surface(panel).state
    }

    pub fn state_mut(&mut self, panel: Panel) -> &mut PanelState {
        &mut self.all[panel as usize].state
    }

    /// Has the pictures that could not be read tried again.
    pub fn retry_pictures(&mut self) {
        self.canvas.pictures.retry();
    }

    /// Finds where the editor has laid each panel out.
    pub fn measure(&mut self, editor: &Editor) {
        if let GraphicsContext::Initialized(graphics) = &editor.engine.graphics_context {
            self.scale = graphics.window.scale_factor() as f32;
        }
        for surface in &mut self.all {
            let widget = editor.engine.user_interfaces.first().node(surface.image);
            let area = widget.screen_bounds();
            let (corner, size) =
                (Vec2::new(area.x(), area.y()).round(), Vec2::new(area.w(), area.h()).round());
            let is_in_sight = widget.is_globally_visible() && size.min_element() >= 1.0;
            surface.bounds = is_in_sight.then_some(Rect { min: corner, max: corner + size });
        }
    }

    /// Draws each panel that is in sight, and renders those that have changed.
    pub fn paint(&mut self, editor: &mut Editor, shown: Shown, pointer: Option<(Panel, Vec2)>) -> Painted {
        let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context else {
            return Painted::default();
        };
        let ui = editor.engine.user_interfaces.first();
        let mut painted =
            Painted { failure: self.pictures.receive(&mut self.canvas.pictures), ..Painted::default() };
        self.canvas.clear();
        for index in 0..self.all.len() {
            let Surface { panel, state, bounds: Some(bounds), .. } = &mut self.all[index] else { continue };
            self.canvas.begin_panel(bounds.size().as_uvec2(), self.scale);
            let at = pointer.filter(|pointer| pointer.0 == *panel).map(|pointer| pointer.1);
            panel.draw(shown, state, bounds.size() / self.scale, at, &mut self.canvas);
            if let Err(error) = self.render(index, &mut graphics.renderer, ui, &mut painted) {
                painted.failure = Some(format!("A panel cannot be drawn: {error}."));
            }
        }
        self.pictures.request(&mut self.canvas.pictures, &self.platform);
        painted.is_waiting |= self.pictures.is_busy();
        painted
    }

    fn surface(&self, panel: Panel) -> &Surface {
        &self.all[panel as usize]
    }

    fn render(
        &mut self,
        index: usize,
        renderer: &mut Renderer,
        ui: &UserInterface,
        painted: &mut Painted,
    ) -> Result<(), FrameworkError> {
        let (surface, server) = (&mut self.all[index], &*renderer.server);
        let size = surface.bounds.unwrap_or_default().size().as_uvec2();
        let kept = surface.texture.clone().filter(|(target, _)| target.size == size);
        if kept.is_none() || surface.drawn != self.canvas.list {
            let presenter = match &mut self.presenter {
                Some(presenter) => presenter,
                none => none.insert(Presenter::new(server)?),
            };
            let (target, texture) = match &kept {
                Some(kept) => kept.clone(),
                None => {
                    (RenderTarget::new(server, size)?, TextureResource::new_render_target(size.x, size.y))
                }
            };
            if presenter.render_into(&mut self.canvas, &target, &mut self.atlases, server)? {
                mem::swap(&mut surface.drawn, &mut self.canvas.list);
                if kept.is_none() {
                    ui.send(surface.image, ImageMessage::Texture(Some(texture.clone())));
                }
                (surface.texture, painted.has_changed) = (Some((target, texture)), true);
            } else {
                painted.is_waiting = true;
            }
        }
        // The engine forgets a texture that it has not been reminded of for a while.
        surface.texture.iter().try_for_each(|(target, texture)| {
            renderer.texture_cache.try_register(server, texture, target.texture.clone())
        })
    }
}
