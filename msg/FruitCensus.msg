# Statistics of the confirmed fruit in the whole map, excluding INVALID_SHAPE. Each array has one entry per group.

std_msgs/Header header
string[] groups                 # the maturity levels, then "diseased" and "unknown"
uint32[] counts
float64[] mean_diameters        # meters; NaN for an empty group
float64[] diameter_deviations   # standard deviations, in meters
