#include "platform/desktop/window.hpp"

#include <SDL3/SDL.h>

namespace qm::platform {
namespace {

constexpr Vec2 smallest_size{320, 320};
constexpr float usual_refresh_rate = 60;

void choose_drivers(bool offscreen) {
  if (offscreen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // A headless run has no loop to read a quit event, so Ctrl+C keeps its usual meaning.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  }
#ifndef _WIN32
  SDL_SetHint(SDL_HINT_VIDEO_FORCE_EGL, "1");
#endif
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
}

// With no display SDL falls back on a driver that shows nothing, which is right only when asked for.
bool fell_back_on_no_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return !SDL_GetHint(SDL_HINT_VIDEO_DRIVER) && (driver == "offscreen" || driver == "dummy");
}

void describe_framebuffer() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
  // A depth buffer takes no time until a game clears or tests it.
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const Options& options) {
  auto window = std::make_unique<Window>();
  if (auto created = window->create(options); !created) return failure(created.error());
  return window;
}

Window::~Window() {
  if (context_) SDL_GL_DestroyContext(context_);
  if (window_) SDL_DestroyWindow(window_);
  SDL_Quit();
}

Result<> Window::create(const Options& options) {
  choose_drivers(options.offscreen);
  SDL_SetAppMetadata("Quermesse", nullptr, "quermesse");
  if (!SDL_Init(SDL_INIT_VIDEO) || fell_back_on_no_display()) {
    return failure("there is no display to open a window on; quermesse-server lets you play in a browser");
  }
  describe_framebuffer();
  const SDL_WindowFlags on_screen = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
  window_ = SDL_CreateWindow("Quermesse", std::lround(options.size.x), std::lround(options.size.y),
                             SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | (options.offscreen ? 0 : on_screen));
  if (window_) context_ = SDL_GL_CreateContext(window_);
  if (!context_ || !load_gl()) {
    return failure(std::string("the game needs a graphics driver with OpenGL ES 3.0 (") + SDL_GetError() +
                   "); on Debian, install libegl1, libgles2 and libgl1-mesa-dri");
  }
  if (!options.offscreen) {
    fit_to_screen(options.size);
    SDL_GL_SetSwapInterval(1);
    SDL_ShowWindow(window_);
  }
  return {};
}

bool Window::load_gl() {
  bool complete = true;
#define QM_GL_LOAD(name)                                                              \
  gl_.name = reinterpret_cast<decltype(gl_.name)>(SDL_GL_GetProcAddress("gl" #name)); \
  complete = complete && gl_.name;
  QM_GL_FUNCTIONS(QM_GL_LOAD)
#undef QM_GL_LOAD
  return complete;
}

void Window::fit_to_screen(Vec2 size) {
  const Vec2 smallest = smallest_size / points_per_unit();
  SDL_SetWindowMinimumSize(window_, std::lround(smallest.x), std::lround(smallest.y));
  Vec2 wanted = size / points_per_unit();
  if (SDL_Rect room; SDL_GetDisplayUsableBounds(SDL_GetDisplayForWindow(window_), &room)) {
    wanted = {std::min<float>(wanted.x, room.w), std::min<float>(wanted.y, room.h)};
  }
  SDL_SetWindowSize(window_, std::lround(wanted.x), std::lround(wanted.y));
  SDL_SetWindowPosition(window_, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

Display Window::display() const {
  Display display;
  SDL_GetWindowSizeInPixels(window_, &display.pixel_width, &display.pixel_height);
  display.size = Vec2(display.pixel_width, display.pixel_height) / SDL_GetWindowDisplayScale(window_);
  return display;
}

float Window::points_per_unit() const {
  return SDL_GetWindowPixelDensity(window_) / SDL_GetWindowDisplayScale(window_);
}

float Window::refresh_rate() const {
  const SDL_DisplayMode* mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window_));
  return mode && mode->refresh_rate > 0 ? mode->refresh_rate : usual_refresh_rate;
}

}  // namespace qm::platform
