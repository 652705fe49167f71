#include "platform/guide.hpp"

#include "platform/web/host.hpp"

QM_HOST(int, hasGuide, ())
QM_HOST(void, openGuide, ())

namespace qm::platform {

bool has_guide() { return host_hasGuide() != 0; }
void open_guide() { host_openGuide(); }

}  // namespace qm::platform
