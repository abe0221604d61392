format_version: 1
architecture: yolov11-nsddil
without: []
classes:
- unripe
- semi_ripe
- ripe
- overripe
- anthracnose
input_size: 416
licence: AGPL-3.0-or-later
