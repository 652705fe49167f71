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

// For records that have no others like them to differ from.
template <typename Record>
void write_alone(BitWriter& out, const Record& record) {
  DeltaStream fresh;
  write_record(out, fresh, record);
}

template <typename Record>
void read_alone(BitReader& in, Record& record) {
  DeltaStream fresh;
  read_record(in, fresh, record);
}

void write_profile(BitWriter& out, const Profile& profile) {
  out.put_text(profile.name);
  out.put_text(profile.skin);
  out.put(profile.bot, 1);
}

void read_profile(BitReader& in, Profile& profile) {
  profile.name = in.take_text(max_name_bytes);
  profile.skin = in.take_text(max_id_bytes);
  profile.bot = in.take(1) != 0;
}

void read_loadout(BitReader& in, Loadout& loadout) {
  read_alone(in, loadout);
  if (!loadout.valid()) in.fail();
}

// Whether `amount` names a kind that exists, where it names one.
bool is_sound(const Event& event) {
  const auto among = [&event](int count) { return event.amount >= 0 && event.amount < count; };
  if (event.kind == EventKind::bounced || event.kind == EventKind::broke) return among(thing_kind_count);
  if (event.kind == EventKind::picked_up) return among(static_cast<int>(PickupKind::cup) + 1);
  return true;
}

void write(BitWriter& out, DeltaStream& /*stream*/, const Hello& hello) {
  out.put_number(hello.version);
  write_profile(out, hello.profile);
  write_alone(out, hello.loadout);
}

void read(BitReader& in, DeltaStream& /*stream*/, Hello& hello) {
  hello.version = in.take_number(wire::most);
  // Another version may lay the rest out otherwise, and must still be told that it is the wrong one.
  if (hello.version != protocol_version && !in.failed()) {
    in = BitReader("");
    return;
  }
  read_profile(in, hello.profile);
  read_loadout(in, hello.loadout);
}

void write(BitWriter& out, DeltaStream& stream, const Commands& commands) {
  out.put_number(commands.list.size());
  for (const NumberedCommand& command : commands.list) write_record(out, stream, command);
}

void read(BitReader& in, DeltaStream& stream, Commands& commands) {
  commands.list.resize(in.take_number(max_commands_per_message));
  for (NumberedCommand& command : commands.list) read_record(in, stream, command);
}

void write(BitWriter& out, DeltaStream& /*stream*/, const Choice& choice) {
  write_alone(out, choice.loadout);
  out.put(choice.at_once, 1);
}

void read(BitReader& in, DeltaStream& /*stream*/, Choice& choice) {
  read_loadout(in, choice.loadout);
  choice.at_once = in.take(1) != 0;
}

void write(BitWriter& out, DeltaStream& /*stream*/, const Welcome& welcome) {
  out.put_text(welcome.map);
  out.put_text(welcome.mode);
  out.put_number(welcome.seat);
}

void read(BitReader& in, DeltaStream& /*stream*/, Welcome& welcome) {
  welcome.map = in.take_text(max_id_bytes);
  welcome.mode = in.take_text(max_id_bytes);
  welcome.seat = in.take_number(max_players - 1);
}

void write(BitWriter& out, DeltaStream& /*stream*/, const Roster& roster) {
  for (const Profile& profile : roster.profiles) write_profile(out, profile);
}

void read(BitReader& in, DeltaStream& /*stream*/, Roster& roster) {
  for (Profile& profile : roster.profiles) read_profile(in, profile);
}

void write(BitWriter& out, DeltaStream& stream, const Snapshot& snapshot) {
  write_record(out, stream, snapshot);
  out.put_number(snapshot.events.size());
  for (const Event& event : snapshot.events) {
    out.put_number(snapshot.tick - event.tick);
    write_alone(out, event);
  }
}

void read(BitReader& in, DeltaStream& stream, Snapshot& snapshot) {
  read_record(in, stream, snapshot);
  if (!is_sound(snapshot.own)) in.fail();
  snapshot.events.resize(in.take_number(max_events_per_snapshot));
  for (Event& event : snapshot.events) {
    event.tick = snapshot.tick - static_cast<int>(in.take_number(snapshot.tick));
    read_alone(in, event);
    if (!is_sound(event)) in.fail();
  }
}

void write(BitWriter& out, DeltaStream& /*stream*/, Refusal refusal) {
  out.put_number(static_cast<std::uint32_t>(refusal));
}

void read(BitReader& in, DeltaStream& /*stream*/, Refusal& refusal) {
  refusal = static_cast<Refusal>(in.take_number(static_cast<std::uint32_t>(Refusal::bad_message)));
}

template <typename Message>
std::string encode_any(DeltaStream& stream, const Message& message) {
  BitWriter out;
  out.put(message.index(), kind_bits);
  std::visit([&](const auto& body) { write(out, stream, body); }, message);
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
  ((place++ == kind ? read(in, stream, message.template emplace<Bodies>()) : void()), ...);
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
