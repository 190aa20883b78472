//! What the data device's thread knows, and its answers to the compositor.

use std::{
    io,
    path::PathBuf,
    process,
    sync::{Arc, Mutex, PoisonError, mpsc::Sender},
};

use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, WEnum, delegate_noop, event_created_child,
    protocol::{
        wl_callback::{self, WlCallback},
        wl_data_device::{self, WlDataDevice},
        wl_data_device_manager::{DndAction, WlDataDeviceManager},
        wl_data_offer::{self, WlDataOffer},
        wl_data_source::{self, WlDataSource},
        wl_keyboard::{self, WlKeyboard},
        wl_pointer::{self, WlPointer},
        wl_registry::{self, WlRegistry},
        wl_seat::{self, Capability, WlSeat},
    },
};

use super::transfer;
use crate::api::Promise;

/// The best first.
const TEXT_TYPES: [&str; 3] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"];
const FILES_TYPE: &str = "text/uri-list";
/// From this version on, a drop is agreed on and finished.
const ACTIONS_VERSION: u32 = 3;

/// What the frame's thread asks for.
pub(super) enum Request {
    Copy(Arc<str>, Sender<bool>),
    Paste(Promise<String>),
    Stop,
}

/// A keyboard and a pointer with a clipboard of their own. Most desktops have one.
struct Seat {
    seat: WlSeat,
    keyboard: Option<WlKeyboard>,
    pointer: Option<WlPointer>,
    device: Option<WlDataDevice>,
    selection: Option<WlDataOffer>,
    drag: Option<WlDataOffer>,
}

/// What is known of an offer.
#[derive(Clone, Default)]
struct Offer {
    mime_types: Vec<String>,
    /// Whether the compositor and the source have agreed that a drop copies.
    is_copy: bool,
}

pub(super) struct State {
    pub should_stop: bool,
    manager: Option<WlDataDeviceManager>,
    /// Each object of a seat carries its index here.
    seats: Vec<Seat>,
    /// The seat and the serial of the latest input, without which the compositor takes no selection.
    last_input: Option<(usize, u32)>,
    /// A compositor refuses a selection in silence. So each copy offers a type of its own, and has worked when the
    /// selection comes back with that type.
    unconfirmed: Option<(String, Sender<bool>)>,
    copies: u64,
    drops: Sender<PathBuf>,
    /// Of a paste or a list of dropped files.
    most_bytes: u64,
}

impl State {
    pub fn new(drops: Sender<PathBuf>, most_bytes: u64) -> Self {
        Self {
            should_stop: false,
            manager: None,
            seats: Vec::new(),
            last_input: None,
            unconfirmed: None,
            copies: 0,
            drops,
            most_bytes,
        }
    }

    /// Gives the type that marks this copy.
    fn copy(&mut self, text: Arc<str>, queue: &QueueHandle<Self>) -> Option<String> {
        let (seat, serial) = self.last_input?;
        let device = self.seats[seat].device.as_ref()?;
        let source = self.manager.as_ref()?.create_data_source(queue, text);
        self.copies += 1;
        let marker = format!("application/x-fairground-{}-{}", process::id(), self.copies);
        TEXT_TYPES.into_iter().chain([&*marker]).for_each(|mime_type| source.offer(mime_type.to_owned()));
        device.set_selection(Some(&source), serial);
        Some(marker)
    }

    fn paste(&self, reply: Promise<String>) {
        let offer = self.last_input.and_then(|(seat, _)| self.seats[seat].selection.as_ref());
        let mime_type =
            TEXT_TYPES.into_iter().find(|wanted| offer.is_some_and(|offer| has_type(offer, wanted)));
        match offer.zip(mime_type) {
            Some((offer, mime_type)) => transfer::read(offer, mime_type, self.most_bytes, move |bytes| {
                reply.resolve(Ok(String::from_utf8_lossy(&bytes).into_owned()));
            }),
            // What is there is not text, and pasting an older copy in its place would surprise.
            None => reply.resolve(offer.map(|_| String::new()).ok_or_else(|| io::ErrorKind::NotFound.into())),
        }
    }

    fn take_drop(&self, offer: WlDataOffer, connection: &Connection) {
        if !has_type(&offer, FILES_TYPE) {
            return offer.destroy();
        }
        let (drops, dropped, backend) = (self.drops.clone(), offer.clone(), connection.backend().downgrade());
        transfer::read(&offer, FILES_TYPE, self.most_bytes, move |list| {
            transfer::paths(&list).into_iter().try_for_each(|path| drops.send(path)).ok();
            // To finish a drop with no agreed action is a protocol error, which would close the window.
            if with_offer(&dropped, |offer| offer.is_copy) {
                dropped.finish();
            }
            dropped.destroy();
            backend.upgrade().map(|backend| backend.flush());
        });
    }
}

fn with_offer<T: Default>(offer: &WlDataOffer, act: impl FnOnce(&mut Offer) -> T) -> T {
    let known = offer.data::<Mutex<Offer>>();
    known.map(|known| act(&mut known.lock().unwrap_or_else(PoisonError::into_inner))).unwrap_or_default()
}

fn has_type(offer: &WlDataOffer, wanted: &str) -> bool {
    with_offer(offer, |offer| offer.mime_types.iter().any(|mime_type| mime_type == wanted))
}

fn replace_offer(place: &mut Option<WlDataOffer>, offer: Option<WlDataOffer>) {
    if let Some(old) = std::mem::replace(place, offer) {
        old.destroy();
    }
}

type Queue = QueueHandle<State>;

impl Dispatch<WlCallback, Request> for State {
    fn event(
        state: &mut Self,
        _: &WlCallback,
        _: wl_callback::Event,
        request: &Request,
        _: &Connection,
        queue: &Queue,
    ) {
        match request {
            Request::Copy(text, reply) => match state.copy(text.clone(), queue) {
                Some(marker) => state.unconfirmed = Some((marker, reply.clone())),
                None => drop(reply.send(false)),
            },
            Request::Paste(reply) => state.paste(reply.clone()),
            Request::Stop => state.should_stop = true,
        }
    }
}

impl Dispatch<WlRegistry, ()> for State {
    fn event(
        state: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        (): &(),
        _: &Connection,
        queue: &Queue,
    ) {
        let wl_registry::Event::Global { name, interface, version } = event else { return };
        if interface == WlDataDeviceManager::interface().name {
            state.manager = Some(registry.bind(name, version.min(ACTIONS_VERSION), queue, ()));
        } else if interface == WlSeat::interface().name {
            let seat = registry.bind(name, 1, queue, state.seats.len());
            state.seats.push(Seat {
                seat,
                keyboard: None,
                pointer: None,
                device: None,
                selection: None,
                drag: None,
            });
        }
        let Some(manager) = &state.manager else { return };
        for (index, seat) in state.seats.iter_mut().enumerate() {
            seat.device.get_or_insert_with(|| manager.get_data_device(&seat.seat, queue, index));
        }
    }
}

impl Dispatch<WlSeat, usize> for State {
    fn event(
        state: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        &index: &usize,
        _: &Connection,
        queue: &Queue,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event else { return };
        // A keyboard or a mouse that is plugged in again needs a new object.
        let Seat { keyboard, pointer, .. } = &mut state.seats[index];
        *keyboard = has
            .contains(Capability::Keyboard)
            .then(|| keyboard.take().unwrap_or_else(|| seat.get_keyboard(queue, index)));
        *pointer = has
            .contains(Capability::Pointer)
            .then(|| pointer.take().unwrap_or_else(|| seat.get_pointer(queue, index)));
    }
}

impl Dispatch<WlKeyboard, usize> for State {
    fn event(
        state: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        &seat: &usize,
        _: &Connection,
        _: &Queue,
    ) {
        if let wl_keyboard::Event::Enter { serial, .. } | wl_keyboard::Event::Key { serial, .. } = event {
            state.last_input = Some((seat, serial));
        }
    }
}

impl Dispatch<WlPointer, usize> for State {
    fn event(
        state: &mut Self,
        _: &WlPointer,
        event: wl_pointer::Event,
        &seat: &usize,
        _: &Connection,
        _: &Queue,
    ) {
        if let wl_pointer::Event::Button { serial, .. } = event {
            state.last_input = Some((seat, serial));
        }
    }
}

impl Dispatch<WlDataDevice, usize> for State {
    event_created_child!(State, WlDataDevice, [
        wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, Mutex::<Offer>::default()),
    ]);

    fn event(
        state: &mut Self,
        _: &WlDataDevice,
        event: wl_data_device::Event,
        &index: &usize,
        connection: &Connection,
        _: &Queue,
    ) {
        let seat = &mut state.seats[index];
        match event {
            wl_data_device::Event::Selection { id } => {
                let is_ours =
                    |(marker, _): &mut (String, _)| id.as_ref().is_some_and(|id| has_type(id, marker));
                if let Some((_, reply)) = state.unconfirmed.take_if(is_ours) {
                    reply.send(true).ok();
                }
                replace_offer(&mut seat.selection, id);
            }
            wl_data_device::Event::Enter { serial, id, .. } => {
                if let Some(offer) = id.as_ref().filter(|offer| has_type(offer, FILES_TYPE)) {
                    offer.accept(serial, Some(FILES_TYPE.to_owned()));
                    if offer.version() >= ACTIONS_VERSION {
                        offer.set_actions(DndAction::Copy, DndAction::Copy);
                    }
                }
                replace_offer(&mut seat.drag, id);
            }
            wl_data_device::Event::Leave => replace_offer(&mut seat.drag, None),
            wl_data_device::Event::Drop => {
                if let Some(offer) = seat.drag.take() {
                    state.take_drop(offer, connection);
                }
            }
            _ => {}
        }
    }
}

impl Dispatch<WlDataOffer, Mutex<Offer>> for State {
    fn event(
        _: &mut Self,
        offer: &WlDataOffer,
        event: wl_data_offer::Event,
        _: &Mutex<Offer>,
        _: &Connection,
        _: &Queue,
    ) {
        with_offer(offer, |offer| match event {
            wl_data_offer::Event::Offer { mime_type } => offer.mime_types.push(mime_type),
            wl_data_offer::Event::Action { dnd_action } => {
                offer.is_copy = dnd_action == WEnum::Value(DndAction::Copy)
            }
            _ => {}
        });
    }
}

impl Dispatch<WlDataSource, Arc<str>> for State {
    fn event(
        _: &mut Self,
        source: &WlDataSource,
        event: wl_data_source::Event,
        text: &Arc<str>,
        _: &Connection,
        _: &Queue,
    ) {
        match event {
            wl_data_source::Event::Send { fd, .. } => transfer::write(text.clone(), fd),
            wl_data_source::Event::Cancelled => source.destroy(),
            _ => {}
        }
    }
}

delegate_noop!(State: WlDataDeviceManager);
