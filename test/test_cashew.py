"""The pipeline with the built-in cashew model, on a simulated tree."""

import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from fruit_perception.pipeline import Pipeline
from fruit_perception.planning.plan import SkipReason
from fruit_perception.simulation import Simulator
from fruit_perception.simulation.orchard import CASHEW_CLASSES
from fruit_perception.utils.builtin_resources import BUILTIN_MODELS

MAX_MODEL_BYTES = 12e6


def test_pipeline_selects_ripe_apples_and_skips_diseased_fruit():
    # The class names of ground-truth fruit, by (seed, ground-truth index).
    candidate_classes = {}
    flagged_classes = {}
    unoccluded_ripe_keys = set()
    position_errors = []
    for seed in (1, 2, 3):
        simulator = Simulator(seed, crop="cashew")
        pipeline = Pipeline.load(crop="cashew", device="cpu")
        for time in np.arange(0, 12, 0.4):
            frame, truth = simulator.render(time)
            result = pipeline.process(frame)
            is_unoccluded_ripe = (truth.visible_fractions > 0.9) & (truth.classes == CASHEW_CLASSES.index("ripe"))
            unoccluded_ripe_keys.update((seed, index) for index in np.flatnonzero(is_unoccluded_ripe))
            candidate_ids = {candidate.fruit_id for candidate in result.candidates}
            for fruit in result.scene.localized_fruits:
                distances = np.linalg.norm(truth.centers - fruit.center, axis=1)
                truth_index = distances.argmin()
                class_name = CASHEW_CLASSES[truth.classes[truth_index]]
                if fruit.id in candidate_ids:
                    candidate_classes[seed, truth_index] = class_name
                    position_errors.append(distances.min())
                if fruit.diseased:
                    assert fruit.maturity is None
                    assert result.plan.skipped[fruit.id] == SkipReason.DISEASED
                    flagged_classes[seed, truth_index] = class_name

    candidate_counts = Counter(candidate_classes.values())
    flagged_counts = Counter(flagged_classes.values())
    assert candidate_counts["ripe"] >= len(unoccluded_ripe_keys) / 2
    assert set(candidate_counts) == {"ripe"}
    assert flagged_counts["anthracnose"] >= max(3, 0.75 * flagged_counts.total())
    assert np.median(position_errors) < 0.002
    assert max(position_errors) < 0.01


def test_run_command_simulates_selected_crop(tmp_path, run_cli, monkeypatch):
    monkeypatch.setattr("fruit_perception.sources.simulated.FRAME_COUNT", 5)
    exit_status, _ = run_cli("run", "sim:3", "--crop", "cashew", "-o", tmp_path)
    assert exit_status == 0

    last_record = json.loads((tmp_path / "frames.jsonl").read_text().splitlines()[-1])
    centers = [fruit["center"] for fruit in last_record["fruits"] if fruit["center"]]
    _, truth = Simulator(3, crop="cashew").render(0.4)
    position_errors = [np.linalg.norm(truth.centers - center, axis=1).min() for center in centers]
    assert len(position_errors) >= 3
    assert np.median(position_errors) < 0.005


def test_builtin_models_have_cards_and_fit_size_budget():
    model_directories = [path for path in BUILTIN_MODELS.iterdir() if path.is_dir()]
    assert {directory.name for directory in model_directories} >= {"cashew", "tomato", "tomato-research"}
    for directory in model_directories:
        assert (directory / "README.md").is_file(), f"{directory.name} has no model card"
        byte_count = sum(path.stat().st_size for path in directory.rglob("*"))
        assert byte_count < MAX_MODEL_BYTES, directory.name


@pytest.mark.parametrize("dark_frame_count", [1, 4])
def test_pipeline_clears_disease_flags_from_dark_frames(dark_frame_count):
    frame, _ = Simulator(41, crop="cashew").render(6.0)
    dark_frame = replace(frame, rgb=frame.rgb // 3)
    pipeline = Pipeline.load(crop="cashew", device="cpu")
    flagged_ids = []
    for index, next_frame in enumerate([frame] * 3 + [dark_frame] * dark_frame_count + [frame] * 3):
        fruits = pipeline.process(replace(next_frame, stamp=index / 10)).fruits
        flagged_ids.append({fruit.id for fruit in fruits if fruit.diseased})
    assert flagged_ids[3] > flagged_ids[2]
    assert flagged_ids[-1] == flagged_ids[2]
