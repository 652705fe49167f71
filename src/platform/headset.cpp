#include "platform/headset.hpp"

#include <utility>

namespace qm::platform {

void Headset::want_microphone(bool on) {
  if (std::exchange(wanted_, on) != on) follow();
}

void Headset::handle(const Event& event) {
  const bool gained = std::holds_alternative<FocusGained>(event);
  if ((gained || std::holds_alternative<FocusLost>(event)) && std::exchange(focused_, gained) != gained)
    follow();
}

}  // namespace qm::platform
