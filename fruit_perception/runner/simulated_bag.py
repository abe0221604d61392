"""`simulate`: a rosbag2 of the simulated row, with its ground truth."""

import csv
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.evaluation.ground_truth import GROUND_TRUTH_FILE
from fruit_perception.evaluation.scoring.survey_csv import COLUMNS
from fruit_perception.messages.common import make_time_message
from fruit_perception.messages.serialization import CHANNEL_TYPES
from fruit_perception.settings import Settings
from fruit_perception.simulation import GroundTruth, Simulator, robot
from fruit_perception.simulation.row import NEXT_ROW_Y
from fruit_perception.sources.bags.writer import BagWriter
from fruit_perception.sources.simulated import make_driver_messages
from fruit_perception.utils.filesystem import create_directory_atomically

START_TIME = 1000.0  # seconds; ROS treats a stamp of 0 as unset
NAMESPACE = "/sim"


def write_simulated_bag(
    output_directory: Path, settings: Settings, duration: float, progress: Callable[[range], Iterable[int]] = iter
) -> int:
    """Write `duration` seconds of frames and truth.csv to a new directory, and return the frame count."""
    settings = settings.apply_defaults(robot.SETTINGS)
    rate = settings.simulator.rate
    simulator = Simulator(settings.simulator.seed, crop=Crop.load(settings.crop).name)
    frame_count = max(1, round(duration * rate))
    with create_directory_atomically(output_directory) as temporary_directory:
        bag_directory = temporary_directory / "simulated"
        truth_path = temporary_directory / GROUND_TRUTH_FILE
        with closing(BagWriter(bag_directory)) as bag, truth_path.open("w", newline="") as truth_file:
            truth_writer = csv.writer(truth_file)
            truth_writer.writerow(COLUMNS)
            for frame_index in progress(range(frame_count)):
                frame, truth = simulator.render(frame_index / rate)
                stamp = make_time_message(START_TIME + frame_index / rate)
                for channel, message in make_driver_messages(frame, stamp, settings):
                    bag.write_message(str(Path(NAMESPACE, channel)), CHANNEL_TYPES[channel], message, stamp)
                truth_writer.writerows(_make_truth_rows(frame_index, truth, simulator.classes, settings.world_frame))
        for path in bag_directory.iterdir():
            path.rename(temporary_directory / path.name)
        bag_directory.rmdir()
    return frame_count


def _make_truth_rows(frame_index: int, truth: GroundTruth, classes: tuple[str, ...], frame_id: str) -> list[list]:
    """Return a row of COLUMNS for each visible fruit of the nearest plant row."""
    rows = []
    for index in np.flatnonzero((truth.visible_fractions > 0) & (truth.centers[:, 1] < NEXT_ROW_Y)):
        center_and_diameter = np.round([*truth.centers[index], truth.diameters[index]], 6).tolist()
        maturity = classes[truth.classes[index]]
        visible_fraction = min(1, truth.visible_fractions[index].round(3))
        rows.append([f"{frame_index:06}", index, frame_id, *center_and_diameter, maturity, visible_fraction])
    return rows
