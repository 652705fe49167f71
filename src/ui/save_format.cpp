#include "ui/save_format.hpp"

#include "core/utf8.hpp"

namespace qm::ui {
namespace {

auto refuse(SaveFault fault, std::string detail = "") {
  return std::unexpected(SaveRefusal{fault, std::move(detail)});
}

}  // namespace

std::string_view fault_id(SaveFault fault) {
  constexpr std::string_view ids[] = {"empty", "damaged", "foreign", "too_large", "unreadable", "newer"};
  return ids[static_cast<std::size_t>(fault)];
}

std::string envelope_name(std::string_view save_name) { return std::string("quermesse.").append(save_name); }

Json seal(const SaveFormat& format) {
  return Json::object(
      {{"format", envelope_name(format.name)}, {"version", format.version}, {"data", format.write()}});
}

std::expected<Checked, SaveRefusal> unseal(const SaveFormat& format, const Json& envelope) {
  if (envelope["format"].text() != envelope_name(format.name)) return refuse(SaveFault::foreign);
  const std::int64_t version = envelope["version"].integer().value_or(0);
  if (version < 1) return refuse(SaveFault::damaged, "version is malformed");
  if (version > format.version) return refuse(SaveFault::newer);
  Result<Checked> checked = format.read(envelope["data"], static_cast<int>(version));
  if (!checked) return refuse(SaveFault::damaged, checked.error());
  return *std::move(checked);
}

std::expected<Json, SaveRefusal> parse_save(std::string_view bytes) {
  Result<Json> json = Json::parse(bytes);
  if (json) return *std::move(json);
  const std::string text = utf8::from_file(bytes);
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string::npos) return refuse(SaveFault::empty);
  return text[start] == '{' ? refuse(SaveFault::damaged, json.error()) : refuse(SaveFault::foreign);
}

}  // namespace qm::ui
