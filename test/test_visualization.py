import numpy as np
import pytest
from helpers import MATURITY_LEVELS, make_fruit

from fruit_perception import visualization


@pytest.fixture
def drawn_labels(monkeypatch):
    """The list of all labels that have been drawn."""
    labels = []
    draw_label = visualization._draw_label

    def record_label(image, label, *colors):
        labels.append(label)
        draw_label(image, label, *colors)

    monkeypatch.setattr(visualization, "_draw_label", record_label)
    return labels


def draw_results(boxes, scale=1):
    fruits = [make_fruit(fruit_id, (0, 0, 0.4), box=scale * np.array(box, float)) for fruit_id, box in enumerate(boxes)]
    image = visualization.draw_fruits(np.zeros((480 * scale, 848 * scale, 3), np.uint8), fruits, MATURITY_LEVELS)
    visualization.draw_pick_order(image, fruits, [fruit.id for fruit in fruits])
    return image


@pytest.mark.parametrize("scale", [1, 3])
@pytest.mark.parametrize("origin", [(60, 60), (400, 200), (750, 410)], ids=["legend", "center", "corner"])
def test_labels_of_dense_cluster_do_not_overlap(drawn_labels, origin, scale):
    corners = [np.add(origin, (22 * column, 20 * row)) for row in range(3) for column in range(4)]
    image = draw_results([(*corner, *(corner + 30)) for corner in corners], scale)

    regions = [np.s_[box.top : box.bottom + 1, box.left : box.right + 1] for _, _, box in drawn_labels]
    label_counts = np.zeros(image.shape[:2], np.uint8)
    for region in regions:
        label_counts[region] += 1
    assert label_counts.max() == 1
    texts = [label.text for label in drawn_labels]
    assert [text for text in texts if text.isdigit()] == [str(rank) for rank in range(1, 13)]
    assert "28 mm" in texts


def test_isolated_fruit_has_diameter_and_centered_rank(drawn_labels):
    draw_results([(400, 200, 440, 240)])
    boxes = {label.text: label.box for label in drawn_labels}
    assert set(boxes) == {*MATURITY_LEVELS, "28 mm", "1"}
    assert (boxes["1"].left + boxes["1"].right) / 2 == pytest.approx(420, abs=1)
    assert (boxes["1"].top + boxes["1"].bottom) / 2 == pytest.approx(220, abs=1)
