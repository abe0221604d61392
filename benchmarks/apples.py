"""Sizing error on real RGB-D frames of apples with caliper sizes: `python benchmarks/apples.py DIRECTORY`."""

import csv
import json
import sys
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from fruit_perception.detection import Mask
from fruit_perception.geometry import locate
from fruit_perception.settings import Settings
from fruit_perception.sources.source_factory import open_source
from fruit_perception.utils.image_io import read_image

GROUPS = ("unoccluded apples", "partly occluded apples", "balls")


def get_group(measurement: dict[str, str]) -> str:
    if "BALL" in measurement["fruit_id"]:
        return "balls"
    return "partly occluded apples" if measurement["lab.occluded"] == "YES" else "unoccluded apples"


def compute_errors(directory: Path, focal_length: float) -> dict[str, list[tuple[float, float]]]:
    """Return each group's diameter errors, in millimeters and as fractions. They are NaN if `locate` fails."""
    boxes_by_frame = json.loads((directory / "boxes.json").read_text())
    with (directory / "fruit_measures.csv").open() as file:
        measurements = {row["fruit_id"]: row for row in csv.DictReader(file, delimiter=";")}
    errors: dict[str, list[tuple[float, float]]] = {group: [] for group in GROUPS}
    with open_source(str(directory), Settings()) as source:
        for lazy_frame in source.frames:
            frame = lazy_frame.read_frame()
            assert frame.depth is not None and frame.camera is not None
            foreground = read_image(directory / f"masks/{lazy_frame.name}.png", cv2.IMREAD_GRAYSCALE) > 0
            boxes = boxes_by_frame[lazy_frame.name]
            corners = [box["xyxy"] for box in boxes]
            masks = [Mask(x1, y1, foreground[y1:y2, x1:x2].copy()) for x1, y1, x2, y2 in corners]
            spheres = locate(frame.depth, replace(frame.camera, fx=focal_length, fy=focal_length), masks)
            for box, sphere in zip(boxes, spheres, strict=True):
                measurement = measurements[box["fruit_id"]]
                # The diameter of the sphere with the same volume as the measured spheroid.
                true_diameter = np.cbrt(
                    float(measurement["lab.o_caliber_mm"]) ** 2 * float(measurement["lab.o_height_mm"])
                )
                error = 1000 * sphere.diameter - true_diameter if sphere else np.nan
                errors[get_group(measurement)].append((error, error / true_diameter))
    return errors


def main(directory: Path) -> None:
    calibration = json.loads((directory / "camera.json").read_text())
    for focal_length in (calibration["fx"], calibration["authors_fitted_focal_px"]):
        print(f"Focal length {focal_length:.0f} px")
        for group, errors in compute_errors(directory, focal_length).items():
            errors_mm, relative_errors = np.transpose(errors)
            print(
                f"  {group}: {np.isfinite(relative_errors).sum()} of {len(errors)} localized; "
                f"median error {np.nanmedian(np.abs(errors_mm)):.1f} mm, "
                f"bias {np.nanmedian(errors_mm):+.1f} mm ({np.nanmedian(relative_errors):+.1%})"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
