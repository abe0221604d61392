import math

import numpy as np
import pytest
import torch
from ultralytics.cfg import get_cfg

from fruit_perception.networks.architectures import build_network
from fruit_perception.training.batches import IGNORED, TrainingSample, collate_samples
from fruit_perception.training.box_losses import BoxLoss, MpdIoU, WiseIoU
from fruit_perception.training.losses import FruitLoss
from fruit_perception.training.muon import Muon

# The intersection is 1 and the union is 7. The centers are (1, 1) apart, in an enclosing box of 3 by 3.
BOX = torch.tensor([[0.0, 0, 2, 2]])
TARGET = torch.tensor([[1.0, 1, 3, 3]])


def test_wise_iou_matches_a_hand_calculation():
    version_1 = 6 / 7 * math.exp(2 / 18)
    assert WiseIoU(1)(BOX, TARGET).item() == pytest.approx(version_1)
    loss = WiseIoU(3, momentum=0.5)
    running_mean = (1 + 6 / 7) / 2
    beta = 6 / 7 / running_mean
    assert loss(BOX, TARGET).item() == pytest.approx(version_1 * beta / (3 * 1.9 ** (beta - 3)))
    assert loss.state_dict()["running_mean"].item() == pytest.approx(running_mean)


def test_wise_iou_detaches_the_enclosing_box():
    box = BOX.clone().requires_grad_()
    WiseIoU(1)(box, TARGET).sum().backward()
    # Moving x1 right shrinks the union by 2 per unit, and the centers' squared distance by 1.
    assert box.grad[0, 0].item() == pytest.approx(math.exp(2 / 18) * (-2 / 49 - 6 / 7 / 18))


def test_mpd_iou_matches_a_hand_calculation():
    assert MpdIoU()(BOX, TARGET, torch.tensor([6.0, 8])).item() == pytest.approx(6 / 7 + 2 / 100 + 2 / 100)
    assert MpdIoU()(BOX, BOX, torch.tensor([6.0, 8])).item() == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("stride", [8, 32])
def test_box_loss_uses_pixel_units_at_every_stride(stride):
    boxes = 80 * BOX[None] / stride
    targets = 80 * TARGET[None] / stride
    distributions = torch.zeros(1, 1, 64)
    anchors = targets[0, :, :2] + 1
    scores = torch.ones(1, 1, 1)
    is_assigned = torch.ones(1, 1, dtype=torch.bool)
    image_size = torch.tensor([480.0, 640])
    strides = torch.tensor([[stride]])
    box_loss = BoxLoss(16, MpdIoU())
    loss, _ = box_loss(distributions, boxes, anchors, targets, scores, 1.0, is_assigned, image_size, strides)
    assert loss.item() == pytest.approx(6 / 7 + 4 / 100)


def test_class_loss_has_no_gradient_in_an_ignored_region():
    network = build_network("yolov11-nsddil", 2)
    network.args = get_cfg()
    instances = np.zeros((64, 64), np.int16)
    instances[:, :32] = IGNORED
    outputs = network(torch.rand(2, 3, 64, 64))
    outputs["scores"].retain_grad()
    batch = collate_samples(
        [TrainingSample(np.zeros((64, 64, 3), np.uint8), instances, np.zeros((0, 4)), np.zeros(0))] * 2
    )
    FruitLoss(network, MpdIoU())(outputs, batch)["cls_loss"].backward()
    stride_8_gradients = outputs["scores"].grad[..., :64].reshape(2, 2, 8, 8)
    assert not stride_8_gradients[..., :4].any()
    assert (stride_8_gradients[..., 4:] > 0).all()


def test_muon_matches_the_torch_implementation():
    shapes = {"first_conv": (8, 16, 3), "tall_conv": (8, 32, 1), "twin_conv": (8, 16, 3)}
    layers = torch.nn.ModuleDict({name: torch.nn.Conv2d(*shape) for name, shape in shapes.items()})
    kernels = [layer.to(memory_format=torch.channels_last).weight for layer in layers.values()]
    initial_weights = [kernel.detach().flatten(1).clone() for kernel in kernels]
    matrices = [initial_weight.clone().requires_grad_() for initial_weight in initial_weights]
    optimizer = Muon(layers, 0.01, 0.9, 0.1)
    reference_optimizer = torch.optim.Muon(
        matrices, 0.01, weight_decay=0.1, momentum=0.9, adjust_lr_fn="match_rms_adamw"
    )
    for _ in range(3):
        for exponent, (kernel, matrix) in enumerate(zip(kernels, matrices, strict=True)):
            matrix.grad = torch.randn_like(matrix) * 10**exponent
            kernel.grad = matrix.grad.reshape(kernel.shape).clone()
        optimizer.step()
        reference_optimizer.step()
    for kernel, matrix, initial_weight in zip(kernels, matrices, initial_weights, strict=True):
        assert (kernel.flatten(1) - matrix).norm() < 0.05 * (matrix - initial_weight).norm()


def test_mask_loss_of_a_batch_is_the_mean_over_its_images(monkeypatch):
    monkeypatch.setattr(torch, "rand", lambda *_, **__: torch.tensor(0.5))
    network = build_network("msw-yolov8n-seg", 2)
    network.args = get_cfg()
    prototypes = torch.randn(3, 32, 8, 12)
    coefficients = torch.randn(3, 32, 6)
    instances = torch.randint(3, (3, 32, 48))
    target_indices = torch.tensor([[1, 0, 1, 0, 1, 0]] * 3)
    boxes = torch.tensor([[0.0, 0, 48, 32], [10, 12, 30, 32]])[
        target_indices
    ]  # includes the rows where stacked prototypes meet
    is_assigned = torch.tensor([[1, 1, 1, 0, 1, 0], [0, 0, 0, 0, 0, 0], [0, 1, 1, 1, 1, 0]]).bool()

    def compute_loss(image_indices):
        outputs = {"proto": prototypes[image_indices], "mask_coefficient": coefficients[image_indices]}
        return FruitLoss(network, None)._compute_mask_loss(
            outputs,
            instances[image_indices],
            is_assigned[image_indices],
            target_indices[image_indices],
            boxes[image_indices],
        )

    assert compute_loss([1]) == 0
    assert compute_loss([0]) != compute_loss([2])
    assert compute_loss([0, 1, 2]).item() == pytest.approx((compute_loss([0]) + compute_loss([2])).item() / 2, rel=1e-4)
