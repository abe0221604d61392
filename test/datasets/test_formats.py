import base64
import json

import cv2
import numpy as np
import pytest
from faster_coco_eval.core import mask as rle
from helpers import get_shared_path, make_disc_dataset
from PIL import Image

from fruit_perception.datasets import labelme, yolo
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.datasets.polygons import make_ellipse_polygon, rasterize_polygon, trace_pixel_edges, trace_polygon
from fruit_perception.detection import Mask
from fruit_perception.errors import InputError
from fruit_perception.utils.image_io import read_image_size, read_rgb

SIZE = (200, 100)


def write_file(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if content is None:
        Image.new("RGB", SIZE).save(path)
    else:
        path.write_bytes((content if isinstance(content, str) else json.dumps(content, indent=1)).encode())
    return path


def summarize_dataset(dataset):
    return [
        (image.split, image.name, [(label.name, label.xyxy.round().tolist()) for label in image.labels])
        for image in dataset.images
    ]


def write_yolo_dataset(root, labels="1 0.25 0.5 0.1 0.4\n", index="train: images/train\nnames: [green, red]\n"):
    write_file(root / "images/train/a.jpg", None)
    write_file(root / "labels/train/a.txt", labels)
    write_file(root / "data.yaml", index)
    return root


def write_labelme_dataset(root, *shapes, **overrides):
    write_file(root / "a.jpg", None)
    document = {"shapes": shapes, "imagePath": "a.jpg", "imageData": None, "imageWidth": 200, "imageHeight": 100}
    write_file(root / "a.json", document | overrides)
    return root


def write_coco_dataset(root, *annotations, file="labels.json", image_path="a.jpg", **image):
    write_file(root / image_path, None)
    document = {
        "images": [{"id": 7, "file_name": "a.jpg", "width": 200, "height": 100} | image],
        "categories": [{"id": 0, "name": "unused"}, {"id": 5, "name": "red"}],
        "annotations": [{"image_id": 7, "category_id": 5} | annotation for annotation in annotations],
    }
    write_file(root / file, document)
    return root


EXPECTED_SUMMARY = [("train", "a", [("red", [40, 30, 60, 70])])]
RECTANGLE = {"label": "red", "shape_type": "rectangle", "points": [[60, 70], [40, 30]]}
PIXELS = np.pad(np.ones((40, 20), np.uint8), ((30, 30), (40, 140)))
MASK_PNG = base64.b64encode(cv2.imencode(".png", np.ones((40, 20), np.uint8))[1]).decode()
UNCOMPRESSED_RLE = {"size": [100, 200], "counts": [4030, *[40, 60] * 19, 40, 14030]}
COMPRESSED_RLE = {"size": [100, 200], "counts": rle.encode(np.asfortranarray(PIXELS))["counts"].decode()}
WRITERS_BY_VARIANT = {
    "yolo box": write_yolo_dataset,
    "yolo polygon": lambda root: write_yolo_dataset(root, "1 0.2 0.3 0.3 0.3 0.3 0.7"),
    "yolo from Notepad": lambda root: write_yolo_dataset(root, "\ufeff1.0\t.25  5e-1 0.1 0.4 \r\n\r\n"),
    "yolo with a repeated line": lambda root: write_yolo_dataset(root, "1 0.25 0.5 0.1 0.4\n" * 2),
    "yolo from Roboflow": lambda root: write_yolo_dataset(
        root, index="train: ../images/train\nval: ../images/train\nnames: [x, red]"
    ),
    "yolo from Windows": lambda root: write_yolo_dataset(
        root, index="path: C:\\sets\ntrain: images\\train\nnames: {1: red, 0: x}"
    ),
    "labelme rectangle": lambda root: write_labelme_dataset(root, RECTANGLE),
    "labelme polygon": lambda root: write_labelme_dataset(
        root, {"label": "red ", "points": [[40, 30], [60, 30], [50, 70]]}
    ),
    "labelme mask": lambda root: write_labelme_dataset(
        root, {"label": "red", "shape_type": "mask", "points": [[40, 30], [59, 69]], "mask": MASK_PNG}
    ),
    "labelme group": lambda root: write_labelme_dataset(
        root, *(RECTANGLE | {"points": [[40, y], [60, y + 10]], "group_id": 0} for y in (30, 60))
    ),
    "labelme moved from Windows": lambda root: write_labelme_dataset(
        root, RECTANGLE, imagePath="..\\photos\\old name.JPG"
    ),
    "coco box": lambda root: write_coco_dataset(root, {"bbox": [40, 30, 20, 40], "segmentation": []}),
    "coco in two pieces": lambda root: write_coco_dataset(
        root, {"segmentation": [[40, 30, 60, 30, 50, 40], [40, 70, 60, 70, 50, 60]]}
    ),
    "coco uncompressed rle": lambda root: write_coco_dataset(root, {"segmentation": UNCOMPRESSED_RLE}),
    "coco compressed rle": lambda root: write_coco_dataset(root, {"segmentation": COMPRESSED_RLE}),
    "coco 2017 layout": lambda root: write_coco_dataset(
        root, {"bbox": [40, 30, 20, 40]}, file="annotations/instances_train2017.json", image_path="train2017/a.jpg"
    ),
}


@pytest.mark.parametrize("variant", WRITERS_BY_VARIANT)
def test_read_dataset_gives_the_same_label_for_every_format(tmp_path, variant):
    assert summarize_dataset(read_dataset(WRITERS_BY_VARIANT[variant](tmp_path / "jardín 2"))) == EXPECTED_SUMMARY


def test_read_dataset_reads_a_labelimg_directory(tmp_path):
    write_file(tmp_path / "a.JPG", None)
    write_file(tmp_path / "a.txt", "1 0.25 0.5 0.1 0.4\n")
    write_file(tmp_path / "classes.txt", "green\r\nred\r\n")
    assert summarize_dataset(read_dataset(tmp_path)) == EXPECTED_SUMMARY


def test_labelme_reader_uses_embedded_image_data(tmp_path):
    image = write_labelme_dataset(tmp_path, RECTANGLE) / "a.jpg"
    write_labelme_dataset(tmp_path, RECTANGLE, imageData=base64.b64encode(image.read_bytes()).decode())
    image.unlink()
    dataset = read_dataset(tmp_path)
    assert summarize_dataset(dataset) == EXPECTED_SUMMARY
    assert read_rgb(dataset.images[0].path).shape == (100, 200, 3)


def test_labelme_reader_skips_an_unlabeled_image(tmp_path, run_cli):
    write_file(write_labelme_dataset(tmp_path, RECTANGLE) / "b.jpg", None)
    assert summarize_dataset(read_dataset(tmp_path)) == EXPECTED_SUMMARY
    assert "1 images have no labels and are skipped" in run_cli("dataset", "check", tmp_path)[1]


def test_read_dataset_converts_crowds_and_circles(tmp_path):
    crowd = read_dataset(write_coco_dataset(tmp_path / "a", {"segmentation": UNCOMPRESSED_RLE, "iscrowd": 1}))
    assert crowd.images[0].labels[0].name == "ignore"
    assert crowd.classes == ()
    circle = {"label": "red", "shape_type": "circle", "points": [[50, 50], [62, 66]]}
    contour = read_dataset(write_labelme_dataset(tmp_path / "b", circle)).images[0].labels[0].contour
    assert np.linalg.norm(contour - 50, axis=1) == pytest.approx(20)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
def test_read_image_size_applies_exif_rotation(tmp_path, suffix):
    exif = Image.Exif()
    exif[0x0112] = 6
    path = tmp_path / f"a.{suffix}"
    Image.new("RGB", (100, 200)).save(path, exif=exif)
    assert read_image_size(path) == read_rgb(path).shape[1::-1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("2 0.5 0.5 0.1 0.1", "class 2 is not among"),
        ("1 0.5 0.5 0.1 0.1 0.93", "it has 6 values"),
        ("1 50 50 20 40", "fractions of the image's size"),
        ("1 0,5 0,5 0,1 0,1", "'0,5'"),
        ("1 0.5 nan 0.1 0.1", "fractions of the image's size"),
        ("1 0.5 0.5 -0.1 0.1", "negative size"),
    ],
)
def test_yolo_reader_reports_an_invalid_line(tmp_path, line, message):
    with pytest.raises(InputError, match=f"a.txt, line 3: .*{message}"):
        read_dataset(write_yolo_dataset(tmp_path, f"1 0.25 0.5 0.1 0.4\n\n{line}\n"))


@pytest.mark.parametrize(
    ("write_dataset", "key", "message"),
    [
        (
            lambda root: write_labelme_dataset(root, RECTANGLE, RECTANGLE | {"points": [[0, 0], [900, 9]]}),
            '"label"',
            "outside the",
        ),
        (lambda root: write_labelme_dataset(root, RECTANGLE, {"label": "red"}), '"label"', "missing key 'points'"),
        (
            lambda root: write_labelme_dataset(root, RECTANGLE | {"label": None}),
            '"label"',
            "None is not a valid class name",
        ),
        (lambda root: write_labelme_dataset(root, imageWidth=100, imageHeight=200), '"imagePath"', "EXIF rotation"),
        (
            lambda root: write_coco_dataset(root, {"bbox": [1, 1, 5, 5]}, {"category_id": 9}),
            '"image_id"',
            "no category 9",
        ),
        (
            lambda root: write_coco_dataset(root, {"bbox": [1, 1, 5, 5]}, {"segmentation": [[1, 2]]}),
            '"image_id"',
            "three x y",
        ),
        (lambda root: write_coco_dataset(root, file_name="b.jpg"), '"file_name"', "b.jpg does not exist"),
        (lambda root: write_coco_dataset(root, width=400, height=200), '"file_name"', "resized"),
    ],
)
def test_json_readers_report_the_line_of_an_invalid_entry(tmp_path, write_dataset, key, message):
    path = next(write_dataset(tmp_path).glob("*.json"))
    line = max(line_number for line_number, text in enumerate(path.read_text().splitlines(), 1) if key in text)
    with pytest.raises(InputError, match=f"{path.name}, line {line}, .*{message}"):
        read_dataset(tmp_path)


def test_read_dataset_skips_a_degenerate_shape_with_a_warning(tmp_path, caplog):
    assert (
        summarize_dataset(read_dataset(write_yolo_dataset(tmp_path / "a", "1 0.25 0.5 0.1 0.4\n0 0.5 0.5 0 0.1")))
        == EXPECTED_SUMMARY
    )
    degenerate_shape = RECTANGLE | {"points": [[5, 5], [5, 5]]}
    assert (
        summarize_dataset(read_dataset(write_labelme_dataset(tmp_path / "b", RECTANGLE, degenerate_shape)))
        == EXPECTED_SUMMARY
    )
    assert "a.txt, line 2: a shape without area" in caplog.text
    assert "entry 2: a shape without area" in caplog.text


def test_read_dataset_reports_all_invalid_files_in_one_error(tmp_path):
    write_file(write_labelme_dataset(tmp_path, {"label": "red"}) / "b.json", '{"shapes": [\n{"label": ')
    with pytest.raises(InputError, match=r"(?s)b.json: .*line 2.*a.json, line"):
        read_dataset(tmp_path)


@pytest.mark.parametrize("writer", [yolo, labelme])
@pytest.mark.parametrize("has_polygons", [True, False])
def test_writers_round_trip_a_dataset(tmp_path, writer, has_polygons):
    dataset = make_disc_dataset(
        tmp_path / "in", 8, {"no": (200, 0, 0), "mûr: 1": (0, 200, 0)}, has_polygons=has_polygons
    )
    writer.write_dataset(dataset, tmp_path / "out")
    reloaded = read_dataset(tmp_path / "out")
    assert sorted(summarize_dataset(reloaded)) == sorted(summarize_dataset(dataset))
    assert reloaded.has_polygons == has_polygons


def test_polygon_conversions_preserve_area_and_centroid():
    contour = make_ellipse_polygon(np.array([20.3, 10.6, 50.3, 40.6]), 200)
    mask = rasterize_polygon(contour, SIZE)
    assert mask.pixels.sum() == pytest.approx(np.pi * 15**2, rel=0.01)
    assert np.argwhere(mask.pixels).mean(axis=0) + (mask.y + 0.5, mask.x + 0.5) == pytest.approx((25.6, 35.3), abs=0.1)
    assert cv2.contourArea(np.float32(trace_polygon(mask))) == pytest.approx(np.pi * 15**2, rel=0.02)


def test_trace_polygon_keeps_disconnected_parts_and_their_gap():
    pixels = PIXELS.astype(bool)
    pixels[45:52] = False
    mask = rasterize_polygon(trace_polygon(Mask.from_image(pixels)), SIZE)
    rasterized = np.zeros_like(pixels)
    rasterized[mask.region] = mask.pixels
    assert np.count_nonzero(rasterized != pixels) <= 4


def test_trace_pixel_edges_is_lossless():
    pixels = cv2.blur(np.random.default_rng(0).random((40, 60)), (4, 4)) > 0.48
    mask = rasterize_polygon(trace_pixel_edges(Mask.from_image(pixels)), (60, 40))
    rasterized = np.zeros_like(pixels)
    rasterized[mask.region] = mask.pixels
    assert np.array_equal(rasterized, pixels)


def test_read_dataset_reads_all_laboro_val_labels():
    val = read_dataset(get_shared_path("data/tomato/laboro")).select_split("val")
    assert (len(val.images), sum(len(image.labels) for image in val.images), val.has_polygons) == (20, 300, True)
