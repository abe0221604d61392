# Adapts the crop's built-in model to your images: about half an hour on two CPU cores.
start: crop
window: 256
epochs: 30
steps_per_epoch: 150
learning_rate: 0.002
augment:
  max_zoom: 1.3
  rotate: 10
