#include "games/shooter/rules/journal.hpp"

#include "core/bytes.hpp"

namespace qm::shooter {
namespace {

enum class Entry : std::uint8_t {
  step,
  act,
  act_again,
  join,
  leave,
  choose,
  choose_at_once,
  join_red,
  join_blue,
  change_team
};

constexpr int seat_bits = 4;

void put_head(std::string& out, Entry entry, Seat seat = 0) {
  out.push_back(static_cast<char>(static_cast<int>(entry) << seat_bits | seat));
}

void put_loadout(std::string& out, const Loadout& loadout) {
  for (const WeaponId kind : loadout.weapons) out.push_back(static_cast<char>(kind));
  out.push_back(static_cast<char>(loadout.saber_colour));
}

std::optional<Loadout> take_loadout(std::string_view& in) {
  if (in.size() <= slot_count) return std::nullopt;
  Loadout loadout;
  for (int slot = 0; slot < slot_count; ++slot) loadout.weapons[slot] = static_cast<WeaponId>(in[slot]);
  loadout.saber_colour = static_cast<SaberColour>(in[slot_count]);
  in.remove_prefix(slot_count + 1);
  return loadout.valid() ? std::optional(loadout) : std::nullopt;
}

// A command as numbers whose differences wrap round.
using Fields = std::array<std::uint32_t, 7>;

Fields fields_of(const Command& command) {
  const auto wide = [](std::int32_t field) { return static_cast<std::uint32_t>(field); };
  return {command.buttons,     wide(command.forward), wide(command.right), command.yaw,
          wide(command.pitch), command.draw,          wide(command.seen)};
}

Command command_of(const Fields& fields) {
  return {fields[0],
          static_cast<std::int8_t>(fields[1]),
          static_cast<std::int8_t>(fields[2]),
          static_cast<std::uint16_t>(fields[3]),
          static_cast<std::int16_t>(fields[4]),
          static_cast<std::uint8_t>(fields[5]),
          static_cast<std::int32_t>(fields[6])};
}

// A byte that says which fields differ, and then by how much each does.
void put_changes(std::string& out, const Fields& before, const Fields& after) {
  const std::size_t mask_at = out.size();
  out.push_back(0);
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (after[i] == before[i]) continue;
    out[mask_at] = static_cast<char>(out[mask_at] | 1 << i);
    bytes::put_varint(out, bytes::zigzag(static_cast<std::int32_t>(after[i] - before[i])));
  }
}

bool take_changes(std::string_view& in, Command& command) {
  Fields fields = fields_of(command);
  const auto mask = bytes::take_varint(in);
  if (!mask || *mask >> fields.size() != 0) return false;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if ((*mask >> i & 1) == 0) continue;
    const auto change = bytes::take_varint(in);
    if (!change) return false;
    fields[i] += static_cast<std::uint32_t>(bytes::unzigzag(*change));
  }
  command = command_of(fields);
  return true;
}

bool play_entry(Entry entry, Seat seat, std::string_view& in, Command& command, Match& match) {
  const Team team = entry == Entry::join_red    ? Team::red
                    : entry == Entry::join_blue ? Team::blue
                                                : Team::none;
  const bool joining = entry == Entry::join || team != Team::none;
  if (entry != Entry::step && !joining && !match.state().players[seat].present) return false;
  switch (entry) {
    case Entry::step: match.step(); return true;
    case Entry::act:
      if (!take_changes(in, command)) return false;
      [[fallthrough]];
    case Entry::act_again: match.act(seat, command); return true;
    case Entry::leave: match.leave(seat); return true;
    case Entry::change_team: return match.change_team(seat, rival_of(match.state().players[seat].team));
    case Entry::join:
    case Entry::join_red:
    case Entry::join_blue: {
      const auto loadout = take_loadout(in);
      return loadout && match.join(*loadout, seat, team);
    }
    case Entry::choose:
    case Entry::choose_at_once: {
      const auto loadout = take_loadout(in);
      return loadout && match.choose(seat, *loadout, entry == Entry::choose_at_once);
    }
  }
  return false;
}

// Holds a journal to what a room would have let through, which also bounds the work of playing it.
class Pace {
 public:
  Pace() { seats_.fill(Allowance(Allowance::most_saved)); }

  bool allows(Entry entry, Seat seat) {
    if (entry == Entry::act || entry == Entry::act_again) return seats_[seat].spend();
    if (entry != Entry::step) return other_calls_-- > 0;
    for (Allowance& allowance : seats_) allowance.earn();
    ++other_calls_;
    return true;
  }

 private:
  std::array<Allowance, max_players> seats_;
  // Joining, leaving and choosing: enough for everyone at the start, and then one a tick.
  int other_calls_ = 4 * max_players;
};

}  // namespace

void Journal::joined(const Loadout& loadout, Seat first, Team team) {
  put_head(bytes_,
           team == Team::red    ? Entry::join_red
           : team == Team::blue ? Entry::join_blue
                                : Entry::join,
           first);
  put_loadout(bytes_, loadout);
}

void Journal::changed_team(Seat seat) { put_head(bytes_, Entry::change_team, seat); }

void Journal::left(Seat seat) { put_head(bytes_, Entry::leave, seat); }

void Journal::chose(Seat seat, const Loadout& loadout, bool at_once) {
  put_head(bytes_, at_once ? Entry::choose_at_once : Entry::choose, seat);
  put_loadout(bytes_, loadout);
}

void Journal::acted(Seat seat, const Command& command) {
  if (command == last_[seat]) return put_head(bytes_, Entry::act_again, seat);
  put_head(bytes_, Entry::act, seat);
  put_changes(bytes_, fields_of(last_[seat]), fields_of(command));
  last_[seat] = command;
}

void Journal::stepped() { put_head(bytes_, Entry::step); }

Result<> play_journal(std::string_view bytes, Match& match, int max_ticks) {
  std::array<Command, max_players> commands;
  Pace pace;
  while (!bytes.empty()) {
    if (match.state().ended) return failure("the commands go on after the result");
    const auto head = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    const Seat seat = head & ((1 << seat_bits) - 1);
    const auto entry = static_cast<Entry>(head >> seat_bits);
    if (seat < max_players && !pace.allows(entry, seat)) return failure("the commands outrun the clock");
    if (seat >= max_players || !play_entry(entry, seat, bytes, commands[seat], match))
      return failure("the commands are damaged");
    if (match.state().tick > max_ticks) return failure("the match is too long");
    match.clear_events();
  }
  return {};
}

}  // namespace qm::shooter
