#include "platform/desktop/offscreen.hpp"

#include <algorithm>
#include <cmath>

#include "platform/desktop/blind.hpp"
#include "platform/desktop/cairo_surface.hpp"
#include "platform/desktop/keys.hpp"
#include "platform/desktop/pretend_headset.hpp"
#include "platform/desktop/window.hpp"
#include "platform/memory_storage.hpp"

namespace qm::platform {
namespace {

class OffscreenWindow final : public Offscreen {
 public:
  // With no window it is blind.
  OffscreenWindow(std::unique_ptr<Window> window, Options options)
      : window_(std::move(window)),
        options_(std::move(options)),
        whole_gl_(window_ ? window_->gl() : blind_gl()),
        gl_(whole_gl_),
        cairo_(window_ ? CairoSurface::make(gl_) : nullptr) {}

  Display display() const override {
    const Vec2 pixels = options_.size * options_.pixel_ratio;
    return {options_.size, static_cast<int>(std::lround(pixels.x)), static_cast<int>(std::lround(pixels.y))};
  }
  const Gl& gl() const override { return gl_; }
  Surface& surface() override { return cairo_ ? *cairo_ : *unpainted_; }
  std::string surface_as_png() override { return cairo_ ? cairo_->png() : std::string(); }
  Storage& storage() override { return storage_; }
  Headset& headset() override { return headset_; }
  void set_audio_source(AudioSource source) override { sound_ = std::move(source); }
  void listen(std::span<float> samples) override {
    sound_ ? sound_(samples) : void(std::ranges::fill(samples, 0.f));
  }

  void set_text_entry(const std::optional<TextEntry>& entry) override { text_entry = entry; }
  void copy_text(std::string_view text) override { clipboard = text; }
  std::string key_label(std::string_view code) const override { return label_of_key(code); }

  void lock_pointer(bool on) override {
    lock = !on ? PointerLock::free : refuses_lock ? PointerLock::refused : PointerLock::held;
  }
  PointerLock pointer_lock() const override { return lock; }
  void guard_leaving(bool on) override { leaving_guarded = on; }

  bool can_fullscreen() const override { return true; }
  bool fullscreen() const override { return fullscreen_; }
  void set_fullscreen(bool on) override { fullscreen_ = on; }
  void set_title(std::string_view /*title*/) override {}

  void export_file(std::string_view /*suggested_name*/, std::string_view bytes) override { exported = bytes; }
  void pick_file() override {}

  void set_language(std::string_view tag) override {
    if (cairo_) cairo_->use_language(tag);
  }
  std::vector<std::string> languages() const override { return options_.languages; }
  bool prefers_reduced_motion() const override { return false; }
  bool prefers_touch() const override { return options_.touch; }
  std::uint64_t random_seed() override { return ++seeds_given_; }

  bool can_quit() const override { return !options_.touch; }
  void quit() override {}

  void set_drawing(bool on) override {
    gl_ = whole_gl_;
    gl_.undropped = &whole_gl_;
    if (on) return;
    gl_.DrawElements = [](auto...) {};
    gl_.DrawElementsInstanced = [](auto...) {};
    gl_.Clear = [](auto...) {};
    gl_.BlitFramebuffer = [](auto...) {};
  }

  void finish() override { gl().Finish(); }

  Picture picture() override {
    const Display screen = display();
    Picture out{screen.pixel_width, screen.pixel_height};
    const std::ptrdiff_t stride = std::ptrdiff_t{4} * out.width;
    out.pixels.resize(stride * out.height);
    gl().ReadPixels(0, 0, out.width, out.height, GL_RGBA, GL_UNSIGNED_BYTE, out.pixels.data());
    // OpenGL gives the bottom row first.
    for (int row = 0; row < out.height / 2; ++row) {
      const auto upper = out.pixels.begin() + stride * row;
      std::swap_ranges(upper, upper + stride, out.pixels.end() - stride * (row + 1));
    }
    return out;
  }

 private:
  std::unique_ptr<Window> window_;
  Options options_;
  Gl whole_gl_;
  Gl gl_;
  std::unique_ptr<CairoSurface> cairo_;
  std::unique_ptr<Surface> unpainted_ = cairo_ ? nullptr : blind_surface();
  MemoryStorage storage_;
  PretendHeadset headset_{*this};
  AudioSource sound_;
  bool fullscreen_ = false;
  std::uint64_t seeds_given_ = 0;
};

}  // namespace

Result<std::unique_ptr<Offscreen>> Offscreen::open(const Options& options) {
  if (options.blind) return std::make_unique<OffscreenWindow>(nullptr, options);
  auto window = Window::open({.size = options.size * options.pixel_ratio, .offscreen = true});
  if (!window) return failure(window.error());
  return std::make_unique<OffscreenWindow>(std::move(*window), options);
}

}  // namespace qm::platform
