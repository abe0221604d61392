"""`simulate` and `evaluate`, as users call them."""

import csv
import json
import shutil
from collections import Counter

import numpy as np
import pytest
from recordings import make_camera_messages, write_bag

COARSE_CLASSES = ["green", "half_ripened", "fully_ripened"]
COARSE_INDEX_BY_LEVEL = {"green": 0, "turning": 0, "pink": 1, "light_red": 1, "red": 2}


@pytest.fixture
def evaluate(run_cli, tmp_path):
    """Run `evaluate`, and return the exit status, the content of metrics.json, and the output output."""

    def evaluate(*arguments, name="out"):
        status, output = run_cli("evaluate", *arguments, "-o", tmp_path / name, "--overwrite")
        path = tmp_path / name / "metrics.json"
        return status, json.loads(path.read_text()) if path.exists() else None, output

    return evaluate


def read_csv(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def write_csv(path, rows):
    with path.open("w") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def get_confusion_counts(results):
    """The last row has the false positives, and the last column the false negatives."""
    return np.array([row[1:] for row in results["tables"]["confusion"]["rows"]])


def test_evaluate_scores_a_simulated_bag_against_its_ground_truth(run_cli, evaluate, tmp_path):
    assert run_cli("simulate", "-o", tmp_path / "row", "--seed", 2, "--duration", 1, "--rate", 8)[0] == 0
    status, results, output = evaluate(tmp_path / "row", "--fail-under", "0.85", "--fail-over", "center_error=0.001")
    metrics = results["metrics"]
    tables = results["tables"]
    assert status == 0
    assert results["frame_id"] == "sim_world"
    assert not results["notes"]
    assert "Errors by range" in output
    assert metrics["frames"] == 8
    assert metrics["scored_frames"] == 8
    assert metrics["id_switches"] == 0
    assert metrics["gaps"] == 0
    assert metrics["maturity_accuracy"] > 0.8
    assert metrics["diameter_error"] < 0.001
    assert metrics["count_error"] < 0.2
    assert sum(row[1] for row in tables["by_range"]["rows"]) == get_confusion_counts(results)[:-1, :-1].sum()
    assert [row[0] for row in tables["stages"]["rows"]][1:6] == ["decode", "detect", "locate", "map", "plan"]
    assert metrics["fruit"] == sum(row["counted"] == "True" for row in read_csv(tmp_path / "out/fruits.csv"))
    assert run_cli("simulate", "-o", tmp_path / "row")[0] == 1


def test_evaluate_measures_known_changes_to_the_ground_truth(evaluate, simulated_bag, tmp_path):
    _, original, _ = evaluate(simulated_bag)
    rows = read_csv(simulated_bag / "truth.csv")
    unoccluded_counts = Counter(row["id"] for row in rows if float(row["visible_fraction"]) > 0.95)
    unoccluded_ids = sorted(fruit_id for fruit_id, count in unoccluded_counts.items() if count == 12)
    first_id, second_id, removed_id = unoccluded_ids[:3]
    for row in rows:
        row |= {"z": float(row["z"]) + 0.005, "diameter": float(row["diameter"]) - 0.002}
        if int(row["frame"]) >= 6:
            row["id"] = {first_id: second_id, second_id: first_id}.get(row["id"], row["id"])
    truth_path = write_csv(tmp_path / "changed.csv", [row for row in rows if row["id"] != removed_id])
    _, results, _ = evaluate(simulated_bag, "--truth", truth_path)
    metrics = results["metrics"]
    assert metrics["center_error"] == pytest.approx(0.005, abs=3e-4)
    assert metrics["diameter_bias"] - original["metrics"]["diameter_bias"] == pytest.approx(0.002, abs=1e-4)
    assert metrics["id_switches"] == 2
    assert metrics["count_error"] > original["metrics"]["count_error"]
    assert get_confusion_counts(results)[-1].sum() == 12 + get_confusion_counts(original)[-1].sum()
    assert {case["kind"] for case in results["worst"]} >= {"Centre error", "Not in the truth"}


def test_evaluate_accepts_a_survey_without_frames_or_visibility(evaluate, simulated_bag, tmp_path, frame_and_truth):
    _, truth = frame_and_truth
    rows = []
    for index in np.flatnonzero(truth.centers[:, 1] < 0.7):
        x, y, z = (round(1000 * value) for value in truth.centers[index])
        rows.append({"Fruit ID": f"F{index}", "X (mm)": x, "Y (mm)": y, "Z (mm)": z})
    status, results, _ = evaluate(simulated_bag, "--truth", write_csv(tmp_path / "survey.csv", rows))
    metrics = results["metrics"]
    assert status == 0
    assert len(rows) > 100
    assert metrics["precision"] > 0.97
    assert metrics["recall"] > 0.85
    assert metrics["center_error"] < 0.003
    assert metrics["diameter_error"] is None
    assert metrics["maturity_accuracy"] is None

    distant_rows = [row | {"Y (mm)": row["Y (mm)"] - 9000} for row in rows]
    status, _, output = evaluate(simulated_bag, "--truth", write_csv(tmp_path / "survey.csv", distant_rows))
    assert status == 1
    assert "check its units, and that its positions are in 'sim_world'" in output


def write_coco_labels(directory, labels, file_name="frames/row_000002.png", scale=1):
    annotations = [
        {"image_id": 1, "category_id": class_index, "bbox": (scale * np.r_[box[:2], box[2:] - box[:2]]).tolist()}
        for class_index, box in labels
    ]
    images = [{"id": 1, "file_name": file_name, "width": 848 * scale, "height": 480 * scale}]
    categories = [{"id": index, "name": name} for index, name in enumerate(COARSE_CLASSES)]
    path = directory / "coco.json"
    path.write_text(json.dumps({"images": images, "annotations": annotations, "categories": categories}))
    return path


def write_yolo_labels(directory, labels):
    (directory / "data.yaml").write_text(json.dumps({"names": COARSE_CLASSES}))
    lines = []
    for class_index, box in labels:
        center = (box[:2] + box[2:]) / 2 / (848, 480)
        size = (box[2:] - box[:2]) / (848, 480)
        lines.append(" ".join(map(str, [class_index, *center, *size])))
    (directory / "labels/000002.txt").write_text("\n".join(lines))
    return directory


LABEL_WRITERS = {
    "coco": write_coco_labels,
    "coco by stamp, half size": lambda directory, labels: write_coco_labels(directory, labels, "1000.200000.png", 0.5),
    "yolo": write_yolo_labels,
    "yolo labels directory": lambda directory, labels: write_yolo_labels(directory, labels) / "labels",
}


@pytest.mark.parametrize("label_format", LABEL_WRITERS)
def test_evaluate_scores_2d_labels_without_their_images(run_source, evaluate, simulated_bag, tmp_path, label_format):
    """The labels are the run's own boxes, with one removed, one reclassified and one added."""
    _, records, _ = run_source(simulated_bag, "--frames", "3")
    fruits = [fruit for fruit in records[2]["fruits"] if fruit["box"]]
    labels = [(COARSE_INDEX_BY_LEVEL[fruit["maturity"]], np.array(fruit["box"])) for fruit in fruits[1:]]
    match_count = len(labels)
    class_index, box = labels[0]
    labels[0] = ((class_index + 1) % 3, box)
    labels.append((2, np.array([400.0, 440, 430, 470])))
    (tmp_path / "labeled/labels").mkdir(parents=True)
    truth_path = LABEL_WRITERS[label_format](tmp_path / "labeled", labels)

    status, results, _ = evaluate(simulated_bag, "--truth", truth_path, "--frames", "4")
    counts = get_confusion_counts(results)
    assert status == 0
    assert results["tables"]["confusion"]["headings"][1:] == [*COARSE_CLASSES, "missed"]
    assert counts[:3, :3].sum() == match_count
    assert np.trace(counts) == match_count - 1
    assert counts[2, -1] == 1
    assert counts[-1].sum() == 1
    assert results["metrics"]["f1"] == pytest.approx(match_count / (match_count + 1))
    assert results["metrics"]["scored_frames"] == 1


def test_evaluate_reports_stability_without_ground_truth(evaluate, tmp_path):
    times = [0, 0.1, 0.2, 0.3, 0.8, 0.9, 1.0]
    status, results, _ = evaluate(
        write_bag(tmp_path / "bag", make_camera_messages(times=times, depth_times=[*times[:-1], 1.3, 1.4]))
    )
    expected = {
        "frames": 6,
        "unpaired_color": 1,
        "unpaired_depth": 2,
        "gaps": 1,
        "longest_gap": 0.5,
        "flicker": 0,
        "jitter": 0,
    }
    assert status == 0
    assert expected.items() <= results["metrics"].items()
    assert "f1" not in results["metrics"]
    assert 0.5 < results["metrics"]["depth_coverage"] < 1
    status, _, output = evaluate(tmp_path / "bag", "--fail-under", "f1=0.5")
    assert status == 1
    assert "f1 could not be measured" in output


def test_evaluate_compares_with_a_baseline_and_applies_gates(run_cli, evaluate, simulated_bag, tmp_path):
    evaluate(simulated_bag, name="before")
    options = ["--set", "detection.min_confidence=0.97", "--compare", tmp_path / "before", "--fail-under", "recall=0.9"]
    status, results, output = evaluate(simulated_bag, *options)
    [line] = (line for line in output.splitlines() if line.split()[:1] == ["recall"])
    assert status == 1
    assert "under the limit of 0.9" in output
    assert line.split()[-1] == "worse"
    assert f"{results['metrics']['recall']:.3f}" in line
    assert "Baseline" in (tmp_path / "out/report.html").read_text()
    status, output = run_cli(
        "evaluate", tmp_path / "before", "--compare", tmp_path / "out", "--fail-under", "recall=0.9"
    )
    assert status == 0
    assert "better" in output

    (tmp_path / "before/metrics.json").unlink()  # as a run of version 0.1.0 left it
    assert "jitter" in run_cli("evaluate", tmp_path / "before")[1]


@pytest.mark.parametrize(
    ("gate", "expected_message"),
    [("center_error=0.002", "use --fail-over"), ("recal=0.5", "try recall"), ("f1=high", "NAME=LIMIT")],
)
def test_evaluate_rejects_an_invalid_gate_before_processing(evaluate, simulated_bag, gate, expected_message):
    status, results, output = evaluate(simulated_bag, "--fail-under", gate)
    assert status == 1
    assert expected_message in output
    assert results is None


@pytest.fixture(params=["processes", "dask"])
def executor_options(request):
    if request.param == "processes":
        yield ["--jobs", 2]
        return
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        worker_dashboard_address="127.0.0.1:0",
    ) as cluster:
        yield ["--scheduler", cluster.scheduler_address]


def test_evaluate_completes_a_batch_when_one_recording_fails(
    evaluate, simulated_bag, tmp_path, executor_options, monkeypatch
):
    _, single_results, _ = evaluate(simulated_bag, name="single")
    shutil.copytree(simulated_bag, tmp_path / "copy/row")
    (tmp_path / "=broken.mcap").write_text("this is not a recording")
    monkeypatch.chdir(tmp_path)
    status, _, output = evaluate(simulated_bag, "=broken.mcap", "copy/row", *executor_options)
    first, broken, second = read_csv(tmp_path / "out/summary.csv")
    assert status == 1
    assert "is not an MCAP" in output
    assert "is not an MCAP" in broken["error"]
    assert [row["recording"] for row in (first, broken, second)] == ["row", "'=broken", "row-2"]
    assert float(first["f1"]) == float(second["f1"]) == single_results["metrics"]["f1"]
    assert (tmp_path / "out/row-2/frames.jsonl").read_text() == (tmp_path / "single/frames.jsonl").read_text()
    assert 'href="./row-2/report.html"' in (tmp_path / "out/report.html").read_text()
