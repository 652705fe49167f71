#include "platform/desktop/keys.hpp"

#include <SDL3/SDL_keyboard.h>

#include "core/utf8.hpp"

namespace qm::platform {
namespace {

struct NamedKey {
  SDL_Scancode scancode;
  std::string_view code;
};

// Letters, digits and function keys follow a pattern and are not listed.
constexpr NamedKey named_keys[] = {
    {SDL_SCANCODE_KP_0, "Numpad0"},
    {SDL_SCANCODE_KP_1, "Numpad1"},
    {SDL_SCANCODE_KP_2, "Numpad2"},
    {SDL_SCANCODE_KP_3, "Numpad3"},
    {SDL_SCANCODE_KP_4, "Numpad4"},
    {SDL_SCANCODE_KP_5, "Numpad5"},
    {SDL_SCANCODE_KP_6, "Numpad6"},
    {SDL_SCANCODE_KP_7, "Numpad7"},
    {SDL_SCANCODE_KP_8, "Numpad8"},
    {SDL_SCANCODE_KP_9, "Numpad9"},
    {SDL_SCANCODE_RETURN, "Enter"},
    {SDL_SCANCODE_ESCAPE, "Escape"},
    {SDL_SCANCODE_BACKSPACE, "Backspace"},
    {SDL_SCANCODE_TAB, "Tab"},
    {SDL_SCANCODE_SPACE, "Space"},
    {SDL_SCANCODE_MINUS, "Minus"},
    {SDL_SCANCODE_EQUALS, "Equal"},
    {SDL_SCANCODE_LEFTBRACKET, "BracketLeft"},
    {SDL_SCANCODE_RIGHTBRACKET, "BracketRight"},
    {SDL_SCANCODE_BACKSLASH, "Backslash"},
    {SDL_SCANCODE_SEMICOLON, "Semicolon"},
    {SDL_SCANCODE_APOSTROPHE, "Quote"},
    {SDL_SCANCODE_GRAVE, "Backquote"},
    {SDL_SCANCODE_COMMA, "Comma"},
    {SDL_SCANCODE_PERIOD, "Period"},
    {SDL_SCANCODE_SLASH, "Slash"},
    {SDL_SCANCODE_NONUSBACKSLASH, "IntlBackslash"},
    {SDL_SCANCODE_INTERNATIONAL1, "IntlRo"},
    {SDL_SCANCODE_INTERNATIONAL3, "IntlYen"},
    {SDL_SCANCODE_CAPSLOCK, "CapsLock"},
    {SDL_SCANCODE_PRINTSCREEN, "PrintScreen"},
    {SDL_SCANCODE_SCROLLLOCK, "ScrollLock"},
    {SDL_SCANCODE_PAUSE, "Pause"},
    {SDL_SCANCODE_INSERT, "Insert"},
    {SDL_SCANCODE_DELETE, "Delete"},
    {SDL_SCANCODE_HOME, "Home"},
    {SDL_SCANCODE_END, "End"},
    {SDL_SCANCODE_PAGEUP, "PageUp"},
    {SDL_SCANCODE_PAGEDOWN, "PageDown"},
    {SDL_SCANCODE_LEFT, "ArrowLeft"},
    {SDL_SCANCODE_RIGHT, "ArrowRight"},
    {SDL_SCANCODE_UP, "ArrowUp"},
    {SDL_SCANCODE_DOWN, "ArrowDown"},
    {SDL_SCANCODE_NUMLOCKCLEAR, "NumLock"},
    {SDL_SCANCODE_KP_DIVIDE, "NumpadDivide"},
    {SDL_SCANCODE_KP_MULTIPLY, "NumpadMultiply"},
    {SDL_SCANCODE_KP_MINUS, "NumpadSubtract"},
    {SDL_SCANCODE_KP_PLUS, "NumpadAdd"},
    {SDL_SCANCODE_KP_ENTER, "NumpadEnter"},
    {SDL_SCANCODE_KP_PERIOD, "NumpadDecimal"},
    {SDL_SCANCODE_KP_COMMA, "NumpadComma"},
    {SDL_SCANCODE_KP_EQUALS, "NumpadEqual"},
    {SDL_SCANCODE_APPLICATION, "ContextMenu"},
    {SDL_SCANCODE_LCTRL, "ControlLeft"},
    {SDL_SCANCODE_RCTRL, "ControlRight"},
    {SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {SDL_SCANCODE_RSHIFT, "ShiftRight"},
    {SDL_SCANCODE_LALT, "AltLeft"},
    {SDL_SCANCODE_RALT, "AltRight"},
    {SDL_SCANCODE_LGUI, "MetaLeft"},
    {SDL_SCANCODE_RGUI, "MetaRight"},
};

SDL_Scancode scancode_of(std::string_view code) {
  for (int number = 0; number < SDL_SCANCODE_COUNT; ++number) {
    const auto scancode = static_cast<SDL_Scancode>(number);
    if (code_of_key(scancode) == code) return scancode;
  }
  return SDL_SCANCODE_UNKNOWN;
}

// Latin-1 is enough: other scripts' keyboards carry Latin labels too, and SDL reports those.
char32_t capital(char32_t letter) {
  const bool small =
      (letter >= U'a' && letter <= U'z') || (letter >= U'à' && letter <= U'þ' && letter != U'÷');
  return small ? letter - (U'a' - U'A') : letter;
}

}  // namespace

std::string code_of_key(SDL_Scancode key) {
  if (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z) {
    return std::string("Key") + static_cast<char>('A' + key - SDL_SCANCODE_A);
  }
  if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0) {
    return "Digit" + std::to_string((key - SDL_SCANCODE_1 + 1) % 10);
  }
  if (key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12)
    return "F" + std::to_string(key - SDL_SCANCODE_F1 + 1);
  for (const auto& [scancode, code] : named_keys) {
    if (scancode == key) return std::string(code);
  }
  return {};
}

std::string label_of_key(std::string_view code) {
  const SDL_Keycode key = SDL_GetKeyFromScancode(scancode_of(code), SDL_KMOD_NONE, true);
  const bool prints =
      key > SDLK_SPACE && key != SDLK_DELETE && !(key & (SDLK_SCANCODE_MASK | SDLK_EXTENDED_MASK));
  return prints ? utf8::encode(std::u32string(1, capital(key))) : std::string();
}

}  // namespace qm::platform
