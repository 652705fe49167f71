#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "platform/event.hpp"

namespace qm {
class Surface;
}

namespace qm::platform {

struct Gl;
class Headset;
class Network;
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

// Where the player is online: what a reload of the page needs in order to take them back there.
struct Whereabouts {
  // Both go in the page's address, the server only if it is not the page's own.
  std::string room;
  std::string server;
  // This stays with the tab, and out of the address.
  std::string token;
};

// What the game asks of the desktop or the browser.
class Platform {
 public:
  virtual ~Platform() = default;

  virtual Display display() const = 0;
  virtual const Gl& gl() const = 0;
  virtual Surface& surface() = 0;
  // What was last painted on the surface, as a PNG file. Empty if it cannot be had.
  virtual std::string surface_as_png() = 0;
  virtual Storage& storage() = 0;
  virtual Network& network();
  virtual Headset& headset();

  // Sound begins when it is allowed to, or never. An empty source stops it, and returns only when the
  // old one is no longer being called.
  virtual void set_audio_source(AudioSource source) = 0;

  // Shows a phone's keyboard and places an input method's window by the field. Nothing ends it.
  virtual void set_text_entry(const std::optional<TextEntry>& entry) = 0;
  // How many points at the foot of the display that keyboard hides.
  virtual float keyboard_height() const { return 0; }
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
  // A page downloads a language when it is first wanted, and gives nothing until that ends: then its texts,
  // as tools/make_catalogues.py packs them. They are empty where they are compiled in.
  virtual std::optional<Result<std::string>> fetch_language(std::string_view /*tag*/) {
    return std::string();
  }
  // One that has been fetched. It picks the fonts, and a page's own messages now and on the next visit.
  virtual void set_language(std::string_view /*tag*/) {}

  // Answered by FileExported and FileOpened events.
  virtual void export_file(std::string_view suggested_name, std::string_view bytes) = 0;
  virtual void pick_file() = 0;

  // In a new tab, or in the system's browser. Only https:// addresses are opened.
  virtual void open_link(std::string_view /*url*/) {}
  // The system's share sheet.
  virtual bool can_share() const { return false; }
  virtual void share(std::string_view /*text*/, std::string_view /*url*/) {}
  // True for a page that came by plain HTTP from another machine, from which browsers withhold features.
  virtual bool insecure() const { return false; }
  // An empty room means nowhere. The next Launch in this tab gets it back.
  virtual void note_whereabouts(const Whereabouts& /*whereabouts*/) {}

  // Most wanted first, as tags such as "pt-BR".
  virtual std::vector<std::string> languages() const = 0;
  virtual bool prefers_reduced_motion() const = 0;
  // True on phones and tablets, so that the first prompts are the right ones.
  virtual bool prefers_touch() const = 0;
  virtual std::int64_t unix_seconds() const = 0;
  // On a clock that only goes forward, and goes on while nothing is drawn.
  virtual double steady_seconds() const;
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
  // In place of frames while the page is hidden: about once a second, and when a socket has news.
  virtual void tend() {}
  // False if the last frame drew nothing, because the picture before it still stands.
  virtual bool drew() const { return true; }
  // JSON that describes the screen and its controls, for tests that drive a real window or page.
  virtual std::string inspect() const = 0;
};

// From the command line on the desktop, and from the address's query in the browser.
struct Launch {
  // A game's id, or empty for the hub.
  std::string game;
  // The part of that game to open, or empty to let it choose.
  std::string mode;
  std::string language;
  // The one that was asked for, if any.
  std::string server;
  // The one to use otherwise: where the page came from, or else this machine's.
  std::string home_server = "http://127.0.0.1:8124";
  // The code of a room to join, and the token of a seat in it.
  std::string room;
  std::string token;
  // How many messages a second go to a room: 4 to 60.
  int hz = 30;
};

// Whether the text will do as a Launch's server: an HTTP or WebSocket address of at most 2,048 bytes.
bool is_server_address(std::string_view text);

struct Program {
  // The values that Launch accepts.
  std::vector<std::string> games;
  std::vector<std::string> modes;
  std::vector<std::string> languages;
  std::function<std::unique_ptr<App>(Platform&, const Launch&)> start;
};

// Opens the window or the canvas and runs the program. Gives the exit status.
int run(int argc, char** argv, const Program& program);

}  // namespace qm::platform
