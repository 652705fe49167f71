#pragma once

#include <openssl/types.h>

#include <string>

namespace qm::platform {

// For TLS 1.2 or later, trusting the system's authorities. SSL_CERT_FILE replaces the system's bundle,
// and SSL_CERT_DIR its folders. The caller frees it.
SSL_CTX* make_trusting_context();

// Names the host to the server, and accepts no certificate but that host's.
bool expect_host(SSL* connection, const std::string& host);

bool certificate_was_refused(const SSL* connection);

}  // namespace qm::platform
