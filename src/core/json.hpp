#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace qm {

// A JSON value. It keeps the parser's heavy header in one source file, and never throws: asking for
// the wrong type gives nothing. Objects keep their keys in order of insertion.
class Json {
 public:
  struct Member;
  static constexpr int max_depth = 32;
  static constexpr std::size_t max_members = 4096;

  Json();
  Json(bool value);
  // Whole numbers are exact up to 2^53; write larger ones, such as seeds and hashes, as text.
  template <typename Number>
    requires(std::integral<Number> || std::floating_point<Number>)
  Json(Number value);
  Json(std::string_view value);
  Json(const std::string& value);
  Json(const char* value);

  static Json array();
  static Json object(std::initializer_list<Member> members);
  static Json object();

  // Accepts UTF-8 and UTF-16, with or without a byte-order mark. The caller limits the size.
  static Result<Json> parse(std::string_view bytes);
  // One line of UTF-8, the same in every locale.
  std::string dump() const;

  bool is_null() const { return kind_ == Kind::null; }
  bool is_array() const { return kind_ == Kind::array; }
  bool is_object() const { return kind_ == Kind::object; }
  std::optional<bool> boolean() const;
  std::optional<double> number() const;
  std::optional<std::int64_t> integer() const;
  std::optional<std::string_view> text() const;

  // Empty unless this is an array, or an object.
  const std::vector<Json>& items() const { return items_; }
  const std::vector<Member>& members() const { return members_; }
  // Null when the key is absent.
  const Json& operator[](std::string_view key) const;

  // These turn a null into an array, or an object, and return the stored value.
  Json& push(Json value);
  Json& set(std::string_view key, Json value);

  bool operator==(const Json& other) const;

 private:
  enum class Kind { null, boolean, number, text, array, object };

  Kind kind_ = Kind::null;
  double number_ = 0;
  std::string text_;
  std::vector<Json> items_;
  std::vector<Member> members_;
};

struct Json::Member {
  std::string key;
  Json value;

  bool operator==(const Member&) const = default;
};

// A constructor needs Member to be complete, so these follow it.
inline Json::Json() = default;
inline Json::Json(bool value) : kind_(Kind::boolean), number_(value) {}
template <typename Number>
  requires(std::integral<Number> || std::floating_point<Number>)
Json::Json(Number value) : kind_(Kind::number), number_(static_cast<double>(value)) {}
inline Json::Json(std::string_view value) : kind_(Kind::text), text_(value) {}
inline Json::Json(const std::string& value) : Json(std::string_view(value)) {}
inline Json::Json(const char* value) : Json(std::string_view(value)) {}

}  // namespace qm
