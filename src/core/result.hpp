#pragma once

#include <expected>
#include <string>
#include <utility>

namespace qm {

// A value, or a one-line cause in English for logs and the command line.
template <typename T = void>
using Result = std::expected<T, std::string>;

inline std::unexpected<std::string> failure(std::string cause) { return std::unexpected(std::move(cause)); }

}  // namespace qm
