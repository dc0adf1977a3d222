// What LeetCode puts before a C++ solution, after the standard headers.
using namespace std;
