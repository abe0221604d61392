# The recipe of the YOLOv11-NSDDil paper, with Ultralytics' defaults where it is silent.
crop: cashew
architecture: yolov11-nsddil
epochs: 200
patience: 100
optimiser: SGD
learning_rate: 0.01
weight_decay: 0.0005
warm_up_epochs: 3
class_gain: 0.5
repeats: {anthracnose: 6, overripe: 2, semi_ripe: 2, unripe: 2}
augment: {mosaic: 1, stretch: 0, centre_crop: 0.5, jitter: 1, blur: 0, noise: 0.03}
