import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import get_shared_path, make_disc_dataset
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from fruit_perception.datasets import yolo
from fruit_perception.datasets.box_masks import add_polygons
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.datasets.labels import Annotation, Dataset, LabeledImage
from fruit_perception.datasets.polygons import rasterize_polygon
from fruit_perception.datasets.prelabel import iterate_source_images
from fruit_perception.datasets.splitting import split_by_sequence
from fruit_perception.errors import InputError
from fruit_perception.utils.image_io import read_rgb, write_rgb

COLORS = {"red": (200, 0, 0), "green": (0, 200, 0)}


def test_import_merges_classes_by_name(tmp_path, run_cli):
    dataset = make_disc_dataset(tmp_path / "images", 8, COLORS)
    yolo.write_dataset(dataset, tmp_path / "a")
    yolo.write_dataset(replace(dataset, classes=("green", "red")), tmp_path / "b")
    assert (
        run_cli("dataset", "import", tmp_path / "a", tmp_path / "b", "-o", tmp_path / "both", "--rename", "red=ripe")[0]
        == 0
    )
    merged = read_dataset(tmp_path / "both")
    assert merged.classes == ("ripe", "green")
    assert len(merged.images) == 16
    for image in merged.images:
        assert (read_rgb(image.path)[..., 0].max() == 200) == (image.labels[0].name == "ripe")
    exit_code, output = run_cli("dataset", "import", tmp_path / "a", "-o", tmp_path / "both")
    assert exit_code == 1
    assert "already holds" in output
    assert len(read_dataset(tmp_path / "both").images) == 16


def write_burst_dataset(directory, names):
    """Write an image for each (scene seed, name) pair. Images of one scene differ by a camera shift."""
    images = []
    for index, (scene, name) in enumerate(names):
        scene_rgb = cv2.resize(np.random.default_rng(scene).integers(0, 255, (8, 8, 3), np.uint8), (200, 200))
        shift = 14 * (index % 4)
        path = directory / f"{name}.jpg"
        write_rgb(path, scene_rgb[:128, shift : shift + 128])
        label = Annotation("rare" if scene % 10 == 0 else "common", np.array([0.0, 0, 9, 9]))
        images.append(LabeledImage(name, path, (128, 128), (label,)))
    return Dataset.from_images(images)


@pytest.mark.parametrize("seed", range(3))
def test_split_keeps_each_scene_in_one_split(tmp_path, seed):
    names = [(scene, f"IMG_{20 * scene + frame_index}") for scene in range(30) for frame_index in range(4)]
    dataset = write_burst_dataset(tmp_path, names)
    copy = tmp_path / "forwarded.jpg"
    write_rgb(copy, cv2.convertScaleAbs(read_rgb(dataset.images[0].path)[:, ::-1], alpha=0.7))
    dataset = Dataset.from_images([*dataset.images, replace(dataset.images[0], name="forwarded", path=copy)])
    images = split_by_sequence(dataset, val=0.3, test=0.3, seed=seed).images
    assert len({(scene, image.split) for (scene, _), image in zip([*names, names[0]], images, strict=True)}) == 30
    assert {image.split for image in images if image.labels[0].name == "rare"} == {"train", "val", "test"}
    assert np.mean([image.split == "val" for image in images]) == pytest.approx(0.3, abs=0.06)


def test_split_rejects_copies_of_one_image(tmp_path):
    dataset = write_burst_dataset(tmp_path, [(1, "a")])
    with pytest.raises(InputError, match="only 1 groups"):
        split_by_sequence(
            Dataset.from_images([replace(dataset.images[0], name=f"copy {index}") for index in range(9)]), 0.2
        )


def test_check_reports_counts_leakage_and_similar_class_names(tmp_path, run_cli):
    data = tmp_path / "set"
    colors = {"half ripe": (200, 0, 0), "Half_Ripe": (0, 200, 0)}
    yolo.write_dataset(make_disc_dataset(tmp_path / "images", 8, colors), data)
    exit_code, output = run_cli("dataset", "check", data)
    assert exit_code == 0
    assert "look like one class" in output
    assert "near-duplicates" not in output
    assert "class half ripe 3 1" in " ".join(output.split())
    shutil.copy(data / "images/train/IMG_0.png", data / "images/val/IMG_3.png")
    assert "1 pairs of near-duplicates" in run_cli("dataset", "check", data)[1]


def test_add_polygons_uses_an_ellipse_for_an_empty_mask(tmp_path):
    image = make_disc_dataset(tmp_path, 1, COLORS, has_polygons=False).images[0]
    [label] = add_polygons(image, lambda rgb, xyxy: (np.zeros((1, 64, 64), bool), np.ones(1))).labels
    assert label.name == "red"
    assert label.contour is not None
    assert label.xyxy == pytest.approx(image.labels[0].xyxy)


def match_ground_truth(label, ground_truth):
    """Return the index of the fruit that the label overlaps most, and their mask IoU."""
    mask = rasterize_polygon(label.contour, (848, 480))
    is_labeled = np.zeros((480, 848), bool)
    is_labeled[mask.region] = mask.pixels
    fruit_index = np.bincount(ground_truth.instances[is_labeled] + 1).argmax() - 1
    is_fruit = ground_truth.instances == fruit_index
    return fruit_index, (is_labeled & is_fruit).sum() / (is_labeled | is_fruit).sum()


def test_masks_command_segments_loose_boxes(tmp_path, frame_and_truth, run_cli):
    from huggingface_hub import snapshot_download

    from fruit_perception.datasets.box_masks import SAM_MODEL_NAME

    try:
        snapshot_download(SAM_MODEL_NAME, allow_patterns=["config.json", "model.safetensors"])
    except OSError:
        pytest.skip(f"needs {SAM_MODEL_NAME} from huggingface.co")
    frame, ground_truth = frame_and_truth
    path = tmp_path / "row.png"
    write_rgb(path, frame.rgb)
    largest_indices = np.bincount(ground_truth.instances[ground_truth.instances >= 0]).argsort()[-4:]
    rectangles = [cv2.boundingRect(np.uint8(ground_truth.instances == fruit_index)) for fruit_index in largest_indices]
    boxes = tuple(
        Annotation("red", np.array([x - 4.0, y - 4, x + width + 4, y + height + 4]).clip(0, [848, 480] * 2))
        for x, y, width, height in rectangles
    )
    yolo.write_dataset(Dataset.from_images([LabeledImage("row", path, (848, 480), boxes)]), tmp_path / "boxes")
    assert run_cli("dataset", "masks", tmp_path / "boxes", "-o", tmp_path / "masks", "--size", "512")[0] == 0
    fruit_indices, ious = np.transpose(
        [match_ground_truth(label, ground_truth) for label in read_dataset(tmp_path / "masks").images[0].labels]
    )
    assert fruit_indices.tolist() == largest_indices.tolist()
    assert ious.min() > 0.8


def test_prelabel_writes_a_dataset_and_reports_a_corrupt_image(tmp_path, frame_and_truth, run_cli):
    frame, ground_truth = frame_and_truth
    directory = tmp_path / "images/day 1"
    directory.mkdir(parents=True)
    write_rgb(directory / "row.v2.png", frame.rgb)
    (directory / "broken.jpg").write_bytes(b"?")
    exit_code, output = run_cli("dataset", "prelabel", directory.parent, "-o", tmp_path / "out")
    assert exit_code == 1
    assert "broken.jpg" in output
    [image] = read_dataset(tmp_path / "out").images
    fruit_indices, ious = zip(*(match_ground_truth(label, ground_truth) for label in image.labels), strict=True)
    assert image.name == "day 1/row.v2"
    assert len(fruit_indices) > 10
    assert np.median(ious) > 0.85
    levels = (tmp_path / "out/labels.txt").read_text().split()
    assert (
        np.mean(
            [
                levels[ground_truth.classes[fruit_index]] == label.name
                for fruit_index, label in zip(fruit_indices, image.labels, strict=True)
            ]
        )
        > 0.7
    )


def write_bag(path, rgb, topics, storage):
    store = get_typestore(Stores.ROS2_JAZZY)
    stamp = store.types["builtin_interfaces/msg/Time"](0, 0)
    header = store.types["std_msgs/msg/Header"](stamp, "camera")
    raw = store.types["sensor_msgs/msg/Image"](header, 480, 848, "rgb8", 0, 3 * 848, rgb.ravel())
    compressed = store.types["sensor_msgs/msg/CompressedImage"](
        header, "rgb8; png compressed bgr8", cv2.imencode(".png", rgb[..., ::-1])[1].ravel()
    )
    with Writer(path, version=9, storage_plugin=storage) as writer:
        for topic in topics:
            message = compressed if topic.endswith("compressed") else raw
            connection = writer.add_connection(topic, message.__msgtype__, typestore=store)
            for index in range(6):
                writer.write(
                    connection, 10**18 + index * 400_000_000, store.serialize_cdr(message, message.__msgtype__)
                )


@pytest.mark.parametrize("storage", list(StoragePlugin))
@pytest.mark.parametrize("topics", [["/color/image_raw", "/depth/image_raw"], ["/color/image_raw/compressed"]])
def test_prelabel_samples_one_bag_frame_per_period(tmp_path, frame_and_truth, run_cli, storage, topics):
    write_bag(tmp_path / "field", frame_and_truth[0].rgb, topics, storage)
    storage_path = next((tmp_path / "field").glob("field*"))
    for index, source in enumerate([tmp_path / "field", storage_path]):
        assert run_cli("dataset", "prelabel", source, "-o", tmp_path / f"out{index}")[0] == 0
        images = read_dataset(tmp_path / f"out{index}").images
        assert [image.name[-6:] for image in images] == ["000000", "000003"]
        assert np.array_equal(read_rgb(images[0].path), frame_and_truth[0].rgb)
        assert len(images[0].labels) > 10


def test_prelabel_requires_a_topic_for_two_cameras(tmp_path, frame_and_truth, run_cli):
    write_bag(tmp_path / "field", frame_and_truth[0].rgb, ["/left/image", "/right/image"], StoragePlugin.MCAP)
    exit_code, output = run_cli("dataset", "prelabel", tmp_path / "field", "-o", tmp_path / "out")
    assert exit_code == 1
    assert "--topic; its image topics are: /left/image, /right/image" in output
    assert run_cli("dataset", "prelabel", tmp_path / "field", "-o", tmp_path / "out", "--topic", "left/image")[0] == 0


def test_prelabel_reads_a_realsense_recording(tmp_path, run_cli):
    bag = get_shared_path("data/bags/librealsense-sdk/single_depth_color_640x480.bag")
    assert run_cli("dataset", "prelabel", bag, "-o", tmp_path / "out")[0] == 0
    assert [image.size for image in read_dataset(tmp_path / "out").images] == [(640, 480)]


def test_prelabel_takes_only_the_color_images_of_an_rgbd_directory(tmp_path):
    for directory_name, image in (("color", np.zeros((8, 8, 3), np.uint8)), ("depth", np.ones((8, 8), np.uint16))):
        (tmp_path / directory_name).mkdir()
        cv2.imwrite(str(tmp_path / directory_name / "0.png"), image)
    (tmp_path / "camera.json").write_text("{}")
    assert list(iterate_source_images(tmp_path, tmp_path, None, 1)) == [("0", tmp_path / "color/0.png")]
