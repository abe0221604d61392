"""Frame sources: images, RGB-D directories, recordings, RealSense devices and the simulator."""
