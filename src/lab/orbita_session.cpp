#include <cstdio>

#include "core/json_reader.hpp"
#include "lab/commands.hpp"
#include "lab/orbita_state.hpp"

namespace qm::lab {
namespace {

using namespace orbita;

constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

// Nothing at the end of input. Of an overlong line it keeps one byte more than the limit.
std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= max_line_bytes) line += static_cast<char>(byte);
  }
  return line;
}

Result<Run> new_run(const Json& request) {
  const std::optional<std::string_view> seed = request["seed"].text();
  if (!seed) return failure("seed must be text");
  const Result<Setup> coded = parse_run_code(*seed);
  if (!coded) return failure(coded.error());
  Json keys = coded->to_json();
  for (const auto& [key, value] : request.members()) keys.set(key, value);
  return Setup::from_json(coded->seed, keys).transform([](const Setup& setup) { return Run(setup); });
}

Result<Run> saved_run(const Json& save) {
  if (!save.is_object()) return failure("save must be the object that a save request gave");
  return Run::from_json(save).transform_error([](const std::string& cause) { return "save: " + cause; });
}

Result<Action> action_of(const Json& request) {
  if (!request["action"].is_object()) return failure("action must be an object");
  return Action::from_json(request["action"]).transform_error([](const std::string& cause) {
    return "action: " + cause;
  });
}

class Session {
 public:
  Result<Json> answer(std::string_view line) {
    if (line.size() > max_line_bytes)
      return failure("the line is longer than " + std::to_string(max_line_bytes) + " bytes");
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) return failure("the line is blank");
    const Result<Json> request = Json::parse(line);
    if (!request) return request;
    if (!request->is_object()) return failure("a request must be an object");

    const std::string_view verb = (*request)["do"].text().value_or("");
    if (verb == "new") return start(new_run(*request));
    if (verb == "load") return start(saved_run((*request)["save"]));
    if (verb != "state" && verb != "save" && verb != "preview" && verb != "apply")
      return failure("do must be new, state, preview, apply, save or load");
    if (!run_) return failure("there is no run yet; send new or load first");
    if (verb == "state") return seen_json(*run_);
    if (verb == "save") return Json::object({{"save", run_->to_json()}});
    const Result<Action> action = action_of(*request);
    if (!action) return failure(action.error());
    return verb == "preview" ? described(run_->preview(*action)) : apply(*action);
  }

 private:
  static Result<Json> described(const Applied& applied) {
    if (!applied) return failure(std::string(explain(applied.error())));
    return to_json(*applied);
  }

  Result<Json> start(const Result<Run>& run) {
    return run.transform([this](const Run& started) { return seen_json(run_.emplace(started)); });
  }

  Result<Json> apply(const Action& action) {
    return described(run_->apply(action)).transform([&](const Json& outcome) {
      return Json::object(
          {{"state", seen_json(*run_)}, {action.kind == Action::Kind::play ? "scored" : "outcome", outcome}});
    });
  }

  std::optional<Run> run_;
};

Status run(const Arguments& /*arguments*/) {
  Session session;
  while (const std::optional<std::string> line = read_line()) {
    const Result<Json> reply = session.answer(*line);
    print(reply ? *reply : Json::object({{"error", reply.error()}}));
    if (std::ferror(stdout) != 0) break;
  }
  return Verdict::passed;
}

}  // namespace

Command orbita_session_command() {
  return {.name = "orbita session",
          .summary = "Play ÓRBITA by lines of JSON: new, state, preview, apply, save and load",
          .run = run};
}

}  // namespace qm::lab
