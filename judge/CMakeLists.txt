add_subdirectory(process)
