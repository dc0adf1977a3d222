#include "judge/problem/tracer.hpp"

#include "judge/base/frames.hpp"
#include "judge/language/trace.hpp"
#include "judge/problem/executor.hpp"
#include "judge/process/session.hpp"

namespace gauntlet {
namespace {

class BuiltTracer : public Tracer {
 public:
  BuiltTracer(const Problem& problem, Program program, const Limits& limits, std::string source,
              TraceMap map)
      : program_(std::move(program)),
        solution_{problem, program_, limits},
        source_(std::move(source)),
        map_(std::move(map)) {
    program_.pattern.environment.emplace_back();
  }

  Trace run(const Case& test, std::uint64_t most_work, const Cancel& cancel) override {
    const std::string setting = "GAUNTLET_TRACE=" + std::to_string(most_work) + map_.own_code;
    if (std::exchange(program_.pattern.environment.back(), setting) != setting) session_.reset();
    if (!solution_.is_function())
      return trace_in(
          executor_for(solution_)->run_judged(test, std::identity(), cancel).output.text());
    // It is kept only if the case comes to its end.
    std::unique_ptr<Session> session = std::move(session_);
    if (!session) {
      session = std::make_unique<Session>(program_.command(solution_.limits), false);
      if (session->exchange({}, 1, cancel).end) return {};
    }
    const std::string request = request_for(*solution_.problem.function, test).append(kFlushMark);
    const Exchange exchange = session->exchange(request, 2, cancel);
    if (!exchange.end) session_ = std::move(session);
    return trace_in(exchange.frames);
  }

  std::vector<int> unreached_lines() override {
    std::set<int> unreached, reached;
    for (const auto& [line, point] : map_.points())
      (points_.contains(point) ? reached : unreached).insert(line);
    // A line with only a brace may have code of its own, for an exception to pass through.
    std::vector<int> lines;
    const Words texts = split(replace_all(source_, "\n", " \n"), "\n");
    for (const int line : unreached) {
      if (!reached.contains(line) && std::cmp_less_equal(line, texts.size()) &&
          !is_one_of(join(split(texts[line - 1], " \t{};"), ""), {"", "else"}))
        lines.push_back(line);
    }
    return lines;
  }

 private:
  // The solution could have written anything.
  Trace trace_in(std::string_view frames) {
    Trace trace;
    std::string_view rest = take_frame(frames).value_or("");
    const auto take = [&](std::size_t size) {
      return std::exchange(rest, rest.substr(std::min(size, rest.size()))).substr(0, size);
    };
    for (TraceRecord record{}; rest.size() >= sizeof record;) {
      std::memcpy(&record, take(sizeof record).data(), sizeof record);
      const auto [kind, first, second, third] = record;
      const auto site = static_cast<std::uint32_t>(first);
      if (kind == TraceRecord::edge) trace.edges.push_back(site);
      if (kind == TraceRecord::point) points_.insert(first);
      if (kind == TraceRecord::comparison) trace.comparisons.push_back({site, second, third});
      if (kind == TraceRecord::texts)
        trace.texts.push_back({site, std::string(take(second)), std::string(take(third))});
      if (kind == TraceRecord::end) {
        trace.is_whole = first != 0;
        trace.work = second;
      }
    }
    return trace;
  }

  Program program_;
  Solution solution_;
  std::string source_;
  TraceMap map_;
  std::unique_ptr<Session> session_;
  std::set<std::int64_t> points_;
};

}  // namespace

std::variant<std::unique_ptr<Tracer>, std::string> tracer_for(const Problem& problem,
                                                              const Submission& submission,
                                                              const Limits& limits,
                                                              const Cancel& cancel) {
  const Language& language = language_of(submission);
  if (language.map_trace == nullptr) return "";
  if (problem.interactor) return "the problem is interactive";
  if (!problem.streams.output.empty()) return "its output goes to a file";
  try {
    const Source source = load_source(submission);
    Program program = build_for(problem, submission, Role::traced, cancel);
    TraceMap map = language.map_trace(program, cancel);
    return std::make_unique<BuiltTracer>(problem, std::move(program), limits, source.text,
                                         std::move(map));
  } catch (const std::runtime_error& error) {
    return std::string("its traced build failed: ") + error.what();
  }
}

}  // namespace gauntlet
