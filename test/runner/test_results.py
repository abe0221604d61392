"""The content of a run's output directory."""

import json

from fruit_perception.runner.results import read_run_metrics
from fruit_perception.utils.image_io import write_rgb
from fruit_perception.utils.version import read_version


def test_report_names_the_run_and_its_skip_reasons(run_source, tmp_path, frame_and_truth):
    write_rgb(tmp_path / "row.png", frame_and_truth[0].rgb)
    run_source(tmp_path / "row.png")
    report = (tmp_path / "out/report.html").read_text()
    assert f"Model tomato · crop tomato · fruit_perception {read_version()}" in report
    assert "<td>no_depth</td>" in report


def test_read_run_metrics_accepts_a_file_without_model_crop_and_version(tmp_path):
    (tmp_path / "frames.jsonl").touch()
    (tmp_path / "metrics.json").write_text(json.dumps({"format_version": 1, "source": "a", "metrics": {"f1": 0.5}}))
    assert read_run_metrics(tmp_path).metrics == {"f1": 0.5}
