#include "games/shooter/net/codec.hpp"

#include "games/shooter/net/fields.hpp"

namespace qm::shooter {
namespace {

// A message starts with its place in its variant, in a whole byte that is easy to read in a capture.
constexpr int kind_bits = 8;

template <typename Record>
void write_record(BitWriter& out, DeltaStream& stream, const Record& record) {
  wire::Packer packer;
  describe(packer, record);
  stream.write(out, packer.words);
}

template <typename Record>
void read_record(BitReader& in, DeltaStream& stream, Record& record) {
  wire::Unpacker unpacker(stream.read(in));
  describe(unpacker, record);
  if (!unpacker.sound()) in.fail();
}

// Whether it names a creature only where one can be, and `amount` names a kind that exists where it names
// one.
bool is_sound(const Event& event) {
  const bool harm = event.kind == EventKind::hurt || event.kind == EventKind::died;
  const bool of_a_thing =
      event.kind == EventKind::exploded || event.kind == EventKind::bounced || event.kind == EventKind::broke;
  if (!harm && (is_creature(event.target) || (is_creature(event.actor) && !of_a_thing))) return false;
  if (harm && event.target == nobody) return false;
  const auto among = [&event](int count) { return event.amount >= 0 && event.amount < count; };
  if (event.kind == EventKind::bounced || event.kind == EventKind::broke) return among(thing_kind_count);
  if (event.kind == EventKind::picked_up) return among(static_cast<int>(PickupKind::cup) + 1);
  if (event.kind == EventKind::strafed) return among(ordnance_count);
  if (event.is(News::earned) || event.is(News::called) || event.is(News::downed))
    return event.power >= 0 && event.power < streak_count && is_player(event.actor);
  if (event.kind == EventKind::announced)
    return among(news_count) && event.power >= 0 && event.power < wire::most;
  return true;
}

// A message's parts are declared once, in a `transfer` that is given a Writer or a Reader.
struct Writer {
  BitWriter& out;
  DeltaStream& stream;

  template <typename Whole>
  void number(const Whole& value, std::uint32_t /*most*/ = wire::most) {
    out.put_number(static_cast<std::uint32_t>(value));
  }
  void text(const std::string& value, std::size_t /*max_bytes*/) { out.put_text(value); }
  void length(const auto& list, int /*longest*/) { out.put_number(list.size()); }
  void age(int tick, int now) { out.put_number(now - tick); }
  void next(const auto& record) { write_record(out, stream, record); }
  void alone(const auto& record) {
    DeltaStream fresh;
    write_record(out, fresh, record);
  }
  void require(const auto& /*test*/) {}
  void skip_the_rest() {}
};

struct Reader {
  BitReader& in;
  DeltaStream& stream;

  template <typename Whole>
  void number(Whole& value, std::uint32_t most = wire::most) {
    value = static_cast<Whole>(in.take_number(most));
  }
  void text(std::string& value, std::size_t max_bytes) { value = in.take_text(max_bytes); }
  void length(auto& list, int longest) { list.resize(in.take_number(longest)); }
  void age(int& tick, int now) { tick = now - static_cast<int>(in.take_number(now)); }
  // The next of a stream of like records, and one that has no others to differ from.
  void next(auto& record) { read_record(in, stream, record); }
  void alone(auto& record) {
    DeltaStream fresh;
    read_record(in, fresh, record);
  }
  void require(const auto& test) {
    if (!test()) in.fail();
  }
  void skip_the_rest() {
    if (!in.failed()) in = BitReader("");
  }
};

using wire::A;

void transfer(auto& end, A<Profile> auto& profile) {
  end.text(profile.name, max_name_bytes);
  end.text(profile.skin, max_id_bytes);
  end.number(profile.bot, 1);
  end.text(profile.dance, max_id_bytes);
  for (auto& piece : profile.pieces) end.number(piece, UINT8_MAX);
  end.number(profile.signed_in, 1);
}

void transfer(auto& end, A<Loadout> auto& loadout) {
  end.alone(loadout);
  end.require([&] { return loadout.valid(); });
}

void transfer(auto& end, A<Hello> auto& hello) {
  end.number(hello.version);
  // Another version may lay the rest out otherwise, and must still be told that it is the wrong one.
  if (hello.version != protocol_version) return end.skip_the_rest();
  transfer(end, hello.profile);
  transfer(end, hello.loadout);
  end.text(hello.token, max_id_bytes);
  end.number(hello.match);
  end.number(hello.team, static_cast<int>(Team::blue));
  end.text(hello.pass, max_pass_bytes);
}

void transfer(auto& end, A<Commands> auto& commands) {
  end.number(commands.match);
  end.length(commands.list, max_commands_per_message);
  for (auto& command : commands.list) end.next(command);
}

void transfer(auto& end, A<Choice> auto& choice) {
  transfer(end, choice.loadout);
  end.number(choice.at_once, 1);
}

void transfer(auto& end, A<RoomSettings> auto& settings) {
  end.text(settings.map, max_id_bytes);
  end.text(settings.mode, max_id_bytes);
  end.alone(settings);
}

void transfer(auto& end, A<Say> auto& say) {
  end.number(say.channel, 1);
  end.text(say.text, max_chat_bytes);
}

void transfer(auto& end, A<Siding> auto& siding) { end.number(siding.team, static_cast<int>(Team::blue)); }
void transfer(auto& end, A<Order> auto& order) { end.alone(order); }
void transfer(auto& end, A<Ping> auto& ping) { end.alone(ping); }
void transfer(auto& end, A<Pong> auto& pong) { end.alone(pong); }
void transfer(auto& /*end*/, A<Goodbye> auto& /*goodbye*/) {}
void transfer(auto& end, A<Refusal> auto& refusal) { end.number(refusal, refusal_ids.size() - 1); }
void transfer(auto& end, A<Denial> auto& denial) { end.number(denial, denial_ids.size() - 1); }

void transfer(auto& end, A<Welcome> auto& welcome) {
  end.number(welcome.seat, max_players - 1);
  end.text(welcome.token, max_id_bytes);
}

void transfer(auto& end, A<Lobby> auto& lobby) {
  transfer(end, lobby.settings);
  end.alone(lobby);
  for (auto& member : lobby.members) transfer(end, member.profile);
}

void transfer(auto& end, A<Kickoff> auto& kickoff) {
  end.number(kickoff.match);
  end.text(kickoff.map, max_id_bytes);
  end.text(kickoff.mode, max_id_bytes);
  end.alone(kickoff.permits);
}

void transfer(auto& end, A<Roster> auto& roster) {
  for (auto& profile : roster.profiles) transfer(end, profile);
}

void transfer(auto& end, A<Snapshot> auto& snapshot) {
  end.next(snapshot);
  end.require([&] { return is_sound(snapshot.own) && is_sound(snapshot.objective); });
  end.length(snapshot.events, max_events_per_snapshot);
  for (auto& event : snapshot.events) {
    end.age(event.tick, snapshot.tick);
    end.alone(event);
    end.require([&] { return is_sound(event); });
  }
}

void transfer(auto& end, A<Said> auto& said) {
  end.number(said.speaker);
  end.number(said.channel, 1);
  end.text(said.text, max_chat_bytes);
}

template <typename Message>
std::string encode_any(DeltaStream& stream, const Message& message) {
  BitWriter out;
  out.put(message.index(), kind_bits);
  Writer writer{out, stream};
  std::visit([&](const auto& body) { transfer(writer, body); }, message);
  return out.finish();
}

template <typename... Bodies>
Result<> decode_any(DeltaStream& stream, std::string_view bytes, std::size_t max_bytes,
                    std::variant<Bodies...>& message) {
  if (bytes.size() > max_bytes) return failure("the message is too long");
  BitReader in(bytes);
  const std::uint32_t kind = in.take(kind_bits);
  if (kind >= sizeof...(Bodies)) return failure("the message is of no known kind");
  std::uint32_t place = 0;
  Reader reader{in, stream};
  ((place++ == kind ? transfer(reader, message.template emplace<Bodies>()) : void()), ...);
  if (!in.finished()) return failure("the message is malformed");
  return {};
}

}  // namespace

std::string Codec::encode(const ClientMessage& message) { return encode_any(commands_, message); }

std::string Codec::encode(const RoomMessage& message) { return encode_any(snapshots_, message); }

Result<ClientMessage> Codec::decode_from_client(std::string_view bytes) {
  ClientMessage message;
  return decode_any(commands_, bytes, max_client_message_bytes, message).transform([&] {
    return std::move(message);
  });
}

Result<RoomMessage> Codec::decode_from_room(std::string_view bytes) {
  RoomMessage message;
  return decode_any(snapshots_, bytes, max_room_message_bytes, message).transform([&] {
    return std::move(message);
  });
}

}  // namespace qm::shooter
