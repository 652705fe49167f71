#include "games/shooter/view/match/particles.hpp"

#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

constexpr float speed_kept_in_a_bounce = 0.4f;

void build_puff(gfx::MeshKit& kit, int glowing) {
  kit.ball({}, 1, {.colour = palette::white, .glow = glowing != 0 ? 1 : 0.25f, .dyed = true});
}

void move(Particle& particle, const World& world, float seconds) {
  particle.velocity = (particle.velocity - up(particle.gravity * seconds)) / (1 + particle.drag * seconds);
  particle.style.rotation += particle.spin * seconds;
  const Vec3 travel = particle.velocity * seconds;
  const std::optional<Contact> wall =
      particle.bounces && travel != Vec3{}
          ? world.trace(particle.position, normalised(travel), length(travel) + 0.03f)
          : std::nullopt;
  if (!wall) {
    particle.position += travel;
    return;
  }
  particle.velocity -= wall->normal * (2 * dot(particle.velocity, wall->normal));
  particle.velocity *= speed_kept_in_a_bounce;
  particle.spin *= speed_kept_in_a_bounce;
}

float size_now(const Particle& particle, float share) {
  switch (particle.fade) {
    case Particle::Fade::shrink: return gfx::ease_out((1 - share) * 2.5f);
    case Particle::Fade::swell_and_shrink:
      return gfx::ease_out(share * 5 + 0.15f) * (1 - gfx::ease_in(share));
    case Particle::Fade::thin: return mix(0.35f, 1, gfx::ease_out(share));
  }
  return 1;
}

}  // namespace

const gfx::Model puff_model{build_puff, 0};
const gfx::Model fireball_model{build_puff, 1};

void Particles::add(const Particle& particle) {
  if (all_.size() < most) all_.push_back(particle);
}

void Particles::advance(const World& world, float seconds) {
  for (Particle& particle : all_) {
    particle.age += seconds;
    if (particle.age > 0) move(particle, world, seconds);
  }
  std::erase_if(all_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(gfx::Renderer& renderer) const {
  for (const Particle& particle : all_) {
    if (particle.age < 0) continue;
    const float share = particle.age / particle.life;
    const float size = particle.size * size_now(particle, share);
    gfx::BlotStyle style = particle.style;
    if (particle.fade == Particle::Fade::thin) style.colour.a *= 1 - share;
    if (particle.model) {
      const gfx::Transform place = gfx::at(particle.position);
      const gfx::Transform frame =
          particle.spin == 0 ? place : place.turned(style.rotation).pitched(style.rotation * 1.7f);
      renderer.draw(particle.model, frame.scaled(size), {.dye = style.colour});
    } else if (particle.trail > 0) {
      renderer.streak(particle.position - particle.velocity * particle.trail, particle.position, size, style);
    } else {
      renderer.billboard(particle.position, size, style);
    }
  }
}

}  // namespace qm::shooter
