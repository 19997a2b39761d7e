# A user's project. It takes dxcyaml from the sources in DXCYAML_SOURCES, or else as installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(DXCYAML_SOURCES)
  add_subdirectory(${DXCYAML_SOURCES} dxcyaml)
else()
  find_package(dxcyaml 2.0 CONFIG REQUIRED)
endif()

add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE dxcyaml::dxcyaml)

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT minimal.dxbc
    COMMAND dxcyaml::yaml2dxc ${PROJECT_SOURCE_DIR}/../../yaml/minimal.yaml -o minimal.dxbc)
  add_custom_target(fixture ALL DEPENDS minimal.dxbc)
endif()
