"""Inference backends: OpenVINO, CUDA, ONNX Runtime and torch."""
