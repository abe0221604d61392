# Follows docs/robot.md. Usage: docker build --build-arg ROS_DISTRO=humble --tag fruit_perception .
ARG ROS_DISTRO=jazzy
FROM ros:${ROS_DISTRO}
SHELL ["/bin/bash", "-e", "-o", "pipefail", "-c"]
WORKDIR /workspace

COPY package.xml src/fruit_perception/
RUN apt-get update \
 && rosdep update --rosdistro "$ROS_DISTRO" \
 && rosdep install --from-paths src --ignore-src --default-yes \
 && rm -rf /var/lib/apt/lists/*

COPY . src/fruit_perception
RUN source "/opt/ros/$ROS_DISTRO/setup.bash" \
 && python3 -m venv --system-site-packages .venv \
 && source .venv/bin/activate \
 && pip install --no-cache-dir --upgrade pip \
 && NUMPY_MAJOR=$(/usr/bin/python3 -c 'import numpy; print(numpy.__version__.split(".")[0])') \
 && pip install --no-cache-dir --upgrade ./src/fruit_perception "numpy==$NUMPY_MAJOR.*" \
 && colcon build --packages-select fruit_perception

ENTRYPOINT ["/bin/bash", "-c", "source .venv/bin/activate && source install/setup.bash && exec \"$@\"", "--"]
CMD ["ros2", "launch", "fruit_perception", "harvest.launch.py", "camera:=sim"]
