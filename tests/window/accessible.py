"""The accessibility tree, read straight from D-Bus so that nothing is ever cached."""

import re

from gi.repository import GLib

from desktop import TIMEOUT

ATSPI = "org.a11y.atspi."
PROPERTIES = "org.freedesktop.DBus.Properties"
LABELLED_BY = 2
STATES = {"active": 1, "checked": 4, "editable": 7, "expanded": 10, "focusable": 11,
          "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24, "showing": 25}
# Where versions of GTK disagree.
ROLES = {"push button": "button", "toggle button": "button", "check box": "checkbox",
         "switch": "checkbox", "text": "text box", "entry": "text box", "page tab": "tab",
         "frame": "window", "application": "window", "alert dialog": "dialog", "alert": "dialog",
         "radio button": "radio", "img": "image", "progress bar": "meter", "level bar": "meter"}


def plain_name(name):
    """GTK 4.8 names a nameless widget after its type, and a labelled one twice: "_Open Open"."""
    if re.fullmatch(r"(Gtk|Adw|Ds)[A-Z]\w+", name):
        return ""
    twice = re.fullmatch(r"(.+) \1", name.replace("_", "", 1), re.DOTALL)
    return twice[1] if twice else name


class Node:
    """`role` and `name` are as they were when it was found; all else is asked afresh."""

    def __init__(self, bus, owner, path, parent=None):
        self.bus, self.owner, self.path, self.parent = bus, owner, path, parent
        self.role = self.name = self.description = ""
        self.children = []

    def __repr__(self):
        return f"[{self.role}] {self.name!r}"

    def call(self, interface, method, signature="", *values):
        arguments = GLib.Variant(f"({signature})", values)
        name = interface if "." in interface else ATSPI + interface
        reply = self.bus.call_sync(self.owner, self.path, name, method, arguments, None, 0,
                                   int(TIMEOUT * 1000), None).unpack()
        return reply[0] if reply else None

    def get(self, interface, name):
        return self.call(PROPERTIES, "Get", "ss", ATSPI + interface, name)

    def implements(self, interface):
        return ATSPI + interface in self.call("Accessible", "GetInterfaces")

    def has(self, state):
        return bool(self.call("Accessible", "GetState")[0] >> STATES[state] & 1)

    @property
    def text(self):
        return self.call("Text", "GetText", "ii", 0, self.get("Text", "CharacterCount"))

    @property
    def value(self):
        return self.get("Value", "CurrentValue")

    @property
    def actions(self):
        if not self.implements("Action"):
            return []
        return [self.call("Action", "GetName", "i", i)
                for i in range(self.get("Action", "NActions"))]

    @property
    def extents(self):
        """x, y, width and height, inside its window."""
        return self.call("Component", "GetExtents", "u", 1)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def matches(self, name, role):
        if role and self.role != ROLES.get(role, role):
            return False
        if isinstance(name, re.Pattern):
            return bool(name.search(self.name))
        return name is None or self.name == name

    def outline(self, depth=0):
        """What it holds, a line each, without the nameless boxes."""
        shown = self.name or self.role not in ("filler", "panel", "group", "generic", "widget")
        line = f"{'  ' * depth}{self!r}\n" if shown else ""
        return line + "".join(child.outline(depth + bool(shown)) for child in self.children)

    def read(self):
        """Reads the whole tree below, with every question in flight at once."""
        context = GLib.MainContext.default()
        pending = 0
        seen = set()

        def ask(node, interface, method, arguments, take):
            nonlocal pending
            pending += 1

            def answered(bus, result):
                nonlocal pending
                pending -= 1
                try:
                    take(bus.call_finish(result).unpack()[0])
                except GLib.Error:
                    pass  # The widget went while we were asking.

            self.bus.call(node.owner, node.path, interface, method, arguments, None, 0,
                          int(TIMEOUT * 1000), None, answered)

        def visit(node):
            def take_role(role):
                node.role = ROLES.get(role, role)

            def take_name(name):
                node.name = plain_name(name)

            def take_children(children):
                # libadwaita 1.9 lists a page of a view stack again under each page before it.
                node.children = [Node(self.bus, *child, node) for child in children
                                 if child not in seen]
                seen.update(children)
                for child in node.children:
                    visit(child)

            node.children = []
            name = GLib.Variant("(ss)", (ATSPI + "Accessible", "Name"))
            ask(node, ATSPI + "Accessible", "GetRoleName", None, take_role)
            ask(node, PROPERTIES, "Get", name, take_name)
            ask(node, ATSPI + "Accessible", "GetChildren", None, take_children)

        visit(self)
        while pending:
            context.iteration(True)
        for node in self.walk():
            if node.role == "menu item" and not node.name:
                node.name = node.label_text()  # GTK 4.22 gives no name of its own.
        return self

    def label_text(self):
        relations = dict(self.call("Accessible", "GetRelationSet"))
        return " ".join(Node(self.bus, *label).text for label in relations.get(LABELLED_BY, []))
