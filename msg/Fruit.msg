# Units are meters and seconds. An unknown value is NaN, never 0.

uint8 NO_DEPTH=0   # detected in the color image only: pose, sizes and visible_fraction are NaN
uint8 TENTATIVE=1  # localized, but not confirmed, so it must not be picked
uint8 CONFIRMED=2
uint8 INVALID_SHAPE=3  # localized, but depth does not show a separate, convex body of the crop's shape

uint64 id  # never 0 and never reused, even after a restart
uint8 state
geometry_msgs/PoseWithCovariance pose  # the center of the whole fruit, with z toward the stem
float64 diameter
float64 length                         # along z
string maturity                        # empty if unknown
float32[] maturity_probabilities       # in the order of FruitArray.maturity_levels
bool diseased
float32 disease_probability
float32 confidence
float32 visible_fraction
builtin_interfaces/Time last_seen
bool in_view
float32[4] box                         # x1, y1, x2, y2 in this image's pixels; NaN unless in_view
