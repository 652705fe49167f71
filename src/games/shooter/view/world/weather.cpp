#include "games/shooter/view/world/scenery.hpp"

namespace qm::shooter {
namespace {

struct Weather {
  std::string_view map;
  gfx::Atmosphere atmosphere;
};

// clang-format off
constexpr std::array weathers{
    Weather{"arena", {{-0.42f, 0.72f, 0.55f}, rgb(0xFFF6E0), rgb(0xB8C8F0), rgb(0x3C8CE4), rgb(0xD4EEFA), 260}},
    Weather{"neighbourhood", {{0.36f, 0.56f, 0.74f}, rgb(0xFFEECC), rgb(0xB8B2E8), rgb(0x5478D8), rgb(0xFFCCA8), 240}},
    Weather{"yard", {{-0.3f, 0.86f, 0.42f}, rgb(0xFFFAEC), rgb(0xBCC4E4), rgb(0x2CA4D0), rgb(0xF4ECD4), 230}},

    Weather{"pigsties", {{0.5f, 0.66f, 0.56f}, rgb(0xFFF0D0), rgb(0xD0BCC8), rgb(0x38A0C8), rgb(0xFCE0A8), 200}},
    Weather{"market", {{-0.62f, 0.66f, -0.42f}, rgb(0xFFF4E4), rgb(0xC4C8F4), rgb(0x58A8F0), rgb(0xFCE8EC), 280}},
    Weather{"range", {{0.3f, 0.74f, 0.6f}, rgb(0xFFFCF0), rgb(0xBCD0EC), rgb(0x3884D8), rgb(0xDCF4F4), 320}},

    Weather{"barn", {{-0.5f, 0.62f, 0.6f}, rgb(0xFFF0CC), rgb(0xA8BCD8), rgb(0x405270), rgb(0xA8B8C8), 230}},
    Weather{"towers", {{0.3f, 0.46f, 0.83f}, rgb(0xFFEAE0), rgb(0xB4C8F4), rgb(0x7C8CDC), rgb(0xFFC4D0), 240}},
    Weather{"campus", {{-0.36f, 0.88f, 0.3f}, rgb(0xFFFFF8), rgb(0xC4D4F4), rgb(0x1C74E8), rgb(0xC4E8FF), 340}},

    Weather{"bar", {{0.3f, 0.7f, 0.65f}, rgb(0xB0BCF0), rgb(0x8C90D8), rgb(0x080C30), rgb(0x3C2C78), 150, 1}},
    Weather{"rodizio", {{-0.3f, 0.36f, -0.88f}, rgb(0xFFD8A8), rgb(0xDCACAC), rgb(0xA8283C), rgb(0xFF8830), 250, 0.25f}},
    Weather{"haunted", {{0.4f, 0.46f, -0.79f}, rgb(0xC4DCCC), rgb(0x8878C0), rgb(0x24104C), rgb(0x486858), 62, 1}},
};
// clang-format on

}  // namespace

gfx::Atmosphere weather_of(std::string_view map) {
  const auto found = std::ranges::find(weathers, map, &Weather::map);
  return found == weathers.end() ? gfx::Atmosphere{} : found->atmosphere;
}

}  // namespace qm::shooter
