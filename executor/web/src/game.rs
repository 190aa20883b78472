//! What the page's scripts can ask of the game.

use std::{cell::RefCell, rc::Rc};

use fairground_app::{App, Launch, context::LOADING, screens, sprite_benchmark};
use fairground_platform::browser::{self, SERVICES, Services};
use fairground_ui::{
    audio::Audio,
    input::{Action, Device, Event, HostEvent, TextInput, TextKind},
};
use fyrox_core::log::Log;
use glam::UVec2;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
use winit::event_loop::EventLoopProxy;

use crate::{event_loop, game_loop::GameLoop};

/// The running game.
#[wasm_bindgen]
pub struct Game {
    game: Rc<RefCell<GameLoop>>,
    canvases: EventLoopProxy<HtmlCanvasElement>,
}

/// A field that takes typing.
#[wasm_bindgen]
pub struct TextField {
    /// Whether its text is secret. A number gets the usual keyboard, since a phone's numeric one has no minus sign.
    #[wasm_bindgen(js_name = isPassword)]
    pub is_password: bool,
    /// Its middle, in the canvas's pixels.
    pub x: f32,
    /// The same from the top.
    pub y: f32,
}

#[wasm_bindgen]
impl Game {
    /// Opens where [`Self::suspend`] left off, or else on what the address's fragment names.
    /// An exported page gives the path of its pack.
    #[wasm_bindgen(constructor)]
    pub fn new(
        site: String,
        fragment: String,
        pack: Option<String>,
        suspended: Option<String>,
        is_logged: bool,
    ) -> Result<Game, JsError> {
        let is_standalone = pack.is_some();
        let first_screen =
            pack.map_or_else(|| screens::first_link(fragment), |path| screens::pack_file(path.into()));
        Self::launch(
            Launch { first_screen, site: Some(site), is_standalone, ..Launch::new(browser::platform()) },
            suspended,
            is_logged,
        )
    }

    /// Opens on so many moving sprites, for `./run bench web`.
    #[wasm_bindgen(js_name = withSprites)]
    pub fn with_sprites(count: u32) -> Result<Game, JsError> {
        let first_screen = sprite_benchmark(count, f64::INFINITY);
        Self::launch(Launch { first_screen, ..Launch::new(browser::platform()) }, None, false)
    }

    /// Moves to a canvas that has a WebGL 2 context already.
    pub fn attach(&self, canvas: HtmlCanvasElement) {
        // The loop ends only with the page.
        self.canvases.send_event(canvas).ok();
    }

    /// Lets go of a canvas whose context is lost.
    pub fn detach(&self) {
        self.game.borrow_mut().set_graphics(None);
    }

    /// Has each frame ask for the gamepads, which is not worth its time until there is one.
    #[wasm_bindgen(js_name = startGamepads)]
    pub fn start_gamepads(&self) {
        self.game.borrow_mut().pads.get_or_insert_default();
    }

    /// Has prompts show touch until something else is used.
    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&self) {
        self.game.borrow_mut().app.ui().input.last_used = Device::Touch;
    }

    /// The canvas has this size from now on, with so many of its pixels to a CSS pixel.
    pub fn resize(&self, width: u32, height: u32, pixel_ratio: f32) {
        self.game.borrow_mut().resize(UVec2::new(width, height), pixel_ratio);
    }

    /// Moves on by the time that has passed, if a frame is due. Says whether there is one to draw.
    #[wasm_bindgen(js_name = advanceInRealTime)]
    pub fn advance_in_real_time(&self) -> bool {
        self.game.borrow_mut().advance_in_real_time()
    }

    /// Moves on by so many seconds, whatever the clock says.
    pub fn advance(&self, seconds: f32) {
        let game = &mut *self.game.borrow_mut();
        game.poll_pads();
        game.advance(seconds);
    }

    /// Draws the latest frame, unless its art is on its way. Says whether it did.
    pub fn draw(&self) -> Result<bool, JsError> {
        self.game.borrow_mut().draw().map_err(|error| JsError::new(&error.to_string()))
    }

    /// Logs the screen of a frame that will not be drawn.
    #[wasm_bindgen(js_name = logScreen)]
    pub fn log_screen(&self) {
        self.game.borrow_mut().log_screen();
    }

    /// Something in the background has finished, which the next frames should show.
    pub fn wake(&self) {
        self.game.borrow_mut().pacer.wake();
    }

    /// Whether the player is at the page from now on.
    #[wasm_bindgen(js_name = setFocus)]
    pub fn set_focus(&self, has_focus: bool) {
        self.game.borrow_mut().pacer.has_focus = has_focus;
        self.send(HostEvent::Focus(has_focus));
    }

    /// The player has pressed Back.
    pub fn back(&self) {
        self.send(HostEvent::Back);
    }

    /// The address has a new fragment.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, fragment: String) {
        self.send(HostEvent::OpenLink(fragment));
    }

    /// A file that was dropped is now at this path.
    #[wasm_bindgen(js_name = dropFile)]
    pub fn drop_file(&self, path: String) {
        self.send(HostEvent::DroppedFile(path.into()));
    }

    /// The player has pasted, by whatever means.
    pub fn paste(&self) {
        self.send(HostEvent::Input(Event::Shortcut('v')));
    }

    /// Takes what the system's keyboard typed. A backspace erases, and a line feed confirms.
    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&self, text: &str) {
        for letter in text.chars() {
            let action = match letter {
                '\u{8}' => Some(Action::Erase),
                '\n' => Some(Action::Confirm),
                _ => None,
            };
            let down =
                Event::KeyDown { action, letter: action.is_none().then_some(letter), is_repeat: false };
            [down]
                .into_iter()
                .chain(action.map(Event::KeyUp))
                .for_each(|event| self.send(HostEvent::Input(event)));
        }
    }

    /// Shows what an input method is composing, in the place of what it was before.
    pub fn compose(&self, text: String) {
        self.send(HostEvent::Preedit(text));
    }

    /// The field that typing would go to.
    #[wasm_bindgen(getter, js_name = textField)]
    pub fn text_field(&self) -> Option<TextField> {
        let game = &mut *self.game.borrow_mut();
        let ui = game.app.ui();
        let (TextInput { area, kind }, viewport) = (ui.text_input.as_ref()?, ui.canvas.viewport);
        let (x, y) = (viewport.corner + area.center() * viewport.scale()).into();
        Some(TextField { is_password: *kind == TextKind::Password, x, y })
    }

    /// The middle, on the field, of a widget of the latest frame, by its place in the order of the focus.
    #[wasm_bindgen(js_name = widgetMiddle)]
    pub fn widget_middle(&self, index: usize) -> Option<Vec<f32>> {
        self.game.borrow_mut().app.ui().focus.area(index).map(|area| area.center().to_array().into())
    }

    /// Whether the player wants the whole screen.
    #[wasm_bindgen(getter, js_name = wantsFullscreen)]
    pub fn wants_fullscreen(&self) -> bool {
        self.game.borrow().app.wants_fullscreen()
    }

    /// The player has left the whole screen by the browser's own means.
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_fullscreen(&self) {
        self.send(HostEvent::ToggleFullscreen);
    }

    /// Whether the screen only stands in for one that waits for files or a job.
    #[wasm_bindgen(getter, js_name = isLoading)]
    pub fn is_loading(&self) -> bool {
        self.game.borrow().app.screen_name().is_some_and(|name| name == LOADING)
    }

    /// Whether Back has a screen or a card to leave.
    #[wasm_bindgen(getter, js_name = canGoBack)]
    pub fn can_go_back(&self) -> bool {
        self.game.borrow().app.can_go_back()
    }

    /// What a link to the level on show has after its `#`.
    #[wasm_bindgen(getter)]
    pub fn fragment(&self) -> Option<String> {
        self.game.borrow().app.fragment()
    }

    /// Whether something is being played or watched.
    #[wasm_bindgen(getter, js_name = isInMotion)]
    pub fn is_in_motion(&self) -> bool {
        self.game.borrow().app.is_in_motion()
    }

    /// Whether a run is under way, or a level has unsaved changes.
    #[wasm_bindgen(getter, js_name = hasWorkToResume)]
    pub fn has_work_to_resume(&self) -> bool {
        self.game.borrow().app.has_work_to_resume()
    }

    /// Where the player is, for the next page to open at. A page that closes cannot wait for a job to save.
    pub fn suspend(&self) -> String {
        self.game.borrow().app.suspend()
    }
}

impl Game {
    fn launch(launch: Launch, suspended: Option<String>, is_logged: bool) -> Result<Self, JsError> {
        browser::report_panics();
        Log::set_log_info(false);
        let (platform, audio) = (launch.platform.clone(), Audio::new(&launch.platform));
        let mut app = match suspended {
            Some(suspended) => App::reloaded(launch, audio, &suspended).0,
            None => App::new(launch, audio),
        };
        app.ui().clipboard.system = Some(Box::new(SERVICES.with(Services::clipboard)));
        let game = Rc::new(RefCell::new(GameLoop::new(app, platform, is_logged)));
        Ok(Self { canvases: event_loop::spawn(game.clone())?, game })
    }

    fn send(&self, event: HostEvent) {
        self.game.borrow_mut().handle(event);
    }
}
