"""Code that all nodes share: parameters, logging, startup and shutdown."""

import logging
import signal
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from threading import Event
from typing import Any

import rclpy
from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor
from rclpy.executors import Executor, SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from fruit_perception.errors import InputError
from fruit_perception.nodes.compilation import CompilationHeartbeat, abort_compilation_on_stop
from fruit_perception.parameter_files import is_ros_built_in
from fruit_perception.settings import Settings, list_parameters
from fruit_perception.utils import signals
from fruit_perception.utils.cache import redirect_unwritable_ros_logs
from fruit_perception.utils.log_setup import set_log_handler

EXIT_STARTUP_ERROR = 1  # also Python's exit code after a failed import
EXIT_CRASH = 70
EVENTS_EXECUTOR_MODULE = "rclpy.experimental"


def declare_settings(node: Node) -> Settings:
    """Validate the node's parameter overrides, declare all parameters as read-only, and return the settings.

    The node needs `automatically_declare_parameters_from_overrides`, so that a misspelled name is detected.
    """
    overrides = {
        name: parameter.value
        for name, parameter in node.get_parameters_by_prefix("").items()
        if not is_ros_built_in(name)
    }
    settings = Settings().apply_overrides(overrides, "parameters")
    for name, value, unit, limits, description in list_parameters(settings):
        descriptor = ParameterDescriptor(description=f"{description} [{unit}]" if unit else description, read_only=True)
        if limits and isinstance(value, int):
            descriptor.integer_range = [IntegerRange(from_value=limits[0], to_value=limits[1])]
        elif limits:
            descriptor.floating_point_range = [
                FloatingPointRange(from_value=float(limits[0]), to_value=float(limits[1]))
            ]
        if name in overrides:
            node.undeclare_parameter(name)
        node.declare_parameter(name, value, descriptor, ignore_override=True)
    return settings


def get_time_seconds(node: Node) -> float:
    """Return the time on the node's ROS clock, which may be simulated."""
    return node.get_clock().now().nanoseconds / 1e9


class _RosLogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        logger = rclpy.logging.get_logger("fruit_perception")
        # rclpy ties a severity to each calling line.
        if record.levelno < logging.WARNING:
            logger.info(record.getMessage())
        else:
            logger.warning(record.getMessage())


def create_executor(**options: Any) -> Executor:
    """Return an events executor if ROS has one. It builds no wait set per message, but serves no guard condition."""
    if find_spec(EVENTS_EXECUTOR_MODULE):
        return import_module(EVENTS_EXECUTOR_MODULE).EventsExecutor(**options)
    return SingleThreadedExecutor(**options)


def run_node(make_node: Callable[[], Node], make_executor: Callable[[], Executor] = SingleThreadedExecutor) -> None:
    """Spin a node until SIGINT or SIGTERM. The context outlives the node, so its final messages are still sent."""
    set_log_handler(_RosLogHandler())
    stop_event = Event()
    for signal_number in signals.STOP_SIGNALS:
        signal.signal(signal_number, lambda *_: stop_event.set())
    redirect_unwritable_ros_logs()
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    abort_compilation_on_stop(stop_event)
    try:
        node = make_node()
    except InputError as error:
        rclpy.logging.get_logger("fruit_perception").fatal(str(error))
        sys.exit(EXIT_STARTUP_ERROR)
    heartbeat = CompilationHeartbeat(node)
    executor = make_executor()
    executor.add_node(node)
    try:
        while not stop_event.is_set():
            executor.spin_once(timeout_sec=0.1)
    except Exception:
        traceback.print_exc()
        sys.exit(EXIT_CRASH)
    finally:
        # Ctrl-C under launch sends SIGINT twice, and Python restores the default action for a handler as it exits.
        for signal_number in signals.STOP_SIGNALS:
            signal.signal(signal_number, signal.SIG_IGN)
        heartbeat.close()
        node.destroy_node()
        rclpy.shutdown()
