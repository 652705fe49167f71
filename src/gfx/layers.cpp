#include "gfx/layers.hpp"

namespace qm::gfx {
namespace {

constexpr std::size_t layers_kept = 4;

}  // namespace

Layers::Layers(const platform::Gl& gl, Surface& surface)
    : gl_(gl), surface_(surface), max_side_(Texture::max_side(gl)) {}

const Texture& Layers::get(std::string_view name, Vec2 units, float pixels_per_unit,
                           const std::function<void(Painter&)>& paint) {
  const auto found = std::ranges::find(layers_, name, &Layer::name);
  if (found != layers_.end() && found->units == units && found->pixels_per_unit == pixels_per_unit) {
    std::rotate(found, found + 1, layers_.end());
    return *layers_.back().texture;
  }
  if (found != layers_.end()) layers_.erase(found);
  if (layers_.size() == layers_kept) layers_.erase(layers_.begin());

  const auto pixels = [&](float length) {
    return std::clamp<int>(std::lround(length * pixels_per_unit), 1, max_side_);
  };
  auto texture = std::make_unique<Texture>(gl_, pixels(units.x), pixels(units.y));
  surface_.begin(texture->width(), texture->height());
  surface_.scale({texture->width() / units.x, texture->height() / units.y});
  paint(surface_);
  texture->bind();
  surface_.upload(0, 0);
  return *layers_.emplace_back(std::string(name), units, pixels_per_unit, std::move(texture)).texture;
}

}  // namespace qm::gfx
