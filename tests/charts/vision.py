"""Colours as the colour-blind see them, after Machado, Oliveira and Fernandes (2009)."""

import numpy as np

_EYES = np.array(
    [
        np.eye(3),
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ]
)
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def _linear(colour):
    channels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


def seen(colour):
    """CIELAB coordinates with normal sight, protanopia, deuteranopia and tritanopia."""
    xyz = np.clip(_EYES @ _linear(colour), 0, 1) @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1)


def distance(one, other):
    """The CIE76 difference for the eye that sees the least of it; about 2 is just noticeable."""
    return np.linalg.norm(seen(one) - seen(other), axis=1).min()


def contrast(one, other):
    """The contrast ratio of WCAG."""
    darker, lighter = sorted(_TO_XYZ[1] @ _linear(colour) + 0.05 for colour in (one, other))
    return lighter / darker
