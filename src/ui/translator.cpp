#include "ui/translator.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace qm::ui {
namespace {

constexpr char form_separator = '\x1F';
constexpr double first_abbreviated = 1e5;
constexpr std::string_view magnitude_keys[] = {"number.thousands", "number.millions", "number.billions",
                                               "number.trillions"};

const Message* find(const Catalogue& catalogue, std::string_view key) {
  const auto key_of = [](const Message& message) { return std::string_view(message.key); };
  const auto found = std::ranges::lower_bound(catalogue.messages, key, {}, key_of);
  return found != catalogue.messages.end() && found->key == key ? &*found : nullptr;
}

// By hand, because the C library's lower case depends on the locale: Turkish has its own for I.
std::string normalised_tag(std::string_view tag) {
  std::string out(tag.substr(0, tag.find_first_of(".@")));
  for (char& c : out) c = c == '_' ? '-' : (c >= 'A' && c <= 'Z' ? static_cast<char>(c + 'a' - 'A') : c);
  return out;
}

std::string language_of(std::string_view tag) {
  return normalised_tag(tag.substr(0, tag.find_first_of("-_")));
}

double readable(double value) { return value > 0 ? std::min(value, std::numeric_limits<double>::max()) : 0; }

}  // namespace

const Catalogue& best_catalogue(std::span<const std::string> wanted) {
  for (const std::string& tag : wanted) {
    for (const auto reduce : {normalised_tag, language_of}) {
      for (const Catalogue& catalogue : catalogues()) {
        if (reduce(catalogue.language) == reduce(tag)) return catalogue;
      }
    }
  }
  return catalogues().front();
}

void Translator::note_missing(std::string_view key) const {
  if (!std::ranges::contains(missing_keys_, key)) missing_keys_.emplace_back(key);
}

std::string Translator::fill(std::string_view text, std::span<const Argument> arguments) const {
  std::string out;
  while (true) {
    const std::size_t open = text.find('{');
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return out.append(text);
    const auto found = std::ranges::find(arguments, text.substr(open + 1, close - open - 1), &Argument::name);
    out.append(text.substr(0, found == arguments.end() ? close + 1 : open));
    if (found == arguments.end()) {
      note_missing(text.substr(open, close + 1 - open));
    } else {
      out += found->value;
    }
    text.remove_prefix(close + 1);
  }
}

std::string_view Translator::lookup(std::string_view key) const {
  if (const Message* message = find(*catalogue_, key)) return message->text;
  note_missing(key);
  const Message* english = find(catalogues().front(), key);
  return english != nullptr ? english->text : key;
}

std::string Translator::operator()(std::string_view key, Arguments arguments) const {
  return fill(lookup(key), arguments);
}

std::string Translator::entry(std::string_view table, std::string_view id, std::string_view part,
                              Arguments arguments) const {
  return (*this)(std::string(table).append(".").append(id).append(".").append(part), arguments);
}

std::string Translator::plural(std::string_view key, double count, Arguments arguments) const {
  std::string_view forms = lookup(key);
  const int form =
      catalogue_->plural_form(static_cast<std::uint64_t>(std::min(readable(count), first_abbreviated)));
  for (int skipped = 0; skipped < form && forms.contains(form_separator); ++skipped) {
    forms.remove_prefix(forms.find(form_separator) + 1);
  }
  std::vector<Argument> all(arguments);
  all.push_back({"n", amount(count)});
  return fill(forms.substr(0, forms.find(form_separator)), all);
}

// `scaled` is the number times ten to the power of `decimals`.
std::string Translator::fixed(std::uint64_t scaled, int decimals, bool trim) const {
  for (; trim && decimals > 0 && scaled % 10 == 0; --decimals) scaled /= 10;
  std::string digits = std::to_string(scaled);
  if (std::ssize(digits) <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  const int whole_digits = std::ssize(digits) - decimals;
  if (decimals > 0) digits.insert(whole_digits, lookup("number.decimal_mark"));
  for (int at = whole_digits - 3; at > 0; at -= 3) digits.insert(at, lookup("number.group_mark"));
  return digits;
}

std::string Translator::amount(double value) const {
  value = readable(value);
  if (value < first_abbreviated) return fixed(static_cast<std::uint64_t>(value), 0, false);
  // The nudge keeps exact powers of ten from rounding down to 999.
  constexpr double nudge = 1e-9;
  const int exponent = static_cast<int>(std::log10(value) + nudge / 1000);
  const auto three_digits = static_cast<std::uint64_t>(value / std::pow(10.0, exponent - 2) + nudge);
  // Chinese and Japanese count by myriads.
  const int step = lookup("number.digits_in_a_step") == "4" ? 4 : 3;
  const std::size_t magnitude = exponent / step - 1;
  if (magnitude >= std::size(magnitude_keys))
    return fixed(three_digits, 2, true) + "e" + std::to_string(exponent);
  const int decimals = 2 - exponent % step;
  return (*this)(magnitude_keys[magnitude], {{"n", decimals < 0 ? std::to_string(three_digits * 10)
                                                                : fixed(three_digits, decimals, false)}});
}

std::string Translator::exact(double value) const {
  return readable(value) < 1e9 ? fixed(static_cast<std::uint64_t>(readable(value)), 0, false) : amount(value);
}

std::string Translator::decimal(double value, int decimals) const {
  if (readable(value) >= 1000) return amount(std::round(value));
  return fixed(std::llround(readable(value) * std::pow(10.0, decimals)), decimals, true);
}

std::string Translator::percent(double share) const {
  return (*this)("number.percent", {{"n", decimal(share * 100, 1)}});
}

std::string Translator::tenths(double value) const {
  return fixed(std::llround(std::min(readable(value), first_abbreviated) * 10), 1, false);
}

}  // namespace qm::ui
