format_version: 1
architecture: msw-yolov8n-seg
classes:
- green
- turning
- pink
- light_red
- red
input_size: 640
licence: AGPL-3.0-or-later
