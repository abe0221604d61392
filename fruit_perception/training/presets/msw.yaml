# The recipe of the MSW-YOLOv8n-Seg paper. It names its augmentations, but not their strengths.
architecture: msw-yolov8n-seg
epochs: 300
batch: 16
optimiser: Adam
learning_rate: 0.001
momentum: 0.937
weight_decay: 0.0005
warm_up_epochs: 3
class_gain: 0.5
augment: {mosaic: 1, mixup: 1, stretch: 0.2, translate: 0.1, perspective: 0.1, blur: 0.2, jitter: 0, noise: 0}
