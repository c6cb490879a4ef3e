"""Small ICC profiles, made here since Pillow can make only sRGB's."""

import struct

_D50 = (0.9642, 1.0, 0.8249)


def _numbers(*values):
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


def _xyz(values):
    return b"XYZ \0\0\0\0" + _numbers(*values)


def _gamma(power):
    return b"curv\0\0\0\0" + struct.pack(">IH2x", 1, round(power * 256))


def _profile(kind, space, connection, tags):
    tags = tags | {b"wtpt": _xyz(_D50)}
    table, content, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(content), len(data))
        content += data
    head = struct.pack(">I4xI", start + len(content), 0x02100000) + kind + space + connection
    head = (head + bytes(12) + b"acsp").ljust(68, b"\0") + _numbers(*_D50)
    return head.ljust(128, b"\0") + table + content


def display_p3():
    primaries = {
        b"rXYZ": _xyz((0.5151, 0.2412, -0.0011)),
        b"gXYZ": _xyz((0.2920, 0.6922, 0.0419)),
        b"bXYZ": _xyz((0.1571, 0.0666, 0.7841)),
    }
    curves = dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), _gamma(2.2))
    return _profile(b"mntr", b"RGB ", b"XYZ ", primaries | curves)


def linear_grey():
    return _profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": _gamma(1)})


def press():
    """Its cyan ink is a press's, L*a*b* 55, -37, -50. Any other ink is black."""
    corners = [(255, 128, 128)] + [(0, 128, 128)] * 15
    corners[8] = (140, 128 - 37, 128 - 50)
    line = bytes(range(256))
    table = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + _numbers(1, 0, 0, 0, 1, 0, 0, 0, 1)
    table += line * 4 + b"".join(map(bytes, corners)) + line * 3
    return _profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table})
