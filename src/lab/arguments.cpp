#include <algorithm>
#include <charconv>

#include "lab/command.hpp"

namespace qm::lab {
namespace {

template <typename Number>
Result<Number> parse(std::string_view text, Number low, Number high, std::string_view noun) {
  Number value{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && stop == text.data() + text.size() && value >= low && value <= high)
    return value;
  return failure("must be " + std::string(noun) + " from " + Json(low).dump() + " to " + Json(high).dump() +
                 ", not " + in_quotes(text));
}

Result<> check(const Option& option, const std::string& value) {
  const auto discard = [](auto /*number*/) {};
  if (value.empty()) return failure("must not be empty");
  if (value.size() > option.max_bytes)
    return failure("must be at most " + std::to_string(option.max_bytes) + " bytes");
  if (option.kind == Option::Kind::real)
    return parse(value, option.low, option.high, "a number").transform(discard);
  if (option.kind == Option::Kind::whole)
    return parse_whole(value, static_cast<int>(option.low), static_cast<int>(option.high)).transform(discard);
  if (option.choices.empty() || std::ranges::contains(option.choices, value)) return {};
  return failure("must be " + alternatives(option.choices) + ", not " + in_quotes(value));
}

}  // namespace

Result<int> parse_whole(std::string_view text, int low, int high) {
  return parse(text, low, high, "a whole number");
}

Result<> Arguments::add(const Option& option, std::vector<std::string> values) {
  if (values.empty() && !option.fallback.empty()) values.push_back(option.fallback);
  for (const std::string& value : values)
    if (const Result<> checked = check(option, value); !checked)
      return failure(option.name + " " + checked.error());
  given_.push_back({option.name, std::move(values)});
  return {};
}

std::span<const std::string> Arguments::list(std::string_view name) const {
  const auto found = std::ranges::find(given_, name, &Given::name);
  if (found == given_.end()) return {};
  return found->values;
}

std::string Arguments::text(std::string_view name) const { return has(name) ? list(name).front() : ""; }

int Arguments::whole(std::string_view name) const { return static_cast<int>(real(name)); }

double Arguments::real(std::string_view name) const {
  const std::string digits = text(name);
  double value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

}  // namespace qm::lab
