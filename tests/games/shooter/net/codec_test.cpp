#include "games/shooter/net/codec.hpp"

#include <gtest/gtest.h>

#include "core/bytes.hpp"
#include "core/random.hpp"
#include "games/shooter/net/fields.hpp"
#include "games/shooter/net/onslaught.hpp"

namespace qm::shooter {
namespace {

// Of every size, and often at the ends of one.
std::uint32_t any_word(Random& random) {
  const std::uint32_t word = random.chance(0.2) ? UINT32_MAX : random.next();
  return random.chance(0.1) ? 0 : word >> random.below(32);
}

TEST(Bits, AnyRunOfValuesComesBack) {
  Random random(1, 1);
  std::vector<std::pair<std::uint32_t, int>> values;
  BitWriter out;
  for (int i = 0; i < 5000; ++i) {
    const int bits = random.below(34) - 1;
    const std::uint32_t word = any_word(random);
    values.emplace_back(bits < 0 || bits == 32 ? word : word & ((1U << bits) - 1), bits);
    bits < 0 ? out.put_number(word) : out.put(word, bits);
  }
  const std::string bytes = out.finish();
  BitReader in(bytes);
  for (const auto& [value, bits] : values) ASSERT_EQ(bits < 0 ? in.take_number() : in.take(bits), value);
  EXPECT_TRUE(in.finished());
  in.take(8);
  EXPECT_TRUE(in.failed());
}

TEST(DeltaStream, AnyRunOfRecordsComesBack) {
  Random random(2, 1);
  DeltaStream writer;
  DeltaStream reader;
  Words words;
  for (int i = 0; i < 2000; ++i) {
    if (random.chance(0.1)) words.resize(random.below(40));
    for (std::uint32_t& word : words) word += random.chance(0.3) ? any_word(random) : 0;
    BitWriter out;
    writer.write(out, words);
    const std::string bytes = out.finish();
    BitReader in(bytes);
    ASSERT_EQ(reader.read(in), words);
    ASSERT_TRUE(in.finished());
  }
}

TEST(DeltaStream, WhatStandsStillOrMovesSteadilyCostsNothing) {
  DeltaStream stream;
  std::size_t size = 0;
  for (std::uint32_t i = 1; i < 6; ++i) {
    BitWriter out;
    stream.write(out, {777, 1000 * i, 0U - 31 * i, 5});
    size = out.finish().size();
  }
  EXPECT_EQ(size, 1U);
}

TEST(Codec, AClientsMessagesComeBackWhole) {
  Random random(3, 1);
  Codec sender;
  Codec receiver;
  const Loadout loadout{{WeaponId::disc, WeaponId::bow, WeaponId::saber}, SaberColour::white};
  std::vector<ClientMessage> messages{
      Hello{.profile = {"João Ç Vovô", "wizard"}, .loadout = loadout},
      Choice{loadout, true},
      Profile{"Zé", "wizard", false, "mewing"},
      RoomSettings{.map = "yard", .minutes = 7, .permits = {12345, 6}, .listed = true},
      Order{Order::Kind::remove, 17},
      Say{Channel::team, "日本語"},
      Ping{65535, 999},
      Goodbye{}};
  for (int i = 0; i < 300; ++i) {
    Command command;
    command.buttons = random.next();
    command.forward = random.between(INT8_MIN, INT8_MAX);
    command.yaw = random.next();
    command.pitch = random.between(INT16_MIN, INT16_MAX);
    command.draw = random.next();
    command.seen = random.below(1 << 20);
    messages.emplace_back(Commands{{{i, command}, {i + 1, {}}}});
  }
  for (const ClientMessage& message : messages)
    ASSERT_TRUE(receiver.decode_from_client(sender.encode(message)) == message);
}

// A change here is a change of protocol, and needs a new wire_version.
TEST(Codec, TheBytesOfAHelloAndACommandArePinned) {
  Codec codec;
  EXPECT_EQ(bytes::to_base64(codec.encode(ClientMessage(Hello{.profile = {"Zé", "classic"}}))),
            "ANZoDacSjLGFzc2ljSVpe3tzuwtjW/vvhHFqygc=");
  const Command command{.buttons = 5, .forward = 127, .yaw = 40000, .pitch = -300, .seen = 400};
  EXPECT_EQ(bytes::to_base64(codec.encode(ClientMessage(Commands{{{1, command}}}))), "ASVJGIA4UVci/EIkKJAl");
}

// These never change, since they are how any two versions part.
TEST(Codec, AnyVersionsHelloAndItsRefusalAreUnderstood) {
  const auto hello = Codec().decode_from_client(std::string("\0\x02 and whatever else", 20));
  EXPECT_EQ(std::get<Hello>(hello.value()).version, 1);
  EXPECT_EQ(Codec().encode(RoomMessage(Refusal::client_too_old)), std::string("\0\x01", 2));
  EXPECT_EQ(Codec().encode(RoomMessage(Refusal::server_too_old)), std::string("\0\x02", 2));
}

TEST(Codec, OthersAreRoundedButOnesOwnFighterIsExact) {
  Snapshot sent{.tick = 90, .vitals = {.health = 37}};
  sent.own.body.position = {1.2345678f, 0.1f, -33.333f};
  sent.standings[3] = {
      true,
      {4, 2, 1, 560},
      Figure{.position = {-20.123f, 3.3f, 7.77f}, .angles = {-2.5f, 0.3f}, .weapon = WeaponId::bow}};
  sent.events = {{.kind = EventKind::died, .tick = 89, .actor = 3, .target = 1, .amount = 100}};
  const auto got = std::get<Snapshot>(Codec().decode_from_room(Codec().encode(RoomMessage(sent))).value());
  EXPECT_EQ(got.own.body.position, sent.own.body.position);
  EXPECT_EQ(got.vitals, sent.vitals);
  EXPECT_EQ(got.events, sent.events);
  EXPECT_EQ(got.standings[3].score, sent.standings[3].score);
  EXPECT_FALSE(got.standings[2].figure);
  const Figure& figure = got.standings[3].figure.value();
  EXPECT_LT(distance(figure.position, sent.standings[3].figure->position), wire::length_step);
  EXPECT_NEAR(figure.angles.yaw, -2.5f, wire::angle_step);
  EXPECT_EQ(figure.weapon, WeaponId::bow);
}

TEST(Codec, RefusesWhatNoHonestSenderSends) {
  const auto from_client = [](const ClientMessage& message) {
    return Codec().decode_from_client(Codec().encode(message));
  };
  EXPECT_FALSE(from_client(Hello{.profile = {std::string(max_name_bytes + 1, 'a')}}));
  EXPECT_FALSE(from_client(Choice{{{WeaponId::knife, WeaponId::knife, WeaponId::knife}}}));
  EXPECT_FALSE(from_client(Commands{std::vector<NumberedCommand>(max_commands_per_message + 1)}));
  EXPECT_EQ(Codec().decode_from_client(std::string(max_client_message_bytes + 1, '\0')).error(),
            "the message is too long");
  EXPECT_EQ(Codec().decode_from_client("\x7F").error(), "the message is of no known kind");
  EXPECT_FALSE(Codec().decode_from_client(""));
  Snapshot snapshot;
  snapshot.own.body.position.x = std::numeric_limits<float>::quiet_NaN();
  EXPECT_FALSE(Codec().decode_from_room(Codec().encode(RoomMessage(snapshot))));
  EXPECT_FALSE(
      Codec().decode_from_room(Codec().encode(RoomMessage(Snapshot{.events = {{.actor = max_players}}}))));
}

TEST(Codec, DamagedSnapshotsAreRefusedOrHarmless) {
  const std::vector<std::string> messages = honest_traffic(ticks(6));
  Random random(4, 1);
  Codec in_step;
  int refused = 0;
  for (const std::string& message : messages) {
    for (int attempt = 0; attempt < 8; ++attempt) {
      std::string damaged = message;
      const int bit = random.below(8);
      damaged[random.below(damaged.size())] ^= 1 << bit;
      if (attempt == 0) damaged.pop_back();
      const Result<RoomMessage> read = Codec(in_step).decode_from_room(damaged);
      refused += !read;
      const Snapshot* snapshot = read ? std::get_if<Snapshot>(&*read) : nullptr;
      ASSERT_TRUE(snapshot == nullptr || (is_sound(snapshot->own) && snapshot->winner < max_players));
    }
    ASSERT_TRUE(in_step.decode_from_room(message));
  }
  EXPECT_GT(refused, std::ssize(messages));
}

// A few of the messages have a bit turned, are cut short, gain bytes, or change places.
std::vector<std::string> mangled(std::vector<std::string> messages, Random& random) {
  for (int faults = random.between(1, 3); faults > 0; --faults) {
    std::string& message = messages[random.below(messages.size())];
    const int place = random.below(message.size());
    switch (random.below(6)) {
      case 0: message.resize(place); break;
      case 1: message.insert(place, 1, static_cast<char>(random.next())); break;
      case 2: std::swap(message, messages[random.below(messages.size())]); break;
      default:
        if (!message.empty()) message[place] ^= 1 << random.below(8);
    }
  }
  return messages;
}

TEST(Codec, WhateverAClientSendsHarmsNobodyElse) {
  const std::vector<std::string> honest = honest_requests();
  ASSERT_EQ(assail_room(honest), std::ssize(honest) - 1);
  Random random(5, 1);
  int cut_short = 0;
  for (int round = 0; round < 2000; ++round) {
    const std::optional<int> taken = assail_room(mangled(honest, random));
    ASSERT_TRUE(taken) << round;
    cut_short += taken < std::ssize(honest) - 1;
  }
  EXPECT_GT(cut_short, 1000);
  EXPECT_LT(cut_short, 2000);
}

TEST(Codec, WhateverARoomSendsIsRefusedOrCanBePlayed) {
  const std::vector<std::string> honest = honest_news(ticks(2));
  ASSERT_EQ(assail_client(honest), std::ssize(honest));
  Random random(6, 1);
  int cut_short = 0;
  for (int round = 0; round < 1000; ++round)
    cut_short += assail_client(mangled(honest, random)) < std::ssize(honest);
  EXPECT_GT(cut_short, 500);
  EXPECT_LT(cut_short, 1000);
}

TEST(Codec, AFullRoomTakesUnderFourKilobytesASecond) {
  std::size_t bytes = 0;
  for (const std::string& message : honest_traffic(ticks(20))) bytes += message.size();
  EXPECT_LT(bytes / 20, 4000U);
}

}  // namespace
}  // namespace qm::shooter
