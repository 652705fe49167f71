#include "core/utf8.hpp"
#include "fair/online_fixture.hpp"

namespace qm::lab {
namespace {

using namespace platform;
using namespace shooter;

class OnlineChat : public OnlineTest {};

TEST_F(OnlineChat, ItsKeysOpenItUntypedAndGiveThePointerBack) {
  Friend& ana = host();
  start_match(*rig);
  for (const char* key : {"KeyT", "KeyY", "KeyU", "Enter"}) {
    rig->send(KeyChanged{key, true});
    rig->send(TextEntered{"t"});
    rig->send(KeyChanged{key, false});
    rig->wait(2);
    EXPECT_TRUE(rig->window().text_entry && !locked()) << key;
    type(*rig, "oi");
    rig->press("Enter");
    rig->expect_screen("shooter.match");
    EXPECT_EQ(heard_by(ana), Texts{"oi"}) << key;
    EXPECT_TRUE(locked() && !rig->window().text_entry) << key;
  }
}

TEST_F(OnlineChat, BetweenMatchesItStaysOpenSoThatTypingOnPressesNothing) {
  Friend& ana = visit();
  rig->press("KeyT");
  for (const char* text : {"hi", "all good"}) {
    rig->press("Space");
    type(*rig, text);
    rig->press("Enter");
    rig->expect_screen("shooter.chat");
  }
  EXPECT_EQ(heard_by(ana), (Texts{"hi", "all good"}));
  ana->order({Order::Kind::start});
  rig->wait(0.5);
  rig->expect_screen("shooter.match");
}

TEST_F(OnlineChat, WordsForTheTeamReachNoRivalThoughTheMatchEndsUnderThem) {
  settings.mode = "domination";
  Friend& ana = visit();
  ana->order({Order::Kind::start});
  rig->wait(5);
  rig->press("KeyY");
  type(*rig, "flank");
  ana->order({Order::Kind::stop});
  rig->wait(1);
  ASSERT_FALSE(lobby().playing);
  rig->expect_screen("shooter.chat");
  rig->press("Enter");
  rig->wait(0.5);
  EXPECT_EQ(chat_lines().back(), "flank");
  EXPECT_EQ(heard_by(ana), Texts{});
}

TEST_F(OnlineChat, EscClosesItWithoutPausingOrSending) {
  Friend& ana = host();
  start_match(*rig);
  rig->press("KeyT");
  type(*rig, "never mind");
  rig->send(KeyChanged{"Escape", true});
  rig->wait(0.5);
  EXPECT_FALSE(locked()) << "a browser would take the pointer away again";
  rig->send(KeyChanged{"Escape", false});
  rig->wait(0.5);
  rig->expect_screen("shooter.match");
  EXPECT_TRUE(locked());
  EXPECT_EQ(heard_by(ana), Texts{});
}

TEST_F(OnlineChat, TypingPlaysNothing) {
  host();
  start_match(*rig);
  rig->press("KeyT");
  const Json before = match_of(*rig);
  for (const char* key : {"KeyW", "Space", "KeyQ", "Digit2", "KeyP", "KeyL", "KeyT", "Tab"}) rig->press(key);
  rig->send(FocusLost{});
  rig->wait(0.2);
  rig->expect_screen("shooter.chat");
  rig->press("Escape");
  for (const char* key : {"position", "cups", "weapon"}) EXPECT_EQ(match(key), before[key]);
  EXPECT_EQ(rig->state()["shooter"]["network"]["graph"], Json(false));
}

TEST_F(OnlineChat, WhatIsTypedStaysText) {
  Friend& ana = host(phone);
  for (const std::string& text :
       {std::string("{name} <b>%s</b> \\n"), std::string("João Ç Vovô こんにちは"),
        utf8::encode(std::u32string(max_chat_length, U'豚')), std::string(max_chat_length, 'W')}) {
    say(*rig, text);
    EXPECT_EQ(heard_by(ana), Texts{text});
    EXPECT_EQ(chat_lines().back(), text);
    EXPECT_EQ(rig->app().ui().clipped_texts(), Texts{});
  }
}

TEST_F(OnlineChat, EnterThatConfirmsAnInputMethodSendsNothing) {
  Friend& ana = host();
  rig->press("KeyT");
  type(*rig, "a");
  rig->send(TextComposed{"ぶた"});
  rig->press("Enter");
  type(*rig, "豚");
  rig->press("Enter");
  EXPECT_EQ(heard_by(ana), Texts{"a豚"});
}

TEST_F(OnlineChat, ADraftOutlivesTheStartOfAMatchAndABrokenLink) {
  Friend& ana = visit();
  rig->press("KeyT");
  type(*rig, "wait for");
  ana->order({Order::Kind::start});
  rig->wait(1);
  server().cable.unplugged = true;
  type(*rig, " me");
  rig->press("Enter");
  rig->expect_screen("shooter.chat");
  server().cable = {};
  rig->wait(3);
  rig->press("Enter");
  EXPECT_EQ(heard_by(ana), Texts{"wait for me"});
}

TEST_F(OnlineChat, AGamepadSpeaksByPhrases) {
  Friend& ana = host();
  start_match(*rig);
  for (const PadButton button : {PadButton::left_stick, PadButton::right, PadButton::south})
    rig->press(button);
  EXPECT_EQ(heard_by(ana), Texts{"Nice shot!"});
  for (const PadButton button : {PadButton::left_stick, PadButton::east}) rig->press(button);
  rig->expect_screen("shooter.match");
}

TEST_F(OnlineChat, AGamepadTypesAMessageAndStartSendsIt) {
  Friend& ana = host();
  start_match(*rig);
  using enum PadButton;
  for (const PadButton button : {left_stick, up, south, down, south, start}) rig->press(button);
  EXPECT_EQ(heard_by(ana), Texts{"q"});
  rig->expect_screen("shooter.match");
}

TEST_F(OnlineChat, TheDeadAndTheFinishedCanSpeak) {
  settings = {.difficulty = Difficulty::tusker, .minutes = 3};
  for (const Rig::Options& options : {monitor, phone_on_its_side}) {
    Friend& ana = host(options);
    start_match(*rig);
    Gunner gunner(*rig);
    gunner.play_until([](const Json& now) { return now["health"] == Json(0); }, 180, false);
    gunner.let_go();
    rig->wait(0.5);
    say(*rig, "ouch");
    rig->expect_screen("shooter.dead");
    rig->hide(180);
    rig->wait(4);
    say(*rig, "gg");
    rig->expect_screen("shooter.results");
    EXPECT_EQ(heard_by(ana), (Texts{"ouch", "gg"}));
  }
}

TEST_F(OnlineChat, MuteHidesOneMembersLinesWhateverTheyCallThemselves) {
  Friend& ana = host();
  Friend& ze = invite("Zé");
  ana->say(Channel::all, "one");
  press({"seat.1", "mute"});
  ana->restyle({"Not Ana"});
  ana->say(Channel::all, "two");
  ze->say(Channel::all, "three");
  rig->wait(0.3);
  EXPECT_EQ(chat_lines(), (Texts{"Ana joined", "Zé joined", "three"}));
  press({"seat.1", "mute"});
  ana->say(Channel::all, "four");
  rig->wait(0.3);
  EXPECT_EQ(chat_lines().back(), "four");
}

TEST_F(OnlineChat, ComingsGoingsAndDenialsAreLines) {
  Friend& ana = visit();
  ana.cable.unplugged = true;
  rig->wait(1);
  ana.cable = {};
  rig->wait(3);
  ana->leave();
  rig->wait(0.3);
  rig->activate("room.chat");
  rig->press("KeyT");
  rig->expect_screen("shooter.lobby");
  const std::string own = lobby().members[1].profile.name;
  EXPECT_EQ(chat_lines(), (Texts{"Ana lost the connection", "Ana is back", "Ana left",
                                 own + " is now the host", "The host has switched the chat off."}));
}

}  // namespace
}  // namespace qm::lab
