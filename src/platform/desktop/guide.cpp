#include "platform/guide.hpp"

namespace qm::platform {

bool has_guide() { return false; }
void open_guide() {}

}  // namespace qm::platform
