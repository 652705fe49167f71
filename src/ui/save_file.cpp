#include "ui/save_file.hpp"

#include <tuple>
#include <utility>

#include "platform/storage.hpp"

namespace qm::ui {
namespace {

using Kind = SaveNotice::Kind;

constexpr int most_set_aside = 9;

}  // namespace

SaveFile::SaveFile(platform::Storage& storage, SaveFormat format)
    : storage_(storage), format_(std::move(format)) {}

std::string SaveFile::file_name(int backup) const {
  return format_.name + (backup == 0 ? "" : ".backup" + std::to_string(backup)) + ".json";
}

std::expected<SaveFile::Found, SaveRefusal> SaveFile::examine(int backup) const {
  const auto bytes = storage_.read(file_name(backup));
  if (!bytes) {
    const bool too_large = bytes.error() == platform::ReadError::too_large;
    return std::unexpected(SaveRefusal{too_large ? SaveFault::too_large : SaveFault::unreadable});
  }
  return parse_save(*bytes)
      .and_then([this](const Json& envelope) { return unseal(format_, envelope); })
      .transform([&bytes](Checked checked) { return Found{*bytes, std::move(checked)}; });
}

void SaveFile::adopt(Found found) {
  found.checked.adopt();
  known_ = std::move(found.bytes);
}

// Gives the new name, or nothing if the file could not be moved.
std::string SaveFile::set_aside() {
  std::string name;
  for (int n = 1; n <= most_set_aside && (name.empty() || storage_.exists(name)); ++n) {
    name = format_.name + ".damaged" + std::to_string(n) + ".json";
  }
  return storage_.rename(file_name(0), name) ? name : "";
}

std::optional<SaveNotice> SaveFile::load() {
  std::optional<SaveNotice> trouble;
  for (int backup = 0; backup <= backups; ++backup) {
    if (!storage_.exists(file_name(backup))) continue;
    auto found = examine(backup);
    newer_ = !found && found.error().fault == SaveFault::newer;
    if (newer_) return notice(Kind::newer);
    if (!found) {
      if (!trouble) trouble = {Kind::lost, format_.name, found.error().fault, backup == 0 ? set_aside() : ""};
      continue;
    }
    adopt(*std::move(found));
    if (backup == 0) return std::nullopt;
    if (!trouble) trouble = {.save = format_.name, .fault = SaveFault::unreadable};
    trouble->kind = Kind::restored;
    // If this fails, so will the next save, which says so.
    if (!storage_.exists(file_name(0))) std::ignore = storage_.write(file_name(0), known_);
    break;
  }
  return trouble;
}

std::optional<SaveNotice> SaveFile::refresh() {
  if (newer_ || storage_.read(file_name(0)) == known_) return std::nullopt;
  auto found = examine(0);
  newer_ = !found && found.error().fault == SaveFault::newer;
  if (newer_) return notice(Kind::newer);
  if (!found) return std::nullopt;
  adopt(*std::move(found));
  return notice(Kind::overtaken);
}

std::optional<SaveNotice> SaveFile::save() {
  if (auto changed = refresh(); changed || newer_) return changed;
  const std::string bytes = seal(format_).dump() + '\n';
  if (storage_.exists(file_name(0))) {
    const bool intact = storage_.read(file_name(0)) == known_;
    if (intact && bytes == known_) return std::nullopt;
    if (!intact && set_aside().empty()) return notice(Kind::unwritable);
  }
  return write(bytes);
}

std::optional<SaveNotice> SaveFile::replace(const std::function<void()>& adopt) {
  // The wish wins over another window's progress too, so that is what must be kept.
  refresh();
  if (newer_) return notice(Kind::newer);
  const bool kept = present().blank || storage_.write(replaced_name(), seal(format_).dump() + '\n');
  // Where nothing can be stored at all, importing is the only way to go on with a game.
  if (!kept && storage_.exists(file_name(0))) return notice(Kind::unwritable);
  adopt();
  return save();
}

Json SaveFile::envelope() const {
  if (!newer_) return seal(format_);
  return Json::parse(storage_.read(file_name(0)).value_or("")).value_or(Json());
}

std::optional<SaveNotice> SaveFile::write(const std::string& bytes) {
  if (bytes.size() > platform::max_file_bytes || !storage_.write(file_name(0), bytes))
    return notice(Kind::unwritable);
  known_ = bytes;
  if (!std::exchange(rotated_, true)) {
    // A backup that is not there cannot be moved, and need not be.
    for (int backup = backups; backup > 1; --backup)
      std::ignore = storage_.rename(file_name(backup - 1), file_name(backup));
  }
  // The progress itself is safe, so a twin that does not fit is not worth alarming anyone.
  std::ignore = storage_.write(file_name(1), bytes);
  return std::nullopt;
}

}  // namespace qm::ui
