// The layout that a statement's format block or prose gives, once the samples have chosen.
#include <gmock/gmock.h>

#include "checker/read/input/input.hpp"

namespace gauntlet {
namespace {

InputReading outline_of(const std::string& input, const std::string& sample,
                        const std::string& legend = "") {
  return read_input_format({.legend = legend, .input = input, .samples = {{sample}}});
}

TEST(Outlines, ComeFromAFormatBlock) {
  const char* const rows[][3] = {
      {"N M\nA_1 A_2 ... A_N\nu_1 v_1\n...\nu_M v_M", "2 1\n5 6\n1 2\n",
       "N M; A[N]; repeat M { u v }"},
      {"N\nP_2 ... P_N\nC_0 ... C_N", "2\n1\n4 5 6\n", "N; P[N - 1]; C[N + 1]"},
      {"H W\nC_{1,1}...C_{1,W}\n:\nC_{H,1}...C_{H,W}", "2 2\n#.\n..\n", "H W; C[H][W]:char"},
      {"H W\nC_{1,1} ... C_{1,W}\n...\nC_{H,1} ... C_{H,W}", "1 2\n#.\n", "H W; C[H][W]:char"},
      {"N D\nX_11 X_12 ... X_{1D}\n...\nX_{N1} X_{N2} ... X_{ND}", "1 2\n3 4\n", "N D; X[N][D]"},
      {"N\nL_1 a_{1,1} ... a_{1,L_1}\n...\nL_N a_{N,1} ... a_{N,L_N}", "2\n1 5\n2 6 7\n",
       "N; repeat N { L a[L] }"},
      {"N\nK_1\nB_{1,1} ... B_{1,K_1}\n...\nK_N\nB_{N,1} ... B_{N,K_N}", "1\n2\n6 7\n",
       "N; repeat N { K; B[K] }"},
      {"N\nA_{1,1}\nA_{2,1} A_{2,2}\n...\nA_{N,1} ... A_{N,N}", "2\n1\n2 3\n",
       "N; repeat N as row { A[row] }"},
      {"N\nD_{1,2} ... D_{1,N}\n...\nD_{N-1,N}", "3\n1 2\n3\n",
       "N; repeat N - 1 as row { D[N - row] }"},
      {"N K\nu_1\n...\nu_{NK-1}", "1 2\n7\n", "N K; repeat N * K - 1 { u }"},
      {"N\nN_1 ... N_N\nx_1 y_1\nx_2 y_2", "1\n1\n1 2\n3 4\n", "N; N2[N]; x_1 y_1; x_2 y_2"},
      {"S c X\nA_1 A_2 A_3", "007 x 1.50\n1 2 3\n", "S:string c:char X:real(2); A[3]"},
      {"T\ncase_1\n...\ncase_T\n```\n```\nN\nA_1 ... A_N", "1\n2\n3 4\n",
       "T; repeat T { N; A[N] }"},
      {"T\n```\n```\nN\nA_1 .. A_N", "1\n2\n3 4\n", "T; repeat T { N; A[N] }"},
      {"N A_1 ... A_N\nu_1 v_1\n: u_N v_N", "1\n5\n3 4\n", "N; A[N]; repeat N { u v }"},
      {"H W\nC_{1,1}\nC_{1,2}\n...\nC_{1,W}\n...\nC_{H,1}\nC_{H,2}\n...\nC_{H,W}", "1 2\n#.\n",
       "H W; C[H][W]:char"},
      {"Q\nquery_1\n...\nquery_Q\n```\n```\n1 i x\n```\n```\n2", "2\n2\n1 3 4\n",
       "Q; repeat Q { 1 ii x | 2 }"},
  };
  for (const auto& [block, sample, layout] : rows) {
    EXPECT_EQ(outline_of("```\n" + std::string(block) + "\n```\n", sample).layout, layout) << block;
  }
}

TEST(Outlines, TakeKindsOfQueryFromTheLegend) {
  EXPECT_EQ(outline_of("```\nQ\nquery_1\n...\nquery_Q\n```\n", "2\nPUT 3\nPOP\n",
                       "- \"PUT x\": Put x on top.\n- \"POP\": Take the top away.")
                .layout,
            "Q; repeat Q { 'PUT' x | 'POP' }");
}

TEST(Outlines, ComeFromTheBoundsWhereTheWordingIsUnknown) {
  const char* const rows[][3] = {
      {"Up front stand n and k (1 <= k <= n <= 9). Below them lie the prices p_i (1 <= p_i <= 9).",
       "3 2\n4 5 6\n", "n k; p[n]"},
      {"We open with n (1 <= n <= 9). The next n lines list the roads. A road joins a_i to b_i (1 "
       "<= a_i, b_i <= 9).",
       "2\n1 2\n3 4\n", "n; repeat n { a b }"},
      {"We open with n (1 <= n <= 9). Each of n lines opens with k_i (1 <= k_i <= 9). Then its "
       "times t_{i,j} follow (0 <= t_{i,j} <= 9).",
       "2\n1 7\n2 3 4\n", "n; repeat n { k t[k] }"},
      {"Up front stand n and k (1 <= k <= n <= 9).", "3 ?\n", ""},
  };
  for (const auto& [input, sample, layout] : rows)
    EXPECT_EQ(outline_of(input, sample).layout, layout) << input;
}

TEST(Outlines, ComeFromProse) {
  const char* const rows[][3] = {
      {"The first line contains two integers n and m. Each of the next m lines contains integers "
       "u_i and v_i. The last line contains n integers.",
       "2 1\n1 2\n5 6\n", "n m; repeat m { u v }; a[n]"},
      {"The first line contains the number of test cases t. The first line of each test case "
       "contains n. The second line contains a string s of length n.",
       "2\n1\na\n2\nbc\n", "t; repeat t { n; s[n]:char }"},
      {"The first input line has an integer n: the number of rods. Then there are n lines "
       "describing the rods. Each line has two integers a and b: its ends.",
       "2\n1 2\n3 4\n", "n; repeat n { a b }"},
      {"The input consists of:\n- One line with integers h and w.\n- h lines, each with w "
       "characters.",
       "1 2\n#.\n", "h w; s[h][w]:char"},
      {"The first line contains n. The i-th of the next n lines contains an integer k_i, the size "
       "of a box, followed by k_i integers a_{i,1}, ..., a_{i,k_i}.",
       "2\n1 5\n2 6 7\n", "n; repeat n { k a[k] }"},
      {"The first line contains n and m. The next 2m lines describe clubs. The first line of a "
       "club contains an integer k. The second line contains k integers b_1, ..., b_k. The last "
       "line contains an integer x.",
       "9 2\n1\n5\n2\n6 7\n3\n", "n m; repeat m { k; b[k] }; x"},
      {"The first line contains n. The next n - 1 lines contain the integers p_2, ..., p_n, one "
       "per line.",
       "3\n1\n2\n", "n; repeat n - 1 { p }"},
      {"The first line contains an integer q. Each of the next q lines has one of these forms:\n- "
       "+ x (1 <= x <= 9) — add x;\n- ? l r — count.",
       "2\n? 1 2\n+ 3\n", "q; repeat q { '+' x | '?' l r }"},
      {"There are several test cases. Each test case starts with a line with two integers n and k. "
       "Then follow n lines, each with an integer x. The input ends with a line containing two "
       "zeros.",
       "1 0\n7\n1 1\n0\n0 0\n", "repeat { n k; repeat n { x } }; 0 0"},
      {"Each line contains two integers a and b. The input is terminated by end of file.",
       "1 2\n3 4\n", "repeat { a b }"},
      {"The first line contains m. Each of the next m lines contains a pair of rivals u_i and v_i "
       "(1 <= u_i, v_i <= 9).",
       "1\n2 3\n", "m; repeat m { u v }"},
      {"The first line contains n. The next n lines contain the names.", "2\nann\nbo\n",
       "n; repeat n { s:string }"},
      {"The first line contains an integer |s|. The second line contains a string s of length |s|.",
       "2\nab\n", "n_s; s[n_s]:char"},
      {"The only line contains a string s.", "a b c\n", "s:line"},
  };
  for (const auto& [prose, sample, layout] : rows)
    EXPECT_EQ(outline_of(prose, sample).layout, layout) << prose;
}

TEST(Outlines, NameTheCountOfTestsOnlyIfTheyAreTests) {
  const std::string rest = " Each of the next t lines contains two integers a and b.";
  EXPECT_EQ(
      outline_of("The first line contains t, the number of test cases." + rest, "1\n2 3\n").tests,
      "t");
  EXPECT_EQ(outline_of("The first line contains t, the number of towers." + rest, "1\n2 3\n").tests,
            "");
}

TEST(Outlines, MustReadASampleLineForLine) {
  const std::string prose =
      "The first line contains n. The second line contains n integers a_1, ..., a_n.";
  for (const char* sample : {"2 5\n6\n", "2\n5\n", "2\n5 x\n", "2\n5 6\n7\n"}) {
    const InputReading reading = outline_of(prose, sample);
    EXPECT_EQ(reading.layout, "") << sample;
    EXPECT_THAT(reading.unread, testing::SizeIs(2));
  }
}

}  // namespace
}  // namespace gauntlet
