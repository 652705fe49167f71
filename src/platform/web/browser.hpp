#pragma once

#include "platform/gl.hpp"
#include "platform/painter.hpp"
#include "platform/platform.hpp"
#include "platform/web/local_storage.hpp"
#include "platform/web/page_headset.hpp"
#include "platform/web/page_network.hpp"

namespace qm::platform {

// The platform in a page.
class Browser final : public Platform {
 public:
  Browser();

  // False if the browser has no WebGL2.
  bool open_graphics();
  void resize(Display display) { display_ = display; }
  // Interleaved stereo, valid until the next call.
  std::span<const float> render_audio(int frames);

  Display display() const override { return display_; }
  const Gl& gl() const override { return gl_; }
  Surface& surface() override { return *surface_; }
  std::string surface_as_png() override;
  Storage& storage() override { return storage_; }
  Network& network() override { return network_; }
  Headset& headset() override { return headset_; }
  void set_audio_source(AudioSource source) override { audio_source_ = std::move(source); }

  void set_text_entry(const std::optional<TextEntry>& entry) override;
  float keyboard_height() const override;
  void copy_text(std::string_view text) override;
  std::string key_label(std::string_view code) const override;

  void lock_pointer(bool on) override;
  PointerLock pointer_lock() const override;
  void guard_leaving(bool on) override;

  bool can_fullscreen() const override;
  bool fullscreen() const override;
  void set_fullscreen(bool on) override;
  void set_title(std::string_view title) override;
  std::optional<Result<std::string>> fetch_language(std::string_view tag) override;
  void set_language(std::string_view tag) override;

  void export_file(std::string_view suggested_name, std::string_view bytes) override;
  void pick_file() override;

  void open_link(std::string_view url) override;
  bool can_share() const override;
  void share(std::string_view text, std::string_view url) override;
  bool insecure() const override;
  void note_whereabouts(const Whereabouts& whereabouts) override;

  std::vector<std::string> languages() const override;
  bool prefers_reduced_motion() const override;
  bool prefers_touch() const override;
  std::int64_t unix_seconds() const override;
  std::uint64_t random_seed() override;

  bool can_quit() const override { return false; }
  void quit() override {}

 private:
  Display display_;
  Gl gl_;
  std::unique_ptr<Surface> surface_;
  LocalStorage storage_;
  PageNetwork network_;
  PageHeadset headset_;
  AudioSource audio_source_;
  std::vector<float> samples_;
  std::optional<TextEntry> text_entry_;
};

}  // namespace qm::platform
