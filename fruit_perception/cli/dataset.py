"""`fruit-perception dataset`. Every subcommand writes to a new directory, and does not modify its input."""

import logging
import shutil
import tempfile
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fruit_perception.cli import options
from fruit_perception.cli.terminal import output, print_table, track_progress
from fruit_perception.utils.filesystem import check_directory_is_empty

if TYPE_CHECKING:
    from fruit_perception.datasets.labels import Dataset

log = logging.getLogger(__name__)
app = typer.Typer(help="Check, convert, split and create labeled datasets.", no_args_is_help=True)


class DatasetFormat(str, Enum):
    yolo = "yolo"
    labelme = "labelme"


class BuiltinCrop(str, Enum):
    tomato = "tomato"
    cashew = "cashew"


OutputFormat = Annotated[DatasetFormat, typer.Option("--format", help="The output format.")]
Topic = Annotated[str | None, typer.Option(help="The bag's color topic, if it has several.")]
Period = Annotated[float, typer.Option(min=0, help="Seconds between the frames sampled from a bag.")]


@app.command("check")
def check_dataset(data: options.Data) -> None:
    """Count a dataset's images and annotations, and report errors and warnings."""
    from fruit_perception.datasets.formats import read_dataset
    from fruit_perception.datasets.summary import find_warnings

    dataset = read_dataset(data)
    _print_counts(dataset)
    for warning in find_warnings(dataset):
        log.warning("%s", warning)


@app.command("import")
def import_datasets(
    sources: Annotated[list[Path], typer.Argument(help="Datasets in YOLO's, COCO's or Labelme's format.")],
    output_directory: options.NewDirectory,
    rename: Annotated[list[str] | None, typer.Option(metavar="OLD=NEW", help="Rename or merge classes.")] = None,
    output_format: OutputFormat = DatasetFormat.yolo,
) -> None:
    """Convert datasets, and merge them into one. Classes are matched by name."""
    from fruit_perception.datasets.classes import merge_datasets, rename_classes
    from fruit_perception.datasets.formats import read_dataset

    check_directory_is_empty(output_directory)
    dataset = merge_datasets([(source.resolve(), read_dataset(source)) for source in sources])
    _write_dataset(
        rename_classes(dataset, options.parse_assignments("--rename", rename, "OLD=NEW")),
        output_directory,
        output_format,
    )


@app.command("split")
def split_dataset(
    data: options.Data,
    output_directory: options.NewDirectory,
    val: Annotated[float, typer.Option(min=0, max=1, help="The validation fraction, for checkpoint selection.")] = 0.2,
    test: Annotated[float, typer.Option(min=0, max=1, help="The test fraction, for final metrics.")] = 0.0,
    only: Annotated[str | None, typer.Option(help="Use only this split of the input.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Split by sequences of similar images, so that no fruit is in two splits."""
    from fruit_perception.datasets.formats import read_dataset
    from fruit_perception.datasets.splitting import split_by_sequence

    check_directory_is_empty(output_directory)
    dataset = read_dataset(data)
    if only:
        dataset = dataset.select_split(only)
    _write_dataset(split_by_sequence(dataset, val, test, seed), output_directory, DatasetFormat.yolo)


@app.command("masks")
def generate_masks(
    data: options.Data,
    output_directory: options.NewDirectory,
    size: Annotated[int, typer.Option(min=256, max=1024, help="SAM's input size. Smaller is faster.")] = 1024,
    output_format: OutputFormat = DatasetFormat.yolo,
) -> None:
    """Convert boxes to polygons with SAM 2, which is downloaded from huggingface.co."""
    from fruit_perception.datasets.box_masks import BoxMasker, add_polygons
    from fruit_perception.datasets.formats import read_dataset
    from fruit_perception.datasets.labels import Dataset

    check_directory_is_empty(output_directory)
    dataset = read_dataset(data)
    masker = BoxMasker(size // 32 * 32)
    images = tuple(add_polygons(image, masker) for image in track_progress(dataset.images))
    _write_dataset(Dataset(dataset.classes, images), output_directory, output_format)


@app.command("prelabel")
def prelabel_images(
    source: Annotated[Path, typer.Argument(help="An image, a directory of images, or a bag.", exists=True)],
    output_directory: options.NewDirectory,
    crop: options.CropName = None,
    model: options.ModelName = None,
    device: options.Device = None,
    assignments: options.Assignments = None,
    topic: Topic = None,
    period: Period = 1.0,
) -> None:
    """Label images with a model's predictions, for correction in Labelme."""
    from fruit_perception.crop import Crop
    from fruit_perception.datasets.labels import Dataset, ErrorCollector
    from fruit_perception.datasets.prelabel import iterate_source_images, prelabel_image
    from fruit_perception.detection import Detector

    check_directory_is_empty(output_directory)
    settings = options.load_settings(None, assignments, crop=crop, model=model, device=device)
    profile = Crop.load(settings.crop)
    errors = ErrorCollector()
    images = []
    detector = Detector.load(settings.model or profile.model, settings.device, settings.detection)
    with tempfile.TemporaryDirectory() as temporary_directory:
        with errors.collect_errors(source):  # the frames before a corrupt part of a bag are kept
            for name, path in track_progress(iterate_source_images(source, Path(temporary_directory), topic, period)):
                with errors.collect_errors(path):
                    images.append(prelabel_image(name, path, detector, profile))
        if images:
            _write_dataset(Dataset(detector.classes, tuple(images)), output_directory, DatasetFormat.labelme)
    errors.raise_if_any()


@app.command("teach")
def label_with_teacher(
    data: options.Data,
    output_directory: options.NewDirectory,
    unlabeled: Annotated[
        list[Path] | None, typer.Option(help="More images to label: an image, a directory or a bag.", exists=True)
    ] = None,
    step_count: Annotated[int, typer.Option("--steps", min=1, help="Training steps in each round.")] = 600,
    round_count: Annotated[int, typer.Option("--rounds", min=1, help="Self-training rounds.")] = 2,
    size: Annotated[int, typer.Option(min=256, max=1024, help="Long side of the input. Smaller is faster.")] = 640,
    fine_tune: Annotated[
        bool | None, typer.Option("--fine-tune/--frozen", help="Also train the backbone. Default: only on a GPU.")
    ] = None,
    topic: Topic = None,
    period: Period = 1.0,
    output_format: OutputFormat = DatasetFormat.yolo,
) -> None:
    """Generate polygons for all fruit from a few boxes. Downloads SAM 2 and DINOv2 from huggingface.co."""
    from fruit_perception.datasets.formats import read_dataset
    from fruit_perception.datasets.labels import LabeledImage
    from fruit_perception.datasets.prelabel import iterate_source_images
    from fruit_perception.training.teacher_training import TeacherOptions, complete_dataset
    from fruit_perception.utils.image_io import read_image_size

    check_directory_is_empty(output_directory)
    dataset = read_dataset(data)
    teacher_options = TeacherOptions.from_available_device(
        fine_tune, step_count=step_count, round_count=round_count, input_size=size // 32 * 32
    )
    with tempfile.TemporaryDirectory() as temporary_directory:
        images = []
        for source_number, source in enumerate(unlabeled or (), 1):
            frame_directory = Path(tempfile.mkdtemp(dir=temporary_directory))
            for name, path in iterate_source_images(source, frame_directory, topic, period):
                images.append(LabeledImage(f"unlabeled-{source_number}/{name}", path, read_image_size(path)))
        _write_dataset(
            complete_dataset(dataset, images, teacher_options, track_progress), output_directory, output_format
        )


@app.command("cutouts")
def generate_cutouts(
    source: Annotated[Path, typer.Argument(help="A directory of images without fruit.", exists=True, file_okay=False)],
    output_directory: options.NewDirectory,
) -> None:
    """Segment the central object of each image with SAM 2, for the recipe key `negatives`."""
    from fruit_perception.datasets.cutouts import write_cutouts

    object_count, image_count = write_cutouts(source, output_directory, track_progress)
    output.print(f"{object_count} of {image_count} images have a cutout. The cutouts are in {output_directory}")


@app.command("prepare")
def prepare_dataset(
    crop: Annotated[BuiltinCrop, typer.Argument(help="The crop of the built-in model.")],
    data: Annotated[Path, typer.Argument(help="The public images, in the model card's layout.", exists=True)],
    output_directory: options.NewDirectory,
) -> None:
    """Build a built-in model's dataset. It downloads SAM 2 and DINOv2 from huggingface.co."""
    from fruit_perception.datasets.labels import Dataset
    from fruit_perception.training.synthetic import cashew_data, tomato_data

    check_directory_is_empty(output_directory)
    with tempfile.TemporaryDirectory() as temporary_directory:
        if crop is BuiltinCrop.tomato:
            classes = tomato_data.CLASSES
            images = tomato_data.generate_images(data, Path(temporary_directory))
        else:
            classes = cashew_data.CLASSES
            images = cashew_data.generate_images(data, Path(temporary_directory))
        _write_dataset(Dataset(classes, tuple(track_progress(images))), output_directory, DatasetFormat.yolo)
        for directory in Path(temporary_directory).glob("extras/*"):
            shutil.move(directory, output_directory)


def _write_dataset(dataset: "Dataset", output_directory: Path, output_format: DatasetFormat) -> None:
    from fruit_perception.datasets import labelme, yolo

    if output_format is DatasetFormat.labelme:
        labelme.write_dataset(dataset, output_directory)
    else:
        yolo.write_dataset(dataset, output_directory)
    _print_counts(dataset)
    output.print(f"The dataset is in {output_directory}")


def _print_counts(dataset: "Dataset") -> None:
    from fruit_perception.datasets.summary import count_annotations

    print_table("", ["", *dataset.splits], [[name, *row] for name, row in count_annotations(dataset).items()])
