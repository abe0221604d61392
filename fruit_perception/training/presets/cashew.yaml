# Rebuilds the built-in cashew model, on what `fruit-perception dataset prepare cashew` writes.
crop: cashew
architecture: yolov11-nsddil
scenes: cashew
input_size: 416
window: 256
large_window: [416, 416]
epochs: 40
steps_per_epoch: 250
keep: last
warm_up_epochs: 0.6
augment: {jitter: 1.2, blur: 0.25}
