"""Time for 10x the fruit in view, fruit in the map, and frames in a bag: `python benchmarks/scaling.py`."""

import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from speed import measure_stages
from streams import FRAME_RATE

from fruit_perception.camera import Frame
from fruit_perception.geometry import Sphere
from fruit_perception.mapping import FrameContext, FruitMap, Observation
from fruit_perception.pipeline import WORLD_UP, Pipeline
from fruit_perception.runner.simulated_bag import write_simulated_bag
from fruit_perception.settings import Settings
from fruit_perception.simulation import Simulator
from fruit_perception.transforms import make_transform

SEED = 301
TILE_SIZE = 53  # pixels
TILE_COLUMNS = 16
TILE_COUNT = 144  # in an 848x480 frame


def render_tiled_frames(fruit_count: int) -> list[Frame]:
    """Return frames with `fruit_count` copies of one simulated ripe fruit on a uniform background."""
    frame, _ = Simulator(SEED).render(0.0)
    assert frame.depth is not None
    fruits = Pipeline.load(device="cpu").process(frame).scene.localized_fruits
    ripe_masks = [
        (fruit.mask, fruit.visible_fraction or 0) for fruit in fruits if fruit.maturity == "red" and fruit.mask
    ]
    small_masks = [(mask, fraction) for mask, fraction in ripe_masks if max(mask.pixels.shape) < TILE_SIZE - 6]
    mask, _ = max(small_masks, key=lambda pair: pair[1])
    height, width = mask.pixels.shape
    rgb = np.full_like(frame.rgb, (40, 70, 40))
    depth = np.full_like(frame.depth, 0.85)
    for index in range(fruit_count):
        tile_index = index * 7 % TILE_COUNT  # 7 is coprime to TILE_COUNT, so the copies spread without repeats
        top, left = TILE_SIZE * np.array(divmod(tile_index, TILE_COLUMNS)) + 4
        region = np.s_[top : top + height, left : left + width]
        rgb[region][mask.pixels] = frame.rgb[mask.region][mask.pixels]
        depth[region][mask.pixels] = frame.depth[mask.region][mask.pixels]
    return [Frame(rgb, depth, frame.camera, index / FRAME_RATE) for index in range(60)]


def time_frame(fruit_count: int) -> tuple[float, str]:
    measurements = measure_stages(render_tiled_frames(fruit_count), "tomato", "cpu")
    detected_count, network_time, planner_time, other_time = np.mean(measurements, axis=0)
    note = f"{detected_count:.0f} detected, {1000 * (planner_time + other_time):.1f} ms of it outside the network"
    return network_time + planner_time + other_time, note


def time_map_update(fruit_count: int) -> tuple[float, str]:
    """Time an update at the end of a row with 100 fruit per meter, of which about 30 are in view."""
    rng = np.random.default_rng(0)
    fruit_map = FruitMap(("green", "red"), Settings().map)
    row_length = fruit_count / 100
    centers = np.array([(x, 0, z) for x in np.arange(0, row_length, 0.05) for z in np.arange(5) * 0.05])
    centers += rng.uniform(-0.01, 0.01, centers.shape)
    durations = []
    for step, camera_x in enumerate(np.arange(0, row_length, 0.04)):
        observations = [
            Observation(np.zeros(4), 0.9, np.eye(2)[1], Sphere(center, 0.028, 1e-6 * np.eye(3), 1.0))
            for center in centers[np.abs(centers[:, 0] - camera_x) < 0.15]
        ]
        start_time = time.perf_counter()
        pose = make_transform(np.eye(3), (camera_x, -0.4, 0.1))
        fruit_map.update(observations, FrameContext(step / 10, pose, WORLD_UP, True))
        durations.append(time.perf_counter() - start_time)
    return float(np.mean(durations[-150:])), f"{fruit_map.get_statistics()[1].fruit} mapped"


def time_bag_run(frame_count: int) -> tuple[float, str]:
    with tempfile.TemporaryDirectory() as directory:
        bag_path = Path(directory, "bag")
        write_simulated_bag(bag_path, Settings().apply_overrides({"simulator.seed": SEED}), frame_count / 10)
        start_time = time.perf_counter()
        subprocess.run(["fruit-perception", "run", bag_path, "-o", f"{directory}/out"], check=True, capture_output=True)
        return time.perf_counter() - start_time, "the whole command"


def print_scaling(title: str, measure: Callable[[int], tuple[float, str]], count: int) -> None:
    """`measure` returns the duration in seconds and a note."""
    small_duration, small_note = measure(count)
    large_duration, large_note = measure(10 * count)
    print(f"{title}: {large_duration / small_duration:.1f}x the time for 10x as many")
    print(f"  {count}: {1000 * small_duration:.1f} ms ({small_note})", end="; ")
    print(f"{10 * count}: {1000 * large_duration:.1f} ms ({large_note})", flush=True)


if __name__ == "__main__":
    print_scaling("fruit in view", time_frame, 14)
    print_scaling("fruit in the map", time_map_update, 1000)
    print_scaling("frames in a bag", time_bag_run, 20)
