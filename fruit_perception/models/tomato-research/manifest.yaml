format_version: 1
architecture: msw-yolov8n-seg
without: []
classes:
- green
- turning
- pink
- light_red
- red
input_size: 640
licence: CC-BY-NC-SA-4.0
