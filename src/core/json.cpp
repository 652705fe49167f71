#include "core/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/utf8.hpp"

namespace qm {
namespace {

constexpr double largest_exact_integer = 9007199254740992.0;

// Builds the value as the parser reads, so that limits stop it before memory is spent.
class Builder {
 public:
  Json root;
  std::string cause;

  bool null() { return add({}); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*spelling*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    key_ = name;
    return open_.back()->members().size() < Json::max_members || refuse("an object has too many keys");
  }

  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& /*why*/) {
    return refuse("not valid JSON at byte " + std::to_string(offset));
  }

 private:
  Json& place(Json value) {
    if (open_.empty()) return root = std::move(value);
    Json& parent = *open_.back();
    return parent.is_array() ? parent.push(std::move(value)) : parent.set(key_, std::move(value));
  }

  bool add(Json value) {
    place(std::move(value));
    return true;
  }

  bool open(Json container) {
    if (open_.size() >= Json::max_depth) return refuse("the JSON is nested too deeply");
    open_.push_back(&place(std::move(container)));
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  bool refuse(std::string why) {
    cause = std::move(why);
    return false;
  }

  std::vector<Json*> open_;
  std::string key_;
};

nlohmann::ordered_json to_library(const Json& value) {
  if (const auto flag = value.boolean()) return *flag;
  if (const auto whole = value.integer()) return *whole;
  if (const auto real = value.number()) return *real;
  if (const auto text = value.text()) return *text;
  if (value.is_null()) return nullptr;
  auto out = value.is_array() ? nlohmann::ordered_json::array() : nlohmann::ordered_json::object();
  for (const Json& item : value.items()) out.push_back(to_library(item));
  for (const auto& [key, member] : value.members()) out[key] = to_library(member);
  return out;
}

}  // namespace

Json Json::array() {
  Json value;
  value.kind_ = Kind::array;
  return value;
}

Json Json::object() { return object({}); }

Json Json::object(std::initializer_list<Member> members) {
  Json value;
  value.kind_ = Kind::object;
  value.members_ = members;
  return value;
}

Result<Json> Json::parse(std::string_view bytes) {
  Builder builder;
  if (!nlohmann::json::sax_parse(utf8::from_file(bytes), &builder)) return failure(builder.cause);
  return std::move(builder.root);
}

std::string Json::dump() const {
  return to_library(*this).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<bool> Json::boolean() const {
  return kind_ == Kind::boolean ? std::optional(number_ != 0) : std::nullopt;
}

std::optional<double> Json::number() const {
  return kind_ == Kind::number ? std::optional(number_) : std::nullopt;
}

std::optional<std::int64_t> Json::integer() const {
  const bool whole = std::abs(number_) <= largest_exact_integer && std::floor(number_) == number_;
  if (kind_ != Kind::number || !whole) return std::nullopt;
  return static_cast<std::int64_t>(number_);
}

std::optional<std::string_view> Json::text() const {
  return kind_ == Kind::text ? std::optional<std::string_view>(text_) : std::nullopt;
}

const Json& Json::operator[](std::string_view key) const {
  static const Json absent;
  const auto found = std::ranges::find(members_, key, &Member::key);
  return found == members_.end() ? absent : found->value;
}

Json& Json::push(Json value) {
  kind_ = Kind::array;
  return items_.emplace_back(std::move(value));
}

Json& Json::set(std::string_view key, Json value) {
  kind_ = Kind::object;
  const auto found = std::ranges::find(members_, key, &Member::key);
  if (found != members_.end()) return found->value = std::move(value);
  return members_.emplace_back(std::string(key), std::move(value)).value;
}

bool Json::operator==(const Json& other) const = default;

}  // namespace qm
