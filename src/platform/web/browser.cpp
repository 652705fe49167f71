#include "platform/web/browser.hpp"

#include <emscripten/html5_webgl.h>

#include <utility>

#include "platform/address.hpp"
#include "platform/web/canvas_surface.hpp"
#include "platform/web/host.hpp"
#include "platform/web/page_address.hpp"

QM_HOST(void, beginTextEntry,
        (float x, float y, float width, float height, int purpose, const char* text, int size))
QM_HOST(float, keyboardHeight, ())
QM_HOST(void, endTextEntry, ())
QM_HOST(void, copyText, (const char* text, int size))
QM_HOST(void, postKeyLabel, (const char* code, int size))
QM_HOST(void, lockPointer, (bool on))
QM_HOST(int, pointerLock, ())
QM_HOST(void, guardLeaving, (bool on))
QM_HOST(bool, canFullscreen, ())
QM_HOST(bool, isFullscreen, ())
QM_HOST(void, setFullscreen, (bool on))
QM_HOST(void, setTitle, (const char* title, int size))
QM_HOST(int, fetchLanguage, (const char* tag, int size))
QM_HOST(void, setLanguage, (const char* tag, int size))
QM_HOST(void, exportFile, (const char* name, int name_size, const char* bytes, int size))
QM_HOST(void, pickFile, ())
QM_HOST(void, openLink, (const char* url, int size))
QM_HOST(bool, canShare, ())
QM_HOST(void, share, (const char* text, int text_size, const char* url, int size))
QM_HOST(bool, isInsecure, ())
// Gives how many it posted.
QM_HOST(int, postLanguages, ())
QM_HOST(bool, prefersReducedMotion, ())
QM_HOST(bool, prefersTouch, ())
QM_HOST(double, unixSeconds, ())
QM_HOST(void, fillRandomly, (void* bytes, int size))

namespace qm::platform {

Browser::Browser() : surface_(make_canvas_surface()) {
#define QM_GL_LOAD(name) gl_.name = gl##name;
  QM_GL_FUNCTIONS(QM_GL_LOAD)
#undef QM_GL_LOAD
}

// It adopts the context that web/page/graphics.js has opened.
bool Browser::open_graphics() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.enableExtensionsByDefault = false;
  const auto context = emscripten_webgl_create_context("#game", &attributes);
  return context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

std::span<const float> Browser::render_audio(int frames) {
  samples_.assign(2 * frames, 0);
  if (audio_source_) audio_source_(samples_);
  return samples_;
}

void Browser::set_text_entry(const std::optional<TextEntry>& entry) {
  if (std::exchange(text_entry_, entry) == entry) return;
  if (!entry) return host_endTextEntry();
  const auto& [field, purpose, text] = *entry;
  host_beginTextEntry(field.x, field.y, field.w, field.h, std::to_underlying(purpose), text.data(),
                      text.size());
}

float Browser::keyboard_height() const { return text_entry_ ? host_keyboardHeight() : 0; }

void Browser::copy_text(std::string_view text) { host_copyText(text.data(), text.size()); }

std::string Browser::key_label(std::string_view code) const {
  host_postKeyLabel(code.data(), code.size());
  return take_text();
}

void Browser::lock_pointer(bool on) { host_lockPointer(on); }
PointerLock Browser::pointer_lock() const { return static_cast<PointerLock>(host_pointerLock()); }
void Browser::guard_leaving(bool on) { host_guardLeaving(on); }

bool Browser::can_fullscreen() const { return host_canFullscreen(); }
bool Browser::fullscreen() const { return host_isFullscreen(); }
void Browser::set_fullscreen(bool on) { host_setFullscreen(on); }
void Browser::set_title(std::string_view title) { host_setTitle(title.data(), title.size()); }

std::optional<Result<std::string>> Browser::fetch_language(std::string_view tag) {
  enum class Download { coming, arrived, failed };
  const auto download = static_cast<Download>(host_fetchLanguage(tag.data(), tag.size()));
  if (download == Download::coming) return std::nullopt;
  if (download == Download::failed) return failure("the language could not be downloaded");
  return take_text();
}

void Browser::set_language(std::string_view tag) { host_setLanguage(tag.data(), tag.size()); }

std::string Browser::surface_as_png() { return canvas_as_png(); }

void Browser::export_file(std::string_view suggested_name, std::string_view bytes) {
  host_exportFile(suggested_name.data(), suggested_name.size(), bytes.data(), bytes.size());
}

void Browser::pick_file() { host_pickFile(); }

void Browser::open_link(std::string_view url) {
  if (is_secure_link(url)) host_openLink(url.data(), url.size());
}

bool Browser::can_share() const { return host_canShare(); }

void Browser::share(std::string_view text, std::string_view url) {
  host_share(text.data(), text.size(), url.data(), url.size());
}

bool Browser::insecure() const { return host_isInsecure(); }
void Browser::note_whereabouts(const Whereabouts& whereabouts) { write_whereabouts(whereabouts); }

std::vector<std::string> Browser::languages() const {
  std::vector<std::string> tags(host_postLanguages());
  for (std::string& tag : tags) tag = take_text();
  return tags;
}

bool Browser::prefers_reduced_motion() const { return host_prefersReducedMotion(); }
bool Browser::prefers_touch() const { return host_prefersTouch(); }
std::int64_t Browser::unix_seconds() const { return static_cast<std::int64_t>(host_unixSeconds()); }

std::uint64_t Browser::random_seed() {
  std::uint64_t seed = 0;
  host_fillRandomly(&seed, sizeof seed);
  return seed;
}

}  // namespace qm::platform
