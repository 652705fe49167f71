#pragma once

#include "platform/headset.hpp"

namespace qm::platform {

// getUserMedia and WebCodecs, through web/glue/headset.js.
class PageHeadset final : public Headset {
 public:
  PageHeadset();

  Microphone microphone() const override;
  std::optional<Spoken> take_spoken() override;
  void decode(int speaker, std::uint16_t number, std::string_view opus) override;
  std::optional<Heard> take_heard() override;

 private:
  void follow() override;
};

}  // namespace qm::platform
