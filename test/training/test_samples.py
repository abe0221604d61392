from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import make_disc_dataset

from fruit_perception.datasets.labels import IGNORE_CLASS, Annotation, Dataset
from fruit_perception.datasets.polygons import rasterize_polygon
from fruit_perception.simulation.orchard import CASHEW_CLASSES
from fruit_perception.simulation.ripening import LEVELS, ripeness_to_level, ripeness_to_rgb
from fruit_perception.training.batches import IGNORED, BatchDataset, StepSampler
from fruit_perception.training.config import PRESET_DIRECTORY, Augmentation, TrainingConfig
from fruit_perception.training.image_samples import ImageSampleGenerator
from fruit_perception.training.synthetic.cashew import CashewSceneGenerator
from fruit_perception.training.synthetic.simulated import generate_simulated_images
from fruit_perception.training.synthetic.tomato import SET_WEIGHTS, TomatoSceneGenerator
from fruit_perception.training.synthetic.tomato_data import segment_and_classify_boxes
from fruit_perception.training.synthetic.tomato_skin import measure_ripeness, recolor_tomato
from fruit_perception.utils.image_io import read_rgb

COLORS = {"red": (255, 0, 0), "blue": (0, 0, 255)}
RED = (255 * ripeness_to_rgb(np.array([0.97]))[0]).tolist()
NO_COLOR_AUGMENTATION = {"jitter": 0, "blur": 0, "noise": 0}


def test_sample_labels_match_the_pixels_after_geometric_augmentation(tmp_path):
    warp_options = {"mosaic": 0.5, "rotate": 40, "stretch": 0.3, "perspective": 0.2, "centre_crop": 0.5}
    recipe = TrainingConfig(input_size=128, augment=Augmentation(**warp_options, **NO_COLOR_AUGMENTATION))
    generate_sample = ImageSampleGenerator(make_disc_dataset(tmp_path, 8, COLORS, (300, 200), 40), recipe)
    rng = np.random.default_rng(0)
    centroid_offsets = []
    area_ratios = []
    for sample in (generate_sample(rng, (128, 128)) for _ in range(100)):
        is_colored = np.ptp(sample.rgb, axis=2) > 128
        is_labeled = sample.instances != 0
        for instance_id, (box, class_index) in enumerate(zip(sample.xyxy, sample.classes, strict=True), 1):
            x, y, width, height = cv2.boundingRect(np.uint8(sample.instances == instance_id))
            assert box.tolist() == [x, y, x + width, y + height]
            assert sample.rgb[sample.instances == instance_id].mean(axis=0).argmax() == 2 * class_index
        if len(sample.xyxy) == 1:
            centroid_offsets.append(np.argwhere(is_colored).mean(axis=0) - np.argwhere(is_labeled).mean(axis=0))
            area_ratios.append(is_labeled.sum() / is_colored.sum())
    assert len(centroid_offsets) > 30
    assert np.median(np.abs(centroid_offsets)) < 0.12
    assert np.median(area_ratios) == pytest.approx(1, abs=0.05)


def test_mixup_keeps_both_labels_and_repeats_oversample_a_class(tmp_path):
    recipe = TrainingConfig(input_size=64, repeats={"blue": 6}, augment=Augmentation(mixup=1, translate=0, max_zoom=1))
    generate_sample = ImageSampleGenerator(make_disc_dataset(tmp_path, 8, COLORS, has_polygons=False), recipe)
    rng = np.random.default_rng(0)
    classes = np.array([generate_sample(rng, (64, 64)).classes for _ in range(200)])
    assert classes.shape == (200, 2)
    assert classes.mean() == pytest.approx(6 / 7, abs=0.05)


def test_sample_marks_an_ignore_label_as_ignored_pixels(tmp_path):
    image = make_disc_dataset(tmp_path, 1, COLORS).images[0]
    dataset = Dataset(("red",), (replace(image, labels=(replace(image.labels[0], name=IGNORE_CLASS),)),))
    sample = ImageSampleGenerator(dataset, TrainingConfig(input_size=64))(np.random.default_rng(0), (64, 64))
    assert len(sample.xyxy) == 0
    assert set(np.unique(sample.instances)) == {0, IGNORED}


def test_step_samplers_partition_an_epoch_with_equal_batch_shapes(tmp_path):
    recipe = TrainingConfig(input_size=64, window=64, large_window=(64, 128), batch=8)
    batches = BatchDataset(
        ImageSampleGenerator(make_disc_dataset(tmp_path, 4, COLORS), recipe), recipe, 5, process_count=2
    )
    samplers = [StepSampler(5, rank, 2) for rank in range(2)]
    for sampler in samplers:
        sampler.set_epoch(1)
        assert [batches[step]["instances"].shape for step in sampler] == [(4, 64, 64)] * 4 + [(2, 64, 128)]
    assert sorted([*samplers[0], *samplers[1]]) == list(range(10, 20))
    assert batches[3]["img"].equal(batches[3]["img"])
    assert not batches[3]["img"].equal(batches[2]["img"])


def test_presets_load_with_the_hyperparameters_of_their_papers():
    recipes = {path.stem: TrainingConfig.load(path.stem) for path in PRESET_DIRECTORY.glob("*.yaml")}
    msw = recipes["msw"]
    nsddil = recipes["nsddil"]
    assert (msw.epochs, msw.batch, msw.optimiser, msw.learning_rate, msw.augment.mixup) == (300, 16, "Adam", 0.001, 1)
    assert (nsddil.epochs, nsddil.patience, nsddil.repeats["anthracnose"], nsddil.augment.noise) == (200, 100, 6, 0.03)


@pytest.mark.parametrize("ripeness", [0.03, 0.2, 0.45, 0.75, 0.97])
def test_recolor_tomato_produces_the_requested_level(ripeness):
    mask = cv2.circle(np.zeros((64, 64), np.uint8), (32, 32), 28, 1, cv2.FILLED) > 0
    red = np.where(mask[..., None], RED, (40, 90, 35)).astype(np.uint8)
    recolored = recolor_tomato(red, mask, ripeness, np.random.default_rng(0))
    assert ripeness_to_level(measure_ripeness(recolored, mask)) == ripeness_to_level(ripeness)
    assert np.array_equal(recolored[:2, :2], red[:2, :2])


def test_segment_and_classify_boxes_ignores_a_low_quality_mask(tmp_path):
    image = make_disc_dataset(tmp_path, 1, {"tomato": RED}, (120, 120), 20, has_polygons=False).images[0]
    rgb = read_rgb(image.path)
    background_box = Annotation("tomato", np.array([0.0, 0, 20, 20]))
    masks = np.array([rgb[..., 0] > 100, np.pad(np.ones((20, 20), bool), (0, 100))])
    reliable, unreliable = segment_and_classify_boxes(
        rgb, (*image.labels, background_box), {"tomato": (0, 1)}, lambda *_: (masks, np.array([0.95, 0.5]))
    )
    assert (reliable.name, unreliable.name) == ("red", IGNORE_CLASS)
    assert cv2.contourArea(np.float32(reliable.contour)) == pytest.approx(masks[0].sum(), rel=0.03)


@pytest.mark.parametrize(("crop", "classes"), [("tomato", LEVELS), ("cashew", CASHEW_CLASSES)])
def test_simulated_image_labels_match_fruit_colors(tmp_path, crop, classes):
    fruit = [
        (read_rgb(image.path), label)
        for image in generate_simulated_images(crop, classes, 1, tmp_path, 3)
        for label in image.fruit
    ]
    redness = {classes[0]: [], classes[2]: []}
    for rgb, label in fruit:
        mask = rasterize_polygon(label.contour, (848, 480))
        red, green, _ = rgb[mask.region][mask.pixels].mean(axis=0)
        redness.get(label.name, []).append(red / green)
    assert np.median(redness[classes[0]]) < 1 < np.median(redness[classes[2]])


def copy_to_subdirectories(dataset, directories, classes):
    images = (replace(image, name=f"{directory}/{image.name}") for directory in directories for image in dataset.images)
    return Dataset(classes, tuple(images))


def list_fruit(samples):
    """Return each fruit's image, mask and class index."""
    return [
        (sample.rgb, sample.instances == instance_id, class_index)
        for sample in samples
        for instance_id, class_index in enumerate(sample.classes, 1)
    ]


def test_tomato_scene_labels_match_measured_ripeness(tmp_path):
    dataset = make_disc_dataset(tmp_path, 1, {"red": RED}, (240, 240), 28)
    rgb = read_rgb(dataset.images[0].path)
    cv2.imwrite(str(dataset.images[0].path), np.where(rgb[..., :1] > 100, rgb[..., ::-1], np.uint8([35, 90, 40])))
    generate_sample = TomatoSceneGenerator(
        copy_to_subdirectories(dataset, SET_WEIGHTS, LEVELS), Augmentation(**NO_COLOR_AUGMENTATION)
    )
    rng = np.random.default_rng(0)
    fruit = list_fruit(generate_sample(rng, (256, 256)) for _ in range(60))
    labels, measured_levels = np.transpose(
        [(level, ripeness_to_level(measure_ripeness(rgb, mask))) for rgb, mask, level in fruit]
    )
    assert np.mean(labels == measured_levels) > 0.85
    assert set(labels) == {0, 1, 2, 3, 4}


def test_cashew_scenes_derive_every_class_from_healthy_fruit(tmp_path):
    dataset = make_disc_dataset(tmp_path, 8, {"unripe": (110, 170, 60), "ripe": (230, 60, 30)}, (400, 400), 60)
    dataset = copy_to_subdirectories(dataset, ("healthy", "anthracnose", "foliage", "simulator"), CASHEW_CLASSES)
    generate_sample = CashewSceneGenerator(dataset, Augmentation(**NO_COLOR_AUGMENTATION))
    rng = np.random.default_rng(0)
    fruit = list_fruit(generate_sample(rng, (256, 256)) for _ in range(100))
    unripe, semi_ripe, ripe, overripe, diseased = (
        np.median([np.median(rgb[mask], axis=0) for rgb, mask, label in fruit if label == index], axis=0)
        for index in range(5)
    )
    assert unripe[0] / unripe[1] < semi_ripe[0] / semi_ripe[1] < ripe[0] / ripe[1]
    assert diseased.max() < 0.6 * overripe.max()
    assert overripe.max() < 0.8 * ripe.max()
