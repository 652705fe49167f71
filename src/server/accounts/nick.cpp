#include "server/accounts/nick.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <set>

#include "core/utf8.hpp"

namespace qm::server {
namespace {

constexpr std::size_t most_typed_bytes = 256;
constexpr int plain_form = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_STABLE;

// Accented to the eye, though Unicode does not take them apart.
constexpr std::u32string_view stroked = U"øłđħŧıð";
constexpr std::u32string_view unstroked = U"oldhtid";

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), text.size(), &result,
                                 static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owned(result, std::free);
  return size < 0 ? "" : std::string(reinterpret_cast<const char*>(result), size);
}

std::u32string with_single_spaces(std::string_view text) {
  std::u32string result;
  for (const char32_t character : utf8::decode(text))
    if (character != ' ' || (!result.empty() && result.back() != ' ')) result.push_back(character);
  if (result.ends_with(' ')) result.pop_back();
  return result;
}

bool is_letter_or_digit(char32_t character) {
  const utf8proc_category_t kind = utf8proc_category(character);
  return (kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_LO) || kind == UTF8PROC_CATEGORY_ND;
}

bool is_allowed(char32_t character) {
  const utf8proc_category_t kind = utf8proc_category(character);
  return is_letter_or_digit(character) || kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_MC ||
         std::u32string_view(U" .-_").contains(character);
}

// Latin, Greek and Cyrillic share shapes, so a mixture could pass for someone else's name.
bool mixes_alphabets(std::u32string_view key) {
  constexpr char32_t greek = 0x370, cyrillic = 0x400, armenian = 0x530;
  std::set<char32_t> alphabets;
  for (const char32_t character : key) {
    if (character >= 'a' && character < armenian)
      alphabets.insert(character >= cyrillic ? cyrillic : character >= greek ? greek : U'a');
  }
  return alphabets.size() > 1;
}

}  // namespace

std::string nick_key(std::string_view name) {
  // Taking a letter apart can uncover a capital, and folding one can uncover a mark.
  constexpr int folded = plain_form | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
  std::u32string key = with_single_spaces(mapped(mapped(name, folded), folded));
  for (char32_t& character : key)
    if (const std::size_t at = stroked.find(character); at != stroked.npos) character = unstroked[at];
  return key.contains(U'\0') ? "" : utf8::encode(key);
}

std::string composed(std::string_view text) { return mapped(text, plain_form); }

Result<Nick> Nick::parse(std::string_view typed) {
  const std::u32string shown =
      with_single_spaces(mapped(typed.substr(0, most_typed_bytes), plain_form | UTF8PROC_IGNORE));
  Nick nick{utf8::encode(shown), nick_key(utf8::encode(shown))};
  const std::u32string key = utf8::decode(nick.key);
  if (!std::ranges::all_of(shown, is_allowed))
    return failure("A nickname has only letters, digits, spaces, full stops, hyphens and underscores.");
  if (typed.size() > most_typed_bytes || std::ssize(shown) > longest || std::ssize(shown) < shortest)
    return failure("A nickname has 3 to 16 characters.");
  if (std::ranges::none_of(key, is_letter_or_digit)) return failure("A nickname needs a letter or a digit.");
  if (mixes_alphabets(key)) return failure("A nickname may not mix Latin, Greek and Cyrillic letters.");
  return nick;
}

}  // namespace qm::server
