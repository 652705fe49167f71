#include "ui/languages.hpp"

#include "gfx/font_metrics.hpp"
#include "platform/platform.hpp"
#include "ui/icons.hpp"
#include "ui/toasts.hpp"

namespace qm::ui {

bool Languages::attend() {
  if (coming_ == nullptr) return false;
  ui_.wake();
  const std::optional<Result<std::string>> pack = ui_.platform.fetch_language(coming_->language);
  if (!pack) return false;
  const Catalogue& listed = *std::exchange(coming_, nullptr);
  if (!*pack) {
    toasts_.show(ui_.tr("settings.language.failed", {{"language", std::string(listed.name)}}),
                 icons::warning);
    // Or the next visit would ask for it again, and with no network open in English.
    if (!in_use_.empty() && ui_.settings.language == listed.language) ui_.settings.language = in_use_;
    return false;
  }
  if (std::exchange(in_use_, listed.language) == listed.language) return false;
  ui_.tr.use((*pack)->empty() ? listed : unpack(listed, **pack));
  ui_.platform.set_language(listed.language);
  ui_.canvas.metrics().forget();
  ui_.canvas.reset_graphics();
  return true;
}

const Catalogue& Languages::unpack(const Catalogue& listed, std::string pack) {
  pack_ = std::move(pack);
  messages_.clear();
  std::size_t at = 0;
  for (const Message& english : catalogues().front().messages) {
    const std::size_t end = pack_.find('\0', at);
    if (end == std::string::npos) break;
    if (end > at) messages_.push_back({english.key, &pack_[at]});
    at = end + 1;
  }
  unpacked_ = listed;
  unpacked_.messages = messages_;
  return unpacked_;
}

}  // namespace qm::ui
