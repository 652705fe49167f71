#pragma once

#include "games/shooter/view/models/weapons/bench.hpp"

// What weapons are loaded with, which is also what flies from them. Each points forward from `at`.
namespace qm::shooter::models::ammunition {

void add_carrot_rocket(const Bench& bench, Spot at);
void add_saucer(const Bench& bench, Spot at, float radius);
void add_egg(const Bench& bench, Spot at, float length);
void add_shell(const Bench& bench, Spot at);
void add_arrow(const Bench& bench, Spot at, float length, const gfx::Finish& feathers);
// Bumpy with kernels.
void add_cob(const Bench& bench, Spot at, float length, float radius);

inline constexpr float arrow_length = 68;
inline constexpr float bolt_length = 38;

void build_cartridge(gfx::MeshKit& kit, int length);
void build_shell(gfx::MeshKit& kit, int variant);
void build_arrow(gfx::MeshKit& kit, int variant);
void build_bolt(gfx::MeshKit& kit, int variant);
void build_nail(gfx::MeshKit& kit, int variant);

inline constexpr gfx::Model short_case{build_cartridge, 3};
inline constexpr gfx::Model long_case{build_cartridge, 5};
inline constexpr gfx::Model huge_case{build_cartridge, 9};

}  // namespace qm::shooter::models::ammunition
