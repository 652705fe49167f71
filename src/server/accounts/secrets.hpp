#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace qm::server {

inline constexpr std::size_t shortest_password = 8;
inline constexpr std::size_t longest_password = 128;

Result<> check_new_password(std::string_view typed);

// Argon2id with a salt of its own. Each of these two takes 64 MiB and about a tenth of a second.
std::string hash_password(std::string_view typed);
// With no hash it is false, and takes just as long.
bool is_password(std::string_view typed, const std::optional<std::string>& hash);

// 256 random bits, as 43 letters that are safe in a header.
std::string new_token();
// BLAKE2b, in hexadecimal. A token cannot be guessed, so a quick hash is enough.
std::string digest(std::string_view text);

}  // namespace qm::server
