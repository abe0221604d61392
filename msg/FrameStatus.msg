# The result of validating one camera frame. It is published before the FruitArray with the same stamp.

uint8 OK=1
uint8 GRAYSCALE=2          # positions are valid, and maturity is unknown
uint8 COLOR_CAST=3         # positions are valid, and maturity is unknown
# With any of the following, the frame contributes no positions and no depth.
uint8 UNDEREXPOSED=4
uint8 OVEREXPOSED=5
uint8 NO_DEPTH=6
uint8 WRONG_DEPTH_SCALE=7
uint8 TF_JUMP=8
uint8 INVALID_METADATA=9   # CameraInfo, frame ids, TF and the images contradict each other

std_msgs/Header header
uint8 status
string message             # human-readable cause and suggested fix; empty for OK
