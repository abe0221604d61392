"""pip's entry. The version lives in package.xml, which colcon reads."""

from xml.etree import ElementTree

from setuptools import setup

setup(version=ElementTree.parse("package.xml").findtext("version"))
