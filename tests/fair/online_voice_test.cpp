#include "fair/online_fixture.hpp"

namespace qm::lab {
namespace {

using namespace platform;
using namespace shooter;

class OnlineVoice : public OnlineTest {
 protected:
  Friend& host_with_voice(const Rig::Options& options = monitor) {
    Friend& ana = server_with(host(options));
    rig->wait(0.3);
    return ana;
  }
  Friend& server_with(Friend& who) { return server().join_voice(code, who); }

  Json voice(std::string_view key) const { return online("voice")[key]; }
  void hold(const char* key, bool down = true) { rig->send(KeyChanged{key, down}); }

  // In the second after what is already on its way has come.
  int packets_reaching(Friend& listener) {
    rig->wait(0.6);
    listener.heard.clear();
    rig->wait(1);
    return std::ssize(listener.heard);
  }
  bool is_heard_by(Friend& listener) { return std::abs(packets_reaching(listener) - 50) <= 5; }

  int frames_played() {
    rig->wait(0.6);
    const std::int64_t before = *voice("heard").integer();
    rig->wait(1);
    return static_cast<int>(*voice("heard").integer() - before);
  }
};

TEST_F(OnlineVoice, AMutePlayerIsNeverAskedForAMicrophoneSendsNothingAndStillHears) {
  Friend& ana = host_with_voice();
  ana.hums_to = Channel::all;
  press({"voice.open"});
  hold("KeyK");
  EXPECT_NEAR(frames_played(), 50, 5);
  EXPECT_EQ(voice("speaking").dump(), "[1]");
  EXPECT_EQ(voice("status"), Json("mute"));
  EXPECT_EQ(voice("sent"), Json(0));
  EXPECT_TRUE(ana.heard.empty());
  EXPECT_EQ(headset_of(*rig).times_asked, 0);
}

TEST_F(OnlineVoice, TheKeysCycleAndPushToTalkInTheLobbyTheMatchAndThePauseButNotWhileTyping) {
  Friend& ana = host_with_voice();
  rig->press("KeyJ");
  EXPECT_EQ(packets_reaching(ana), 0);
  hold("KeyK");
  EXPECT_TRUE(is_heard_by(ana));
  start_match(*rig);
  EXPECT_TRUE(is_heard_by(ana));
  rig->press("Escape");
  rig->expect_screen("shooter.pause");
  EXPECT_TRUE(is_heard_by(ana));
  hold("KeyK", false);
  press({"resume"});
  rig->press("KeyT");
  rig->press("KeyJ");
  hold("KeyK");
  EXPECT_EQ(packets_reaching(ana), 0);
  rig->press("Escape");
  for (const char* status : {"no_team", "mute", "push"}) {
    rig->press("KeyJ");
    EXPECT_EQ(voice("status"), Json(status));
    EXPECT_EQ(packets_reaching(ana) > 0, voice("status") == Json("push")) << status;
  }
}

TEST_F(OnlineVoice, AnOpenMicrophoneSendsNoSilenceAndIsCutWithTheFocus) {
  Friend& ana = host_with_voice();
  press({"voice.all", "voice.open"});
  EXPECT_TRUE(is_heard_by(ana));
  headset_of(*rig).hum.amplitude = 0.002f;
  EXPECT_EQ(packets_reaching(ana), 0);
  headset_of(*rig).hum.amplitude = 0.3f;
  rig->send(FocusLost{});
  const Json sent = voice("sent");
  EXPECT_EQ(packets_reaching(ana), 0);
  EXPECT_EQ(voice("sent"), sent);
  EXPECT_EQ(voice("status"), Json("cut"));
  rig->send(FocusGained{});
  EXPECT_TRUE(is_heard_by(ana));
}

TEST_F(OnlineVoice, AnOpenMicrophoneIsAnnouncedAndPassesThroughAllUnheard) {
  settings.mode = "domination";
  Friend& rival = host_with_voice();
  press({"voice.open"});
  start_match(*rig);
  for (int presses = 0; presses < 2; ++presses) {
    for (const bool down : {true, false}) hold("KeyJ", down);
    rig->wait(0.4);
  }
  EXPECT_EQ(text("toast"), rig->app().ui().tr("shooter.voice.is_open"));
  rig->wait(1.5);
  EXPECT_TRUE(rival.heard.empty());
  EXPECT_GT(voice("sent").integer(), 0);
}

TEST_F(OnlineVoice, AKeyThatWasHeldAsThePageWasHiddenSendsNothingOnReturn) {
  host_with_voice();
  press({"voice.all"});
  hold("KeyK");
  rig->wait(0.5);
  const Json sent = voice("sent");
  rig->hide(1);
  rig->wait(1);
  EXPECT_EQ(voice("sent"), sent);
}

TEST_F(OnlineVoice, TeamTalkReachesNoRivalThoughTheMatchEndsUnderIt) {
  settings.mode = "domination";
  Friend& rival = host_with_voice();
  Friend& mate = server_with(invite("Bia"));
  press({"voice.team", "voice.open"});
  start_match(*rig);
  ASSERT_EQ(mate->match()->team(), server().room(code).match()->state().players[0].team);
  EXPECT_TRUE(is_heard_by(mate));
  rig->press("Escape");
  press({"end_match", "yes"});
  EXPECT_EQ(packets_reaching(mate), 0);
  EXPECT_TRUE(rival.heard.empty());
}

TEST_F(OnlineVoice, EachFailureIsToldOnceAndTheGameGoesOn) {
  for (const auto& [answer, id] : {std::pair{Microphone::refused, "refused"},
                                   {Microphone::missing, "missing"},
                                   {Microphone::insecure, "insecure"},
                                   {Microphone::unsupported, "unsupported"}}) {
    Friend& ana = host_with_voice();
    ana.hums_to = Channel::all;
    headset_of(*rig).answer = answer;
    press({"voice.all", "voice.open"});
    EXPECT_EQ(voice("status"), Json(id));
    EXPECT_EQ(text("toast"), rig->app().ui().tr.entry("shooter.voice.status", id, "text"));
    start_match(*rig);
    rig->expect_screen("shooter.match");
    EXPECT_EQ(frames_played() > 0, answer < Microphone::insecure) << id;
    rig->wait(3);
    EXPECT_EQ(text("toast"), "");
    EXPECT_TRUE(ana.heard.empty());
  }
}

TEST_F(OnlineVoice, ChoosingAgainAsksAgainAndLeavingLetsTheMicrophoneGo) {
  open(monitor);
  open_online(*rig);
  headset_of(*rig).answer = Microphone::refused;
  press({"voice.all", "voice.all"});
  EXPECT_EQ(headset_of(*rig).times_asked, 2);
  headset_of(*rig).answer = Microphone::live;
  press({"voice.all"});
  EXPECT_EQ(voice("status"), Json("push"));
  press({"back"});
  EXPECT_EQ(headset_of(*rig).microphone(), Microphone::off);
}

TEST_F(OnlineVoice, MutingOnePlayerSilencesThemAloneInTheLobbyAndThePause) {
  host_with_voice().hums_to = Channel::all;
  server_with(invite("Bia")).hums_to = Channel::all;
  EXPECT_NEAR(frames_played(), 100, 10);
  press({"seat.1", "mute"});
  EXPECT_NEAR(frames_played(), 50, 5);
  EXPECT_EQ(voice("speaking").dump(), "[2]");
  start_match(*rig);
  rig->press("Escape");
  press({"seat.1", "mute", "seat.2", "mute"});
  EXPECT_NEAR(frames_played(), 50, 5);
  EXPECT_EQ(voice("speaking").dump(), "[1]");
}

TEST_F(OnlineVoice, ItComesBackAfterABrokenLineAndAReloadAndKeepsItsTokenOutOfAddresses) {
  Friend& ana = host_with_voice();
  press({"voice.all", "voice.open"});
  server().cable.unplugged = true;
  rig->wait(3);
  EXPECT_EQ(voice("status"), Json("connecting"));
  server().cable.unplugged = false;
  rig->wait(2);
  EXPECT_TRUE(is_heard_by(ana));
  reload(*rig);
  EXPECT_TRUE(is_heard_by(ana));
  for (const std::string& address : server().addresses)
    EXPECT_FALSE(address.contains(rig->window().whereabouts.token)) << address;
}

TEST_F(OnlineVoice, ARoomWithoutChatLeavesTheMicrophoneOff) {
  settings.chat = false;
  host();
  press({"voice.all"});
  EXPECT_EQ(voice("status"), Json("room_off"));
  EXPECT_EQ(headset_of(*rig).times_asked, 0);
}

TEST_F(OnlineVoice, ASecondFingerHoldsTheTalkButton) {
  Friend& ana = host_with_voice(phone_on_its_side);
  press({"tab.voice", "voice.all"});
  start_match(*rig);
  const Vec2 button = rig->area_of("talk").value().centre();
  rig->touch(0, Phase::began, {90, 270});
  EXPECT_EQ(packets_reaching(ana), 0);
  rig->touch(1, Phase::began, button);
  EXPECT_TRUE(is_heard_by(ana));
  rig->touch(1, Phase::ended, button);
  EXPECT_EQ(packets_reaching(ana), 0);
}

}  // namespace
}  // namespace qm::lab
