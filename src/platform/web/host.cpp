#include "platform/web/host.hpp"

QM_HOST(int, postedSize, ())
QM_HOST(void, takePosted, (char* out))

namespace qm::platform {

std::string take_text() {
  std::string text(host_postedSize(), '\0');
  host_takePosted(text.data());
  return text;
}

}  // namespace qm::platform
