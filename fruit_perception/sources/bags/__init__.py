"""Readers and a writer for ROS 1 and ROS 2 bags that do not depend on ROS."""

from fruit_perception.sources.bags.bag import Bag
from fruit_perception.sources.bags.files import is_bag
from fruit_perception.sources.bags.storage import Topic

__all__ = ["Bag", "Topic", "is_bag"]
