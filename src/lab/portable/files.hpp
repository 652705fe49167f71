#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"

namespace qm::lab {

// Stops reading, and fails, once the file proves larger than `max_bytes`.
Result<std::string> read_file(const std::string& path, std::size_t max_bytes);
// A failure leaves an earlier file of that name as it was.
Result<> write_file(const std::string& path, std::string_view bytes);

}  // namespace qm::lab
