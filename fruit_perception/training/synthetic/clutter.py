"""Procedural distractors for synthetic scenes: walls, hardware, hands, leaves and stalks. Positions are xy pixels."""

import cv2
import numpy as np

from fruit_perception.simulation.textures import generate_smooth_noise
from fruit_perception.training.synthetic.canvas import BACKGROUND, Canvas

HAND_SIDE = 192  # pixels of the patch that a hand is drawn in, before it is scaled


def _generate_texture(rng: np.random.Generator, shape: tuple[int, int], color: np.ndarray) -> np.ndarray:
    brightness = 1 + rng.uniform(0.02, 0.2) * generate_smooth_noise(rng, shape, rng.uniform(0.2, 1) * max(shape))
    brightness += rng.uniform(0, 0.06) * generate_smooth_noise(rng, shape, rng.uniform(2, 8))
    return np.clip(brightness[..., None] * np.float32(color), 0, 255).astype(np.uint8)


def _sample_color(rng: np.random.Generator) -> np.ndarray:
    gray = rng.uniform(15, 245)
    return gray + rng.choice([0.1, 0.4, 1.0]) * (rng.uniform(0, 255, 3) - gray)


def create_wall(rng: np.random.Generator, shape: tuple[int, int]) -> Canvas:
    """Return a (height, width) canvas of one unevenly lit color."""
    color = _sample_color(rng) if rng.random() < 0.4 else _sample_neutral_color(rng)
    return Canvas.from_background(_generate_texture(rng, shape, color))


def _paste_polygon(
    canvas: Canvas, rgb: np.ndarray, polygon: np.ndarray, center: np.ndarray, angle: float, blur_sigma: float = 0.7
) -> None:
    """Paste the square patch `rgb`, masked by `polygon`: complex points in the patch's inscribed unit circle."""
    points = (polygon * np.exp(1j * angle) + 1 + 1j) * len(rgb) / 2
    mask = np.zeros(rgb.shape[:2], np.float32)
    cv2.fillPoly(mask, [np.column_stack([points.real, points.imag]).astype(np.int32)], (1.0,))
    canvas.paste(rgb, cv2.GaussianBlur(mask, (0, 0), blur_sigma), center)


def _sample_neutral_color(rng: np.random.Generator) -> np.ndarray:
    """Return a gray, beige or blue RGB color, which no fruit has."""
    tint = (1, 0.92, 0.84) if rng.random() < 0.6 else (0.7, 0.85, 1)
    return rng.uniform(25, 235) * np.power(tint, rng.uniform(0, 1.6))


def add_cup(canvas: Canvas, rng: np.random.Generator, center: np.ndarray) -> None:
    """Draw nested ellipses like a suction cup, a knob or a pipe's end, so that roundness alone does not imply fruit."""
    size = rng.uniform(20, 150)
    color = _sample_neutral_color(rng)
    angle = rng.uniform(0, 7)
    drift = rng.normal(0, 0.08, 2)
    angles = np.linspace(0, 2 * np.pi, 40)
    ellipse = 0.88 * (np.cos(angles) + 1j * rng.uniform(0.7, 1) * np.sin(angles))
    for _ in range(rng.integers(1, 5)):
        _paste_polygon(
            canvas, _generate_texture(rng, (int(size), int(size)), color), ellipse, center, angle, rng.uniform(0.6, 2)
        )
        center = center + size * drift
        size = max(8, size * rng.uniform(0.7, 0.95))
        color = color * rng.uniform(0.75, 1.15) * np.power((1, 0.96, 0.92), rng.uniform(-0.5, 1))


def add_sphere(canvas: Canvas, rng: np.random.Generator, center: np.ndarray, rgb: np.ndarray, mask: np.ndarray) -> None:
    """Draw an object with the shape and shading of the fruit in `rgb` and `mask`, in a neutral color."""
    shading = rgb.max(axis=2, keepdims=True) / np.float32(rgb.max(axis=2)[mask].mean())
    layers = np.dstack([np.clip(shading * _sample_neutral_color(rng), 0, 255), mask]).astype(np.float32)
    side = int(rng.uniform(20, 120))
    layers = cv2.resize(layers, (side, side))
    canvas.paste(layers[..., :3].astype(np.uint8), cv2.GaussianBlur(layers[..., 3], (3, 3), 0), center)


def add_hardware(canvas: Canvas, rng: np.random.Generator, center: np.ndarray) -> None:
    """Draw a part with a few flat faces. Half have a fruit's color, so that color alone does not imply fruit."""
    size = np.exp(rng.uniform(np.log(24), np.log(220)))
    angle = rng.uniform(0, 7)
    color = _sample_color(rng)
    if rng.random() < 0.5:
        color = rng.uniform(70, 240) * np.array([1, 0.08 + 0.85 * rng.random() ** 3, rng.uniform(0.05, 0.3)])
    for _ in range(rng.integers(1, 5)):
        corners = np.array([-1, 1, 1, -1]) * 0.6 + np.array([-1, -1, 1, 1]) * 1j * rng.uniform(0.04, 0.5)
        corners += rng.uniform(-0.08, 0.08, 4) + 1j * rng.uniform(-0.3, 0.3, 4) * corners.imag
        bevel = rng.uniform(0, 0.2)
        polygon = np.column_stack([corners + bevel * (np.roll(corners, shift) - corners) for shift in (1, -1)]).ravel()
        face = _generate_texture(
            rng, (int(size), int(size)), color * rng.uniform(0.6, 1.15) + max(0, rng.normal(0, 20))
        )
        for spot in rng.uniform(0.25, 0.75, (rng.poisson(1), 2)) * size:  # screws and specular highlights
            cv2.circle(face, spot.astype(int).tolist(), int(rng.uniform(1, 3)), (rng.uniform(0, 255),) * 3, cv2.FILLED)
        _paste_polygon(canvas, face, polygon, center, angle, rng.uniform(0.6, 1.6))
        center = center + size * rng.normal(0, 0.15, 2)
        angle += rng.choice([0, 0, 0.8, np.pi / 2])
        if rng.random() < 0.3:
            color = _sample_neutral_color(rng)


def add_hand(canvas: Canvas, rng: np.random.Generator, center: np.ndarray) -> None:
    """Draw a forearm, a palm and five fingers. Skin has the color of half-ripe fruit, and a fingertip has its shape."""
    side = int(np.exp(rng.uniform(np.log(120), np.log(560))))
    rotation = np.exp(1j * rng.uniform(0, 7))
    is_mirrored = rng.random() < 0.5
    brightness = rng.uniform(90, 250)
    tint = (1, rng.uniform(0.72, 0.82), rng.uniform(0.6, 0.75))
    skin_color = brightness * np.power(tint, rng.uniform(0.6, 1.7))
    shading = np.zeros((HAND_SIDE, HAND_SIDE), np.float32)
    for joints, thickness in _sample_hand_skeleton(rng):
        if is_mirrored:
            joints = joints.conj()
        points = (joints * rotation + 1 + 1j) * HAND_SIDE / 2
        lines = [np.column_stack([points.real, points.imag]).astype(np.int32)]
        for width_fraction in (1, 0.8, 0.55, 0.25):  # brighter toward the center line
            width = max(1, round(width_fraction * thickness * HAND_SIDE / 2))
            cv2.polylines(shading, lines, False, (1.05 - rng.uniform(0.2, 0.4) * width_fraction**2,), width)
    alpha = cv2.GaussianBlur((shading > 0).astype(np.float32), (0, 0), 1.2)
    shading = cv2.resize(cv2.GaussianBlur(shading, (0, 0), 1.2) / np.maximum(alpha, 1e-3), (side, side))
    texture = cv2.resize(_generate_texture(rng, (96, 96), skin_color), (side, side))
    rgb = cv2.multiply(texture, cv2.merge([shading] * 3), dtype=cv2.CV_8U)
    canvas.paste(rgb, np.clip(3 * cv2.resize(alpha, (side, side)) - 1, 0, 1), center)


def _sample_hand_skeleton(rng: np.random.Generator) -> list[tuple[np.ndarray, float]]:
    """Return each limb's complex joint positions and thickness, in half patch sides. Fingers follow the real axis."""
    forearm = (np.array([-0.8, -0.3]), 0.28)
    palm = (np.array([-0.15, 0.02]), 0.42)
    limbs = [forearm, palm]
    mean_joint_angle = rng.normal(0, 0.45)
    segment_length = rng.uniform(0.07, 0.17)
    for finger_offset in (-3, -1, 1, 3):
        knuckle = 0.16 + 0.05j * finger_offset
        angles = 0.04 * finger_offset + np.cumsum(rng.normal(mean_joint_angle, 0.15, 3))
        segments = segment_length * np.exp(1j * angles)
        limbs.append((knuckle + np.cumsum([0, *segments]), rng.uniform(0.09, 0.12)))
    thumb_segments = 0.16 * np.exp(1j * rng.uniform(0, 1.2, 2))
    limbs.append((-0.15 + 0.15j + np.cumsum([0, *thumb_segments]), 0.13))
    return limbs


def add_leaf(canvas: Canvas, rng: np.random.Generator, center: np.ndarray, size: int, foliage: np.ndarray) -> None:
    """Draw a leaf of about `size` pixels, textured with the RGB patch `foliage`."""
    positions = np.linspace(0, 1, 24)
    edge = (
        1.9 * positions - 0.95 + 1j * rng.uniform(0.2, 0.5) * np.sin(np.pi * positions**0.75) * rng.uniform(0.75, 1, 24)
    )
    rgb = cv2.resize(foliage, (size, size))
    _paste_polygon(canvas, rgb, np.concatenate([edge, edge[::-1].conj()]), center, rng.uniform(0, 7))


def add_stalk(canvas: Canvas, rng: np.random.Generator, points: np.ndarray, width: float) -> None:
    """Draw a green polyline through the (N, 2) `points`, `width` pixels wide, which occludes fruit."""
    color = np.array([95, 125, 55]) * rng.uniform(0.35, 1.5) * rng.uniform(0.85, 1.15, 3)
    lines = [points.astype(np.int32)]
    thickness = max(1, round(width))
    cv2.polylines(canvas.rgb, lines, False, (0.75 * color).tolist(), thickness, cv2.LINE_AA)
    cv2.polylines(canvas.rgb, lines, False, color.tolist(), max(1, thickness // 2), cv2.LINE_AA)
    cv2.polylines(canvas.instances, lines, False, (BACKGROUND,), thickness)
