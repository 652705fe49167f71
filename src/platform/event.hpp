#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include "core/geometry.hpp"

// All input enters the game as one of these. Positions are in points (CSS pixels) from the top left.
namespace qm::platform {

enum class MouseButton { left, right, middle, back, forward };

// By position, in the order of the W3C standard gamepad. Triggers count as buttons past half travel.
enum class PadButton {
  south,
  east,
  west,
  north,
  left_bumper,
  right_bumper,
  left_trigger,
  right_trigger,
  select,
  start,
  left_stick,
  right_stick,
  up,
  down,
  left,
  right,
};

struct MouseMoved {
  Vec2 position;
};

// In the mouse's own counts, while the pointer is locked.
struct MouseTurned {
  Vec2 delta;
};

struct MouseButtonChanged {
  MouseButton button = MouseButton::left;
  bool down = false;
  Vec2 position;
};

// In points, about 100 to a wheel's notch; positive scrolls right and down.
struct WheelTurned {
  Vec2 delta;
  // A touchpad's pinch, which browsers report as a wheel with Ctrl.
  bool pinch = false;
};

struct TouchChanged {
  enum class Phase { began, moved, ended, cancelled };
  std::int64_t finger = 0;
  Phase phase = Phase::began;
  Vec2 position;
  // When it happened, on any steady clock, so that a slow frame does not turn a tap into a long press.
  double seconds = 0;
};

struct KeyChanged {
  // The physical key, named as in the W3C's KeyboardEvent.code: "KeyW", "Space", "ArrowUp".
  std::string code;
  bool down = false;
  bool repeat = false;
  bool shift = false;
  // Ctrl or Command.
  bool control = false;
};

// A longer paste is cut to this many characters.
inline constexpr std::size_t max_pasted_characters = 4096;

// Only during text entry. Keys that an input method consumes, Enter among them, are not reported.
struct TextEntered {
  // Committed text, typed or pasted.
  std::string text;
};

// It tells a phone's keyboard and a password manager what a field is for.
enum class TextPurpose { plain, nickname, password, new_password };

// The field that is being typed in.
struct TextEntry {
  // In points.
  Rect field;
  TextPurpose purpose = TextPurpose::plain;
  // What it holds, unless it is plain.
  std::string text;

  bool operator==(const TextEntry&) const = default;
};

// A password manager has replaced the whole of the field that has this purpose.
struct TextFilled {
  TextPurpose purpose = TextPurpose::plain;
  std::string text;
};

// What an input method is still composing; empty when it is done.
struct TextComposed {
  std::string text;
};

struct PadButtonChanged {
  PadButton button = PadButton::south;
  bool down = false;
};

// Raw, -1 to 1, with no dead zone; positive is right and down. Unplugging centres both.
struct PadSticksMoved {
  Vec2 left;
  Vec2 right;
};

struct PadUnplugged {};

// The window lost the keyboard, was hidden, or is about to close. No release events follow.
struct FocusLost {};
struct FocusGained {};

// A file that the player picked or dropped.
struct FileOpened {
  // no_dialog answers pick_file on a desktop that has no file chooser. Dropping a file still works.
  enum class Problem { none, too_large, unreadable, no_dialog };
  std::string name;
  std::string bytes;
  Problem problem = Problem::none;
};

// How an export_file ended. Cancelling reports nothing.
struct FileExported {
  bool written = false;
  // Where it went, for the player.
  std::string place;
};

// Every OpenGL object is gone, and the context works again.
struct GraphicsReset {};

using Event = std::variant<MouseMoved, MouseTurned, MouseButtonChanged, WheelTurned, TouchChanged, KeyChanged,
                           TextEntered, TextFilled, TextComposed, PadButtonChanged, PadSticksMoved,
                           PadUnplugged, FocusLost, FocusGained, FileOpened, FileExported, GraphicsReset>;

}  // namespace qm::platform
