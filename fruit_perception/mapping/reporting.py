"""Converts track records to the `Fruit` objects that the map publishes."""

import numpy as np

from fruit_perception.mapping.drift import DriftEstimator
from fruit_perception.mapping.observations import FrameContext, Observation
from fruit_perception.mapping.stem_direction import estimate_stem_directions
from fruit_perception.mapping.tracks import (
    classify_maturity,
    compute_total_covariances,
    has_valid_shape,
    is_confirmed,
    predict_centers,
)
from fruit_perception.mapping.types import Fruit, FruitState
from fruit_perception.settings import MapSettings


def tracks_to_fruits(
    tracks: np.ndarray,
    observations: list[Observation],
    neighbors: np.ndarray,
    drift: DriftEstimator,
    frame: FrameContext,
    levels: tuple[str, ...],
    settings: MapSettings,
) -> list[Fruit]:
    """Return one fruit for each track, in the world frame. The first tracks are in view, one for each observation."""
    probabilities, group_indices = classify_maturity(tracks)
    stem_directions, stem_uncertainties, lengths = estimate_stem_directions(tracks, neighbors, frame.up)
    centers = predict_centers(tracks, frame.stamp) + drift.offset
    covariances = compute_total_covariances(tracks, frame.stamp, frame.pose[:3, 3] - drift.offset, settings)
    is_present = is_confirmed(tracks, settings) & (tracks["miss_count"] == 0)
    states = np.where(is_present, FruitState.CONFIRMED, FruitState.TENTATIVE)
    states[~has_valid_shape(tracks)] = FruitState.INVALID_SHAPE

    # `item` returns Python scalars, which messages and JSON need.
    fruit_ids = tracks["id"]
    confidences = tracks["confidence"]
    disease_probabilities = tracks["disease"]
    localization_stamps = tracks["localization_stamp"]
    diameters = tracks["diameter"]
    visible_fractions = tracks["visible_fraction"]
    fruits = []
    for index, group_index in enumerate(group_indices.tolist()):
        observation = observations[index] if index < len(observations) else None
        has_position = observation is None or observation.sphere is not None
        disease_probability = disease_probabilities.item(index)
        fruit = Fruit(
            id=fruit_ids.item(index),
            state=FruitState(states.item(index)) if has_position else FruitState.NO_DEPTH,
            maturity=levels[group_index] if group_index < len(levels) else None,
            maturity_probabilities=probabilities[index],
            confidence=confidences.item(index),
            last_seen=frame.stamp if observation else localization_stamps.item(index),
            diseased=group_index == len(levels),
            disease_probability=disease_probability if disease_probability >= 0 else None,
            center=centers[index] if has_position else None,
            covariance=covariances[index] if has_position else None,
            stem_direction=stem_directions[index] if has_position else None,
            stem_uncertainty=stem_uncertainties.item(index) if has_position else None,
            diameter=diameters.item(index) if has_position else None,
            length=lengths.item(index) if has_position else None,
            visible_fraction=visible_fractions.item(index) if has_position else None,
            box=observation.box if observation else None,
            mask=observation.mask if observation else None,
        )
        fruits.append(fruit)
    return fruits
