#pragma once

#include "games/orbita/rules/amulet.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"

namespace qm::orbita {

// An amulet, a guardian, a special ball or an engraving, ready to be called on in a turn.
struct Actor {
  const Hooks* hooks = nullptr;
  Figures figures;
  Source source;
  // Null for all but amulets.
  int* count = nullptr;

  // Calls one of its hooks, if it has it, and gives the hook's answer or else nothing.
  template <typename Answer, typename... Parameters>
  Answer call(Turn& turn, Answer (*Hooks::*hook)(const Cue&, Parameters...), auto&&... arguments) const {
    if (hooks == nullptr || hooks->*hook == nullptr) return Answer();
    int unused = 0;
    return (hooks->*hook)(Cue{figures, turn, source, count != nullptr ? *count : unused}, arguments...);
  }
};

// All who may act in a turn. Those that are absent, asleep or switched off have no hooks.
class Cast {
 public:
  explicit Cast(Turn& turn);

  // From left to right. As scorers, those that copy another have its hooks.
  using Row = List<Actor, Amulets::capacity>;
  Row amulets;
  Row scorers;
  Actor guardian;

  Actor finish(Ball ball, int place) const;
  Actor engraving(int cell) const;

  // The amulets, and then the guardian.
  void call_all(auto hook, auto&&... arguments) const {
    for (const Actor& amulet : amulets) amulet.call(turn_, hook, arguments...);
    guardian.call(turn_, hook, arguments...);
  }

 private:
  Turn& turn_;
};

}  // namespace qm::orbita
