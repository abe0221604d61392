format_version: 1
architecture: msw-yolov8n-seg
without: []
classes:
- ripe
- unripe
input_size: 640
licence: AGPL-3.0-or-later
