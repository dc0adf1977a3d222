// Adds up each list of an input that holds several tests.
#include <iostream>

int main() {
  long tests = 0;
  for (std::cin >> tests; tests > 0; --tests) {
    long count = 0, sum = 0;
    std::cin >> count;
    for (long value = 0; count > 0 && std::cin >> value; --count) sum += value;
    std::cout << sum << "\n";
  }
}
