#pragma once

namespace qm::platform {

// The microphone, and other players' voices. This one has neither.
class Headset {
 public:
  virtual ~Headset() = default;
};

}  // namespace qm::platform
