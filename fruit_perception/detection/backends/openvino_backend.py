"""Inference on a CPU with OpenVINO."""

import logging
from functools import lru_cache
from pathlib import Path
from threading import Lock

import numpy as np
import openvino as ov
from numba import njit

from fruit_perception.detection.backends.outputs import (
    Proposals,
    decode_dense_outputs,
    filter_by_score,
    repeat_for_batch,
    warn_about_fixed_batch,
)
from fruit_perception.detection.backends.rewrite_check import check_rewrite
from fruit_perception.detection.backends.sparse_cells import LANE_COUNT, fill_gather_indices, map_cells_to_corners
from fruit_perception.detection.backends.sparse_head import BODY, FEATURE_LEVELS, PROTOTYPES, split_graph
from fruit_perception.detection.close_up import CLOSE_UP_INPUT_SIZE
from fruit_perception.detection.model import Model
from fruit_perception.errors import InputError
from fruit_perception.utils.builtin_resources import BUILTIN_MODELS
from fruit_perception.utils.cache import get_cache_directory
from fruit_perception.utils.compilation_state import report_compilation
from fruit_perception.utils.numba_options import VECTORIZED

log = logging.getLogger(__name__)

COMPILE_CONFIG = {
    "PERFORMANCE_HINT": "LATENCY",
    "INFERENCE_PRECISION_HINT": "f32",  # for non-int8 layers: bf16 would round boxes to several pixels
    "ENABLE_CPU_PINNING": False,  # the cores are shared with the rest of the robot
}
CELLS_PER_CORNER = 4  # upsampled prototype cells in one output row of their branch
COMPILE_LOCK = Lock()  # OpenVINO's bindings deadlock if two threads make their first call concurrently


class OpenVinoBackend:
    """Compiles the graph once per input shape. With `sparse`, it evaluates the head only at proposals."""

    name = "OpenVINO on the CPU"

    def __init__(self, model: Model, sparse: bool = True) -> None:
        self._core = ov.Core()
        self._class_count = len(model.manifest.classes)
        self._sparse = sparse and not model.onnx  # an ONNX head may be from a fork that decodes boxes differently
        self._core.set_property({"CACHE_DIR": str(get_cache_directory() / "compiled")})
        self._graph = _read_graph(self._core, model.graph)
        batch, channels, height, width = self._graph.input().partial_shape
        if not channels.compatible(ov.Dimension(3)):
            raise InputError(f"{model.onnx or model.graph} expects images with {channels} channels, not RGB")
        self.fixed_shape = (height.get_length(), width.get_length()) if height.is_static else None
        self._batch_size = batch.get_length() if batch.is_static else 1
        warn_about_fixed_batch(model.onnx, self._batch_size)
        self._get_compiled_graph = lru_cache(maxsize=5)(self._compile_graph)
        if self._sparse and not model.graph.is_relative_to(BUILTIN_MODELS):  # the tests compare the built-in models
            self._verify_rewrite(model)

    def _verify_rewrite(self, model: Model) -> None:
        """Fall back to the unmodified graph unless the sparse head gives the same outputs."""
        shape = self.fixed_shape or (CLOSE_UP_INPUT_SIZE, CLOSE_UP_INPUT_SIZE)  # compiled at startup anyway
        try:
            check_rewrite(self, OpenVinoBackend(model, sparse=False), shape, self._class_count)
        except (RuntimeError, ValueError, LookupError, AttributeError) as error:  # a head may have any structure
            log.warning("%s runs without the sparse head, which is slower: %s", model.weights or model.graph, error)
            self._sparse = False
            self._get_compiled_graph.cache_clear()

    def __call__(self, rgb: np.ndarray, min_confidence: float) -> Proposals:
        body, branches = self._get_compiled_graph(*rgb.shape[:2])
        images = repeat_for_batch(rgb, self._batch_size)
        outputs = body.infer(images, share_inputs=True, share_outputs=True).to_tuple()
        if not branches:
            return decode_dense_outputs(list(outputs), self._class_count, min_confidence)
        scores = outputs[0][0]
        is_proposal = filter_by_score(scores, min_confidence)
        prototype_branch = branches.get(PROTOTYPES)
        coefficient_count = prototype_branch.channel_count // CELLS_PER_CORNER if prototype_branch else 0
        level_rows = []
        anchor_start = 0
        for level in FEATURE_LEVELS:
            branch = branches[level]
            anchor_end = anchor_start + branch.height * branch.width
            cells = np.flatnonzero(is_proposal[anchor_start:anchor_end])
            box_channel_count = branch.channel_count - coefficient_count
            stride = len(rgb) / branch.height
            level_rows.append(
                _decode_level(
                    branch.infer_cells(cells), box_channel_count, cells, branch.width, stride, scores, anchor_start
                )
            )
            anchor_start = anchor_end
        return Proposals(np.vstack(level_rows), prototype_branch.infer_upsampled_cells if prototype_branch else None)

    @report_compilation()
    def _compile_graph(self, height: int, width: int) -> tuple[ov.InferRequest, dict[str, "_SparseBranch"]]:
        """Return the body's request and the sparse branches. Without branches, the body is the whole graph."""
        graph = _add_preprocessing(self._graph.clone(), self._batch_size, height, width)
        subgraphs = split_graph(graph) if self._sparse else {}
        with COMPILE_LOCK:
            body = self._create_request(subgraphs.pop(BODY, graph))
            requests = {name: self._create_request(subgraph) for name, subgraph in subgraphs.items()}
            body.infer(np.zeros((self._batch_size, height, width, 3), np.uint8))
        feature_tensors = body.output_tensors[1:]
        branches = {
            name: _SparseBranch(request, features)
            for (name, request), features in zip(requests.items(), feature_tensors, strict=False)
        }
        return body, branches

    def _create_request(self, graph: ov.Model) -> ov.InferRequest:
        return self._core.compile_model(graph, "CPU", COMPILE_CONFIG).create_infer_request()


class _SparseBranch:
    """One branch of the sparse head. Its input is the body's output tensor, without a copy."""

    def __init__(self, request: ov.InferRequest, features: ov.Tensor) -> None:
        request.set_input_tensor(0, features)
        self._request = request
        self.height = features.shape[1] - 1  # without the padding row
        self.width = features.shape[2]
        self._gather_indices = [tensor.data[0] for tensor in request.input_tensors[1:]]
        output = request.get_output_tensor().data[0]
        self._output = output.reshape(len(output) * LANE_COUNT, -1)
        self.channel_count = self._output.shape[1]

    def infer_cells(self, cells: np.ndarray) -> np.ndarray:
        """Return the (cells, channel_count) outputs at flat cell indices."""
        values = np.empty((len(cells), self.channel_count), np.float32)
        start = 0
        while start < len(cells):
            cell_count = fill_gather_indices(cells[start:], self.height, self.width, *self._gather_indices)
            self._request.infer(share_outputs=True)
            values[start : start + cell_count] = self._output[:cell_count]
            start += cell_count
        return values

    def infer_upsampled_cells(self, cells: np.ndarray) -> np.ndarray:
        """Return the prototypes at flat indices into the 2x upsampled grid."""
        corners, output_indices = map_cells_to_corners(cells, self.height, self.width)
        values = self.infer_cells(corners).reshape(-1, self.channel_count // CELLS_PER_CORNER)
        return values.take(output_indices, axis=0)


@njit(**VECTORIZED)
def _decode_level(
    values: np.ndarray,
    box_channel_count: int,
    cells: np.ndarray,
    width: int,
    stride: float,
    scores: np.ndarray,
    anchor_start: int,
) -> np.ndarray:
    """Return the proposal rows of one feature level.

    A row of `values` starts with the distances in cells to the four box sides, either directly or as DFL logits.
    The mask coefficients follow.
    """
    class_count = len(scores)
    bin_count = box_channel_count // 4
    distances = np.empty(4)
    rows = np.empty((len(cells), 4 + class_count + values.shape[1] - box_channel_count), np.float32)
    for index, cell in enumerate(cells):
        for side in range(4):
            # distance = sum(softmax(logits) * bin_index). Clipping the logits prevents overflow.
            weight_sum = np.float32(0)
            weighted_sum = np.float32(0)
            for bin_index in range(bin_count):
                weight = np.exp(min(values[index, side * bin_count + bin_index], np.float32(60)))
                weight_sum += weight
                weighted_sum += weight * np.float32(bin_index)
            distances[side] = weighted_sum / weight_sum if bin_count > 1 else values[index, side]
        left, top, right, bottom = distances
        x = cell % width + 0.5 + (right - left) / 2
        y = cell // width + 0.5 + (bottom - top) / 2
        for column, value in enumerate((x, y, left + right, top + bottom)):
            rows[index, column] = stride * value
        for class_index in range(class_count):
            rows[index, 4 + class_index] = scores[class_index, anchor_start + cell]
        for channel in range(box_channel_count, values.shape[1]):
            rows[index, 4 + class_count + channel - box_channel_count] = values[index, channel]
    return rows


def _read_graph(core: ov.Core, path: Path) -> ov.Model:
    try:
        return core.read_model(path)
    except RuntimeError as error:
        raise InputError(f"{path} or its .bin file is missing or corrupt") from error


def _add_preprocessing(graph: ov.Model, batch_size: int, height: int, width: int) -> ov.Model:
    """Give `graph` a static uint8 NHWC input. Static shapes are fastest, and NHWC is the CPU's native layout."""
    graph.reshape([batch_size, 3, height, width])
    processor = ov.preprocess.PrePostProcessor(graph)
    processor.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    processor.input().model().set_layout(ov.Layout("NCHW"))
    processor.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
    return processor.build()
