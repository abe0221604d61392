"""Splitting an OpenVINO graph so that boxes, mask coefficients and prototypes are computed only at selected cells.

Those branches are plain stacks of convolutions. Each is rewritten to run on a list of cells: before a 3x3 convolution,
it gathers each cell's nine neighbors from the previous layer.
"""

from typing import NamedTuple

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from fruit_perception.detection.backends.graph_search import (
    find_convolution_stack,
    find_upstream_convolutions,
    get_bias_node,
)
from fruit_perception.detection.backends.sparse_cells import LANE_COUNT
from fruit_perception.detection.backends.upsampling_fusion import fuse_upsampling_weights

BODY = "body"
FEATURE_LEVELS = ("p3", "p4", "p5")
PROTOTYPES = "prototypes"
# Cells per inference of a branch's first and second convolution. The CPU's int8 kernels need static shapes.
BRANCH_CAPACITIES = {"p3": (320, 128), "p4": (96, 48), "p5": (48, 16), PROTOTYPES: (384, 304)}
CHANNELS_LAST = np.array([0, 2, 3, 1])
CHANNELS_FIRST = np.array([0, 3, 1, 2])


class _Quantization(NamedTuple):
    scale: np.ndarray
    zero_point: np.ndarray


def split_graph(graph: ov.Model) -> dict[str, ov.Model]:
    """Return the body and then the branches by name, or {} for a nonstandard head. This modifies `graph`.

    The body outputs the class scores, and then each branch's input features.
    """
    predictions, *prototypes = (result.input_value(0) for result in graph.get_results())
    boxes, scores, *coefficients = _get_concat_inputs(predictions)
    stacks_by_output = [_find_stacks(output, (3, 3, 1)) for output in (boxes, *coefficients)]
    prototype_stacks = [stack for output in prototypes for stack in _find_stacks(output, (3, 2, 3, 1))]
    has_all_levels = all(len(stacks) == len(FEATURE_LEVELS) for stacks in stacks_by_output)
    if not has_all_levels or len(prototype_stacks) != len(prototypes):
        return {}

    branch_stacks = {}
    branch_outputs = {}
    for level_index, name in enumerate(FEATURE_LEVELS):
        branch_stacks[name] = [stacks[level_index] for stacks in stacks_by_output]
        branch_outputs[name] = [get_bias_node(stack[-1]).output(0) for stack in branch_stacks[name]]
    if prototypes:
        branch_stacks[PROTOTYPES] = prototype_stacks
        branch_outputs[PROTOTYPES] = prototypes

    body_outputs = [scores]
    branches = {}
    packed_by_source: dict[ov.Output, ov.Node] = {}
    for name, stacks in branch_stacks.items():
        source = stacks[0][0].input_value(0)
        packed = packed_by_source.setdefault(source, _pack_features(source)).output(0)
        body_outputs.append(packed)
        features = ops.parameter(packed.shape, packed.element_type)
        branches[name] = _build_sparse_branch(features, stacks, branch_outputs[name], BRANCH_CAPACITIES[name])
    return {BODY: ov.Model(body_outputs, graph.get_parameters())} | branches


def _get_concat_inputs(output: ov.Output) -> list[ov.Output]:
    """Return the tensors that were concatenated into `output`, in one step or by appending to the first input."""
    if output.get_node().get_type_name() != "Concat":
        return [output]
    first_input, *remaining_inputs = output.get_node().input_values()
    return _get_concat_inputs(first_input) + remaining_inputs


def _find_stacks(output: ov.Output, kernel_sizes: tuple[int, ...]) -> list[list[ov.Node]]:
    """Return the convolution stacks that produce `output`, finest first, or [] if any has another structure."""
    last_convolutions, _ = find_upstream_convolutions(output)
    last_convolutions.sort(key=lambda convolution: -convolution.get_output_shape(0)[-1])
    stacks = [find_convolution_stack(convolution, kernel_sizes) for convolution in last_convolutions]
    return stacks if all(stacks) else []


def _get_quantization(source: ov.Output) -> _Quantization | None:
    node = source.get_node()
    if node.get_type_name() != "FakeQuantize":
        return None
    low, high = (limit.get_node().data.ravel() for limit in node.input_values()[3:])
    scale = (high - low) / np.float32(node.get_attributes()["levels"] - 1)
    return _Quantization(scale, np.rint(-low / scale).astype(np.uint8))


def _pack_features(source: ov.Output) -> ov.Node:
    """Convert `source` to channels-last, in uint8 if it is quantized. A row of zeros is added: cell -1 is padding."""
    node = source.get_node()
    zero = np.zeros(1, np.float32)
    if quantization := _get_quantization(source):
        level_count = int(node.get_attributes()["levels"])
        zero = quantization.zero_point
        levels = ops.fake_quantize(*node.input_values()[:3], np.float32(0), np.float32(level_count - 1), level_count)
        node = ops.convert(levels, np.uint8)
    _, channel_count, _, width = source.shape
    cells = ops.reshape(ops.transpose(node, CHANNELS_LAST), [-1, channel_count], False)
    padded_cells = ops.concat([cells, np.resize(zero, (width, channel_count))], 0)
    return ops.reshape(padded_cells, [1, -1, width, channel_count], False)


def _build_sparse_branch(
    features: ov.Node, stacks: list[list[ov.Node]], outputs: list[ov.Output], capacities: tuple[int, int]
) -> ov.Model:
    """Return a graph from `features` and two gather index arrays to each cell's concatenated `outputs`."""
    second_kernel_size = stacks[0][1].get_input_shape(1)[-1]
    first_indices, second_indices = (
        ops.parameter([1, kernel_size * capacity // LANE_COUNT, kernel_size * LANE_COUNT], np.int32)
        for kernel_size, capacity in zip((3, second_kernel_size), capacities, strict=True)
    )
    first_patches = _gather_patches(features, stacks[0][0].input_value(0), first_indices)
    for first_layer, second_layer, *remaining_layers in stacks:
        _replace_with_patch_convolution(first_layer, first_patches, first_layer.input_value(1), 3)
        activations = second_layer.input_value(0)
        ov.Model([activations], [features, first_indices]).validate_nodes_and_infer_types()  # updates their shape
        second_patches = _gather_patches(_pack_features(activations), activations, second_indices)
        if second_kernel_size == 3:
            _replace_with_patch_convolution(second_layer, second_patches, second_layer.input_value(1), 3)
        else:
            _rewrite_upsampling(second_patches, second_layer, *remaining_layers)
    concatenated = ops.concat([ops.transpose(output, CHANNELS_LAST) for output in outputs], 3)
    branch = ov.Model([concatenated], [features, first_indices, second_indices])
    branch.validate_nodes_and_infer_types()
    return branch


def _rewrite_upsampling(patches: ov.Node, upsampling: ov.Node, convolution: ov.Node, projection: ov.Node) -> None:
    """Fuse `upsampling` into `convolution`, and move each corner's four cells from channels to columns."""
    weights, bias = fuse_upsampling_weights(upsampling, convolution)
    get_bias_node(convolution).input(1).replace_source_output(ops.constant(bias).output(0))
    _replace_with_patch_convolution(convolution, patches, weights, 2)
    corners = ops.transpose(projection.input_value(0), CHANNELS_LAST)
    cells = ops.reshape(corners, [1, -1, 4 * LANE_COUNT, bias.size // 4], False)
    projection.input(0).replace_source_output(ops.transpose(cells, CHANNELS_FIRST).output(0))


def _gather_patches(packed: ov.Node, source: ov.Output, indices: ov.Node) -> ov.Node:
    """Return dequantized NCHW patches of `packed`, which holds `_pack_features(source)`."""
    patches = ops.gather(ops.reshape(packed, [-1, packed.shape[3]], False), indices, 0)
    if quantization := _get_quantization(source):
        patches = ops.subtract(ops.convert(patches, np.float32), ops.convert(quantization.zero_point, np.float32))
        patches = ops.multiply(patches, quantization.scale)
    return ops.transpose(patches, CHANNELS_FIRST)


def _replace_with_patch_convolution(
    convolution: ov.Node, patches: ov.Node, weights: ov.Node | ov.Output, kernel_size: int
) -> None:
    """Replace `convolution` by one over `patches` whose stride is `kernel_size`, so each patch gives one output."""
    replacement = ops.convolution(patches, weights, [kernel_size, kernel_size], [0, 0], [0, 0], [1, 1])
    for target in convolution.output(0).get_target_inputs():
        target.replace_source_output(replacement.output(0))
