# Fetches Zenmai with git, and builds it along with two examples.
# Usage: cmake -S . -B build -DZENMAI_URL=URL -DCMAKE_BUILD_TYPE=RelWithDebInfo && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(my_game C)

set(ZENMAI_URL "" CACHE STRING "The git URL of Zenmai")
set(ZENMAI_TAG main CACHE STRING "Its branch, tag or commit")

include(FetchContent)
FetchContent_Declare(zenmai GIT_REPOSITORY "${ZENMAI_URL}" GIT_TAG "${ZENMAI_TAG}")
FetchContent_MakeAvailable(zenmai)

add_executable(headless ../headless.c)
target_link_libraries(headless PRIVATE zenmai::zenmai)

add_executable(own_type ../own_type.c)
target_link_libraries(own_type PRIVATE zenmai::window)
