"""`fruit-perception doctor`."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from fruit_perception.cli import options
from fruit_perception.cli.terminal import output
from fruit_perception.doctor.check_result import CheckResult, CheckSeverity
from fruit_perception.errors import InputError
from fruit_perception.settings import Settings
from fruit_perception.utils.cache import redirect_unwritable_ros_logs

LIVE = "live"


def run_checks(
    source: Annotated[str | None, typer.Argument(help="A recording, sdk, or live for the running ROS graph.")] = None,
    duration: Annotated[float, typer.Option(min=1, help="Seconds to sample a live graph.")] = 5.0,
    crop: options.CropName = None,
    model: options.ModelName = None,
    device: options.Device = None,
    config: options.Config = None,
    assignments: options.Assignments = None,
    color: options.Color = None,
    depth: options.Depth = None,
) -> None:
    """Check the installation and a camera's messages, and suggest a fix for each fault."""
    settings = options.load_settings(
        config, assignments, crop=crop, model=model, device=device, **options.get_topic_overrides(color, depth)
    )
    fault_count = 0
    for severity, subject, text in _check_install_and_source(source, duration, settings):
        output.print(f"{severity.value:<6}{subject}: {text}")
        if severity == CheckSeverity.FAULT:
            fault_count += 1
    raise typer.Exit(int(fault_count > 0))


def _check_install_and_source(source: str | None, duration: float, settings: Settings) -> Iterator[CheckResult]:
    from fruit_perception.doctor.install import check_install

    yield from check_install(settings)
    try:
        if source == LIVE:
            yield from _check_graph(duration, settings)
        elif source:
            yield from _check_stream(source, settings)
    except InputError as error:
        yield CheckResult(CheckSeverity.FAULT, "input", str(error))


def _check_graph(duration: float, settings: Settings) -> Iterator[CheckResult]:
    try:
        from fruit_perception.nodes.graph_sample import record_graph_sample
    except ModuleNotFoundError as error:
        raise InputError(f"a live graph needs {error.name}: source ROS 2 and the workspace") from error
    redirect_unwritable_ros_logs()
    with TemporaryDirectory() as temporary_directory:
        bag = Path(temporary_directory, "graph")
        results = record_graph_sample(bag, duration, settings.input)
        yield from results
        if any(severity == CheckSeverity.FAULT and subject == "topics" for severity, subject, _ in results):
            return
        try:
            for severity, subject, text in _check_stream(str(bag), settings):
                yield CheckResult(severity, subject, text.replace(str(bag), "the graph"))
        except InputError as error:
            raise InputError(str(error).replace(str(bag), "the graph")) from error


def _check_stream(source: str, settings: Settings) -> Iterator[CheckResult]:
    from fruit_perception.doctor.messages import check_messages
    from fruit_perception.sources.stream_factory import get_stream_defaults, open_message_stream

    with open_message_stream(source, settings) as stream:
        yield from check_messages(stream, settings.apply_defaults(get_stream_defaults(stream)))
