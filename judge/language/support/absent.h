// Stands in for a header that is not here. The note is seen only beside a compile error.
#pragma message "this header is not in the solution's folder or below, so it is left out"
