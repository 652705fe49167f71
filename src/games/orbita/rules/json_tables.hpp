#pragma once

#include <string>
#include <vector>

#include "core/json_reader.hpp"
#include "games/orbita/rules/list.hpp"

// Rows of tables are stored by id, so that a table can grow or be reordered without spoiling a save.
namespace qm::orbita {

inline constexpr std::size_t max_id_bytes = 64;

Json write_list(const auto& items, const auto& write) {
  Json list = Json::array();
  for (const auto& item : items) list.push(write(item));
  return list;
}

Json write_ids(const auto& indices, const auto& table) {
  return write_list(indices, [&table](int index) { return table[index].id; });
}

// An absent key leaves the index as it was.
void read_id(const JsonReader& reader, std::string_view key, int& index, const auto& table) {
  if (!reader.has(key)) return;
  std::string id;
  reader.read(key, id, max_id_bytes);
  const int found = index_of(table, id);
  if (found == none) return reader.reject(key, "is not a known id");
  index = found;
}

// The same for an enumeration whose ids are in its order.
template <typename Enum>
void read_name(const JsonReader& reader, std::string_view key, Enum& value,
               std::span<const std::string_view> ids) {
  std::string id;
  reader.require(key);
  reader.read(key, id, max_id_bytes);
  const auto found = std::ranges::find(ids, id);
  if (found == ids.end()) return reader.reject(key, "is not a known id");
  value = static_cast<Enum>(found - ids.begin());
}

// `json` is the object that `reader` reads. Empty where the key is absent or wrong.
inline std::span<const Json> read_items(const JsonReader& reader, const Json& json, std::string_view key,
                                        int most) {
  const Json& list = json[key];
  if (list.is_null() || (list.is_array() && std::ssize(list.items()) <= most)) return list.items();
  reader.reject(key, "must be a list of at most " + std::to_string(most));
  return {};
}

std::vector<int> read_ids(const JsonReader& reader, const Json& json, std::string_view key, const auto& table,
                          int most) {
  std::vector<int> indices;
  for (const Json& item : read_items(reader, json, key, most)) {
    const int index = index_of(table, item.text().value_or(""));
    if (index == none) reader.reject(key, "has an unknown id");
    if (index != none) indices.push_back(index);
  }
  return indices;
}

// Whole numbers from `low` to `high`.
inline std::vector<int> read_wholes(const JsonReader& reader, const Json& json, std::string_view key,
                                    int most, int low, int high) {
  std::vector<int> values;
  for (const Json& item : read_items(reader, json, key, most)) {
    const std::int64_t value = item.integer().value_or(low - 1);
    if (value >= low && value <= high) {
      values.push_back(static_cast<int>(value));
    } else {
      reader.reject(key,
                    "must hold whole numbers from " + std::to_string(low) + " to " + std::to_string(high));
    }
  }
  return values;
}

// Reads each object of a list with a reader of its own, and reports the first fault under the list's key.
void read_objects(const JsonReader& reader, const Json& json, std::string_view key, int most,
                  const auto& read) {
  for (const Json& item : read_items(reader, json, key, most)) {
    const JsonReader each(item);
    read(each, item);
    if (const Result<> result = each.result(); !result) reader.reject(key, "has a fault: " + result.error());
  }
}

}  // namespace qm::orbita
