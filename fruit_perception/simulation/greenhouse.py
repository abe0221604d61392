"""The tomato scene: two rows of plants and the greenhouse structure."""

import numpy as np

from fruit_perception.simulation.mesh import Material, make_box, make_panel, make_tube, merge_meshes
from fruit_perception.simulation.plants import TomatoPlantBuilder
from fruit_perception.simulation.row import ROW_LENGTH, CropRow
from fruit_perception.simulation.textures import Texture, make_textures

# Meters.
ROW_SPACING = 1.5
PLANT_SPACING = 0.24
GUTTER_HEIGHT = 0.6
PIPE_POSITIONS = ((0.5, 0.08), (1.0, 0.08), (0.25, 0.85))  # y offset and height of two rails and a heating pipe

PLASTIC_FILM = Material((0.9, 0.9, 0.87), Texture.STAINED, gloss=0.1)
ROCKWOOL = Material((0.62, 0.56, 0.42), Texture.STAINED)
STEEL = Material((0.62, 0.64, 0.66), Texture.STAINED, gloss=0.5)
GLASS = Material((1.15, 1.2, 1.25), Texture.GREENHOUSE_WALL)


def build_greenhouse(rng: np.random.Generator) -> CropRow:
    """Generate a random tomato scene in the world frame."""
    builder = TomatoPlantBuilder(rng, leaf_color=np.array([0.25, 0.44, 0.19]) * rng.uniform(0.85, 1.15, 3))
    floor = make_panel((-5, -1.5, 0), (12, 0, 0), (0, 5.5, 0), PLASTIC_FILM, cell_size=0.5)
    walls = [make_panel((x, 4, 0), (4, 0, 0), (0, 0, 4.5), GLASS, cell_size=1) for x in (-5, -1, 3)]
    structure = [floor, *walls]
    for y, margin in ((0.0, 0.5), (ROW_SPACING, 1.5)):
        start_x = -margin
        end_x = ROW_LENGTH + margin
        gutter_min = (start_x, y - 0.1, GUTTER_HEIGHT - 0.14)
        gutter_max = (end_x, y + 0.1, GUTTER_HEIGHT - 0.05)
        structure.append(make_box(gutter_min, gutter_max, PLASTIC_FILM))
        for offset, height in PIPE_POSITIONS:
            pipe_path = np.linspace((start_x, y + offset, height), (end_x, y + offset, height), 24)
            structure.append(make_tube(pipe_path, 0.02, STEEL))
        for x in np.arange(start_x, end_x, PLANT_SPACING):
            root = np.array([x + rng.normal(0, 0.02), y + rng.normal(0, 0.02), GUTTER_HEIGHT])
            structure.append(make_box(root - (0.05, 0.05, 0.05), root + (0.05, 0.05, 0.01), ROCKWOOL))
            builder.add_plant(root)
    return CropRow(merge_meshes(builder.meshes), merge_meshes(structure), builder.fruits, make_textures(rng))
