"""USB controllers as their drivers describe them, and the reference bartop's pins."""

from dataclasses import dataclass, field

EV_KEY, EV_ABS = 1, 3
ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y = 0, 1, 2, 3, 4, 5, 16, 17
BTN_TRIGGER, BTN_BASE3, BTN_BASE4 = 288, 296, 297
BTN_SOUTH = 304
KEY_LEFTCTRL, KEY_G, KEY_LEFT, KEY_RIGHT = 29, 34, 105, 106

HAT = {ABS_HAT0X: (-1, 1, 0), ABS_HAT0Y: (-1, 1, 0)}


@dataclass
class Model:
    vendor: int
    product: int
    keys: list[int]
    axes: dict[int, tuple[int, int, int]] = field(default_factory=dict)  # low, high, at plug-in

    def plug_step(self, slot: int, port: str) -> str:
        keys = [f"key {code}" for code in self.keys]
        axes = ["axis {} {} {} {}".format(code, *axis) for code, axis in self.axes.items()]
        return " ".join([f"plug {slot} {self.vendor} {self.product} usb-{port}/input0",
                         *keys, *axes])

    def report_step(self, slot: int, pushed: dict[int, int] | None = None) -> str:
        """As a HID device sends it: every axis at once, centred unless it is pushed."""
        values = {code: (low + high) // 2 for code, (low, high, _) in self.axes.items()}
        return " ".join([f"event {slot}", *(f"{EV_ABS} {code} {value}" for code, value
                                            in {**values, **(pushed or {})}.items())])


DRAGONRISE = Model(0x0079, 0x0006, list(range(288, 300)),
                   {**{code: (0, 255, 0) for code in (0, 1, 2, 3, 5)}, **HAT})
XIN_MO = Model(0x16c0, 0x05e1, list(range(288, 300)), {ABS_X: (-1, 1, 0), ABS_Y: (-1, 1, 0)})
BROOK = Model(0x0c12, 0x0ef7, list(range(304, 318)), HAT)
IPAC = Model(0xd209, 0x0420, list(range(1, 120)))
XINPUT = Model(0x045e, 0x028e, [304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318],
               {**{code: (-32768, 32767, 0) for code in (ABS_X, ABS_Y, ABS_RX, ABS_RY)},
                ABS_Z: (0, 255, 0), ABS_RZ: (0, 255, 0), **HAT})

# For a DragonRise: the event that closes each of a player's switches, and the value that opens it.
ENCODER_EVENTS = {
    "up": (EV_ABS, ABS_Y, 0, 127), "down": (EV_ABS, ABS_Y, 255, 127),
    "left": (EV_ABS, ABS_X, 0, 127), "right": (EV_ABS, ABS_X, 255, 127),
    **{name: (EV_KEY, BTN_TRIGGER + place, 1, 0) for place, name in enumerate("abcd")},
    "start": (EV_KEY, BTN_BASE4, 1, 0),
}

PINS = {"p1.up": 2, "p1.down": 3, "p1.left": 4, "p1.right": 17, "p1.a": 27, "p1.b": 22,
        "p1.c": 10, "p1.d": 9, "p1.start": 11, "p2.up": 14, "p2.down": 15, "p2.left": 23,
        "p2.right": 24, "p2.a": 25, "p2.b": 8, "p2.c": 7, "p2.d": 12, "p2.start": 16,
        "coin1": 5, "service": 6, "test": 20}
