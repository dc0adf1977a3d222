// Layouts: what they read, what they write, and where their errors point.
#include "checker/spec/layout.hpp"

#include <gmock/gmock.h>

#include "checker/spec/literal.hpp"
#include "judge/base/errors.hpp"

namespace gauntlet {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Layout, ReadsAndWritesEachForm) {
  const char* const rows[][3] = {
      {"t; repeat t { n m; a[n]; repeat m { u v } }", "1\n2 1\n5 -6\n1 2\n",
       "[1,[[2,1,[5,-6],[[1,2]]]]]"},
      {"n m\ng[n][m]", "2 2\n1 2\n3 4\n", "[2,2,[[1,2],[3,4]]]"},
      {"n; rows[n]:string; x:real", "2\nab\nc\n0.5\n", R"([2,["ab","c"],0.5])"},
      {"n; w[n]:word; s:line", "2\nab c\n a  b\n", R"([2,["ab","c"]," a  b"])"},
      {"n; g[n][n+1]:char; c:char", "2\n#..\n.#.\nx\n", R"([2,["#..",".#."],"x"])"},
      {"n; a[2n]; b[n-1]; k c[k]", "1\n7 8\n\n2 3 4\n", "[1,[7,8],[],2,[3,4]]"},
      {"n; g[n][2]; x", "0\n5\n", "[0,[],5]"},
      {"repeat 2 { 1 x | 'sum' x y }", "sum 3 4\n1 9\n", "[[[null,[3,4]],[[9],null]]]"},
      {"n; repeat n as i { a[i] }", "2\n1\n2 3\n", "[2,[[[1]],[[2,3]]]]"},
      {"repeat { n m; a[n] } 0 0", "0 1\n\n1 0\n0\n0 0\n", "[[[0,1,[]],[1,0,[0]]]]"},
      {"repeat { s:string } 'END'; k", "a\nEND\n3\n", R"([[["a"]],3])"},
      {"n; a[n/2]; b[2^n-7]", "3\n5\n6\n", "[3,[5],[6]]"},
      {"x:real(2) y:real", "1.50 1.5\n", "[1.5,1.5]"},
      {"a[]; repeat { x y }", "1 2 3\n4 5\n6 7\n", "[[1,2,3],[[4,5],[6,7]]]"},
  };
  for (const auto& [text, input, values] : rows) {
    const Layout layout = parse_layout(text);
    EXPECT_EQ(to_literal({read_input(layout, input)}), values) << text;
    EXPECT_EQ(render_input(layout, read_input(layout, input)), input) << text;
  }
}

TEST(Layout, ReadsFilesAsTheyAreSaved) {
  const Layout layout = parse_layout("n;\u00A0a[n];\r\ns:line");
  EXPECT_EQ(read_input(layout, "\uFEFF2 \r\n1\r\n2\r\na b\r\n\r\n"),
            read_input(layout, "2\n1 2\na b"));
}

TEST(Layout, PointsAtAFault) {
  const char* const rows[][2] = {
      {"n; a[m]", "m has not been read yet\n  n; a[m]\n       ^"},
      {"n\nrepeat n { x", "expected '}'\n  repeat n { x\n              ^"},
      {"s:text", "word or line\n  s:text\n    ^"},
      {"x:real(0)", "expected 1 to 18 decimals"},
      {"n n", "n is named twice\n  n n\n    ^"},
      {"s:string; a[s]", "s is not an integer"},
      {"repeat 2 { x | 1 y }", "must start with a number"},
      {"repeat 2 { k }; a[k]", "k has not been read yet"},
      {"", "expected a name"},
  };
  for (const auto& row : rows) {
    EXPECT_THAT([&] { parse_layout(row[0]); }, ThrowsMessage<UsageError>(HasSubstr(row[1])));
  }
}

TEST(Layout, NamesTheLineThatDoesNotFit) {
  const Layout layout = parse_layout("n; a[n]");
  const char* const rows[][2] = {
      {"2\n1 x\n", "line 2: expected an integer of 64 bits for a, found 'x'"},
      {"2\n1\n", "line 2: the input ends before a"},
      {"1\n1\n2\n", "line 3: expected the end of the input, found '2'"},
      {"-1\n", "a cannot have a length of -1"},
      {"99999999999\n", "a cannot have a length of 99999999999"},
  };
  for (const auto& row : rows) {
    EXPECT_THAT([&] { read_input(layout, row[0]); },
                ThrowsMessage<LayoutMismatch>(HasSubstr(row[1])));
  }
}

}  // namespace
}  // namespace gauntlet
