# Cherry tomato. Copy this file and pass its path as `crop` to change it.
format_version: 1
name: tomato
model: tomato  # a built-in model, or a path relative to this file

# From unripe to ripe. The thresholds are 10, 30, 60 and 90% of colored surface.
maturity_levels: [green, turning, pink, light_red, red]

# Maps other models' classes to maturity levels. A class with the name of a level needs no entry.
# Any other unmapped class is never picked.
classes:
  half_ripened: [pink, light_red]
  fully_ripened: red
disease_classes: []

# In meters. A fitted diameter outside this range indicates invalid depth, so the fruit gets no position.
diameter_range: [0.012, 0.1]
elongated: false  # true gives the position and diameter of a long fruit's widest part

picking:
  levels: [light_red, red]
  min_probability: 0.6  # minimum total probability of those levels
  min_visible: 0.5      # fruit with a lower visible fraction is skipped
  open_visible: 0.8     # fruit with a lower visible fraction needs planner.min_clearance, and ranks lower
  pull: 0.02            # detachment: meters backward along the approach direction
  twist: 1.57           # detachment: radians about the approach direction
