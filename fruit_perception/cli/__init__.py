"""The `fruit-perception` command. Each subcommand imports what it needs when it runs, so `--help` is fast."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from fruit_perception.cli import dataset, doctor, models, run
from fruit_perception.cli.terminal import LogHandler
from fruit_perception.errors import InputError
from fruit_perception.utils.log_setup import set_log_handler

app = typer.Typer(
    help="Fruit poses, maturity and picking order from RGB-D.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


@app.command("demo")
def start_demo(
    output_path: Annotated[Path, typer.Option("--output", "-o", help="Path of the annotated image.")] = Path(
        "out/demo.jpg"
    ),
    seed: Annotated[int, typer.Option(min=0, help="Random seed of the simulated row.")] = 1,
) -> None:
    """Run the ROS 2 nodes on a simulated row, and print the pick order."""
    try:
        from fruit_perception.cli.demo import run_demo
    except ModuleNotFoundError as error:
        raise InputError(
            f"the demo needs ROS 2 and this package's messages, and {error.name} is missing: "
            "use `make demo`, or `fruit-perception run sim:1 -o out` without ROS"
        ) from error
    run_demo(output_path, seed)


app.add_typer(dataset.app, name="dataset")
app.command("run")(run.process_source)
app.command("evaluate")(run.evaluate_sources)
app.command("simulate")(run.simulate_bag)
app.command("train")(models.train_model)
app.command("validate")(models.validate_model)
app.command("export")(models.export_model)
app.command("doctor")(doctor.run_checks)


def main() -> None:
    """Run the command line. Input errors and missing extras are logged without a traceback."""
    set_log_handler(LogHandler())
    try:
        app()
    except (InputError, OSError) as error:
        logging.getLogger(__name__).error("%s", error)
        sys.exit(1)
    except ModuleNotFoundError as error:
        logging.getLogger(__name__).error(
            "module %s is missing: install the package with its [train] extra", error.name
        )
        sys.exit(1)
