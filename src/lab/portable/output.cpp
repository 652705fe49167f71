#include "lab/portable/output.hpp"

#include <algorithm>
#include <cstdio>

namespace qm::lab {

int exit_code(const Status& status) {
  const bool printed = std::ferror(stdout) == 0;
  if (status && printed) return *status == Verdict::passed ? 0 : 1;
  complain(status ? "cannot write to standard output" : status.error());
  return 2;
}

void print(const Json& object) {
  std::puts(object.dump().c_str());
  std::fflush(stdout);
}

void complain(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
  std::fprintf(stderr, "quermesse-lab: %s\n", line.c_str());
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 200;
  return Json(text.substr(0, longest)).dump() + (text.size() > longest ? "…" : "");
}

std::string alternatives(std::span<const std::string> choices) {
  std::string text;
  for (const std::string& choice : choices) {
    if (!text.empty()) text += &choice == &choices.back() ? " or " : ", ";
    text += choice;
  }
  return text;
}

}  // namespace qm::lab
