gauntlet_test(report SOURCES html_test.cpp USES gauntlet_report)
