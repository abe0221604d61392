"""No command opens a network connection. The C library's calls are intercepted, which covers compiled code too."""

import os
import subprocess
import sys

import pytest
import torch
from helpers import make_disc_dataset
from ultralytics.nn.tasks import SegmentationModel

from fruit_perception.datasets import yolo

# An LD_PRELOAD library that logs and fails each network call.
INTERCEPTOR_SOURCE = r"""
#include <dlfcn.h>
#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>

static void log_call(const char *call) {
    FILE *log = fopen(getenv("NETWORK_LOG"), "a");
    fprintf(log, "%s\n", call);
    fclose(log);
    errno = ENETUNREACH;
}
static bool is_ip_address(const sockaddr *address) {
    return address && (address->sa_family == AF_INET || address->sa_family == AF_INET6);
}
#define REAL(name) ((decltype(&name))dlsym(RTLD_NEXT, #name))

int connect(int socket, const sockaddr *address, socklen_t size) {
    if (is_ip_address(address)) {
        log_call("connect");
        return -1;
    }
    return REAL(connect)(socket, address, size);
}
ssize_t sendto(int socket, const void *data, size_t count, int flags, const sockaddr *address, socklen_t size) {
    if (is_ip_address(address)) {
        log_call("sendto");
        return -1;
    }
    return REAL(sendto)(socket, data, count, flags, address, size);
}
int getaddrinfo(const char *host, const char *, const addrinfo *, addrinfo **) {
    log_call(host);
    return EAI_FAIL;
}
"""
CLI_PROGRAM = """
import shlex, sys
from fruit_perception.cli import app
for line in sys.argv[1:]:
    assert not app(shlex.split(line), standalone_mode=False), line
"""
ONNX_RUNTIME_PROGRAM = """
import numpy as np
from fruit_perception.detection.model import Model
from fruit_perception.detection.backends.onnx_backend import OnnxBackend
OnnxBackend(Model.load("custom.onnx"), "cpu")(np.zeros((64, 64, 3), np.uint8), 0.5)
"""
INHERITED_VARIABLES = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "AMENT_PREFIX_PATH")


@pytest.fixture
def trace_network_calls(tmp_path):
    """A function that runs a Python program and returns its network calls.

    The program has an empty home directory, and no environment variable that disables telemetry.
    """
    library_path = tmp_path / "interceptor.so"
    log_path = tmp_path / "network.log"
    compile_command = ["c++", "-shared", "-fPIC", "-xc++", "-", "-o", library_path, "-ldl"]
    subprocess.run(compile_command, input=INTERCEPTOR_SOURCE.encode(), check=True)
    environment = {name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ}
    environment |= {"HOME": str(tmp_path), "LD_PRELOAD": str(library_path), "NETWORK_LOG": str(log_path)}

    def run_program(program, *arguments):
        log_path.write_text("")
        process = subprocess.run(
            [sys.executable, "-c", program, *arguments], env=environment, cwd=tmp_path, capture_output=True, text=True
        )
        assert process.returncode == 0, process.stderr
        return log_path.read_text().split()

    return run_program


def test_interceptor_logs_each_network_function(trace_network_calls):
    program = """
import contextlib, socket
udp = socket.socket(type=socket.SOCK_DGRAM)
address = ("127.0.0.1", 9)
for call in (
    lambda: udp.sendto(b"", address), lambda: udp.connect(address), lambda: socket.getaddrinfo("localhost", 9)
):
    with contextlib.suppress(OSError):
        call()
"""
    assert trace_network_calls(program) == ["sendto", "connect", "localhost"]


def test_run_evaluate_and_doctor_make_no_network_calls(trace_network_calls, simulated_bag):
    commands = ["run sim:1 --frames 2 --record -o a", f"evaluate {simulated_bag} --frames 2 -o b", "doctor"]
    assert trace_network_calls(CLI_PROGRAM, *commands) == []


def test_validate_train_export_and_onnx_runtime_make_no_network_calls(trace_network_calls, tmp_path):
    network = SegmentationModel("yolov8n-seg.yaml", nc=2, verbose=False)
    network.names = {0: "red", 1: "green"}
    torch.save({"model": network, "train_args": {"imgsz": 64}}, tmp_path / "custom.pt")
    dataset = make_disc_dataset(tmp_path / "images", 8, {"red": (220, 30, 30), "green": (60, 200, 60)})
    yolo.write_dataset(dataset, tmp_path / "data")
    training_options = "--set epochs=1 --set steps_per_epoch=1 --set batch=2 --set input_size=64 --set window=0"
    commands = [
        "validate data --model custom.pt -o scores",
        f"train data -o run {training_options}",
        "export run -o custom.onnx",
    ]
    assert trace_network_calls(CLI_PROGRAM, *commands) == []
    assert trace_network_calls(ONNX_RUNTIME_PROGRAM) == []
