#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "core/result.hpp"

namespace qm {

// Reads the fields of a stored object. An absent key leaves its target as it was, unknown keys are
// ignored, and the first wrong value is remembered with its path, so callers check once at the end.
class JsonReader {
 public:
  explicit JsonReader(const Json& object);

  // A reader of a nested object, which reports to the same result.
  JsonReader object(std::string_view key) const;
  bool has(std::string_view key) const { return !(*object_)[key].is_null(); }
  void require(std::string_view key) const;

  void read(std::string_view key, bool& target) const;
  void read(std::string_view key, int& target, int low, int high) const;
  void read(std::string_view key, double& target, double low, double high) const;
  void read(std::string_view key, std::string& target, std::size_t max_bytes) const;
  void read_hex(std::string_view key, std::uint64_t& target) const;

  // Records "`key` `complaint`" unless something is already wrong.
  void reject(std::string_view key, std::string_view complaint) const;
  Result<> result() const;

 private:
  const Json* object_;
  std::string path_;
  std::shared_ptr<std::string> cause_;
};

}  // namespace qm
