"""Splitting and leakage checks on sets whose images share a background."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np
import pytest

from fruit_perception.datasets.labels import Annotation, Dataset, LabeledImage
from fruit_perception.datasets.splitting import split_by_sequence
from fruit_perception.datasets.summary import find_warnings
from fruit_perception.utils.image_io import write_rgb


def make_texture(seed):
    return cv2.resize(np.random.default_rng(seed).integers(0, 255, (6, 6, 3), np.uint8), (256, 256))


def write_image(directory, name, rgb, box=(0, 0, 9, 9)):
    path = directory / f"{name}.png"
    write_rgb(path, rgb)
    return LabeledImage(name, path, rgb.shape[1::-1], (Annotation("ripe", np.array(box, float)),))


def write_fixed_rig_images(directory):
    """Twelve fruits, each in front of the same background."""
    images = []
    for index in range(12):
        x = 40 + 56 * (index % 4)
        y = 60 + 64 * (index // 4)
        rgb = cv2.circle(make_texture(0), (x, y), 20, (220, 20, 20), cv2.FILLED)
        images.append(write_image(directory, f"fruit_{index}", rgb, (x - 20, y - 20, x + 20, y + 20)))
    return images


def get_leakage_warnings(dataset):
    return [warning for warning in find_warnings(dataset) if "optimistic" in warning]


def test_split_separates_different_fruit_on_a_fixed_rig(tmp_path):
    dataset = split_by_sequence(Dataset.from_images(write_fixed_rig_images(tmp_path)), val=0.15, test=0.15)
    assert dataset.splits == ["train", "val", "test"]
    assert get_leakage_warnings(dataset) == []


@pytest.mark.parametrize("seed", range(3))
def test_split_keeps_a_fixed_rig_image_with_its_darker_copy(tmp_path, seed):
    images = write_fixed_rig_images(tmp_path)
    darker = cv2.convertScaleAbs(cv2.imread(str(images[5].path))[..., ::-1], alpha=0.7)
    images.append(write_image(tmp_path, "copy", darker, images[5].labels[0].xyxy))
    dataset = split_by_sequence(Dataset.from_images(images), val=0.5, seed=seed)
    assert dataset.images[5].split == dataset.images[-1].split


def test_split_ignores_letterbox_padding(tmp_path):
    images = []
    for index in range(20):
        rgb = cv2.copyMakeBorder(make_texture(index) // 4 + 180, 0, 0, 90, 90, cv2.BORDER_CONSTANT)
        images.append(write_image(tmp_path, f"image_{index}", rgb))
    dataset = split_by_sequence(Dataset.from_images(images), val=0.5)
    assert Counter(image.split for image in dataset.images)["val"] == pytest.approx(10, abs=2)
    assert get_leakage_warnings(dataset) == []


def test_split_warns_when_one_scene_dominates(tmp_path, caplog):
    scenes = [cv2.addWeighted(make_texture(0), 0.82, make_texture(index), 0.18, 0) for index in range(1, 13)]
    images = [write_image(tmp_path, f"image_{index}", rgb) for index, rgb in enumerate(scenes)]
    dataset = split_by_sequence(Dataset.from_images(images), val=0.2)
    assert dataset.splits == ["train", "val"]
    assert "record another scene" in caplog.text
    assert "`dataset split`" not in " ".join(find_warnings(dataset))


def test_check_does_not_recommend_a_split_that_is_impossible(tmp_path):
    image = write_image(tmp_path, "image", make_texture(0))
    dataset = Dataset.from_images([image, replace(image, split="val")])
    assert get_leakage_warnings(dataset)[-1].endswith("add images of other fruit")
