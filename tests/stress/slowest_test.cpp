// The search for the slowest input. Only verdicts are asserted, and those are far from the limit.
#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

const std::string kStart = "#include <stdio.h>\n#include <stdlib.h>\nint n, a[200000];\n";
const std::string kMain = R"(int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%d", a + i);
  sort(0, n - 1);
  printf("%d\n", a[n / 2]);
})";

json slowest(const Folder& folder, const std::string& sort) {
  folder.write("a.c", kStart + sort + kMain);
  return folder
      .gauntlet({"stress", "a.c", "--slowest", "--input", "n; a[n]", "--where", "1 <= n <= 2e5",
                 "--where", "1 <= a[i] <= 1e9", "--seed", "1", "--seconds", "0.1", "--time-limit",
                 "0.5", "--format", "json"})
      .first();
}

TEST(Slowest, ExposesAQuicksortThatIsQuadraticOnEqualValues) {
  const Folder folder;
  const json result =
      slowest(folder, R"(void swap(int i, int j) { int kept = a[i]; a[i] = a[j]; a[j] = kept; }
    void sort(int low, int high) {
      if (low >= high) return;
      swap(low + rand() % (high - low + 1), high);
      int split = low;
      for (int i = low; i < high; ++i) if (a[i] < a[high]) swap(i, split++);
      swap(split, high);
      sort(low, split - 1);
      sort(split + 1, high);
    })");
  expect_result(result, "TLE", "It is saved as a-slowest.dat");
  EXPECT_GT(result["slowest_input"]["timings"].size(), 5);
  std::istringstream saved(read(folder / "a-slowest.dat"));
  const std::multiset<int> numbers(std::istream_iterator<int>(saved), {});
  EXPECT_LT(std::set(numbers.begin(), numbers.end()).size() * 10, numbers.size())
      << "mostly equal values";
}

TEST(Slowest, LeavesASoundSortAcceptedAtTheLargestSize) {
  const Folder folder;
  const json result =
      slowest(folder, R"(int order(const void* x, const void* y) { return *(int*)x - *(int*)y; }
    void sort(int low, int high) { qsort(a, n, sizeof *a, order); })");
  expect_result(result, "AC", "The slowest input found");
  EXPECT_GE(result["slowest_input"]["timings"].back()["size"], 200'000);
}

TEST(Slowest, FindsTheGridThatStopsANaiveSearch) {
  const Folder folder;
  const std::string file =
      folder.write("dfs.cpp", read(in_checkout("solutions/time_limit_exceeded/naive_dfs.cpp")));
  const json result = gauntlet({"stress", file, "--slowest", "--time-limit", "0.1", "--no-sanitize",
                                "--format", "json"})
                          .first();
  expect_result(result, "TLE", "dfs-slowest.dat");
  EXPECT_EQ(read(folder / "dfs-slowest.dat"), result["failure"]["input"]);
}

}  // namespace
}  // namespace support
