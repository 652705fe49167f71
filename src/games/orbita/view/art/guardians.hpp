#pragma once

#include "games/orbita/view/art/portrait.hpp"

// The guardians' portraits, a group to a file. Each painting's variant is a Portrait::Mood.
namespace qm::orbita::art {

std::span<const motifs::NamedPainting> automaton_portraits();
std::span<const motifs::NamedPainting> mammal_portraits();
std::span<const motifs::NamedPainting> creature_portraits();
std::span<const motifs::NamedPainting> legend_portraits();
// Those who hold the last stop, in the grand frame.
std::span<const motifs::NamedPainting> final_portraits();

}  // namespace qm::orbita::art
