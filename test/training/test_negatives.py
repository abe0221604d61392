import cv2
import numpy as np
import pytest
import torch
from helpers import make_disc_dataset

from fruit_perception.datasets.cutouts import select_object
from fruit_perception.networks.architectures import build_network
from fruit_perception.training.batches import NEGATIVE, TrainingSample, collate_samples
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.losses import FruitLoss
from fruit_perception.training.negatives import read_negative
from fruit_perception.training.teacher_training import LOSS_GAINS
from fruit_perception.training.training_setup import create_sample_generator


@pytest.fixture
def samples(tmp_path):
    dataset = make_disc_dataset(tmp_path / "data", 1, {"red": (220, 30, 30)}, (128, 128), 30)
    bgra = np.full((100, 100, 4), (200, 150, 120, 0), np.uint8)
    bgra[20:80, 30:70, 3] = 255
    (tmp_path / "negatives").mkdir()
    cv2.imwrite(str(tmp_path / "negatives/hand.png"), bgra)
    generate_sample = create_sample_generator(
        dataset, TrainingConfig(input_size=128, negatives=str(tmp_path / "negatives"))
    )
    rng = np.random.default_rng(0)
    return [generate_sample(rng, (128, 128)) for _ in range(80)]


def test_generator_uses_negatives_as_whole_samples_and_pasted_objects(samples):
    fractions = np.array([(sample.instances == NEGATIVE).mean() for sample in samples])
    assert (fractions == 1).any()
    assert ((fractions > 0) & (fractions < 1)).any()
    assert (fractions == 0).mean() > 0.5


def test_box_of_an_occluded_fruit_encloses_its_visible_pixels(samples):
    occluded = [sample for sample in samples if len(sample.xyxy) and (sample.instances == NEGATIVE).any()]
    assert occluded
    for sample in occluded:
        x, y, width, height = cv2.boundingRect(np.uint8(sample.instances == 1))
        assert sample.xyxy[0].tolist() == [x, y, x + width, y + height]


def test_read_negative_marks_no_object_without_alpha(tmp_path):
    cv2.imwrite(str(tmp_path / "wall.jpg"), np.full((900, 1280), 90, np.uint8))
    rgba = read_negative(tmp_path / "wall.jpg")
    assert rgba.shape == (450, 640, 4)
    assert not rgba[..., 3].any()


def test_class_loss_is_higher_on_a_negative_than_on_background():
    network = build_network("msw-yolov8n-seg", 1)
    network.args = LOSS_GAINS
    outputs = network(torch.zeros(1, 3, 96, 96))
    outputs["scores"] = torch.full_like(outputs["scores"], -12)
    outputs["scores"][0, 0, 5] = 3
    losses = {}
    for value in (0, NEGATIVE):
        instances = np.full((96, 96), value, np.int16)
        batch = collate_samples(
            [TrainingSample(np.zeros((96, 96, 3), np.uint8), instances, np.zeros((0, 4)), np.zeros(0))]
        )
        losses[value] = FruitLoss(network, None)(outputs, batch)["cls_loss"]
    assert losses[NEGATIVE] > 1.2 * losses[0]


def test_select_object_rejects_details_and_the_background():
    masks = np.zeros((3, 100, 100), bool)
    masks[0, 50:55, 50:55] = True
    masks[1, :45] = True
    masks[2, 30:, 40:60] = True
    assert np.array_equal(select_object(masks, np.array([0.99, 0.98, 0.9])), masks[2])
    assert not select_object(masks, np.array([0.99, 0.98, 0.5])).any()
