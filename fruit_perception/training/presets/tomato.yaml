# Trains a tomato model on the output of `fruit-perception dataset prepare tomato`. See the model card.
architecture: msw-yolov8n-seg
scenes: tomato
window: 256
epochs: 50
steps_per_epoch: 250
keep: last
warm_up_epochs: 0.6
augment: {jitter: 1, blur: 0.25}
