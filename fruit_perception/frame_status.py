"""The result of validating a whole frame."""

from enum import IntEnum


class FrameStatus(IntEnum):
    """The values are the constants of FrameStatus.msg. They start at 1, so that an unset field is not OK."""

    OK = 1
    GRAYSCALE = 2
    COLOR_CAST = 3
    UNDEREXPOSED = 4
    OVEREXPOSED = 5
    NO_DEPTH = 6
    WRONG_DEPTH_SCALE = 7
    TF_JUMP = 8
    INVALID_METADATA = 9

    @property
    def has_valid_geometry(self) -> bool:
        """Whether positions and depth from the frame may be used. Maturity may still be unknown."""
        return self in (FrameStatus.OK, FrameStatus.GRAYSCALE, FrameStatus.COLOR_CAST)

    @property
    def description(self) -> str:
        """The cause and a suggested fix, as human-readable text. Empty for OK."""
        return _DESCRIPTIONS[self]


_DESCRIPTIONS = {
    FrameStatus.OK: "",
    FrameStatus.GRAYSCALE: "the image has no color, so recall is low and maturity is unknown",
    FrameStatus.COLOR_CAST: "the illumination has a strong color cast, so maturity is not measured: use white light",
    FrameStatus.UNDEREXPOSED: "the image is underexposed: check the lens cap, the lights and the exposure",
    FrameStatus.OVEREXPOSED: "the image is overexposed: shorten the exposure, or shade the camera",
    FrameStatus.NO_DEPTH: (
        "depth has no valid values: check the camera's emitter and lenses, and that the plants are in its range"
    ),
    FrameStatus.WRONG_DEPTH_SCALE: (
        "most fitted diameters are outside the crop's diameter_range: check the depth unit and the focal length"
    ),
    FrameStatus.TF_JUMP: (
        "TF jumped while the image did not move: check the localization, or use a continuous world_frame such as odom"
    ),
    FrameStatus.INVALID_METADATA: "the camera's metadata is inconsistent",
}
