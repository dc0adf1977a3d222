add_subdirectory(aim)
add_subdirectory(safe_walk)
add_subdirectory(values)
