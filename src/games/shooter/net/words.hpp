#pragma once

#include <span>
#include <string>
#include <string_view>

// What players type, made fit for others to see. It is never more than text.
namespace qm::shooter {

// One line of at most `longest` characters, with no blanks at its ends and nothing that would hide or
// reorder the text round it.
std::string tidied(std::string_view text, std::size_t longest);

// Tidied, never empty, and numbered as in "Zé (2)" if it would read like one of those taken.
std::string name_apart(std::string_view wanted, std::span<const std::string> taken);

}  // namespace qm::shooter
