#pragma once

#include <SDL3/SDL_video.h>

#include <memory>

#include "core/result.hpp"
#include "platform/gl.hpp"
#include "platform/platform.hpp"

namespace qm::platform {

// An SDL window with a current OpenGL ES 3.0 context. It owns SDL's video, so there is one at a time.
class Window {
 public:
  struct Options {
    // In points on a screen, and in pixels off it.
    Vec2 size;
    bool offscreen = false;
  };

  static Result<std::unique_ptr<Window>> open(const Options& options);
  Window() = default;
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  SDL_Window* handle() const { return window_; }
  const Gl& gl() const { return gl_; }
  Display display() const;
  // SDL's window coordinates are points on Wayland and pixels on X11.
  float points_per_unit() const;
  float refresh_rate() const;

 private:
  Result<> create(const Options& options);
  bool load_gl();
  void fit_to_screen(Vec2 size);

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  Gl gl_;
};

}  // namespace qm::platform
