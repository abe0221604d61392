"""Disables library telemetry. Import this before OpenVINO, NNCF, ONNX Runtime, Ultralytics or Transformers."""

import os
import secrets
import sys

# OpenVINO and NNCF report usage unless this package cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
os.environ.update(
    YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1"
)


def get_loopback_environment() -> dict[str, str]:
    """Return environment variables that restrict DDS to localhost and select a random ROS domain."""
    environment = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST", "ROS_DOMAIN_ID": str(50 + secrets.randbelow(50))}
    if os.environ.get("ROS_DISTRO") == "humble":
        environment["ROS_LOCALHOST_ONLY"] = "1"
    return environment
