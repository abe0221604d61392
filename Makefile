# Every target installs its dependencies in .venv/. It uses the sourced ROS 2 if there is one, and ROS wheels otherwise.
SHELL := bash
.SHELLFLAGS := -e -o pipefail -c
VENV := .venv
WORKSPACE := $(VENV)/workspace
PIP := $(VENV)/bin/python -m pip install --quiet
ACTIVATE := source $(VENV)/bin/activate

ifdef ROS_DISTRO
  PYTHON ?= python3
  VENV_OPTIONS := --system-site-packages
  # ROS's compiled modules need the major version of NumPy that they were built against.
  PIP += "numpy==$(shell $(PYTHON) -c 'import numpy; print(numpy.__version__.split(".")[0])').*"
else
  # The newest Python that the ROS wheels are built for.
  MAX_PYTHON_VERSION := $(file <.python-version)
  PYTHON ?= $(shell command -v python$(MAX_PYTHON_VERSION) || echo python3)
  WHEELS := $(VENV)/.wheels
  ACTIVATE += && export AMENT_PREFIX_PATH="$$VIRTUAL_ENV" CMAKE_PREFIX_PATH="$$VIRTUAL_ENV"
endif
IN_ROS := $(ACTIVATE) && source $(WORKSPACE)/install/local_setup.bash &&
PACKAGE := CMakeLists.txt package.xml config fruit_perception launch msg srv tools
CHECK_DIRECTORIES := test/camera test/geometry test/mapping

# A YOLOv8n-Seg checkpoint for the baseline, and the Laboro Tomato images that it was trained on.
BASELINE ?= ../shared/baseline/yolov8n-seg-laboro.pt
LABORO ?= ../shared/data/tomato/laboro

.PHONY: demo check test bench lint docs constraints

demo: $(VENV)/.built
	@$(IN_ROS) fruit-perception demo

# ROS installs pytest plugins that fail under a newer pytest.
test: $(VENV)/.built $(VENV)/.dev
	@$(IN_ROS) python -c 'import fruit_perception.msg'  # otherwise the node tests would be skipped
	$(IN_ROS) PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 python -m pytest $(ARGS)

# Lint, and the tests that need neither ROS nor a network's training.
check: lint
	PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 $(VENV)/bin/python -m pytest $(CHECK_DIRECTORIES) $(ARGS)

bench: $(VENV)/.built $(VENV)/.dev $(BASELINE) $(LABORO)
	@$(IN_ROS) python benchmarks/speed.py $(BASELINE) $(LABORO) $(ARGS)
	@$(IN_ROS) python benchmarks/live.py
	@$(IN_ROS) python benchmarks/scaling.py
	@$(IN_ROS) python benchmarks/shortcuts.py $(LABORO)
	@$(IN_ROS) python benchmarks/interfaces.py

lint: $(VENV)/.dev
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports --no-cache

docs: $(VENV)/.core
	$(VENV)/bin/python tools/write_parameters.py

constraints: $(VENV)/.dev $(WHEELS)
	{ echo "# The versions that CI installs. Written by \`make constraints\`."; \
	  $(VENV)/bin/python -m pip freeze --exclude-editable; } > .ci/constraints.txt

$(VENV)/.core: pyproject.toml
	$(PYTHON) -m venv $(VENV_OPTIONS) $(VENV)
	$(VENV)/bin/python -m pip install --quiet --upgrade pip  # that of Ubuntu 22.04 cannot build this package
	$(PIP) --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.core
	$(PIP) --editable '.[dev]'
	@touch $@

$(VENV)/.wheels: $(VENV)/.core requirements-ros.txt tools/prepare_ros_wheels.py
	$(PIP) --requirement requirements-ros.txt \
	  || { echo "The ROS wheels need x86-64 Linux and Python 3.10 to $(MAX_PYTHON_VERSION). To change Python, delete $(VENV)/."; exit 1; }
	$(VENV)/bin/python tools/prepare_ros_wheels.py $(WORKSPACE)/src/tf2_msgs
	@touch $@

# CMake refuses NumPy's headers inside the source directory, so colcon builds a directory of symlinks without .venv/.
$(VENV)/.built: $(VENV)/.core $(WHEELS) $(shell find $(PACKAGE) -not -path '*/__pycache__*')
	mkdir -p $(WORKSPACE)/src/fruit_perception
	ln -sfr $(PACKAGE) $(WORKSPACE)/src/fruit_perception/
	$(ACTIVATE) && cd $(WORKSPACE) && colcon build --symlink-install \
	  --cmake-args -Wno-dev -DPython3_EXECUTABLE="$$VIRTUAL_ENV/bin/python"
	@touch $@
