# Builds two examples against an installed Zenmai.
# Usage: cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(my_game C)

find_package(zenmai 0.1 REQUIRED)

add_executable(headless ../headless.c)
target_link_libraries(headless PRIVATE zenmai::zenmai)

add_executable(own_type ../own_type.c)
target_link_libraries(own_type PRIVATE zenmai::window)
