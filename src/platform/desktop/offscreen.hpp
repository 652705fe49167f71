#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "platform/platform.hpp"

namespace qm::platform {

struct Picture {
  int width = 0;
  int height = 0;
  // RGBA, top row first.
  std::vector<std::uint8_t> pixels;
};

Result<> write_png(const Picture& picture, const std::string& path);

// The desktop back end with no window, sound or loop: the caller feeds events and calls frames. Its
// storage is in memory, and its clock and seeds are fixed, so that runs repeat.
class Offscreen : public Platform {
 public:
  struct Options {
    Vec2 size{1280, 720};
    float pixel_ratio = 1;
    std::vector<std::string> languages{"en"};
    bool touch = false;
    // Nothing is painted and no driver is loaded, which is several times quicker. Layout, state and the
    // counts of what would be drawn are the same, and pictures are empty.
    bool blind = false;
  };

  // Only one can be open at a time.
  static Result<std::unique_ptr<Offscreen>> open(const Options& options);

  // Off drops the draw calls, which leaves only the game's own work.
  virtual void set_drawing(bool on) = 0;
  // Waits until all that was drawn is on the picture.
  virtual void finish() = 0;
  virtual Picture picture() = 0;
  // The next of what the app would have a speaker play, as interleaved stereo.
  virtual void listen(std::span<float> samples) = 0;

  // What the app last asked for.
  std::string exported;
  std::string clipboard;
  std::optional<TextEntry> text_entry;
  bool leaving_guarded = false;
  // Set these to stand in for a browser that frees the pointer, or will not lock it.
  PointerLock lock = PointerLock::free;
  bool refuses_lock = false;

  // Stands in for a browser and the world beyond it. Whoever calls the frames moves the clock.
  Network& network() override { return reachable != nullptr ? *reachable : Platform::network(); }
  void open_link(std::string_view url) override { opened_link = url; }
  bool can_share() const override { return has_share_sheet; }
  void share(std::string_view /*text*/, std::string_view url) override { shared_link = url; }
  bool insecure() const override { return plain_http; }
  void note_whereabouts(const Whereabouts& noted) override { whereabouts = noted; }
  float keyboard_height() const override { return text_entry ? keyboard : 0; }
  double steady_seconds() const override { return clock; }
  std::int64_t unix_seconds() const override { return unix_time; }

  // How much a phone's keyboard hides while there is typing.
  float keyboard = 0;
  Network* reachable = nullptr;
  bool has_share_sheet = false;
  bool plain_http = false;
  double clock = 0;
  // It stands still, at six in the evening of Saint John's Day, 2026, in Brasília.
  std::int64_t unix_time = 1782334800;
  std::string opened_link;
  std::string shared_link;
  Whereabouts whereabouts;
};

}  // namespace qm::platform
