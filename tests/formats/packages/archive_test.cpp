// Packages in zip archives, and formats that are only named.
#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

const std::string kZipAll =
    "[z.write(os.path.join(d, f)) for d, _, files in os.walk('sum') for f in files]\n ";

std::string zipped_link(const std::string& name, const std::string& target) {
  return "link = zipfile.ZipInfo('" + name +
         "'); link.create_system = 3; link.external_attr = 0o120777 << 16; "
         "z.writestr(link, '" +
         target + "')\n ";
}

class Archive : public Package {
 protected:
  Archive() {
    add({{"problem.yaml", kModern}, {"submissions/accepted/sum.py", kSum}});
    add_cases("secret", {2, 3});
    problem = "sum.kpp";
  }
};

TEST_F(Archive, IsJudgedAsItsFolderIs) {
  zip(problem, kZipAll + "z.writestr('__MACOSX/sum/x', ''); z.writestr('sum/é.txt', '')\n " +
                   zipped_link("sum/data/secret/4.in", "2.in") +
                   zipped_link("sum/data/secret/4.ans", "2.ans"));
  expect_verified(0, "1 of 1 solution");
  EXPECT_EQ(judged(kSum)["cases"], 3);
  EXPECT_THAT(on_problem({"stress", "mine.py", "--save"}).err, HasSubstr("never written to"));
  zip(problem = "FLAT.ZIP", "z.writestr('1.in', '1 1'); z.writestr('1.out', '2')");
  EXPECT_EQ(judged(kSum)["problem"], "FLAT");
}

TEST_F(Archive, NothingLeavesItsFolder) {
  const std::string outside = folder / "outside";
  fs::create_directory(outside);
  for (const std::string& statements :
       {std::string("z.writestr('../../x', '')"), "z.writestr('" + outside + "/x', '')",
        zipped_link("sum/data/out", outside),
        zipped_link("sum/out", outside) + "z.writestr('sum/out/x', '')",
        zipped_link("sum/out", outside) + zipped_link("sum/out/x", "y")}) {
    zip(problem, kZipAll + statements);
    EXPECT_THAT(refusal(), HasSubstr("the archive sum.kpp ")) << statements;
    EXPECT_TRUE(fs::is_empty(outside));
  }
}

TEST_F(Archive, OnePastALimitOrDamagedIsRefused) {
  // Only the list of entries claims the size.
  zip(problem,
      "z.writestr('a', ''); z.writestr('b', '')\n for e in z.filelist: e.file_size = 3 << 29");
  EXPECT_THAT(refusal(),
              testing::AnyOf(HasSubstr("limit of 2048 MiB"), HasSubstr("limit of 2 GiB")));
  zip(problem, "[z.writestr(zipfile.ZipInfo(str(n)), '') for n in range(50001)]");
  EXPECT_THAT(refusal(), HasSubstr("limit of 50,000 files"));
  folder.write(problem, "PK");
  EXPECT_THAT(refusal(), HasSubstr("cannot be read as a zip file"));
  add({{"problem.yaml", "limits: {memory: lots}"}});
  zip(problem, kZipAll);
  EXPECT_THAT(refusal(), HasSubstr("gauntlet: sum.kpp/sum/problem.yaml, line 1"));
}

TEST_F(Package, AnotherFormatIsNamed) {
  add({{"info.toml", "title = 'Sum'\n"}});
  EXPECT_THAT(refusal(), HasSubstr("is in Library Checker's format, which is not supported"));
  add({{"in/1.in", "1 1\n"}, {"out/1.out", "2\n"}});
  EXPECT_THAT(on_problem({"submit", "mine.py"}).out,
              HasSubstr("without its checker, limits or scores"));
}

}  // namespace
}  // namespace support
