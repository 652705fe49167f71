#include "games/shooter/net/party.hpp"
#include "games/shooter/net/voice/gate.hpp"
#include "games/shooter/net/voice_onslaught.hpp"

namespace qm::shooter {
namespace {

using enum VoicePacket::Kind;
using Texts = std::vector<std::string>;

class Voice : public Party {
 protected:
  struct Talker {
    Visitor* visitor = nullptr;
    std::optional<VoiceLine> line;
    std::uint16_t ignored = 0;
    std::size_t backlog = 0;
    Texts heard;
  };

  std::unique_ptr<Link> dial_voice(const std::size_t& backlog) {
    auto [near, far] = make_loopback();
    auto tagged = std::make_unique<TaggedLink>();
    tagged->inner = std::move(far);
    tagged->unsent = &backlog;
    room->admit_voice(std::move(tagged), now());
    return std::move(near);
  }

  std::unique_ptr<Link> greet(const std::string& token) {
    std::unique_ptr<Link> link = dial_voice(no_backlog);
    link->send(VoicePacket{.number = voice_version, .body = token}.bytes());
    room->attend(now());
    return link;
  }

  Talker& join(Team team = Team::none) {
    Talker& talker = talkers.emplace_back(&connect({.team = team}));
    talker.line.emplace([this, &talker] { return dial_voice(talker.backlog); }, (*talker.visitor)->token());
    pass(3);
    return talker;
  }

  void pass(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      run(1);
      for (Talker& talker : talkers) {
        for (const VoicePacket& speech : talker.line->attend(now(), talker.ignored))
          talker.heard.push_back(std::to_string(speech.seat) + " " + speech.body);
      }
    }
  }

  void say(Talker& talker, VoicePacket::Kind kind, std::string words) {
    talker.line->send({.kind = kind, .seat = 7, .body = std::move(words)});
    pass(2);
  }

  std::list<Talker> talkers;
  std::size_t no_backlog = 0;
};

TEST_F(Voice, TeamTalkReachesOnlyTheTeamInTheLobbyAndInTheMatch) {
  open_lobby({.mode = "domination", .bots = 0});
  Talker& ana = join(Team::red);
  Talker& rival = join(Team::blue);
  Talker& mate = join(Team::red);
  say(ana, to_team, "plan");
  start(*ana.visitor);
  say(ana, to_team, "flank");
  say(ana, to_all, "oink");
  EXPECT_EQ(mate.heard, (Texts{"0 plan", "0 flank", "0 oink"}));
  EXPECT_EQ(rival.heard, Texts{"0 oink"});
  EXPECT_EQ(ana.heard, Texts{});

  (*mate.visitor)->side_with(Team::blue);
  pass(10);
  say(ana, to_team, "traitor");
  say(mate, to_team, "hello");
  EXPECT_EQ(mate.heard.back(), "0 oink");
  EXPECT_EQ(rival.heard.back(), "2 hello");
}

TEST_F(Voice, AtTheResultTheTeamsAreThoseThatPlayedWhateverIsChosenNext) {
  open_lobby({.mode = "domination", .bots = 0, .minutes = 1});
  Talker& ana = join(Team::red);
  const Talker& rival = join(Team::blue);
  const Talker& mate = join(Team::red);
  start(*ana.visitor);
  (*ana.visitor)->propose({.mode = "invasion", .bots = 0});
  pass(ticks(61));
  ASSERT_FALSE(room->playing());
  say(ana, to_team, "they were awful");
  pass(ticks(Room::seconds_between_matches));
  say(ana, to_team, "together now");
  EXPECT_EQ(mate.heard, (Texts{"0 they were awful", "0 together now"}));
  EXPECT_EQ(rival.heard, Texts{"0 together now"});
}

TEST_F(Voice, AListenerGetsTheFirstFourSpeakersUntilOnePauses) {
  open_lobby();
  for (int i = 0; i < 6; ++i) join();
  Talker& listener = talkers.back();
  for (Talker& talker : talkers) say(talker, to_all, "a");
  EXPECT_EQ(std::exchange(listener.heard, {}), (Texts{"0 a", "1 a", "2 a", "3 a"}));
  pass(ticks(VoiceRelay::seconds_of_pause));
  say(*std::next(talkers.begin(), 4), to_all, "b");
  EXPECT_EQ(listener.heard, Texts{"4 b"});
}

TEST_F(Voice, ASpeakerWhoseLineHasStalledSendsNothing) {
  open_lobby();
  Talker& ana = join();
  const Talker& bia = join();
  ana.backlog = VoiceRelay::slow_backlog + 1;
  pass(ticks(VoiceLine::seconds_between_checks + VoiceLine::seconds_to_stall + 0.1));
  say(ana, to_all, "late");
  EXPECT_EQ(bia.heard, Texts{});
}

TEST_F(Voice, WithNoTeamsTeamTalkReachesNobodyAndWithChatOffNothingDoes) {
  open_lobby();
  Talker& ana = join();
  const Talker& bia = join();
  say(ana, to_team, "psst");
  (*ana.visitor)->propose({.bots = 0, .chat = false});
  pass(30);
  say(ana, to_all, "hello");
  EXPECT_EQ(bia.heard, Texts{});
}

TEST_F(Voice, WhoeverIsIgnoredIsNotEvenSent) {
  open_lobby();
  Talker& ana = join();
  const std::unique_ptr<Link> bia = greet(connect()->token());
  bia->send(VoicePacket{.kind = ignoring, .number = 1}.bytes());
  pass(1);
  say(ana, to_all, "hello");
  EXPECT_EQ(VoicePacket::read(bia->receive().value())->kind, ignoring);
  EXPECT_FALSE(bia->receive());
}

TEST_F(Voice, AListenerWhoIsBehindOnEitherLinkMissesSpeechAndNobodyElseDoes) {
  open_lobby();
  Talker& ana = join();
  Talker& slow = join();
  const Talker& quick = join();
  slow.backlog = VoiceRelay::slow_backlog + 1;
  say(ana, to_all, "one");
  slow.backlog = 0;
  slow.visitor->backlog = Guest::slow_backlog;
  say(ana, to_all, "two");
  slow.visitor->backlog = 0;
  say(ana, to_all, "three");
  EXPECT_EQ(slow.heard, Texts{"0 three"});
  EXPECT_EQ(quick.heard.size(), 3U);
}

TEST_F(Voice, HonestSpeechIsNeverRationedAndDiallingAgainBuysNoMore) {
  open_lobby();
  Talker& bia = join();
  const std::string token = connect()->token();
  const std::string speech = VoicePacket{.kind = to_all, .body = "la"}.bytes();
  std::unique_ptr<Link> link = greet(token);
  // Half a second's worth at a time, as a slow machine sends it.
  for (int burst = 0; burst < 20; ++burst) {
    for (int i = 0; i < 25; ++i) link->send(speech);
    pass(ticks(0.5));
  }
  EXPECT_EQ(std::exchange(bia.heard, {}).size(), 500U);
  pass(ticks(2));
  for (int round = 0; round < 5; ++round) {
    link = greet(token);
    for (int i = 0; i < 50; ++i) link->send(speech);
    room->attend(now());
  }
  pass(1);
  EXPECT_EQ(bia.heard.size(), 50U);
}

TEST_F(Voice, ItOutlastsABrokenGameLinkAndEndsWithTheSeat) {
  open_lobby();
  Visitor& host = connect();
  Visitor& kicked = connect();
  Visitor& leaver = connect();
  Visitor& lost = connect();
  const auto links = std::array{greet(kicked->token()), greet(leaver->token()), greet(lost->token())};
  const std::string old_token = kicked->token();
  host->order({Order::Kind::remove, kicked.id()});
  leaver->leave();
  lost.connection.reset();
  run(ticks(2));
  EXPECT_FALSE(links[0]->open() || links[1]->open());
  EXPECT_TRUE(links[2]->open());
  run(ticks(seconds_to_return));
  EXPECT_FALSE(links[2]->open());
  EXPECT_FALSE(greet(old_token)->open());
  EXPECT_EQ(count("voice_closed unseated"), 3);
  EXPECT_EQ(count("refused voice_no_seat"), 1);
}

TEST_F(Voice, ALineDialsAgainWhenItsLinkClosesOrStopsAnswering) {
  open_lobby();
  Talker& ana = join();
  Talker& bia = join();
  EXPECT_TRUE(greet((*bia.visitor)->token())->open());
  pass(ticks(1));
  say(ana, to_all, "back");
  EXPECT_EQ(bia.heard, Texts{"0 back"});

  bia.backlog = VoiceRelay::slow_backlog + 1;
  pass(ticks(VoiceLine::longest_silence + VoiceLine::seconds_between_checks + 1));
  EXPECT_FALSE(bia.line->ready());
  bia.backlog = 0;
  pass(ticks(VoiceLine::longest_pause));
  EXPECT_TRUE(bia.line->ready());
}

TEST_F(Voice, StrangersHearNothingAndAreFewAndBrief) {
  open_lobby();
  Talker& ana = join();
  std::vector<std::unique_ptr<Link>> links(VoiceRelay::most_strangers + 1);
  for (auto& link : links) link = dial_voice(no_backlog);
  EXPECT_EQ(room->next_call(), now() + VoiceRelay::seconds_for_hello);
  say(ana, to_all, "hello");
  EXPECT_FALSE(links.front()->open() || links.back()->receive());
  EXPECT_TRUE(links.back()->open());
  pass(ticks(VoiceRelay::seconds_for_hello));
  EXPECT_FALSE(links.back()->open());
}

TEST(VoicePackets, WhateverIsSentNoRivalHearsTheTeamAndNobodyIsImpersonated) {
  ASSERT_EQ(assail_voice(honest_speech()), 2);
  Random random(8, 1);
  for (int round = 0; round < 500; ++round) {
    Texts messages = honest_speech();
    for (std::string& message : messages) {
      if (random.below(2) == 0)
        message[random.below(4)] = static_cast<char>(random.below(round % 2 == 0 ? 12 : 256));
      if (random.below(8) == 0) message.resize(random.below(2 * max_voice_body_bytes));
    }
    ASSERT_TRUE(assail_voice(messages)) << round;
  }
}

// The numbers of the frames that get through, of those marked loud with # or with the key held with K.
std::vector<int> let_through(std::string_view frames, bool by_sound) {
  VoiceGate gate;
  std::vector<int> numbers;
  for (const char frame : frames) {
    for (const VoicePacket& speech :
         gate.pass("opus", frame == '#' ? 0.05f : 0.002f, {frame == 'K', by_sound}))
      numbers.push_back(speech.number);
  }
  return numbers;
}

TEST(VoiceGate, AnOpenMicrophoneSendsAWordWithItsEdgesAndNoSilence) {
  const std::string hush(50, '.');
  EXPECT_TRUE(let_through(hush, true).empty());
  const std::vector<int> numbers = let_through(hush + "##...##" + hush, true);
  EXPECT_EQ(numbers.front(), 50 - static_cast<int>(VoiceGate::lead_in));
  EXPECT_EQ(numbers.back(), 56 + VoiceGate::after_sound);
  EXPECT_EQ(std::ssize(numbers), numbers.back() - numbers.front() + 1);
}

TEST(VoiceGate, AKeySendsNothingFromBeforeItWasPressed) {
  const std::vector<int> numbers = let_through("#####KK####################", false);
  EXPECT_EQ(numbers.front(), 5);
  EXPECT_EQ(numbers.back(), 6 + VoiceGate::after_key);
}

}  // namespace
}  // namespace qm::shooter
