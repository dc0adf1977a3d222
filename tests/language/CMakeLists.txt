gauntlet_test(language
  SOURCES cache_test.cpp forms_test.cpp shape_test.cpp
  USES gauntlet_language test_support)
