// Which toolchain is used, and what is said of one that is too old or absent.
#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::HasSubstr;
using testing::Not;

class Toolchains : public testing::Test {
 protected:
  std::string script(const std::string& name, const std::string& text) {
    std::string path = folder.write(name, "#!/bin/bash\n" + text + "\n");
    fs::permissions(path, fs::perms::owner_all);
    return path;
  }
  // The real Go, under another version.
  std::string go_of(const std::string& name, const std::string& version) {
    return script(name, "go env GOROOT; echo go" + version + "; go env GOTOOLDIR");
  }
  Ended run(const std::string& name, const std::string& text, const Words& environment = {}) {
    return gauntlet({"run", folder.write(name, text)},
                    {.environment = environment + Words{"GAUNTLET_TOOLCHAINS=" + folder / "own"}});
  }

  Folder folder;
};

TEST_F(Toolchains, TheNewestIsUsedUnlessOneIsChosen) {
  // An interpreter that cannot check any syntax shows that it was the one used.
  const auto ruby_of = [&](const std::string& version) {
    return script("own/ruby/bin/ruby", "printf '%s\\n' /usr/bin/false " + version + " =");
  };
  ruby_of("2.99.0");
  EXPECT_EQ(run("a.rb", "puts 42").out, "42\n");
  ruby_of("10.0");
  EXPECT_EQ(run("a.rb", "puts 42").status, 1);
  EXPECT_EQ(run("a.rb", "puts 42", {"GAUNTLET_RUBY=ruby"}).out, "42\n");
}

TEST_F(Toolchains, AnErrorThatANewerOneWouldCureSaysSo) {
  const Words old = {"GAUNTLET_GO=" + go_of("go", "1.19.1")};
  const auto said = [&](const std::string& body) {
    return run("a.go", "package main\nfunc main() { " + body + " }\n", old).err;
  };
  EXPECT_THAT(
      said("for range 2.5 {}"),
      HasSubstr("This is go 1.19.1, and `range` over a number needs 1.22; `scripts/setup latest`"));
  EXPECT_THAT(said("for range \"ab\" { slip() }"),
              testing::AllOf(HasSubstr("slip"), Not(HasSubstr("needs"))));
}

TEST_F(Toolchains, AnOldPythonIsNamedWithoutARemedyThatSetupLacks) {
  const std::string old = script("python", "python3 \"$@\" | sed '2s/.*/cpython 3.9.1/'");
  EXPECT_THAT(run("a.py", "import itertools\ndel itertools.pairwise\nitertools.pairwise",
                  {"GAUNTLET_PYTHON=" + old})
                  .err,
              HasSubstr("that function needs 3.10; install a newer one"));
}

TEST_F(Toolchains, AFailureThatAnOldGosSharedLoopVariableMayCauseSaysSo) {
  const auto said = [&](const std::string& version, const std::string& body) {
    folder.write("1.in", "");
    folder.write("1.ans", "wanted");
    const std::string text =
        "package main\nfunc main() {\nfor x := 0; x < 2; x++ {\n" + body + "\n} }\n";
    return gauntlet({"test", folder.write("a.go", text), "--format", "json"},
                    {.environment = {"GAUNTLET_GO=" + go_of("go" + version, version)}})
        .first();
  };
  expect_result(said("1.21.1", "func() { x++ }()"), "JE", "line 4 keeps the loop variable x");
  expect_result(said("1.21.1", "func() { println(x) }()"), "WA");
  expect_result(said("1.21.1", "x += 1 & x"), "WA");
  expect_result(said("1.22.0", "func() { x++ }()"), "WA");
}

TEST_F(Toolchains, OneThatIsAbsentIsNamedWithItsRemedy) {
  EXPECT_THAT(
      run("a.kt", "fun main() {}", {"PATH=/nowhere"}).err,
      HasSubstr("Kotlin needs kotlinc, which is not on the PATH; run `scripts/setup kotlin`"));
  EXPECT_THAT(run("a.hs", "main = pure ()").err, HasSubstr("Haskell, is not supported"));
}

TEST_F(Toolchains, SetupTakesWhatDebianLacksFromCondaForgeOrSaysWhyNot) {
  for (const char* tool :
       {"bash", "dirname", "readlink", "grep", "head", "sort", "mkdir", "ln", "touch"}) {
    fs::create_directories(folder / "bin");
    fs::create_symlink(std::string("/usr/bin/") + tool, folder / "bin/" + tool);
  }
  const auto setup = [&] {
    return Started(
               {in_checkout("scripts/setup"), "csharp"},
               {.environment = {"PATH=" + folder / "bin", "GAUNTLET_TOOLCHAINS=" + folder / "own"}})
        .wait();
  };
  const Ended refused = setup();
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("no micromamba, mamba or conda"));
  script("bin/mamba", "echo \"$*\" >>" + folder / "calls");
  EXPECT_EQ(setup().status, 0);
  EXPECT_EQ(setup().status, 0);
  EXPECT_EQ(read(folder / "calls"), "create --quiet --yes --prefix " + folder / "own/csharp" +
                                        " --override-channels --channel conda-forge dotnet-sdk\n");
}

}  // namespace
}  // namespace support
