import math

import pytest
import torch
from torch.nn import functional

from fruit_perception.networks.architectures import build_network
from fruit_perception.networks.scale_fusion import DynamicScalSeq, DySample, ZoomCat
from fruit_perception.networks.sddil import SDDil, SimAmSeparable, apply_simam


def test_simam_matches_hand_computed_values():
    # The mean is 3, the squared deviations are 4, 1, 0 and 9, and the variance is 3.5.
    values = [1.0, 2, 3, 6]
    expected = [x / (1 + math.exp(-(d / (4 * 3.5001) + 0.5))) for x, d in zip(values, [4, 1, 0, 9], strict=True)]
    constant_channel = [5.0, 5, 5, 5]
    actual = apply_simam(torch.tensor([values, constant_channel]).reshape(1, 2, 2, 2)).flatten().tolist()
    assert actual == pytest.approx(expected + [5 / (1 + math.exp(-0.5))] * 4)


def test_sd_block_concatenates_simam_and_separable_convolutions():
    block = SimAmSeparable(16).eval()
    x = torch.randn(1, 16, 5, 5)
    attended = apply_simam(x)
    torch.testing.assert_close(block(x), torch.cat([attended, block.separable[1](block.separable[0](attended))], 1))
    shapes = [tuple(conv.weight.shape) for conv in block.modules() if isinstance(conv, torch.nn.Conv2d)]
    assert shapes == [(16, 1, 3, 3), (16, 16, 1, 1)] * 2


def test_sddil_sums_shallow_and_dilated_branches():
    block = SDDil(16).eval()
    x = torch.randn(1, 16, 9, 9)
    deep = block.deep[0](x)
    for layer, dilation in zip(block.deep[1:], (1, 2, 3), strict=True):
        deep = layer.act(layer.bn(functional.conv2d(deep, layer.conv.weight, None, 1, dilation, dilation, groups=2)))
    torch.testing.assert_close(block(x), block.fuse(block.shallow(x) + deep))
    assert block(x).shape == x.shape


def test_zoom_cat_matches_hand_computed_values():
    fine = torch.arange(16.0).reshape(1, 1, 4, 4)
    middle = torch.ones(1, 1, 2, 2)
    coarse = torch.full((1, 1, 1, 1), 7.0)
    max_plus_mean = [[5 + 2.5, 7 + 4.5], [13 + 10.5, 15 + 12.5]]
    assert ZoomCat()([fine, middle, coarse])[0].tolist() == [max_plus_mean, [[1, 1], [1, 1]], [[7, 7], [7, 7]]]


@pytest.mark.parametrize("scale", [2, 4])
def test_dysample_shifts_bilinear_sampling_by_offsets(scale):
    block = DySample(8, scale)
    x = torch.randn(2, 8, 5, 7)
    torch.nn.init.zeros_(block.offset.weight)
    bilinear = functional.interpolate(x, scale_factor=scale, mode="bilinear")
    torch.testing.assert_close(block(x), bilinear)
    block.offset.bias.data[: scale**2] = 1 / block.SCOPE  # the first group samples one input pixel further right
    torch.testing.assert_close(block(x)[:, :2, :, :-scale], bilinear[:, :2, :, scale:])
    torch.testing.assert_close(block(x)[:, 2:], bilinear[:, 2:])


def test_dynamic_scalseq_matches_3d_convolution_and_max_pooling():
    block = DynamicScalSeq([8, 8, 16], 4).train()
    maps = [torch.randn(2, width, side, side) for width, side in ((8, 8), (8, 4), (16, 2), (4, 8))]
    stack = torch.stack([level(x) for level, x in zip(block.levels, maps, strict=False)], 2)
    mixed = functional.conv3d(stack, block.mix.conv.weight[..., None])
    mixed = block.mix.act(functional.batch_norm(mixed, None, None, training=True, eps=block.mix.bn.eps))
    torch.testing.assert_close(block(maps), maps[3] + functional.max_pool3d(mixed, (3, 1, 1))[:, :, 0])


def test_nsddil_connects_modules_as_documented():
    network = build_network("yolov11-nsddil", 5)

    def find_connections(module_class):
        layers = [layer for layer in network.model if any(isinstance(child, module_class) for child in layer.modules())]
        return [(layer.i, layer.f) for layer in layers]

    assert find_connections(SDDil) == [(10, -1)]
    assert find_connections(ZoomCat) == [(12, [4, 6, 10]), (15, [2, 4, 13])]
    assert find_connections(DynamicScalSeq) == [(23, [4, 6, 10, 16])]
    assert network.model[-1].f == [23, 19, 22]
