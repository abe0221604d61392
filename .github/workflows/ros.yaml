# Builds the Dockerfile, which follows docs/robot.md, and runs the tests that need a complete ROS 2.
name: ROS 2
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        ros_distro: [humble, jazzy]
    steps:
      - uses: actions/checkout@v6
      - name: Build
        run: docker build --build-arg ROS_DISTRO=${{ matrix.ros_distro }} --tag fruit_perception .
      - name: Check the install
        run: docker run --rm fruit_perception fruit-perception doctor
      - name: Run the node, launch and MoveIt tests, and allow no skip
        run: >
          docker run --rm --shm-size 1g --env PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 fruit_perception bash -ec
          'pip install --upgrade psutil pytest &&
          cd src/fruit_perception &&
          python -m pytest --allowed-skips=/dev/null test/nodes'
