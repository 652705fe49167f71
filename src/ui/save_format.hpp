#pragma once

#include <expected>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace qm::ui {

// Data that has been checked but not yet put to use, so that an import can be all or nothing.
struct Checked {
  std::function<void()> adopt;
  // For the player, who may be about to swap one save for another.
  std::string summary;
  // Nothing has been achieved in it, so it must never replace something that has.
  bool blank = false;
};

// How one game's progress, or the settings, become JSON and come back.
struct SaveFormat {
  std::string name;
  int version = 1;
  std::function<Json()> write;
  // Must read every version up to its own.
  std::function<Result<Checked>(const Json& data, int version)> read;
  std::function<void()> start_over;
  // The keys of its data that belong to this device, and so are not kept with an account.
  std::vector<std::string_view> device_keys;
};

enum class SaveFault { empty, damaged, foreign, too_large, unreadable, newer };

struct SaveRefusal {
  SaveFault fault = SaveFault::damaged;
  // In English, for whoever is asked to help.
  std::string detail;
};

// The id in the text "save.fault.<id>.text".
std::string_view fault_id(SaveFault fault);

// A save is its data in an envelope that names the format and its version.
Json seal(const SaveFormat& format);
std::expected<Checked, SaveRefusal> unseal(const SaveFormat& format, const Json& envelope);
std::string envelope_name(std::string_view save_name);

std::expected<Json, SaveRefusal> parse_save(std::string_view bytes);

}  // namespace qm::ui
