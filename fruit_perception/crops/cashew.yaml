# Cashew. Copy this file and pass its path as `crop` to change it.
format_version: 1
name: cashew
model: cashew  # a built-in model, or a path relative to this file

maturity_levels: [unripe, semi_ripe, ripe, overripe]

# A diseased fruit has no maturity, and is never picked.
disease_classes: [anthracnose]

# In meters. A fitted diameter outside this range indicates invalid depth, so the fruit gets no position.
diameter_range: [0.01, 0.11]
# The box contains the apple and its nut, so the position and diameter are those of the widest part.
elongated: true

picking:
  levels: [ripe]        # overripe fruit goes to processing: add it to pick that too
  min_probability: 0.6  # minimum total probability of those levels
  min_visible: 0.5      # fruit with a lower visible fraction is skipped
  open_visible: 0.8     # fruit with a lower visible fraction needs planner.min_clearance, and ranks lower
  pull: 0.04            # detachment: meters backward along the approach direction
  twist: 0.0            # detachment: radians about the approach direction
