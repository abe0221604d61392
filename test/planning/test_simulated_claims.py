"""Claims through the whole pipeline, on simulated frames."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation, Slerp

from fruit_perception.pipeline import Pipeline
from fruit_perception.planning import PickErrorCode, PickRequestError
from fruit_perception.simulation import Simulator
from fruit_perception.simulation.stereo import StereoSensor
from fruit_perception.transforms import make_rotation_from_z_axis, make_transform, make_transform_from_rpy

SCAN_POSE = make_transform_from_rpy((-np.pi / 2, 0, 0.4), (0.6, -0.42, 1.08))
FRAME_PERIOD = 0.1


class SimulatedClaim:
    """An open claim on the first candidate in front of a camera at `SCAN_POSE`."""

    def __init__(self, workspace="", min_range=0.12, sway=0.0):
        self.simulator = Simulator(11, sensor=StereoSensor(min_range=min_range), sway=sway)
        self.pipeline = Pipeline.load(device="cpu", workspace=workspace)
        self.stamp = 0.0
        frame, ground_truth = self.simulator.render(0.0, SCAN_POSE)
        self.process(frame, frame_count=5)
        self.claim = self.pipeline.planner.claim("arm", self.stamp)
        self.fruit_index = np.nanargmin(np.linalg.norm(ground_truth.centers - self.claim.candidate.center, axis=1))

    def render(self, pose):
        return self.simulator.render(self.stamp, pose)[0]

    def process(self, frame, frame_count=1):
        for _ in range(frame_count):
            self.stamp += FRAME_PERIOD
            result = self.pipeline.process(replace(frame, stamp=self.stamp))
        return result

    def renew(self):
        return self.pipeline.planner.renew(self.claim.token, self.stamp)

    def get_refusal_code(self):
        with pytest.raises(PickRequestError) as refusal:
            self.renew()
        return refusal.value.code


def interpolate_poses(start, end, step_count):
    rotations = Slerp([0, 1], Rotation.from_matrix([start[:3, :3], end[:3, :3]]))
    fractions = np.linspace(0, 1, step_count + 1)[1:]
    return [make_transform(rotations(t).as_matrix(), (1 - t) * start[:3, 3] + t * end[:3, 3]) for t in fractions]


@pytest.mark.parametrize(
    ("workspace", "tool_position", "min_range"),
    [("sim", (0, 0.042, 0.13), 0.12), ("", (0, 0.042, 0.13), 0.12), ("", (0, 0.02, 0.2), 0.28)],
    ids=["self-filtered fingers", "unfiltered fingers", "long minimum range"],
)
def test_claim_holds_through_wrist_camera_approach_and_retreat(workspace, tool_position, min_range):
    harness = SimulatedClaim(workspace, min_range, sway=0.001)
    approach = harness.claim.candidate.approaches[0]
    rotation = make_rotation_from_z_axis(approach.grasp[:3, 2], SCAN_POSE[:3, 1])
    pregrasp, grasp, retreat = (
        make_transform(rotation, pose[:3, 3] - rotation @ tool_position)
        for pose in (approach.pregrasp, approach.grasp, approach.retreat)
    )
    approach_poses = interpolate_poses(SCAN_POSE, pregrasp, 10) + interpolate_poses(pregrasp, grasp, 6)
    retreat_poses = interpolate_poses(grasp, retreat, 6) + interpolate_poses(retreat, SCAN_POSE, 4)
    rest_center = np.mean([harness.simulator.centers_at(time)[harness.fruit_index] for time in range(20)], axis=0)

    for index, pose in enumerate(approach_poses + retreat_poses):
        if index == len(approach_poses):
            harness.simulator.pick(harness.fruit_index)
        harness.process(harness.render(pose))
        assert harness.renew().candidate.center == pytest.approx(rest_center, abs=0.003)


def test_renew_refuses_after_tf_jump_and_no_second_arm_gets_the_fruit():
    harness = SimulatedClaim()
    jumped_frame = replace(
        harness.render(SCAN_POSE), world_from_camera=make_transform_from_rpy((0, 0, 0), (0, 0, 0.1)) @ SCAN_POSE
    )
    result = harness.process(jumped_frame, frame_count=15)
    assert harness.get_refusal_code() == PickErrorCode.TF_JUMP
    assert result.candidates == []
    assert "near_claim" in result.plan.skipped.values()


def test_renew_refuses_after_truss_has_moved():
    harness = SimulatedClaim()
    shifted_frame = harness.render(make_transform_from_rpy((0, 0, 0), (-0.025, 0, 0)) @ SCAN_POSE)
    harness.process(replace(shifted_frame, world_from_camera=SCAN_POSE), frame_count=5)
    assert harness.get_refusal_code() == PickErrorCode.FRUIT_MOVED


def test_renew_refuses_after_fruit_is_removed():
    harness = SimulatedClaim()
    harness.simulator.pick(harness.fruit_index)
    harness.process(harness.render(SCAN_POSE), frame_count=5)
    assert harness.get_refusal_code() == PickErrorCode.FRUIT_MISSING
