#include "platform/desktop/net/trust.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <algorithm>
#include <cstdlib>

namespace qm::platform {
namespace {

// OpenSSL's own default is under the prefix that it was built for, which need not exist where the game runs.
constexpr const char* system_bundles[] = {
    "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Ubuntu, Arch
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora
    "/etc/pki/tls/certs/ca-bundle.crt",                   // Red Hat
    "/etc/ssl/ca-bundle.pem",                             // openSUSE
    "/etc/ssl/cert.pem",                                  // Alpine
};
constexpr const char* system_folders = "/etc/ssl/certs:/etc/pki/tls/certs";

const char* setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : nullptr;
}

}  // namespace

SSL_CTX* make_trusting_context() {
  SSL_CTX* context = SSL_CTX_new(TLS_client_method());
  if (context == nullptr) return nullptr;
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  SSL_CTX_set_verify(context, SSL_VERIFY_PEER, nullptr);

  const auto load = [context](const char* file) { return SSL_CTX_load_verify_file(context, file) == 1; };
  if (const char* file = setting("SSL_CERT_FILE")) {
    load(file);
  } else if (std::ranges::none_of(system_bundles, load)) {
    SSL_CTX_set_default_verify_file(context);
  }
  const char* folders = setting("SSL_CERT_DIR");
  SSL_CTX_load_verify_dir(context, folders != nullptr ? folders : system_folders);
#ifdef _WIN32
  if (setting("SSL_CERT_FILE") == nullptr) SSL_CTX_load_verify_store(context, "org.openssl.winstore:");
#endif
  ERR_clear_error();
  return context;
}

bool expect_host(SSL* connection, const std::string& host) {
  // A number is checked as one, and is never sent as a name.
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(connection), host.c_str()) == 1) return true;
  SSL_set_hostflags(connection, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
  return SSL_set_tlsext_host_name(connection, host.c_str()) == 1 &&
         SSL_set1_host(connection, host.c_str()) == 1;
}

bool certificate_was_refused(const SSL* connection) { return SSL_get_verify_result(connection) != X509_V_OK; }

}  // namespace qm::platform
