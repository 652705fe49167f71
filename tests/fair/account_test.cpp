#include "fair/fixture.hpp"
#include "lab/screens/account_scripts.hpp"
#include "platform/storage.hpp"

namespace qm::lab {
namespace {

using platform::KeyChanged;
using platform::TextEntered;
using platform::TextPurpose;

class AccountScreens : public FairTest {
 protected:
  void begin(const Rig::Options& options = laptop, const platform::Launch& launch = {}) {
    open(options);
    serve_accounts(*rig);
    rig->start(launch);
  }
  void begin_signed_in() {
    open();
    serve_accounts(*rig);
    rig->sign_in("Ana", 730);
    rig->start();
  }
  void type(std::string_view typed) {
    rig->send(TextEntered{std::string(typed)});
    rig->frame();
  }
  account::Account& account() const { return rig->account(); }
  std::string problem() const { return std::string(rig->state()["account"]["problem"].text().value()); }
};

TEST_F(AccountScreens, AGuestAsksNothingOfAnyServer) {
  begin();
  rig->hide(1);
  for (const char* control : {"account", "close", "play.mines"}) rig->activate(control);
  rig->wait(30);
  EXPECT_EQ(rig->server().addresses, std::vector<std::string>{});
  EXPECT_FALSE(rig->window().storage().exists("cloud.json"));
}

TEST_F(AccountScreens, TabAndEnterSignInWithoutAGapInTheTypingAndTheNameShowsOffline) {
  begin();
  rig->activate("account");
  EXPECT_EQ(rig->window().text_entry.value().purpose, TextPurpose::nickname);
  type("Ana");
  rig->send(KeyChanged{"Tab", true});
  rig->send(KeyChanged{"Tab", false});
  type(pretend_password);
  EXPECT_EQ(rig->window().text_entry.value().purpose, TextPurpose::password);
  rig->press("Enter");
  rig->expect_screen("hub");
  rig->server().cable.unplugged = true;
  rig->start();
  EXPECT_EQ(account().nick(), "Ana");
  EXPECT_EQ(account().coins(), 500);
}

TEST_F(AccountScreens, NoPasswordOrTokenIsInspectedCopiedOrExported) {
  begin();
  rig->activate("account");
  type_into(*rig, "nick", "Ana");
  type_into(*rig, "password", pretend_password);
  for (const char* control : {"reveal", "password"}) rig->activate(control);
  for (const char* key : {"KeyA", "KeyC"}) rig->send(KeyChanged{.code = key, .down = true, .control = true});
  rig->wait(0.3);
  EXPECT_EQ(rig->window().clipboard, "");
  EXPECT_FALSE(rig->state().dump().contains("queijo"));
  for (const char* control : {"submit", "settings", "export"}) rig->activate(control);
  ASSERT_TRUE(account().signed_in());
  for (const std::string& seen : {rig->state().dump(), rig->window().exported})
    EXPECT_FALSE(seen.contains(pretend_token) || seen.contains("queijo"));
}

TEST_F(AccountScreens, APasswordManagerFillsBothFields) {
  begin();
  rig->activate("account");
  type("An");
  rig->send(platform::TextFilled{TextPurpose::nickname, "Bia"});
  rig->send(platform::TextFilled{TextPurpose::password, std::string(pretend_password)});
  rig->activate("submit");
  EXPECT_EQ(account().nick(), "Bia");
}

TEST_F(AccountScreens, EveryRefusalIsExplained) {
  begin();
  for (const char* control : {"account", "submit"}) rig->activate(control);
  EXPECT_EQ(problem(), "Type your nickname.");
  type_into(*rig, "nick", "Ana");
  type_into(*rig, "password", "wrong");
  const std::pair<platform::Reply, const char*> refusals[] = {
      {error_reply(401, "wrong_credentials"), "is wrong"},
      {json_reply(Json::object({{"error", "too_many_attempts"}, {"seconds", 601}}), 429), "in 11 min"},
      {error_reply(503, "busy"), "unavailable"},
      {{.status = 502, .body = "<html>"}, "unavailable"},
      {error_reply(418, "{teapot}"), "error 418"},
      {{platform::NetworkFault::unreachable}, "cannot be reached"},
      {{.status = 200, .body = "<html>"}, "No Quermesse server"},
      {json_reply(Json::object({{"token", "a\r\nb"}, {"nick", "Ana"}})), "No Quermesse server"},
  };
  for (const auto& [reply, words] : refusals) {
    rig->server().forced_reply = reply;
    rig->activate("submit");
    EXPECT_TRUE(problem().contains(words)) << problem();
    EXPECT_FALSE(account().signed_in());
  }
}

TEST_F(AccountScreens, TheFieldStaysAboveAPhonesKeyboard) {
  for (const auto& [size, keyboard] : {std::pair{Vec2{360, 640}, 330.f}, {Vec2{640, 360}, 200.f}}) {
    begin({.size = size, .touch = true}, {.home_server = "http://192.168.0.12:8124"});
    rig->window().keyboard = keyboard;
    for (const char* control : {"account", "nick"}) rig->activate(control);
    for (const char* field : {"nick", "password"}) {
      const auto& controls = rig->app().ui().controls();
      const Rect seen = std::ranges::find(controls, field, &ui::Control::id)->visible();
      EXPECT_TRUE(seen.h > 44 && seen.bottom() < size.y - keyboard) << field << " " << size.x;
      type("x");
      rig->press("Enter");
    }
  }
}

TEST_F(AccountScreens, AGamepadTypesOnTheScreen) {
  begin();
  rig->press(PadButton::left_stick);
  account().ask_to_sign_in();
  rig->wait(0.5);
  using enum PadButton;
  for (const PadButton button :
       {south, down, south, south, west, left_bumper, south, start, down, south, south, start, down, south})
    rig->press(button);
  EXPECT_EQ(rig->server().last_body, R"({"nick":"qQ","password":"1"})");
}

TEST_F(AccountScreens, AServerThatALinkChoseIsAskedAboutAndGetsNoOtherServersToken) {
  open(phone);
  serve_accounts(*rig);
  rig->sign_in("Ana");
  rig->start({.server = "https://other.example"});
  EXPECT_FALSE(account().signed_in());
  rig->activate("account");
  rig->expect_screen("account.server");
  for (const char* control : {"no", "account", "yes"}) rig->activate(control);
  rig->expect_screen("account.sign_in");
  EXPECT_EQ(rig->server().addresses, std::vector<std::string>{});
  account().set_linked_server("");
  rig->wait(0.3);
  rig->expect_screen("hub");
  EXPECT_EQ(account().token_for("ws://127.0.0.1:8124/"), pretend_token);
}

TEST_F(AccountScreens, ItOpensOverAGameAndReturnsThere) {
  begin(laptop, {.game = "mines"});
  account().ask_to_sign_in();
  rig->wait(0.5);
  type_into(*rig, "nick", "Ana");
  type_into(*rig, "password", pretend_password);
  rig->activate("submit");
  EXPECT_TRUE(account().signed_in());
  rig->expect_screen("mines.board");
}

TEST_F(AccountScreens, ARefusedTokenSignsOutButAnOutageDoesNot) {
  begin_signed_in();
  rig->server().forced_reply = error_reply(503, "accounts_unavailable");
  rig->hide(1);
  rig->wait(1);
  EXPECT_EQ(account().coins(), 730);
  rig->server().forced_reply.reset();
  rig->server().me = {};
  rig->wait(20);
  EXPECT_FALSE(account().signed_in());
  EXPECT_TRUE(text("toast").contains("signed out"));
  EXPECT_FALSE(rig->window().storage().read(account::Account::file_name)->contains(pretend_token));
}

TEST_F(AccountScreens, ThePasswordIsChangedAndDeletingNeedsIt) {
  begin_signed_in();
  for (const char* control : {"account", "password"}) rig->activate(control);
  type_into(*rig, "old_password", pretend_password);
  type_into(*rig, "new_password", "broa de milho");
  rig->activate("submit");
  EXPECT_EQ(rig->server().last_body, R"({"password":"pão de queijo","new_password":"broa de milho"})");
  rig->activate("erase");
  type("wrong");
  rig->press("Enter");
  EXPECT_EQ(problem(), "That is not your password.");
  type(pretend_password);
  rig->press("Enter");
  rig->expect_screen("hub");
  EXPECT_FALSE(account().signed_in());
}

TEST_F(AccountScreens, ADamagedFileOfTokensMakesAGuest) {
  for (const char* bytes :
       {"", "{", "[]", R"({"servers":[1,{"server":"http://127.0.0.1:8124","token":"a b"}]})"}) {
    open();
    ASSERT_TRUE(rig->window().storage().write(account::Account::file_name, bytes));
    rig->start();
    EXPECT_FALSE(account().signed_in()) << bytes;
  }
}

}  // namespace
}  // namespace qm::lab
