add_subdirectory(spec)
add_subdirectory(compare)
add_subdirectory(safe_walk)
add_subdirectory(read)
