#include <SDL3/SDL.h>

#include <cstdio>

#include "platform/desktop/desktop.hpp"
#include "platform/desktop/options.hpp"

namespace qm::platform {
namespace {

constexpr double seconds_between_inspections = 0.05;
constexpr float hidden_frame_rate = 10;

double now() { return static_cast<double>(SDL_GetTicksNS()) / SDL_NS_PER_SECOND; }

int complain(const std::string& cause, int status) {
  std::fprintf(stderr, "quermesse: %s\n", cause.c_str());
  return status;
}

// Vertical sync usually sets the pace. This cap, a little above it, is for drivers that ignore it.
void wait_for_next_frame(const Window& window, double frame_start) {
  const bool hidden = SDL_GetWindowFlags(window.handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED);
  const double rate = hidden ? hidden_frame_rate : window.refresh_rate() * 1.03;
  const double spare = frame_start + 1 / rate - now();
  if (spare > 0) SDL_DelayNS(static_cast<Uint64>(spare * SDL_NS_PER_SECOND));
}

Result<> play(Desktop& desktop, App& app, const std::string& inspect_file) {
  double last_frame = now();
  double next_inspection = 0;
  while (desktop.deliver_events(app)) {
    const double start = now();
    app.frame(start - std::exchange(last_frame, start));
    if (app.drew()) SDL_GL_SwapWindow(desktop.window().handle());
    if (!inspect_file.empty() && start >= next_inspection) {
      next_inspection = start + seconds_between_inspections;
      if (auto written = replace_file(inspect_file, app.inspect(), Durability::cached); !written)
        return written;
    }
    wait_for_next_frame(desktop.window(), start);
  }
  return {};
}

}  // namespace

int run(int argc, char** argv, const Program& program) {
  const auto options = parse_options(argc, argv, program);
  if (!options) return complain(options.error(), 2);
  if (!options->reply.empty()) {
    std::fputs(options->reply.c_str(), stdout);
    return 0;
  }
  auto window = Window::open({.size = options->size});
  if (!window) return complain(window.error(), 1);

  Desktop desktop(std::move(*window), options->data_folder);
  const std::unique_ptr<App> app = program.start(desktop, options->launch);
  const Result<> played = play(desktop, *app, options->inspect_file);
  app->handle(FocusLost{});
  desktop.set_audio_source({});
  return played ? 0 : complain(played.error(), 2);
}

}  // namespace qm::platform
