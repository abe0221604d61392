"""Datasets in the layouts that Roboflow, CVAT, Darknet, Labelme and X-AnyLabeling export."""

import json

import numpy as np
import pytest
from PIL import Image

from fruit_perception.datasets import yolo
from fruit_perception.datasets.formats import read_dataset, read_labels
from fruit_perception.datasets.summary import find_warnings
from fruit_perception.errors import InputError

BOX = "1 0.25 0.5 0.1 0.4"
EXPECTED_LABEL = ("red", [40, 30, 60, 70])
NAMES = "names: [green, red]\n"
CLASS_LINES = "green\nred\n"
RECTANGLE = {"label": "red", "shape_type": "rectangle", "points": [[40, 30], [60, 70]]}
CORNERS = [[40, 30], [60, 30], [60, 70], [40, 70]]
RLE = {"size": [100, 200], "counts": [4030, *[40, 60] * 19, 40, 14030]}
CVAT_MASK = {"segmentation": RLE, "iscrowd": 1, "attributes": {"occluded": False}}
COCO_BOX = {"bbox": [40, 30, 20, 40]}


def write_files(root, contents):
    """Write text, a JSON document, or a 200x100 image for None, to each relative path."""
    for name, content in contents.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            Image.new("RGB", (200, 100)).save(path)
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content))
    return root


def make_pair(image_directory, label_directory=None, line=BOX):
    return {f"{image_directory}/a.jpg": None, f"{label_directory or image_directory}/a.txt": line}


def make_coco(*annotations):
    return {
        "images": [{"id": 1, "file_name": "a.jpg", "width": 200, "height": 100}],
        "categories": [{"id": 1, "name": "red"}],
        "annotations": [{"image_id": 1, "category_id": 1} | annotation for annotation in annotations],
    }


def make_labelme(*shapes):
    return {"shapes": shapes, "imagePath": "a.jpg", "imageWidth": 200, "imageHeight": 100}


def get_labels(image):
    return [(label.name, label.xyxy.round().tolist()) for label in image.labels]


ROBOFLOW = make_pair("train/images", "train/labels") | make_pair("valid/images", "valid/labels")
ULTRALYTICS = make_pair("images/train", "labels/train") | make_pair("images/val", "labels/val")
TRAIN_AND_VAL_LAYOUTS = {
    "roboflow without test": ROBOFLOW
    | {"data.yaml": NAMES + "train: ../train/images\nval: ../valid/images\ntest: ../test/images"},
    "roboflow with prefix": ROBOFLOW | {"data.yaml": NAMES + "train: Set-1/train/images\nval: Set-1/valid/images"},
    "colab paths": ROBOFLOW | {"data.yaml": NAMES + "train: /content/x/train/images\nval: /content/x/valid/images"},
    "windows paths": ROBOFLOW | {"data.yaml": NAMES + "train: C:\\x\\train\\images\nval: C:\\x\\valid\\images"},
    "val for valid": ROBOFLOW | {"data.yaml": NAMES + "train: train/images\nval: val/images"},
    "valid key": ROBOFLOW | {"data.yaml": NAMES + "train: train\nvalid: valid"},
    "validation key": ULTRALYTICS
    | {"data.yaml": NAMES + "path: ../sets/x\ntrain: images/train\nvalidation: images/val"},
    "image paths": ULTRALYTICS | {"data.yaml": NAMES + "train: [images/train/a.jpg]\nval: [images/val/a.jpg]"},
    "class file and split directories": ULTRALYTICS | {"classes.txt": CLASS_LINES},
    "extracted archive": {f"export/{name}": content for name, content in ULTRALYTICS.items()}
    | {"export/data.yaml": NAMES + "train: images/train\nval: images/val"},
    "capitalized directories": make_pair("Images/train", "Labels/train")
    | make_pair("Images/val", "Labels/val")
    | {"data.yaml": NAMES + "train: Images/train\nval: Images/val"},
    "no images directory": make_pair("train", "labels/train")
    | make_pair("val", "labels/val")
    | {"data.yaml": NAMES + "train: train\nval: val"},
    "cvat ultralytics": make_pair("images/Train", "labels/Train")
    | make_pair("images/Validation", "labels/Validation")
    | {
        "data.yaml": NAMES + "path: .\nTrain: Train.txt\nValidation: Validation.txt",
        "Train.txt": "data/images/Train/a.jpg",
        "Validation.txt": "data/images/Validation/a.jpg",
    },
    "cvat darknet": make_pair("obj_row 3_data")
    | make_pair("obj_Validation_data")
    | {
        "obj.data": "classes = 2\nrow 3 = data/row 3.txt\nValidation = data/Validation.txt\nnames = data/obj.names",
        "obj.names": CLASS_LINES,
        "row 3.txt": "data/obj_row 3_data/a.jpg",
        "Validation.txt": "data/obj_Validation_data/a.jpg",
    },
    "darknet lists": make_pair("2007/JPEGImages", "2007/labels")
    | make_pair("obj")
    | {"voc.names": CLASS_LINES, "train.txt": "/home/x/2007/JPEGImages/a.jpg", "valid.txt": "data/obj/a.jpg"},
    "class file in each directory": make_pair("train")
    | make_pair("valid", line="0 0.25 0.5 0.1 0.4")
    | {"train/_darknet.labels": CLASS_LINES, "valid/_darknet.labels": "red\ngreen", "README.roboflow.txt": "Set - v1"},
    "cvat coco": {
        "annotations/instances_Train.json": make_coco(CVAT_MASK),
        "annotations/instances_Validation.json": make_coco(CVAT_MASK),
        "annotations/person_keypoints_Train.json": make_coco(COCO_BOX),
        "images/Train/a.jpg": None,
        "images/Validation/a.jpg": None,
    },
    "labelme in another directory": {
        "annotations/train/a.json": make_labelme(RECTANGLE),
        "annotations/val/a.json": make_labelme(RECTANGLE),
        "images/train/a.jpg": None,
        "images/val/a.jpg": None,
    },
}


@pytest.mark.parametrize("layout", TRAIN_AND_VAL_LAYOUTS)
def test_read_dataset_finds_the_labels_of_each_split(tmp_path, caplog, layout):
    dataset = read_dataset(write_files(tmp_path, TRAIN_AND_VAL_LAYOUTS[layout]))
    actual = [(image.split, get_labels(image)) for image in dataset.images]
    assert actual == [("train", [EXPECTED_LABEL]), ("val", [EXPECTED_LABEL])]
    assert len({image.path for image in dataset.images}) == 2
    assert "matches no image" not in caplog.text


@pytest.mark.parametrize("layout", ["cvat darknet", "cvat ultralytics", "class file in each directory"])
def test_read_labels_skips_image_lists_and_readme_files(tmp_path, layout):
    dataset = read_labels(write_files(tmp_path, TRAIN_AND_VAL_LAYOUTS[layout]))
    assert [[label.name for label in image.labels] for image in dataset.images] == [["red"], ["red"]]


def make_yolo_files(line, options=""):
    return make_pair("images", "labels", line) | {"data.yaml": NAMES + "train: images\n" + options}


def make_json_files(document):
    return {"a.jpg": None, "a.json": document}


@pytest.mark.parametrize(
    ("contents", "warning"),
    [
        (make_yolo_files(f"{BOX} 0.9 0.9", "kpt_shape: [1, 2]"), "keypoints"),
        (make_yolo_files(f"{BOX} 0.9 0.9 1 0 0 0", "kpt_shape: [2, 3]"), "keypoints"),
        (make_yolo_files(f"{BOX} 0.9 0.9 2 0.8 0.8 2"), "keypoints"),
        (make_yolo_files(f"{BOX} 0.9 0.9 1.000000"), "keypoints"),
        (make_yolo_files(f"{BOX} 17"), "track id"),
        (make_yolo_files(f"{BOX}\n{BOX}"), "duplicate line"),
        (make_yolo_files(BOX, "val: images"), "used only for train"),
        (make_yolo_files(BOX, "test: ../test/images"), "../test/images, which does not exist"),
        (make_yolo_files(BOX) | {"labels/b.txt": BOX}, "b.txt: a label file matches no image"),
        (make_yolo_files(BOX) | {"extra/labels/b.txt": BOX}, "b.txt: a label file matches no image"),
        (make_yolo_files(BOX) | {"images/a.json": make_labelme(RECTANGLE)}, "JSON labels"),
        (make_json_files(make_coco(CVAT_MASK)), "read as one fruit"),
        (make_json_files(make_coco(COCO_BOX | {"keypoints": [9, 9, 2]})), "keypoints"),
        (make_json_files(make_coco(COCO_BOX, {"keypoints": [9, 9, 2]})), "keypoints"),
        (make_json_files(make_coco(COCO_BOX | {"segmentation": [[1, 2, 3, 4]]})), "under three points"),
        (make_json_files(make_coco({"bbox": [30, 40, 40, 20], "attributes": {"rotation": 90}})), "rotated box"),
        (make_json_files(make_coco(COCO_BOX | {"ignore": 1})), "`ignore`"),
        (make_json_files(make_labelme(RECTANGLE)) | {"notes.json": [1, 2]}, "notes.json"),
        (make_json_files(make_labelme(RECTANGLE | {"shape_type": "rotation", "points": CORNERS})), "upright box"),
        (make_json_files(make_labelme(RECTANGLE, RECTANGLE | {"label": "_background_"})), "_background_"),
        *[
            (make_json_files(make_labelme(RECTANGLE, RECTANGLE | {"shape_type": shape_type})), f"type {shape_type} ")
            for shape_type in ("point", "points", "line", "linestrip")
        ],
    ],
)
def test_read_dataset_reports_what_it_skips_or_reinterprets(tmp_path, caplog, contents, warning):
    [image] = read_dataset(write_files(tmp_path, contents)).images
    assert get_labels(image) == [EXPECTED_LABEL]
    assert warning in caplog.text


@pytest.mark.parametrize(
    "contents",
    [
        make_json_files(make_labelme(RECTANGLE | {"points": CORNERS})) | {"classes.txt": CLASS_LINES},
        make_json_files(make_labelme(RECTANGLE | {"shape_type": "quadrilateral", "points": CORNERS})),
        make_json_files(make_coco({"segmentation": np.ravel(CORNERS).tolist()})),
        make_json_files(make_coco(COCO_BOX | {"segmentation": [[]]})),
        make_pair(".", "labels") | {"classes.txt": CLASS_LINES},
        make_yolo_files("1 0.2 0.3 0.3 0.3 0.3 0.7 0.25 0.6 0.2 0.7"),
    ],
)
def test_read_dataset_reads_a_complete_export_without_warnings(tmp_path, caplog, contents):
    [image] = read_dataset(write_files(tmp_path, contents)).images
    assert get_labels(image) == [EXPECTED_LABEL]
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("annotations", "expected_names"),
    [
        ([{"segmentation": RLE, "iscrowd": 1}] * 2, ["red", "red"]),
        ([{"segmentation": RLE, "iscrowd": 1}, COCO_BOX], ["ignore", "red"]),
        ([CVAT_MASK, COCO_BOX | {"iscrowd": 1}], ["red", "ignore"]),
    ],
)
def test_coco_reader_distinguishes_crowds_from_single_masks(tmp_path, annotations, expected_names):
    [image] = read_dataset(write_files(tmp_path, make_json_files(make_coco(*annotations)))).images
    assert [label.name for label in image.labels] == expected_names


def test_labelme_reader_does_not_add_a_bounding_box_to_its_polygon(tmp_path):
    triangle = {"label": "red", "points": CORNERS[:3], "group_id": 0}
    contents = make_json_files(make_labelme(RECTANGLE | {"group_id": 0}, triangle))
    [image] = read_dataset(write_files(tmp_path, contents)).images
    assert [label.contour.tolist() for label in image.labels] == [CORNERS[:3]]


@pytest.mark.parametrize(
    "contents",
    [
        make_pair("one/images", "one/labels")
        | make_pair("two/images", "two/labels")
        | {"data.yaml": NAMES + "train: [one/images, two/images]"},
        {f"{task}/images/default/a.jpg": None for task in ("one", "two")}
        | {f"{task}/annotations/instances_default.json": make_coco(CVAT_MASK) for task in ("one", "two")},
    ],
)
def test_conversion_keeps_images_with_the_same_file_name(tmp_path, contents):
    yolo.write_dataset(read_dataset(write_files(tmp_path / "input", contents)), tmp_path / "output")
    assert list(map(get_labels, read_dataset(tmp_path / "output").images)) == [[EXPECTED_LABEL]] * 2


def test_yolo_reader_reports_label_files_in_an_unknown_directory(tmp_path, caplog):
    read_dataset(write_files(tmp_path, make_pair("rgb", "boxes") | {"data.yaml": NAMES + "train: rgb"}))
    assert "boxes/a.txt: a label file matches no image" in caplog.text
    assert "read as background" in caplog.text


def test_yolo_reader_names_classes_by_index_without_names(tmp_path):
    contents = make_pair("images", "labels") | {"data.yaml": "nc: 2\ntrain: images"}
    assert read_dataset(write_files(tmp_path, contents)).classes == ("class_0", "class_1")


def test_check_warns_of_oriented_boxes(tmp_path):
    dataset = read_dataset(write_files(tmp_path, make_yolo_files("1 0.2 0.3 0.3 0.4 0.25 0.7 0.15 0.6")))
    assert "oriented boxes" in " ".join(find_warnings(dataset))


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (make_pair("images", "labels"), "no data.yaml or classes.txt"),
        ({"data.yaml": NAMES + "train: train.txt", "train.txt": ""}, "contain no images"),
        (make_json_files(make_labelme(RECTANGLE | {"shape_type": "box"})), "shape_type 'box' is not one of"),
        (make_json_files(make_coco(COCO_BOX | {"iscrowd": float("inf")})), "entry 1: .*infinity"),
        ({"a.jpg": None, "a.xml": "<annotation/>"}, "XML labels"),
        (ROBOFLOW | {"data.yaml": NAMES + "train: elsewhere\nval: valid"}, "'train' lists elsewhere"),
        ({"data.yaml": NAMES + "train: train.txt", "train.txt": "data/a.jpg"}, "line 1: the image data/a.jpg"),
        (make_pair("one", "labels") | {"two/a.jpg": None, "classes.txt": CLASS_LINES}, "it matches .*one.* and .*two"),
        (make_json_files(make_coco(COCO_BOX)) | {"b.json": make_coco(COCO_BOX)}, "labeled several times"),
    ],
)
def test_read_dataset_reports_the_cause_of_an_error(tmp_path, contents, message):
    with pytest.raises(InputError, match=message):
        read_dataset(write_files(tmp_path, contents))
