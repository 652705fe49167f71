#include "lab/bench.hpp"

#include <chrono>
#include <filesystem>

#include "lab/commands.hpp"
#include "lab/shared_options.hpp"
#include "ui/catalogue.hpp"

namespace qm::lab {
namespace {

namespace fs = std::filesystem;

constexpr int warm_up_frames = 60;

// The site's files as the server would send them, but of the languages' only those of one.
Result<double> site_kilobytes(std::string_view language) {
  const fs::path site = web_build_folder() / "site";
  std::error_code error;
  double bytes = 0;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(site, error)) {
    const fs::path& path = file.path();
    const std::string name = path.filename();
    const std::string stem = name.substr(0, name.find('.'));
    if (stem != language && std::ranges::contains(ui::catalogues(), stem, &ui::Catalogue::language)) continue;
    if (path.parent_path().filename() == "guide") continue;
    // Only installing the app fetches these.
    if (stem.ends_with("-512") || stem.ends_with("-180")) continue;
    const bool sent = path.extension() != ".gz" && !fs::exists(path.string() + ".br");
    if (sent && file.is_regular_file()) bytes += file.file_size();
  }
  if (error) return failure(site.string() + " is not built; ./run lab bench builds it");
  return bytes / 1000;
}

Result<> bench_web() {
  for (const auto& [measure, language] : {std::pair{"web_first_load", "en"},
                                          {"web_first_load_russian", "ru"},
                                          {"web_first_load_japanese", "ja"},
                                          {"web_first_load_chinese", "zh-Hans"}}) {
    const Result<double> kilobytes = site_kilobytes(language);
    if (!kilobytes) return failure(kilobytes.error());
    report(measure, *kilobytes, "KB");
  }
  return call_node("tests/browser/time-first-input.js");
}

constexpr std::pair<std::string_view, Result<> (*)()> parts[] = {{"farm", bench_farm},
                                                                 {"orbita", bench_orbita},
                                                                 {"mines", bench_mines},
                                                                 {"shooter", bench_shooter},
                                                                 {"web", bench_web}};

Status run(const Arguments& arguments) {
  for (const auto& [name, measure] : parts) {
    if (arguments.has("--only") && arguments.text("--only") != name) continue;
    if (const Result<> measured = measure(); !measured) return failure(measured.error());
  }
  return Verdict::passed;
}

}  // namespace

void report(std::string_view name, double value, std::string_view unit) {
  print(Json::object({{"name", name}, {"value", std::round(value * 100) / 100}, {"unit", unit}}));
}

double seconds_taken(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

Frames time_frames(Rig& rig, int count, const std::function<void(int frame)>& play) {
  Frames frames;
  std::vector<double> times;
  for (int frame = -warm_up_frames; frame < count; ++frame) {
    play(frame);
    const double seconds = seconds_taken([&rig] {
      rig.frame();
      rig.window().finish();
    });
    if (frame < 0) continue;
    times.push_back(seconds * 1000);
    frames.mean_ms += times.back() / count;
    frames.most_draw_calls = std::max(frames.most_draw_calls, rig.app().stats().draw_calls);
    frames.most_triangles = std::max(frames.most_triangles, rig.app().stats().triangles);
  }
  std::ranges::sort(times);
  frames.p99_ms = times[count * 99 / 100];
  return frames;
}

Command bench_command() {
  Option only{.name = "--only", .help = "Only the figures whose names start with this"};
  for (const auto& [name, measure] : parts) only.choices.emplace_back(name);
  return {.name = "bench",
          .summary = "Measure each figure in docs/performance.md",
          .options = {only},
          .run = run};
}

}  // namespace qm::lab
