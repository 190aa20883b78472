"""A magenta window from which the files named as arguments are dragged, as from a file manager."""

import pathlib
import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, Gtk

uris = [pathlib.Path(name).absolute().as_uri() for name in sys.argv[1:]]
style = Gtk.CssProvider()
style.load_from_data(b"* { background: #ff00ff; }")
window = Gtk.Window(decorated=False, default_width=120, default_height=120)
window.get_style_context().add_provider(style, Gtk.STYLE_PROVIDER_PRIORITY_USER)
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY | Gdk.DragAction.MOVE)
window.drag_source_add_uri_targets()
window.connect("drag-begin", lambda *_: print("dragging", flush=True))
window.connect("drag-data-get", lambda _window, _drag, data, *_: data.set_uris(uris))
window.connect("drag-end", lambda *_: Gtk.main_quit())
window.show_all()
Gtk.main()
