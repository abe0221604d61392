"""The definition of every parameter. ROS parameters, `--set` and docs/parameters.md are derived from it."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from pydantic import Field

from fruit_perception.utils.config_files import StrictModel


def _make_field(default: float, unit: str, minimum: float, maximum: float, description: str) -> Any:
    return Field(default, ge=minimum, le=maximum, description=description, json_schema_extra={"unit": unit})


class InputSettings(StrictModel):
    color_topic: str = Field(
        default="",
        description="Color image topic, raw or compressed. If empty, the preset's topic, or the only color "
        "topic of a bag.",
    )
    depth_topic: str = Field(
        default="",
        description="Depth image topic, raw or compressed. If empty, the preset's topic, or the only depth "
        "topic of a bag. With a recording, none disables depth.",
    )
    depth_unit: float = _make_field(
        0.001,
        "m",
        1e-6,
        1,
        "Unit of integer depth images, and of float images whose values are too large to be meters.",
    )
    max_skew: float = _make_field(
        0.0,
        "s",
        0,
        1,
        "Maximum stamp difference between paired color and depth images. 0 derives it from their frame rates.",
    )
    timeout: float = _make_field(
        0.5, "s", 0.05, 60, "Time without input after which a node reports that its input has stopped."
    )


class DetectionSettings(StrictModel):
    min_confidence: float = _make_field(0.4, "", 0.01, 1, "Minimum confidence of a detection.")
    max_overlap: float = _make_field(0.55, "", 0, 1, "IoU threshold of class-agnostic non-maximum suppression.")
    input_size: int = _make_field(
        0, "px", 0, 2048, "Length of the longer side of the network input. 0 uses the model's size."
    )


class LocateSettings(StrictModel):
    depth_noise: float = _make_field(
        0.0012, "m", 1e-5, 0.05, "Standard deviation of depth at 0.5 m. It is proportional to range squared."
    )
    outline_noise: float = _make_field(
        1.0, "px", 0.1, 20, "Standard deviation of a mask's boundary, at the network's input size."
    )

    def scale_noise(self, factor: float) -> "LocateSettings":
        """Return a copy with `outline_noise` multiplied by `factor`."""
        return self.model_copy(update={"outline_noise": factor * self.outline_noise})


class MapSettings(StrictModel):
    confirm_after: int = _make_field(
        3, "frames", 1, 100, "Number of full-weight observations with depth that confirm a fruit."
    )
    calibration_error: float = _make_field(
        0.001, "m", 0, 0.1, "Position error common to all views, added to each covariance."
    )
    remove_after: int = _make_field(
        3, "frames", 1, 100, "Number of frames with free space at a fruit's position that remove the fruit."
    )
    range_error: float = _make_field(0.005, "", 0, 0.2, "Relative error of the depth scale, added to each covariance.")
    stamp_error: float = _make_field(0.005, "s", 0, 1, "Error of an image's stamp relative to TF.")
    odometry_error: float = _make_field(
        0.02, "", 0, 1, "Maximum drift of world_frame, as a fraction of the distance traveled."
    )
    steady_speed: float = _make_field(
        0.5,
        "m/s",
        0.001,
        100,
        "Speed of a fruit relative to the camera above which its observations have a lower weight.",
    )
    sway_speed: float = _make_field(0.01, "m/s", 0, 1, "Expected speed of a swaying fruit in a fixed frame.")
    memory: float = _make_field(
        3600.0, "s", 0, 86400, "Time for which a fruit that is out of view stays in the map, in a fixed frame."
    )
    short_memory: float = _make_field(
        0.5,
        "s",
        0,
        60,
        "Time for which a fruit that is out of view stays in the map, in a moving frame or if it has no depth.",
    )
    radius: float = _make_field(
        1.0, "m", 0.2, 1000, "Maximum distance from the camera at which a fruit that is out of view is published."
    )


class PlannerSettings(StrictModel):
    period: float = _make_field(0.2, "s", 0, 10, "Time between plans, measured by the image stamps.")
    valid_for: float = _make_field(0.5, "s", 0.05, 60, "Time after its image's stamp for which a plan is valid.")
    max_age: float = _make_field(0.5, "s", 0, 600, "Maximum time since a candidate was last localized.")
    max_uncertainty: float = _make_field(
        0.005, "m", 0, 1, "Maximum standard deviation of a candidate's center, in any direction."
    )
    max_sway: float = _make_field(0.004, "m", 0, 1, "Maximum sway amplitude of a candidate.")
    reach: float = _make_field(
        0.9, "m", 0, 100, "Maximum distance of a candidate from arm_frame, or from the camera if arm_frame is empty."
    )
    standoff: float = _make_field(0.06, "m", 0.001, 1, "Distance from the fruit's surface to the pre-grasp pose.")
    min_clearance: float = _make_field(
        0.01, "m", 0, 1, "Minimum free radius around the approach to a partly occluded fruit."
    )
    margin: float = _make_field(
        0.003, "m", 0, 0.05, "Minimum clearance between the gripper and anything except the target fruit."
    )
    shell: float = _make_field(
        0.004,
        "m",
        0,
        0.05,
        "Occluded space within this distance of the fruit's surface counts as free. It scales with "
        "diameters above 40 mm.",
    )
    max_tilt: float = _make_field(0.9, "rad", 0, 1.5, "Maximum angle between an approach direction and the view ray.")
    view_memory: float = _make_field(60.0, "s", 0, 3600, "Time for which an earlier view is evidence of free space.")
    stereo_baseline: float = _make_field(
        0.05,
        "m",
        0,
        0.3,
        "Baseline of the depth camera, which bounds the occlusion shadows at depth edges. 0 for time of flight.",
    )
    lease: float = _make_field(15.0, "s", 0.1, 600, "Time after which a claim expires unless it is renewed.")
    max_claim_shift: float = _make_field(
        0.01, "m", 0, 1, "Maximum displacement of a claimed fruit that a renewal accepts."
    )
    max_attempts: int = _make_field(2, "", 1, 100, "Number of failed picks after which a fruit is skipped.")


class GripperSettings(StrictModel):
    kind: Literal["suction", "fingers"] = Field(default="suction", description="Gripper type: suction or fingers.")
    cup_diameter: float = _make_field(
        0.018, "m", 0.002, 0.2, "Diameter of the suction cup and its tube. Smaller fruit is skipped."
    )
    opening: float = _make_field(0.045, "m", 0.005, 0.3, "Distance between the open fingers. Larger fruit is skipped.")
    finger_width: float = _make_field(0.008, "m", 0.001, 0.1, "Diameter of the cylinder that encloses one finger.")
    tip_length: float = _make_field(
        0.05, "m", 0.005, 0.5, "Distance from the cup's opening or the fingertips to the gripper body."
    )
    body_diameter: float = _make_field(0.036, "m", 0.002, 0.5, "Diameter of the gripper body.")
    length: float = _make_field(
        0.08, "m", 0.005, 1, "Length of the gripper, from its tip, that is checked for collisions."
    )


class ToolSettings(StrictModel):
    x: float = _make_field(
        0.0,
        "m",
        -2,
        2,
        "X coordinate in moveit.link of the tool center point: the cup's opening, or the point between the fingers.",
    )
    y: float = _make_field(0.0, "m", -2, 2, "Y coordinate of the tool center point in moveit.link.")
    z: float = _make_field(0.0, "m", -2, 2, "Z coordinate of the tool center point in moveit.link.")
    roll: float = _make_field(
        0.0,
        "rad",
        -7,
        7,
        "Roll of the tool frame in moveit.link. In the tool frame, z is the approach direction and "
        "the fingers close along x.",
    )
    pitch: float = _make_field(0.0, "rad", -7, 7, "Pitch of the tool frame in moveit.link.")
    yaw: float = _make_field(0.0, "rad", -7, 7, "Yaw of the tool frame in moveit.link.")


class MoveItSettings(StrictModel):
    group: str = Field(default="manipulator", description="Planning group of the arm.")
    link: str = Field(default="tool0", description="Link to which the gripper is attached.")
    namespace: str = Field(default="/", description="Namespace of move_group's services.")
    timeout: float = _make_field(2.0, "s", 0.05, 600, "Timeout of move_group's services, excluding planning time.")
    ik_lifetime: float = _make_field(
        2.0, "s", 0.05, 600, "Time for which an inverse kinematics result is cached while the pose is unchanged."
    )


class PickerSettings(StrictModel):
    execute: bool = Field(default=False, description="If true, example_picker moves the arm. If false, it only plans.")
    speed: float = _make_field(0.1, "", 0.001, 1, "Fraction of the maximum joint velocities that example_picker uses.")
    grip_timeout: float = _make_field(10.0, "s", 0.05, 600, "Timeout of example_picker's call to the grip service.")
    renew_timeout: float = _make_field(
        0.5, "s", 0.05, 60, "Timeout of the renew_pick call, after which example_picker stops the arm."
    )


class CameraSettings(StrictModel):
    source: str = Field(
        default="sim", description="Source that camera_node publishes: sim, sdk, sdk:SERIAL or the path of a recording."
    )
    speed: float = _make_field(1.0, "", 0.01, 100, "Playback speed of a recording, relative to real time.")


class SimulatorSettings(StrictModel):
    seed: int = _make_field(1, "", 0, 2**31, "Random seed of the scene that camera_node renders.")
    rate: float = _make_field(10.0, "Hz", 0.1, 60, "Maximum frame rate at which camera_node renders.")


class Settings(StrictModel):
    crop: str = Field(default="tomato", description="Name of a built-in crop, or the path of a crop profile.")
    model: str = Field(
        default="", description="Model directory, or an Ultralytics .pt or .onnx file. If empty, the crop's model."
    )
    device: str = Field(
        default="auto",
        pattern=r"^(auto|cpu|(cuda|tensorrt)(:\d+)?)$",
        description="Inference device: auto, cpu, cuda or tensorrt. Append :N to select GPU N.",
    )
    world_frame: str = Field(
        default="", description="Fixed TF frame of the output poses. If empty, the camera's frame."
    )
    arm_frame: str = Field(
        default="", description="TF frame from which reach and pick order are measured. If empty, the camera's frame."
    )
    static_camera: bool = Field(
        default=False, description="If true, the camera never moves, so its frame is a fixed frame."
    )
    workspace: str = Field(
        default="", description="Workspace file with the shapes of the robot's parts and of the working region."
    )
    autostart: bool = Field(
        default=True,
        description="If true, perception_node configures and activates itself. Set it to false for a lifecycle "
        "manager.",
    )
    input: InputSettings = InputSettings()
    detection: DetectionSettings = DetectionSettings()
    locate: LocateSettings = LocateSettings()
    map: MapSettings = MapSettings()
    planner: PlannerSettings = PlannerSettings()
    gripper: GripperSettings = GripperSettings()
    tool: ToolSettings = ToolSettings()
    moveit: MoveItSettings = MoveItSettings()
    picker: PickerSettings = PickerSettings()
    camera: CameraSettings = CameraSettings()
    simulator: SimulatorSettings = SimulatorSettings()

    def apply_defaults(self, defaults: dict[str, str]) -> "Settings":
        """Return a copy in which each empty top-level setting has its value from `defaults`."""
        return self.apply_overrides({name: value for name, value in defaults.items() if not getattr(self, name)})


class Parameter(NamedTuple):
    """One setting with its documentation."""

    name: str  # dotted, as in planner.reach
    value: Any
    unit: str
    limits: tuple[float, float] | None
    description: str


def list_parameters(settings: StrictModel, prefix: str = "") -> Iterator[Parameter]:
    """Yield every parameter of `settings` and of its nested groups, with `prefix` before each name."""
    for name, field in type(settings).model_fields.items():
        value = getattr(settings, name)
        if isinstance(value, StrictModel):
            yield from list_parameters(value, f"{prefix}{name}.")
        elif isinstance(field.json_schema_extra, dict):
            lower_bound, upper_bound = field.metadata
            limits = (lower_bound.ge, upper_bound.le)
            unit = str(field.json_schema_extra["unit"])
            yield Parameter(prefix + name, value, unit, limits, str(field.description))
        else:
            yield Parameter(prefix + name, value, "", None, str(field.description))
