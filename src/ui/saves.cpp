#include "ui/saves.hpp"

#include <algorithm>
#include <utility>

#include "platform/storage.hpp"

namespace qm::ui {
namespace {

constexpr float write_delay_seconds = 0.5f;
constexpr std::string_view export_name = "export";
constexpr int export_version = 1;

}  // namespace

void Saves::add(SaveFormat format) {
  Slot& added = slots_.emplace_back(SaveFile(storage_, std::move(format)));
  report(added, added.file.load());
}

Saves::Slot& Saves::slot(std::string_view name) { return *std::ranges::find(slots_, name, &Slot::name); }

const Saves::Slot& Saves::slot(std::string_view name) const {
  return *std::ranges::find(slots_, name, &Slot::name);
}

// A disk that stays full is reported once, not at every attempt.
void Saves::report(Slot& slot, const std::optional<SaveNotice>& notice) {
  const bool failing = notice && notice->kind == SaveNotice::Kind::unwritable;
  if (notice && !(failing && slot.failing)) notices.push_back(*notice);
  slot.failing = failing;
}

void Saves::mark_changed(std::string_view name) {
  slot(name).changed = true;
  ++slot(name).activity.changes;
  if (until_flush_ <= 0) until_flush_ = write_delay_seconds;
}

void Saves::advance(float seconds) {
  if (until_flush_ <= 0) return;
  until_flush_ -= seconds;
  if (until_flush_ <= 0) flush();
}

void Saves::flush() {
  for (Slot& each : slots_) {
    if (std::exchange(each.changed, false) || each.failing) report(each, each.file.save());
  }
}

void Saves::refresh() {
  for (Slot& each : slots_) {
    if (const auto notice = each.file.refresh()) report(each, notice);
  }
}

bool Saves::replace(std::string_view name, const std::function<void()>& adopt) {
  Slot& target = slot(name);
  const std::optional<SaveNotice> notice = target.file.replace(adopt);
  // The player has just asked for something, so even a trouble that they know of is said again.
  target.failing = false;
  ++target.activity.changes;
  ++target.activity.replacements;
  report(target, notice);
  return !notice;
}

bool Saves::has_replaced(std::string_view name) const {
  return storage_.exists(slot(name).file.replaced_name());
}

std::string Saves::replaced(std::string_view name) const {
  return storage_.read(slot(name).file.replaced_name()).value_or("");
}

void Saves::start_over(std::string_view name) { replace(name, slot(name).file.format().start_over); }

std::string Saves::export_all() const {
  Json all = Json::array();
  for (const Slot& each : slots_) {
    if (each.file.is_newer() || !each.file.present().blank) all.push(each.file.envelope());
  }
  return Json::object({{"format", envelope_name(export_name)}, {"version", export_version}, {"saves", all}})
             .dump() +
         '\n';
}

std::expected<Saves::Import, SaveRefusal> Saves::check_import(std::string_view bytes) const {
  const auto json = parse_save(bytes);
  if (!json) return std::unexpected(json.error());
  const bool bundle = (*json)["format"].text() == envelope_name(export_name);
  if (bundle && (*json)["version"].integer() > export_version)
    return std::unexpected(SaveRefusal{SaveFault::newer});

  Import checked;
  for (const Json& envelope : bundle ? (*json)["saves"].items() : std::vector{*json}) {
    const auto owner = std::ranges::find_if(slots_, [&envelope](const Slot& each) {
      return envelope["format"].text() == envelope_name(each.file.format().name);
    });
    // In an export, an unknown save is a game that this version does not have yet.
    if (owner == slots_.end())
      return std::unexpected(SaveRefusal{bundle ? SaveFault::newer : SaveFault::foreign});
    auto incoming = unseal(owner->file.format(), envelope);
    if (!incoming) return std::unexpected(incoming.error());
    if (incoming->blank) continue;
    checked.push_back({owner->file.format().name, *std::move(incoming), owner->file.present().summary});
  }
  if (checked.empty()) return std::unexpected(SaveRefusal{SaveFault::empty});
  return checked;
}

bool Saves::import(const Import& checked) {
  bool whole = true;
  for (const Incoming& each : checked) whole &= replace(each.name, each.checked.adopt);
  return whole;
}

std::vector<std::string> Saves::games() const {
  std::vector<std::string> names;
  for (const Slot& each : slots_) {
    if (each.file.format().start_over) names.push_back(each.file.format().name);
  }
  return names;
}

bool Saves::all_stored() const {
  return std::ranges::none_of(slots_, [](const Slot& each) { return each.failing || each.file.is_newer(); });
}

}  // namespace qm::ui
