"""A small window from which the files named on the command line can be dragged, once."""

import sys

import gi


def main(paths):
    gi.require_version("Gdk", "4.0")
    gi.require_version("Gtk", "4.0")
    from gi.repository import Gdk, GLib, Gtk

    loop = GLib.MainLoop()
    uris = "".join(f"{GLib.filename_to_uri(path)}\r\n" for path in paths)
    source = Gtk.DragSource(
        content=Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(uris.encode())))
    source.connect("drag-end", lambda *details: loop.quit())
    label = Gtk.Label(label="Files", width_request=100, height_request=60)
    label.add_controller(source)
    Gtk.Window(title="Files to Drag", decorated=False, child=label).present()
    loop.run()


if __name__ == "__main__":
    main(sys.argv[1:])
