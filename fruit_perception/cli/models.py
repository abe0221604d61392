"""`fruit-perception train`, `validate` and `export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fruit_perception.cli import options
from fruit_perception.cli.terminal import output, print_table, track_progress
from fruit_perception.errors import InputError
from fruit_perception.utils.filesystem import check_directory_is_empty

if TYPE_CHECKING:
    from fruit_perception.evaluation.validation import ValidationScores


def train_model(
    data: options.Data,
    output_directory: Annotated[
        Path, typer.Option("--output", "-o", help="The run directory. Repeat the command to resume.")
    ],
    preset: Annotated[str, typer.Option(help="finetune, msw, nsddil, tomato, cashew, or a recipe file.")] = "finetune",
    crop: options.CropName = None,
    model: Annotated[str | None, typer.Option(help="The initial model. Default: the crop's.")] = None,
    without: Annotated[list[str] | None, typer.Option(help="Ablate one of the paper's modifications, or all.")] = None,
    device: Annotated[str, typer.Option(help="auto, cpu, cuda, cuda:N, or several as cuda:0,1.")] = "auto",
    assignments: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a recipe key.")
    ] = None,
) -> None:
    """Train or fine-tune a model, and export its best epoch."""
    from fruit_perception.training.config import TrainingConfig
    from fruit_perception.training.run import run_training

    option_overrides = {
        "data": str(data.expanduser().resolve()),
        "crop": crop,
        "start": model,
        "without": ",".join(without or []),
    }
    training_config = TrainingConfig.load(preset).apply_overrides(
        options.parse_assignments("--set", assignments), "--set"
    )
    training_config = training_config.apply_overrides(
        {key: value for key, value in option_overrides.items() if value}, "options"
    )
    if training_config.negatives:
        training_config = training_config.apply_overrides(
            {"negatives": Path(training_config.negatives).expanduser().resolve()}
        )
    output.print(f"The model is in {run_training(training_config, output_directory, device)}")


def validate_model(
    data: options.Data,
    output_directory: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new directory for scores and charts.")
    ] = None,
    split: Annotated[str | None, typer.Option(help="The split to score. Default: val, or the only split.")] = None,
    subset: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=IMAGES", help="Also score the images that match a pattern or a list file."),
    ] = None,
    crop: options.CropName = None,
    model: options.ModelName = None,
    device: options.Device = None,
    config: options.Config = None,
    assignments: options.Assignments = None,
) -> None:
    """Score a model on labeled images, with the inference pipeline of the robot."""
    from fruit_perception.datasets.formats import read_dataset
    from fruit_perception.evaluation import validation

    if output_directory:
        check_directory_is_empty(output_directory)
    settings = options.load_settings(config, assignments, crop=crop, model=model, device=device)
    dataset = read_dataset(data)
    subset_patterns = options.parse_assignments("--subset", subset, "NAME=IMAGES")
    default_split = dataset.splits[0] if len(dataset.splits) == 1 else "val"
    dataset = dataset.select_split(split or default_split)
    if validation.ALL_IMAGES_SUBSET in subset_patterns:
        raise InputError(f"the --subset name '{validation.ALL_IMAGES_SUBSET}' is reserved for the whole split")
    subsets = {name: validation.select_subset(dataset, pattern) for name, pattern in subset_patterns.items()}
    scores = validation.validate_model(dataset, settings, subsets, track_progress)
    for name, subset_scores in scores.items():
        _print_scores(name, subset_scores)
    if output_directory:
        validation.save_scores(scores, settings, output_directory)
        output.print(f"Scores and charts are in {output_directory}")


def _print_scores(name: str, scores: "ValidationScores") -> None:
    headings = [
        key.replace("_map50_95", "\nmAP50-95").replace("_map50", "\nmAP50") for key in scores.compute_mean_metrics()
    ]
    rows = [
        [label, *row.values()]
        for label, row in (*scores.compute_class_metrics().items(), ("mean", scores.compute_mean_metrics()))
    ]
    print_table(f"{name}: {scores.image_count} images", ["class", *headings], rows)
    confusion_rows = zip([*scores.classes, "no fruit"], scores.confusion.counts.tolist(), strict=True)
    print_table(
        "", ["actual \\ predicted", *scores.classes, "missed"], [[label, *row] for label, row in confusion_rows]
    )
    headings = ["detection: precision", "recall", "F1", "class accuracy of detected fruit"]
    print_table("", headings, [list(scores.confusion.compute_detection_metrics().values())])


def export_model(
    model: Annotated[str, typer.Argument(help="A built-in model, a model directory, or a run directory.")],
    output_path: Annotated[Path, typer.Option("--output", "-o", help="A new .onnx file, or a new model directory.")],
    data: Annotated[Path | None, typer.Option(help="The dataset for int8 calibration.")] = None,
) -> None:
    """Export ONNX, or a model directory with an int8 graph."""
    from fruit_perception.training.run import export_model

    check_directory_is_empty(output_path)
    export_model(model, output_path, data)
    output.print(f"The model is in {output_path}")
