"""Fusing the prototypes' upsampling and the next 3x3 convolution into a 2x2 convolution, at under half the cost.

Both are linear. The four fine cells around a corner of the coarse grid depend only on the four coarse cells there.
"""

from itertools import product

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from fruit_perception.detection.backends.graph_search import get_bias_node


def fuse_upsampling_weights(upsampling: ov.Node, convolution: ov.Node) -> tuple[ov.Node, np.ndarray]:
    """Return the weights and bias that output a corner's four cells as channels. A quantized graph gets int8."""
    upsampling_kernel = _evaluate_constant(upsampling.input_value(1).get_node())  # (in, out, 2, 2)
    kernel = _evaluate_constant(convolution.input_value(1).get_node())  # (out, in, 3, 3)
    input_channel_count = len(upsampling_kernel)
    weights: np.ndarray = np.zeros((2, 2, len(kernel), input_channel_count, 2, 2), np.float32)
    for row, column, i, j in product(range(2), range(2), range(3), range(3)):
        # (y, x) indexes the 4x4 fine cells that the 2x2 coarse cells produce.
        y = row + i
        x = column + j
        weights[row, column, :, :, y // 2, x // 2] += kernel[:, :, i, j] @ upsampling_kernel[:, :, y % 2, x % 2].T
    weights = weights.reshape(-1, input_channel_count, 2, 2)
    # The image's border cells also receive the upsampling's bias through the padding, which is a small error.
    cell_bias = _get_bias(convolution) + kernel.sum(axis=(2, 3)) @ _get_bias(upsampling)
    bias = np.tile(cell_bias, 4)[None, :, None, None]
    if convolution.input_value(0).get_node().get_type_name() != "FakeQuantize":
        return ops.constant(weights), bias
    scales = np.maximum(np.abs(weights).max(axis=(1, 2, 3), keepdims=True), 1e-12) / np.float32(127)
    quantized_weights = np.rint(weights / scales).astype(np.int8)
    return ops.multiply(ops.convert(quantized_weights, np.float32), scales), bias


def _get_bias(convolution: ov.Node) -> np.ndarray:
    return _evaluate_constant(get_bias_node(convolution).input_value(1).get_node()).ravel()


def _evaluate_constant(node: ov.Node) -> np.ndarray:
    """Return the float32 value of a constant, which may be stored as integers with a scale."""
    if node.get_type_name() == "Constant":
        return node.data.astype(np.float32)
    operands = [_evaluate_constant(source.get_node()) for source in node.input_values()]
    return operands[0] * operands[1] if node.get_type_name() == "Multiply" else operands[0]
