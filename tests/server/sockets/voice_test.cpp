#include <list>

#include "games/shooter/net/voice/packet.hpp"
#include "live_server.hpp"

namespace qm::server {
namespace {

using namespace shooter;
using enum VoicePacket::Kind;

// A voice socket, which has had its answer by the time that it is made.
struct Talker {
  Wire wire;

  Talker(const Place& place, const std::string& code, const std::string& token) : wire(place) {
    if (wire.upgrade(code + "/voice").status != 101) throw std::runtime_error("no WebSocket");
    send({.number = voice_version, .body = token});
    catch_up();
  }

  void send(const VoicePacket& packet) { wire.write(frame_bytes(binary, packet.bytes())); }

  // All the speech that the room has sent so far.
  std::vector<VoicePacket> catch_up() {
    send({.kind = ignoring});
    for (std::vector<VoicePacket> heard;;) {
      const auto frame = wire.read_frame();
      if (!frame || frame->opcode != binary) throw std::runtime_error("the socket closed");
      const VoicePacket packet = VoicePacket::read(frame->payload).value();
      if (!packet.is_speech()) return heard;
      heard.push_back(packet);
    }
  }
};

std::string packets(std::string_view fate) {
  return "quermesse_voice_packets_total{fate=\"" + std::string(fate) + "\"}";
}

TEST_F(LiveServer, OpponentsReceiveNoPacketOfTeamTalk) {
  start();
  const std::string code = make_room(R"({"mode":"domination","bots":0})");
  std::list<Visitor> people;
  for (const Team team : {Team::red, Team::blue, Team::red})
    people.push_back(join(here, code, {.team = team}));
  people.front().send(Order{Order::Kind::start});
  people.front().await<Snapshot>();
  Talker speaker(here, code, people.front().token);
  Talker rival(here, code, std::next(people.begin())->token);
  Talker mate(here, code, people.back().token);
  speaker.send({to_team, 1, 300, "flank"});
  speaker.send({to_all, 1, 301, "oink"});
  EXPECT_TRUE(speaker.catch_up().empty());
  EXPECT_EQ(mate.catch_up(),
            (std::vector<VoicePacket>{{to_team, 0, 300, "flank"}, {to_all, 0, 301, "oink"}}));
  EXPECT_EQ(rival.catch_up(), (std::vector<VoicePacket>{{to_all, 0, 301, "oink"}}));
  EXPECT_EQ(metric(packets("relayed")), 3);
  EXPECT_EQ(metric("quermesse_voice_sockets"), 3);
  EXPECT_EQ(metric("quermesse_sockets"), 6);
}

TEST_F(LiveServer, AListenerWhoTakesNoVoiceLosesItAndMissesNoSnapshot) {
  start();
  const std::string code = make_room(R"({"bots":0})");
  Visitor player = join(here, code);
  Talker deaf({.port = here.port, .receive_buffer = 1}, code, player.token);
  std::list<Visitor> people;
  std::list<Talker> talkers;
  while (talkers.size() < 4) talkers.emplace_back(here, code, people.emplace_back(join(here, code)).token);
  player.send(Order{Order::Kind::start});
  int tick = player.await<Snapshot>([](const Snapshot& snapshot) { return snapshot.tick > 4; }).tick;
  for (int i = 0; i < 60; ++i) {
    for (Talker& talker : talkers)
      talker.send({.kind = to_all, .body = std::string(max_voice_body_bytes, 'a')});
    ASSERT_EQ(player.await<Snapshot>().tick, tick += ticks_per_snapshot);
  }
  EXPECT_GT(metric(packets("slow_listener")), 120);
  EXPECT_EQ(metric("quermesse_voice_sockets"), 5);
}

TEST_F(LiveServer, VoiceIsRationedAndAFloodCostsOnlyTheVoiceSocket) {
  start();
  const std::string code = make_room();
  Visitor ana = join(here, code);
  const Visitor bia = join(here, code);
  Talker speaker(here, code, ana.token);
  Talker listener(here, code, bia.token);
  const auto burst = [&speaker](int count) {
    std::string bytes;
    for (int i = 0; i < count; ++i)
      bytes += frame_bytes(binary, VoicePacket{.kind = to_all, .body = "la"}.bytes());
    speaker.wire.write(bytes);
  };
  const double began = steady_seconds();
  burst(250);
  speaker.catch_up();
  const double earned = (steady_seconds() - began) * 60;
  const double heard = listener.catch_up().size();
  EXPECT_GE(heard, 50);
  EXPECT_LE(heard, 51 + earned);
  EXPECT_EQ(metric(packets("too_fast")), 250 - heard);

  burst(2000);
  EXPECT_TRUE(eventually([&] { return refusals("voice_flooding") == 1; }));
  ana.catch_up();
}

TEST_F(LiveServer, AVoiceSocketNeedsASeatAndSmallPacketsAndDiesWithAKick) {
  start();
  const std::string code = make_room();
  Visitor host = join(here, code);
  const Visitor guest = join(here, code);
  EXPECT_EQ(Wire(here).upgrade("AAAA/voice").refusal(), "404 no_such_room");
  EXPECT_EQ(Wire(with("Origin: https://other.example")).upgrade(code + "/voice").refusal(),
            "403 origin_not_allowed");
  EXPECT_THROW(Talker(here, make_room(), host.token), std::runtime_error);

  Talker wordy(here, code, host.token);
  wordy.send({.kind = to_all, .body = std::string(max_voice_body_bytes + 1, 'a')});
  EXPECT_EQ(wordy.wire.close_code(), 1000);

  Talker kicked(here, code, guest.token);
  host.send(Order{Order::Kind::remove, 2});
  EXPECT_EQ(kicked.wire.close_code(), 1000);
  EXPECT_THROW(Talker(here, code, guest.token), std::runtime_error);
  EXPECT_TRUE(
      eventually([&] { return refusals("voice_no_seat") == 2 && refusals("voice_bad_message") == 1; }));
  EXPECT_TRUE(eventually([&] { return metric("quermesse_voice_sockets") == 0; }));
}

TEST_F(LiveServer, AVoiceSocketCountsAgainstItsAddress) {
  options.limits.connections_per_address = 2;
  start();
  const std::string code = make_room();
  const Place home = from("127.0.0.2");
  const Visitor ana = join(home, code);
  std::optional<Talker> talker(std::in_place, home, code, ana.token);
  EXPECT_EQ(Wire(home).upgrade(code + "/voice").refusal(), "429 too_many_connections");
  talker.reset();
  EXPECT_TRUE(eventually([&] { return Wire(home).ask("GET", "/health").status == 200; }));
}

}  // namespace
}  // namespace qm::server
