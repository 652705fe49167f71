#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/event.hpp"

namespace qm {
class Surface;
}

namespace qm::platform {

struct Gl;
class Storage;

struct Display {
  // In points.
  Vec2 size;
  int pixel_width = 0;
  int pixel_height = 0;

  bool operator==(const Display&) const = default;
};

inline constexpr int audio_sample_rate = 48000;
// Fills interleaved stereo samples. On the desktop it is called from another thread.
using AudioSource = std::function<void(std::span<float>)>;

// A browser takes a moment to answer, may refuse, and frees the pointer by itself on Esc.
enum class PointerLock { free, asked, held, refused };

// What the game asks of the desktop or the browser.
class Platform {
 public:
  virtual ~Platform() = default;

  virtual Display display() const = 0;
  virtual const Gl& gl() const = 0;
  virtual Surface& surface() = 0;
  virtual Storage& storage() = 0;

  // Sound begins when it is allowed to, or never. An empty source stops it, and returns only when the
  // old one is no longer being called.
  virtual void set_audio_source(AudioSource source) = 0;

  // Shows a phone's keyboard and places an input method's window by the field, in points. Nothing ends it.
  virtual void set_text_entry(std::optional<Rect> field) = 0;
  virtual void copy_text(std::string_view text) = 0;
  // What the player's keyboard prints on this physical key; empty if it prints no character.
  virtual std::string key_label(std::string_view code) const = 0;

  // A locked pointer is hidden and reports MouseTurned. Asking again after a refusal tries again.
  virtual void lock_pointer(bool on) = 0;
  virtual PointerLock pointer_lock() const = 0;
  // While it is on, a browser asks before it closes or leaves the page.
  virtual void guard_leaving(bool /*on*/) {}

  virtual bool can_fullscreen() const = 0;
  virtual bool fullscreen() const = 0;
  virtual void set_fullscreen(bool on) = 0;
  virtual void set_title(std::string_view title) = 0;
  // Tells a page which language the player reads, for its own messages now and on the next visit.
  virtual void set_language(std::string_view /*tag*/) {}

  // Answered by FileExported and FileOpened events.
  virtual void export_file(std::string_view suggested_name, std::string_view bytes) = 0;
  virtual void pick_file() = 0;

  // Most wanted first, as tags such as "pt-BR".
  virtual std::vector<std::string> languages() const = 0;
  virtual bool prefers_reduced_motion() const = 0;
  // True on phones and tablets, so that the first prompts are the right ones.
  virtual bool prefers_touch() const = 0;
  virtual std::int64_t unix_seconds() const = 0;
  virtual std::uint64_t random_seed() = 0;

  // A browser tab cannot quit.
  virtual bool can_quit() const = 0;
  virtual void quit() = 0;
};

// What the platform drives. The platform owns the loop.
class App {
 public:
  virtual ~App() = default;

  virtual void handle(const Event& event) = 0;
  // Advances by the real seconds since the last frame, and draws.
  virtual void frame(double seconds) = 0;
  // False if the last frame drew nothing, because the picture before it still stands.
  virtual bool drew() const { return true; }
  // JSON that describes the screen and its controls, for tests that drive a real window or page.
  virtual std::string inspect() const = 0;
};

// From the command line on the desktop, and from the address's query in the browser.
struct Launch {
  // A game's id, or empty for the hub.
  std::string game;
  std::string language;
  std::string server;
};

// Whether the text will do as a Launch's server: an HTTP or WebSocket address of at most 2,048 bytes.
bool is_server_address(std::string_view text);

struct Program {
  // The values that Launch accepts.
  std::vector<std::string> games;
  std::vector<std::string> languages;
  std::function<std::unique_ptr<App>(Platform&, const Launch&)> start;
};

// Opens the window or the canvas and runs the program. Gives the exit status.
int run(int argc, char** argv, const Program& program);

}  // namespace qm::platform
