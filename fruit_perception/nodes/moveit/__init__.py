"""Clients of move_group, for `moveit_bridge` and `example_picker`."""
