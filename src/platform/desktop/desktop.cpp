#include "platform/desktop/desktop.hpp"

#include <SDL3/SDL.h>

#include <ctime>
#include <random>

#include "platform/address.hpp"
#include "platform/desktop/app_icon.hpp"
#include "platform/desktop/keys.hpp"

namespace qm::platform {
namespace {

void set_icon(SDL_Window* window, CairoSurface& surface) {
  constexpr int side = 128;
  paint_app_icon(surface, side);
  Picture picture = surface.picture();
  SDL_Surface* icon =
      SDL_CreateSurfaceFrom(side, side, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(), 4 * side);
  SDL_SetWindowIcon(window, icon);
  SDL_DestroySurface(icon);
}

void start_text_input(SDL_Window* window, TextPurpose purpose) {
  const SDL_PropertiesID properties = SDL_CreateProperties();
  if (purpose != TextPurpose::plain) {
    SDL_SetNumberProperty(properties, SDL_PROP_TEXTINPUT_TYPE_NUMBER,
                          purpose == TextPurpose::nickname ? SDL_TEXTINPUT_TYPE_TEXT_USERNAME
                                                           : SDL_TEXTINPUT_TYPE_TEXT_PASSWORD_HIDDEN);
    SDL_SetNumberProperty(properties, SDL_PROP_TEXTINPUT_CAPITALIZATION_NUMBER, SDL_CAPITALIZE_NONE);
    SDL_SetBooleanProperty(properties, SDL_PROP_TEXTINPUT_AUTOCORRECT_BOOLEAN, false);
  }
  SDL_StartTextInputWithProperties(window, properties);
  SDL_DestroyProperties(properties);
}

}  // namespace

Desktop::Desktop(std::unique_ptr<Window> window, const std::string& data_folder)
    : window_(std::move(window)),
      surface_(CairoSurface::make(window_->gl())),
      storage_(data_folder),
      files_(window_->handle(), storage_),
      input_(*window_) {
  set_icon(window_->handle(), *surface_);
  // The game is playable without, so a failure here is no reason to stop.
  SDL_InitSubSystem(SDL_INIT_GAMEPAD);
}

bool Desktop::deliver_events(App& app) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    // SDL also turns SIGINT and SIGTERM into this.
    if (event.type == SDL_EVENT_QUIT) closing_ = true;
    if (event.type == SDL_EVENT_DROP_FILE) app.handle(open_file(event.drop.data));
    input_.translate(event, [&](const Event& translated) { app.handle(translated); });
  }
  for (const Event& answer : files_.take_answers()) app.handle(answer);
  return !closing_;
}

void Desktop::set_text_entry(const std::optional<TextEntry>& entry) {
  const std::optional<TextEntry> before = std::exchange(text_entry_, entry);
  if (before == entry) return;
  if (!entry) {
    SDL_StopTextInput(window_->handle());
    return;
  }
  const Rect& field = entry->field;
  const auto units = [this](float points) { return static_cast<int>(points / window_->points_per_unit()); };
  const SDL_Rect area{units(field.x), units(field.y), units(field.w), units(field.h)};
  SDL_SetTextInputArea(window_->handle(), &area, 0);
  if (!before || before->purpose != entry->purpose) start_text_input(window_->handle(), entry->purpose);
}

void Desktop::copy_text(std::string_view text) { SDL_SetClipboardText(std::string(text).c_str()); }

std::string Desktop::key_label(std::string_view code) const { return label_of_key(code); }

void Desktop::lock_pointer(bool on) {
  // It comes back in the middle, and not wherever the aiming would have carried it.
  if (!on && pointer_lock_ == PointerLock::held) {
    const Vec2 middle = display().size / window_->points_per_unit() / 2;
    SDL_WarpMouseInWindow(window_->handle(), middle.x, middle.y);
  }
  const bool done = SDL_SetWindowRelativeMouseMode(window_->handle(), on);
  pointer_lock_ = !on ? PointerLock::free : done ? PointerLock::held : PointerLock::refused;
}

bool Desktop::fullscreen() const { return SDL_GetWindowFlags(window_->handle()) & SDL_WINDOW_FULLSCREEN; }

void Desktop::set_fullscreen(bool on) { SDL_SetWindowFullscreen(window_->handle(), on); }

void Desktop::set_title(std::string_view title) {
  SDL_SetWindowTitle(window_->handle(), std::string(title).c_str());
}

void Desktop::open_link(std::string_view url) {
  if (is_secure_link(url)) SDL_OpenURL(std::string(url).c_str());
}

std::vector<std::string> Desktop::languages() const {
  std::vector<std::string> tags;
  int count = 0;
  SDL_Locale** locales = SDL_GetPreferredLocales(&count);
  for (const SDL_Locale* locale : std::span(locales, count)) {
    tags.emplace_back(locale->language);
    if (locale->country) tags.back().append("-").append(locale->country);
  }
  SDL_free(static_cast<void*>(locales));
  return tags;
}

std::int64_t Desktop::unix_seconds() const { return std::time(nullptr); }

std::uint64_t Desktop::random_seed() {
  std::random_device entropy;
  const std::uint64_t high = entropy();
  return high << 32 | entropy();
}

}  // namespace qm::platform
