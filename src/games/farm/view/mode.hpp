#pragma once

#include "core/json.hpp"

namespace qm::farm {

// The screens of one way to play. Which of them shows follows from the saved state, so that any save,
// however it arrives, opens in the right place.
class Mode {
 public:
  enum class Id { story, arcade, daily };

  virtual ~Mode() = default;

  // False when the player leaves for the gate.
  virtual bool frame() = 0;
  // Adds what is on screen, for tests.
  virtual void describe(Json& state) const = 0;
};

}  // namespace qm::farm
