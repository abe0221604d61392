"""Time for one plan: `python benchmarks/planning.py`."""

import time
from dataclasses import replace

import numpy as np

from fruit_perception.mapping import FruitState, Scene
from fruit_perception.pipeline import Perception
from fruit_perception.planning import Planner, SkipReason
from fruit_perception.settings import Settings
from fruit_perception.simulation import Simulator, scan

SEEDS = (200, 201)


def mark_fruits_ripe(scene: Scene, ripe_count: int) -> Scene:
    """Make the `ripe_count` most recently seen fruit eligible, whatever their color. The rest remain as obstacles."""
    fruits = sorted(
        scene.localized_fruits, key=lambda fruit: (not 0.02 < (fruit.diameter or 0) < 0.038, -fruit.last_seen)
    )
    ripe_fruits = [
        replace(
            fruit,
            maturity="red",
            maturity_probabilities=np.eye(5)[4],
            visible_fraction=1.0,
            last_seen=scene.stamp,
            state=FruitState.CONFIRMED,
            covariance=1e-6 * np.eye(3),
        )
        for fruit in fruits[:ripe_count]
    ]
    obstacles = [replace(fruit, maturity=None) for fruit in fruits[ripe_count:]]
    return replace(scene, fruits=ripe_fruits + obstacles)


def scan_row(seed: int) -> list[Scene]:
    simulator = Simulator(seed)
    perception = Perception(Settings(device="cpu", workspace="sim"))
    stamps = np.arange(0, scan.DURATION, 0.2).tolist()
    return [perception.process(simulator.render(stamp, scan.compute_camera_pose(stamp))[0]) for stamp in stamps]


def time_plans(scans: list[list[Scene]], gripper_kind: str, ripe_count: int) -> None:
    settings = Settings().apply_overrides({"gripper.kind": gripper_kind, "planner.reach": 2})
    durations_ms = []
    searched_counts = []
    for scenes in scans:
        planner = Planner(Perception(settings).crop, settings)
        ripe_scenes = [
            mark_fruits_ripe(scene, ripe_count) for scene in scenes if len(scene.localized_fruits) >= ripe_count
        ]
        for scene in ripe_scenes:
            start_time = time.perf_counter()
            plan = planner.update(scene)
            durations_ms.append(1000 * (time.perf_counter() - start_time))
            searched_counts.append(len(plan.candidates) + list(plan.skipped.values()).count(SkipReason.BLOCKED))
    print(f"{gripper_kind}, {np.mean(searched_counts):.0f} fruit searched", end=": ")
    print(f"median {np.median(durations_ms):.1f} ms, 95th percentile {np.percentile(durations_ms, 95):.1f} ms")


if __name__ == "__main__":
    scans = [scan_row(seed) for seed in SEEDS]
    for gripper_kind, ripe_count in (("suction", 5), ("suction", 50), ("fingers", 50)):
        time_plans(scans, gripper_kind, ripe_count)
