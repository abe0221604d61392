"""3D accuracy in simulation: `python benchmarks/locating.py`."""

import numpy as np
from localization_samples import LocalizationSample, generate_localization_samples

from fruit_perception.detection import Detector
from fruit_perception.settings import DetectionSettings

SEEDS = range(100, 110)
VIEW_COUNT = 12


def print_errors(title: str, samples: list[LocalizationSample]) -> None:
    localized = [sample for sample in samples if np.isfinite(sample.center_error)]
    center_errors = 1000 * np.array([sample.center_error for sample in localized])
    diameter_errors = 1000 * np.array([sample.diameter_error for sample in localized])
    visible_error = np.median([abs(sample.visible_fraction_error) for sample in localized])
    coverage = np.mean([sample.in_ellipsoid for sample in localized])
    ellipsoid_length = 1000 * np.median([sample.ellipsoid_length for sample in localized])
    print(f"{title}: {len(localized)} of {len(samples)} fruit localized")
    print("  center error: median {:.2f} mm, 95th percentile {:.2f} mm".format(*np.percentile(center_errors, [50, 95])))
    print(
        f"  diameter error: median {np.median(abs(diameter_errors)):.2f} mm, bias {np.median(diameter_errors):+.2f} mm"
    )
    print(f"  visible fraction error: median {visible_error:.3f}")
    print(f"  95% ellipsoid: coverage {coverage:.1%}, median length {ellipsoid_length:.1f} mm")


if __name__ == "__main__":
    print_errors("True masks with 1 px noise", list(generate_localization_samples(SEEDS, VIEW_COUNT)))
    detector = Detector.load("tomato", "cpu", DetectionSettings())
    print_errors("The built-in model's masks", list(generate_localization_samples(SEEDS, VIEW_COUNT, detector)))
