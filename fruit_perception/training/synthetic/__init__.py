"""Synthetic training scenes for the built-in models: recolored and pasted fruit, and simulator frames."""

from collections.abc import Callable

from fruit_perception.datasets.labels import Dataset
from fruit_perception.training.batches import SampleGenerator
from fruit_perception.training.config import Augmentation
from fruit_perception.training.synthetic.cashew import CashewSceneGenerator
from fruit_perception.training.synthetic.tomato import TomatoSceneGenerator

SCENE_GENERATORS: dict[str, Callable[[Dataset, Augmentation], SampleGenerator]] = {
    "tomato": TomatoSceneGenerator,
    "cashew": CashewSceneGenerator,
}
