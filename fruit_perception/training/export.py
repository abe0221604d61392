"""Export of a trained network to a model directory or an ONNX file."""

import json
import logging
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import torch
from onnx_ir.passes.common import ClearMetadataAndDocStringPass
from safetensors.torch import save_file
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.datasets.labels import Dataset
from fruit_perception.detection.backends.graph_search import find_upstream_convolutions
from fruit_perception.detection.conversion import convert_to_openvino
from fruit_perception.detection.model import GRAPH_FILE, WEIGHTS_FILE, Manifest
from fruit_perception.networks.inference_model import export_program
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.image_samples import ImageSampleGenerator
from fruit_perception.utils import signals
from fruit_perception.utils.filesystem import create_directory_atomically

Scope = getattr(nncf, "Scope", None) or nncf.IgnoredScope  # its name in 3.4, the last NNCF for Python 3.10
nncf.set_log_level(logging.WARNING)  # at the default level, it logs each node that is not quantized


def create_calibration_images(dataset: Dataset, input_size: int, max_count: int = 200) -> list[np.ndarray]:
    """Return augmented square RGB crops of `dataset` for int8 calibration, at most four for each image."""
    generate_sample = ImageSampleGenerator(dataset, TrainingConfig(input_size=input_size))
    rng = np.random.default_rng(0)
    side = min(input_size, 416)
    image_count = min(max_count, 4 * len(dataset.images))
    return [generate_sample(rng, (side, side)).rgb for _ in range(image_count)]


def export_model_directory(
    network: DetectionModel, manifest: Manifest, calibration_images: list[np.ndarray], output_directory: Path
) -> None:
    """Write fp16 weights, and an int8 graph calibrated on RGB images whose sides are multiples of 32."""
    float_graph = convert_to_openvino(export_program(network))
    graph = nncf.quantize(
        float_graph,
        nncf.Dataset(calibration_images, lambda rgb: rgb.transpose(2, 0, 1)[None] / np.float32(255)),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(calibration_images),
        ignored_scope=Scope(names=_list_unquantized_nodes(float_graph), types=["MatMul"], validate=False),
    )
    state = {name: value.half() if value.is_floating_point() else value for name, value in network.state_dict().items()}
    with create_directory_atomically(output_directory) as temporary_directory:
        save_file({name: value.contiguous() for name, value in state.items()}, temporary_directory / WEIGHTS_FILE)
        ov.save_model(graph, temporary_directory / GRAPH_FILE, compress_to_fp16=False)
        manifest.save(temporary_directory)


def _list_unquantized_nodes(graph: ov.Model) -> list[str]:
    """Return the nodes that need more than int8: sampling grids, and decoding, which mixes pixels and probabilities."""
    grids = [node.output(0) for node in graph.get_ops() if node.get_type_name() == "GridSample"]
    final_outputs = [graph.get_results()[0].input_value(0), *grids]
    return [node.get_friendly_name() for output in final_outputs for node in find_upstream_convolutions(output)[1]]


def export_onnx(network: DetectionModel, manifest: Manifest, path: Path) -> None:
    """Write an fp32 graph with a dynamic input size, and with the outputs and metadata of an Ultralytics export."""
    program = export_program(network)
    output_names = [f"output{index}" for index in range(len(program.graph_signature.user_outputs))]
    exported = torch.onnx.export(
        program, input_names=["images"], output_names=output_names, opset_version=18, verbose=False
    )
    assert exported
    ClearMetadataAndDocStringPass()(exported.model)  # removes stack traces, which contain local paths
    class_entries = [f"{index}: {json.dumps(name, ensure_ascii=False)}" for index, name in enumerate(manifest.classes)]
    exported.model.metadata_props.update(
        {
            "task": "segment" if len(output_names) > 1 else "detect",
            "names": "{" + ", ".join(class_entries) + "}",
            "imgsz": str([manifest.input_size] * 2),
            "stride": "32",
            "batch": "1",
            "args": "{'dynamic': True}",
            "license": manifest.licence,
        }
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    with signals.defer_interrupts(), path.open("xb") as file:
        file.write(exported.model_proto.SerializeToString())
