# Strawberry. tomato.yaml explains each key.
format_version: 1
name: strawberry
model: strawberry
maturity_levels: [unripe, ripe]
diameter_range: [0.012, 0.07]

picking:
  levels: [ripe]
  min_probability: 0.6
  min_visible: 0.5
  open_visible: 0.8
  pull: 0.02
  twist: 0.0
