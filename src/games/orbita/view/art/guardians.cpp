#include "games/orbita/view/art/guardians.hpp"

#include "games/orbita/view/art/pictures.hpp"

namespace qm::orbita::art {

gfx::Art guardian(std::string_view id) {
  for (const auto group :
       {automaton_portraits(), mammal_portraits(), creature_portraits(), legend_portraits()}) {
    if (const gfx::Art portrait = motifs::find_painting(group, id, motifs::portrait_reach)) return portrait;
  }
  return motifs::find_painting(final_portraits(), id, motifs::grand_portrait_reach);
}

}  // namespace qm::orbita::art
