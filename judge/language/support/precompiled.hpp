// Precompiled, and put on the include path under the name of the header that it stands for.
#include_next <bits/stdc++.h>
