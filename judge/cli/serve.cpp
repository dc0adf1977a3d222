// `gauntlet serve`: joins problems to the local web page.
#include "judge/cli/commands.hpp"
#include "judge/cli/listings.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/web/assets.hpp"

namespace gauntlet {
namespace {

// Only the address goes to standard output, for scripts to read.
void announce(const std::string& address) {
  print(address + "\n");
  print_error("Open that address in a browser, and keep it to yourself. Ctrl-C stops.\n");
  if (!web::has_codemirror()) {
    print_error(
        "The editor is a plain text box until you install CodeMirror 5 (libjs-codemirror).\n");
  }
  if (!web::has_katex()) print_error("Formulas stay TeX until you install KaTeX (libjs-katex).\n");
}

}  // namespace

int execute(const ServeOptions& options) {
  const Task task = task_for(Subcommand::submit, options.judging);
  const ProblemOptions& given = options.judging.problem;
  const bool has_problem = !given.folder.empty();
  if (has_problem && !options.folder.empty())
    throw UsageError("serve takes a folder of problems or --problem, not both");
  if (!options.folder.empty() && !fs::is_directory(options.folder))
    throw UsageError(options.folder.string() + " is not a folder");

  // What is said of one problem's answers, inputs and limits does not hold for the others.
  const bool has_others = has_problem || !options.folder.empty();
  const ProblemOptions general{.opening = {.build = given.opening.build}};
  web::Site site{.built_in = safe_walk_listing(has_others ? general : given),
                 .pasted = pasted_listing(has_others ? general : given),
                 .settings = task.settings};
  if (has_problem) {
    site.others = [listing = named_listing(given)] { return std::vector{listing}; };
  } else if (has_others) {
    site.others = [&] { return listings_below(options.folder, given); };
  }
  web::serve(site, options.port, announce, task.cancel);
  return 0;
}

}  // namespace gauntlet
