cmake_minimum_required(VERSION 3.16)
project(fruit_perception)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)

set(message_packages builtin_interfaces geometry_msgs sensor_msgs std_msgs)
foreach(package ${message_packages})
  find_package(${package} REQUIRED)
endforeach()
file(GLOB interfaces CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} msg/*.msg srv/*.srv)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES ${message_packages})

# rosidl creates the Python package and its __init__.py; our modules are installed beside the generated messages.
ament_get_python_install_dir(python_dir)
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_NAME}/[a-z]*)
foreach(entry ${entries})
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${entry})
    install(DIRECTORY ${entry} DESTINATION ${python_dir}/${PROJECT_NAME}
            PATTERN "*.pyc" EXCLUDE PATTERN "*.nbi" EXCLUDE PATTERN "*.nbc" EXCLUDE)
  else()
    install(FILES ${entry} DESTINATION ${python_dir}/${PROJECT_NAME})
  endif()
endforeach()
# In the source tree, _definitions is a symlink to msg/.
install(DIRECTORY msg/ DESTINATION ${python_dir}/${PROJECT_NAME}/_definitions)

foreach(node camera_node perception_node planner_node moveit_bridge example_picker launch_resolver)
  configure_file(tools/node.in ${node} @ONLY)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/${node} DESTINATION lib/${PROJECT_NAME})
endforeach()
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN "*.pyc" EXCLUDE)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
