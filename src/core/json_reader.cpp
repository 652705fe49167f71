#include "core/json_reader.hpp"

#include "core/hash.hpp"

namespace qm {
namespace {

std::string range_text(double low, double high) {
  return "from " + Json(low).dump() + " to " + Json(high).dump();
}

}  // namespace

JsonReader::JsonReader(const Json& object) : object_(&object), cause_(std::make_shared<std::string>()) {
  if (!object.is_object()) *cause_ = "a JSON object was expected";
}

JsonReader JsonReader::object(std::string_view key) const {
  JsonReader inner = *this;
  inner.object_ = &(*object_)[key];
  inner.path_.append(key).append(".");
  if (has(key) && !inner.object_->is_object()) reject(key, "must be an object");
  return inner;
}

void JsonReader::require(std::string_view key) const {
  if (!has(key)) reject(key, "is missing");
}

void JsonReader::read(std::string_view key, bool& target) const {
  if (!has(key)) return;
  const auto value = (*object_)[key].boolean();
  if (!value) return reject(key, "must be true or false");
  target = *value;
}

void JsonReader::read(std::string_view key, int& target, int low, int high) const {
  if (!has(key)) return;
  const auto value = (*object_)[key].integer();
  if (!value || *value < low || *value > high)
    return reject(key, "must be a whole number " + range_text(low, high));
  target = static_cast<int>(*value);
}

void JsonReader::read(std::string_view key, double& target, double low, double high) const {
  if (!has(key)) return;
  const auto value = (*object_)[key].number();
  const bool in_range = value && *value >= low && *value <= high;
  if (!in_range) return reject(key, "must be a number " + range_text(low, high));
  target = *value;
}

void JsonReader::read(std::string_view key, std::string& target, std::size_t max_bytes) const {
  if (!has(key)) return;
  const auto value = (*object_)[key].text();
  if (!value || value->size() > max_bytes)
    return reject(key, "must be text of at most " + std::to_string(max_bytes) + " bytes");
  target = *value;
}

void JsonReader::read_hex(std::string_view key, std::uint64_t& target) const {
  if (!has(key)) return;
  const auto value = from_hex((*object_)[key].text().value_or(""));
  if (!value) return reject(key, "must be 16 hexadecimal digits");
  target = *value;
}

void JsonReader::reject(std::string_view key, std::string_view complaint) const {
  if (cause_->empty()) cause_->append("\"").append(path_).append(key).append("\" ").append(complaint);
}

Result<> JsonReader::result() const {
  if (cause_->empty()) return {};
  return failure(*cause_);
}

}  // namespace qm
