#pragma once

#include <memory>

#include "platform/desktop/cairo_surface.hpp"
#include "platform/desktop/file_exchange.hpp"
#include "platform/desktop/input.hpp"
#include "platform/desktop/net/internet.hpp"
#include "platform/desktop/sdl_headset.hpp"
#include "platform/desktop/speaker.hpp"
#include "platform/desktop/window.hpp"

namespace qm::platform {

// The platform in a real window.
class Desktop final : public Platform {
 public:
  Desktop(std::unique_ptr<Window> window, const std::string& data_folder);

  // Hands the app all that has happened since the last call. False once it is time to close.
  bool deliver_events(App& app);
  Window& window() { return *window_; }

  Display display() const override { return window_->display(); }
  const Gl& gl() const override { return window_->gl(); }
  Surface& surface() override { return *surface_; }
  std::string surface_as_png() override { return surface_->png(); }
  Storage& storage() override { return storage_; }
  Network& network() override { return *network_; }
  Headset& headset() override { return headset_; }
  void set_audio_source(AudioSource source) override { speaker_.set_source(std::move(source)); }

  void set_text_entry(const std::optional<TextEntry>& entry) override;
  void copy_text(std::string_view text) override;
  std::string key_label(std::string_view code) const override;

  void lock_pointer(bool on) override;
  PointerLock pointer_lock() const override { return pointer_lock_; }

  bool can_fullscreen() const override { return true; }
  bool fullscreen() const override;
  void set_fullscreen(bool on) override;
  void set_title(std::string_view title) override;
  void set_language(std::string_view tag) override { surface_->use_language(tag); }

  void export_file(std::string_view name, std::string_view bytes) override {
    files_.export_file(name, bytes);
  }
  void pick_file() override { files_.pick_file(); }
  void open_link(std::string_view url) override;

  std::vector<std::string> languages() const override;
  bool prefers_reduced_motion() const override { return false; }
  bool prefers_touch() const override { return false; }
  std::int64_t unix_seconds() const override;
  std::uint64_t random_seed() override;

  bool can_quit() const override { return true; }
  void quit() override { closing_ = true; }

 private:
  std::unique_ptr<Window> window_;
  std::unique_ptr<CairoSurface> surface_;
  FolderStorage storage_;
  FileExchange files_;
  Input input_;
  Speaker speaker_;
  SdlHeadset headset_;
  std::unique_ptr<Network> network_ = make_internet();
  std::optional<TextEntry> text_entry_;
  PointerLock pointer_lock_ = PointerLock::free;
  bool closing_ = false;
};

}  // namespace qm::platform
