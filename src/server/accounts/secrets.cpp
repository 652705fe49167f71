#include "server/accounts/secrets.hpp"

#include <sodium.h>

#include <stdexcept>

#include "core/utf8.hpp"
#include "server/accounts/nick.hpp"

namespace qm::server {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium could not start");
}

}  // namespace

Result<> check_new_password(std::string_view typed) {
  const std::size_t length = utf8::decode(composed(typed)).size();
  if (length < shortest_password || length > longest_password)
    return failure("A password has 8 to 128 characters.");
  return {};
}

std::string hash_password(std::string_view typed) {
  start_sodium();
  const std::string password = composed(typed);
  char hash[crypto_pwhash_argon2id_STRBYTES];
  if (crypto_pwhash_argon2id_str(hash, password.data(), password.size(),
                                 crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                 crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) != 0)
    throw std::runtime_error("there is no memory for hashing a password");
  return hash;
}

bool is_password(std::string_view typed, const std::optional<std::string>& hash) {
  if (!hash) {
    hash_password(typed);
    return false;
  }
  start_sodium();
  const std::string password = composed(typed);
  return crypto_pwhash_str_verify(hash->c_str(), password.data(), password.size()) == 0;
}

std::string new_token() {
  start_sodium();
  constexpr int alphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  unsigned char bytes[32];
  char text[sodium_base64_ENCODED_LEN(sizeof bytes, alphabet)];
  randombytes_buf(bytes, sizeof bytes);
  return sodium_bin2base64(text, sizeof text, bytes, sizeof bytes, alphabet);
}

std::string digest(std::string_view text) {
  start_sodium();
  unsigned char hash[crypto_generichash_BYTES];
  char hex[2 * sizeof hash + 1];
  crypto_generichash(hash, sizeof hash, reinterpret_cast<const unsigned char*>(text.data()), text.size(),
                     nullptr, 0);
  return sodium_bin2hex(hex, sizeof hex, hash, sizeof hash);
}

}  // namespace qm::server
