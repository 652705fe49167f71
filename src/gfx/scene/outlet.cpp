#include "gfx/scene/outlet.hpp"

#include "gfx/tween.hpp"

namespace qm::gfx {

Outlet::Loan::Loan(const platform::Gl& gl, const Outlet& outlet)
    : gl_(gl), batcher_(outlet.canvas_.gpu_->batcher) {
  batcher_.flush();
  gl.Disable(GL_SCISSOR_TEST);
  gl.Disable(GL_BLEND);
  gl.Enable(GL_DEPTH_TEST);
  gl.Enable(GL_CULL_FACE);
  gl.DepthFunc(GL_LEQUAL);
}

Outlet::Loan::~Loan() {
  gl_.Disable(GL_DEPTH_TEST);
  gl_.Disable(GL_CULL_FACE);
  gl_.DepthRangef(0, 1);
  gl_.ActiveTexture(GL_TEXTURE0);
  gl_.BindFramebuffer(GL_FRAMEBUFFER, 0);
  batcher_.resume(drawn);
}

void Outlet::show(const Texture& picture, Vec2 size, Rect area, bool opaque) const {
  Batcher& batcher = canvas_.gpu_->batcher;
  const Rect pixels = to_pixels(area);
  // A picture that is stretched would otherwise blend with what lies beyond its edge.
  const Rect texels = Rect{0, 0, size.x, size.y}.inset(size.x < pixels.w - 1 ? 0.5f : 0);
  const Rect coordinates{texels.x / picture.width(), texels.bottom() / picture.height(),
                         texels.w / picture.width(), -texels.h / picture.height()};
  if (opaque && canvas_.state_.opacity == 1) {
    batcher.cover(picture, pixels, coordinates);
    return;
  }
  const auto corner = [&](float x, float y) {
    return Vertex{pixels.at(x, y), coordinates.at(x, y), canvas_.pack(palette::white)};
  };
  batcher.set_texture(picture);
  batcher.add({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
  batcher.set_texture(atlas().texture());
}

void Outlet::show(const Atlas::Entry& entry, Vec2 centre, float scale, const SpriteStyle& style) const {
  const Vec2 turn = direction(style.rotation);
  const auto corner = [&](float x, float y) {
    const Vec2 local = entry.extent.at(x, y) * style.stretch * scale;
    return Vertex{canvas_.to_pixels(centre + turn * local.x + Vec2{-turn.y, turn.x} * local.y),
                  entry.coordinates.at(x, y), canvas_.pack(style.tint), premultiplied(style.flash)};
  };
  canvas_.gpu_->batcher.add({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

}  // namespace qm::gfx
