// The generator of the shell stress loop: one case of up to 6x6 from the seed in its argument.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int count, char** arguments) {
  std::mt19937 random(count > 1 ? std::strtoul(arguments[1], nullptr, 10) : 0);
  const unsigned rows = random() % 6 + 1;
  const unsigned columns = random() % 6 + 1;
  const unsigned health = random() % (rows + columns) + 1;
  std::printf("%u %u %u\n", rows, columns, health);
  for (unsigned cell = 1; cell <= rows * columns; ++cell) {
    std::printf("%c%c", random() % 2 == 0 ? '0' : '1', cell % columns == 0 ? '\n' : ' ');
  }
}
