import csv
import json

import cv2
import numpy as np
import pytest
from helpers import get_shared_path
from PIL import ExifTags, Image

from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.settings import Settings
from fruit_perception.sources.source_factory import open_source
from fruit_perception.transforms import transform_points
from fruit_perception.utils.image_io import read_rgb, write_rgb


@pytest.fixture
def make_rgbd_directory(tmp_path, frame_and_truth):
    def make_directory(names=("a",), **changes):
        frame, _ = frame_and_truth
        directory = tmp_path / "rgbd"
        for stream in ("color", "depth"):
            (directory / stream).mkdir(parents=True)
        for name in names:
            write_rgb(directory / f"color/{name}.png", frame.rgb)
            cv2.imwrite(str(directory / f"depth/{name}.png"), np.rint(frame.depth * 1e4).astype(np.uint16))
        (directory / "camera.json").write_text(json.dumps(vars(frame.camera) | {"depth_unit_m": 1e-4} | changes))
        return directory

    return make_directory


def read_fruit_table(tmp_path):
    with (tmp_path / "out/fruits.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_run_writes_reproducible_results_for_simulator(run_source, tmp_path, monkeypatch):
    monkeypatch.setattr("fruit_perception.sources.simulated.FRAME_COUNT", 5)
    exit_code, lines, output = run_source("sim:1", "--set", "planner.reach=0.8")
    assert exit_code == 0
    assert "Pick order, in sim_world" in output
    assert "100%" in output
    assert [line["stamp"] for line in lines] == [0, 0.1, 0.2, 0.3, 0.4]
    last = lines[-1]
    assert last["candidates"]
    assert {entry["fruit_id"] for entry in last["candidates"] + last["skipped"]} == {
        fruit["id"] for fruit in last["fruits"]
    }
    assert read_rgb(tmp_path / "out/annotated/0004.jpg").shape == (480, 848, 3)
    assert len(read_fruit_table(tmp_path)) > 15
    assert all(0.015 < float(row["diameter"]) < 0.05 for row in read_fruit_table(tmp_path))
    assert "reach: 0.8" in (tmp_path / "out/config.yaml").read_text()
    assert run_source("sim:1", "--config", str(tmp_path / "out/config.yaml"), "--overwrite")[1] == lines


def test_rgbd_frames_without_fps_are_independent(run_source, make_rgbd_directory, frame_and_truth):
    frame, ground_truth = frame_and_truth
    exit_code, (first, second), _ = run_source(make_rgbd_directory(("a", "b")))
    assert exit_code == 0
    assert first["stamp"] is None
    assert len(first["candidates"]) == len(second["candidates"]) > 0
    assert not {fruit["id"] for fruit in first["fruits"]} & {fruit["id"] for fruit in second["fruits"]}
    [best] = (fruit for fruit in first["fruits"] if fruit["id"] == first["candidates"][0]["fruit_id"])
    center = transform_points(frame.world_from_camera, np.array(best["center"]))
    assert np.linalg.norm(ground_truth.centers - center, axis=1).min() < 0.002


def test_rgbd_frames_with_fps_are_a_sequence_in_natural_order(run_source, make_rgbd_directory):
    _, lines, _ = run_source(make_rgbd_directory(("9", "10", "11"), fps=10))
    summary = [(line["frame"], line["stamp"], bool(line["candidates"])) for line in lines]
    assert summary == [("9", 0, False), ("10", 0.1, False), ("11", 0.2, True)]


def test_run_reports_wrong_depth_unit(run_source, make_rgbd_directory):
    _, [line], output = run_source(make_rgbd_directory(depth_unit_m=0.001))
    assert not line["candidates"]
    assert "check the depth unit" in output


def test_run_handles_special_file_names_and_corrupt_image(run_source, tmp_path, frame_and_truth):
    directory = tmp_path / "my [red] photos"
    directory.mkdir()
    for name in ("=1+1.JPG", "tomate é.png", "tomate é.jpg"):
        write_rgb(directory / name, frame_and_truth[0].rgb)
    for name in ("broken.jpg", "._hidden.jpg", "notes.txt"):
        (directory / name).write_text("not a picture")
    exit_code, lines, output = run_source(directory)
    assert exit_code == 1
    assert "my [red] photos/broken.jpg is not a readable image" in output
    assert "1 of 4" in output
    assert [line["frame"] for line in lines] == ["=1+1", "tomate é.jpg", "tomate é.png"]
    assert all(line["fruits"] and not line["candidates"] for line in lines)
    assert all(fruit["center"] is fruit["diameter"] is None for line in lines for fruit in line["fruits"])
    assert (read_fruit_table(tmp_path)[0]["frame"], read_fruit_table(tmp_path)[0]["x"]) == ("'=1+1", "")


def test_run_keeps_earlier_results_and_user_files(run_source, make_rgbd_directory, tmp_path):
    directory = make_rgbd_directory()
    _, lines, _ = run_source(directory)
    exit_code, kept_lines, output = run_source("sim:1")
    assert exit_code == 1
    assert "--overwrite" in output
    assert kept_lines == lines
    exit_code, kept_lines, output = run_source(tmp_path / "out/annotated", "--overwrite")
    assert exit_code == 1
    assert "would replace" in output
    assert kept_lines == lines
    (tmp_path / "out/annotated/mine.jpg").touch()
    assert run_source(directory / "color/a.png", "--overwrite")[0] == 0
    assert (tmp_path / "out/annotated/mine.jpg").exists()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"aligned_to_color": False}, "not aligned"), ({"fx": 0}, "fx"), ({"width": 640}, "calibrated for 640x480")],
)
def test_run_reports_invalid_camera_file(run_source, make_rgbd_directory, changes, cause):
    exit_code, lines, output = run_source(make_rgbd_directory(**changes))
    assert exit_code == 1
    assert not lines
    assert cause in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "does not exist"),
        (["sim:x"], "non-negative integer"),
        (["sim:1", "--crop", "tomatoe"], "one of: cashew, strawberry, tomato"),
        (["sim:1", "--set", "planner.reach"], "KEY=VALUE"),
    ],
)
def test_run_reports_invalid_argument_and_writes_nothing(run_source, tmp_path, arguments, cause):
    exit_code, _, output = run_source(*arguments)
    assert exit_code == 1
    assert cause in output
    assert not (tmp_path / "out").exists()


def test_run_reads_common_image_formats_and_orientations(run_source, tmp_path, frame_and_truth):
    directory = tmp_path / "récolte 3"
    directory.mkdir()
    image = Image.fromarray(frame_and_truth[0].rgb)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image.save(directory / "a.png")
    for name in ("b rotated.JPEG", "c rotated.PNG", "d rotated.tif", "e rotated.webp"):
        image.rotate(90, expand=True).save(directory / name, exif=exif, quality=95)
    image.convert("RGBA").save(directory / "f alpha.png")
    image.convert("CMYK").save(directory / "g print.jpg", quality=95)
    cv2.imwrite(directory / "h deep.png", frame_and_truth[0].rgb[..., ::-1].astype(np.uint16) * 257)
    image.resize((9328, 5280), Image.Resampling.BICUBIC).save(directory / "i 49 megapixels.jpg", quality=90)
    image.convert("L").save(directory / "j gray.jpg")
    for name in ("Thumbs.db", ".DS_Store", "clip.MOV", "IMG_1.HEIC"):
        (directory / name).write_bytes(b"\0" * 20)
    exit_code, (reference, *variants, gray), output = run_source(directory)
    assert exit_code == 0
    assert len(variants) == 8
    assert "IMG_1.HEIC cannot be read" in output
    confident_fruits = [fruit for fruit in reference["fruits"] if fruit["confidence"] > 0.9]
    for line in variants:
        boxes = np.array([fruit["box"] for fruit in line["fruits"]]) / (11 if "49" in line["frame"] else 1)
        assert len(confident_fruits) > 9, line["frame"]
        assert (
            compute_iou_matrix(np.array([fruit["box"] for fruit in confident_fruits]), boxes).max(axis=1).min() > 0.8
        ), line["frame"]
    assert gray["frame"] == "j gray"
    assert "in 1 frames, the image has no color" in output
    _, [gray], _ = run_source(directory / "j gray.jpg", "--overwrite", "--set", "detection.min_confidence=0.01")
    assert gray["fruits"]
    assert all(fruit["maturity"] is None for fruit in gray["fruits"])


@pytest.mark.parametrize(("name", "count"), [("grap-apple-kinect", 4), ("cqu-mango-kinect2", 1)])
def test_run_reads_real_rgbd_directory(run_source, name, count):
    exit_code, lines, _ = run_source(get_shared_path(f"data/rgbd/{name}"))
    assert exit_code == 0
    assert len(lines) == count


def test_registration_aligns_real_depth_with_color():
    """At night, the illuminated tree is near, and the dark background is far or has invalid depth."""
    with open_source(str(get_shared_path("data/rgbd/cqu-mango-kinect2")), Settings()) as source:
        frame = next(iter(source.frames)).read_frame()
    brightness = frame.rgb.max(axis=2).astype(float)
    is_near = (frame.depth > 0) & (frame.depth < 2.6)
    shifts = [(dy, dx) for dy in (-30, 0, 30) for dx in (-30, 0, 30)]
    assert max(shifts, key=lambda shift: brightness[np.roll(is_near, shift, (0, 1))].mean()) == (0, 0)
