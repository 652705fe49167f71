// The Brechó, the saved look, the ranking and what a match pays, through the whole app.
#include <set>

#include "fair/online_fixture.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "lab/screens/brecho_scripts.hpp"
#include "support/full_sweep.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

class Brecho : public OnlineTest {
 protected:
  void enter(int coins, std::initializer_list<std::string_view> items = {}, const Attire& look = {}) {
    open(monitor);
    sign_in_with(*rig, coins, items, look);
    open_shooter(*rig, save);
  }
  void reopen(const platform::Launch& launch = {}) {
    rig->send(platform::FocusLost{});
    rig->start(launch);
    if (launch.room.empty()) rig->go_to(game_id);
    rig->wait(1);
  }
  Json seen(std::string_view part, std::string_view key) const {
    return rig->game(game_id).inspect()[part][key];
  }
  Json look() const { return seen("patron", "look"); }
  int requests_to(std::string_view path) {
    return std::ranges::count_if(server().requests,
                                 [path](const PretendRequest& each) { return each.path.starts_with(path); });
  }
  // A room of the cluster's whose JSON names this node. Gives the address that is dialled.
  std::string dialled_for(const std::string& asked, const std::string& node) {
    open(monitor);
    code = server().open_room(settings);
    Json room = settings.to_json();
    room.set("code", code);
    room.set("protocol", protocol_version);
    room.set("server", node);
    server().on("GET /api/rooms/", [room](const PretendRequest&) { return json_reply(room); });
    rig->store(game_id, save.to_json());
    rig->start({.server = asked, .room = code});
    rig->wait(0.2);
    EXPECT_EQ(online("server"), Json(asked));
    const auto found = std::ranges::find_if(server().addresses,
                                            [](const std::string& each) { return each.starts_with("ws"); });
    return found == server().addresses.end() ? "" : found->substr(0, found->find("/ws/"));
  }
  void play_a_match(const std::function<void()>& at_the_end) {
    press({"online", "create", "start"});
    rig->wait(3);
    rig->hide(61);
    rig->wait(2);
    at_the_end();
    rig->wait(5);
    rig->expect_screen("shooter.results");
  }

  Save save = [this] {
    Save seasoned = seasoned_shooter();
    seasoned.preferences.skin = "wizard";
    seasoned.preferences.looks = Looks::low;
    seasoned.network.room = settings;
    return seasoned;
  }();
};

TEST_F(Brecho, AGuestTriesOnAWholeOutfitKeepsNoneOfItAndAsksNothingOfTheServer) {
  open(phone);
  server();
  open_shooter(*rig, save);
  press({"wardrobe", "skin.golden", "tab.pieces", "piece.party_hat", "piece.crown", "piece.tutu"});
  EXPECT_EQ(seen("wardrobe", "shown"), look_to_json(look_of("golden", {"crown", "tutu"})));
  press({"piece.tutu"});
  EXPECT_EQ(seen("wardrobe", "shown"), look_to_json(look_of("golden", {"crown"})));
  EXPECT_EQ(look(), look_to_json({.skin = "wizard"}));
  EXPECT_TRUE(server().requests.empty());
  press({"buy"});
  EXPECT_TRUE(rig->screen().contains("account")) << rig->screen();
}

TEST_F(Brecho, AGamepadBuysWhatIsBeingTriedOnWithAButtonOfItsOwn) {
  enter(500);
  press({"wardrobe", "tab.pieces", "piece.crown"});
  rig->press(platform::PadButton::west);
  press({"yes"});
  EXPECT_EQ(seen("patron", "coins"), Json(200));
}

TEST_F(Brecho, APurchaseIsConfirmedPaidWornSavedAndTakenOffAgain) {
  enter(500);
  press({"wardrobe", "tab.pieces", "piece.crown", "buy", "no"});
  EXPECT_EQ(requests_to("/api/shop/buy"), 0);
  press({"buy", "yes"});
  rig->expect_screen("shooter.wardrobe");
  EXPECT_EQ(seen("patron", "coins"), Json(200));
  EXPECT_EQ(server().me["look"], look_to_json(look_of("classic", {"crown"})));
  press({"piece.fruit_turban", "buy"});
  rig->expect_screen("shooter.wardrobe");
  press({"tab.backpack", "piece.crown"});
  EXPECT_EQ(seen("wardrobe", "shown")["pieces"]["head"], Json("crown"));
  press({"piece.crown"});
  EXPECT_EQ(server().me["look"], look_to_json({}));
  press({"piece.crown", "take_off"});
  EXPECT_EQ(server().me["look"], look_to_json({}));
  EXPECT_EQ(requests_to("/api/shop/buy"), 1);
}

TEST_F(Brecho, WhatIsTooDearStaysPricedOnEveryRackAndSaysHowToEarn) {
  enter(10);
  press({"wardrobe", "skin.golden", "tab.backpack", "buy"});
  rig->expect_screen("shooter.wardrobe");
  EXPECT_EQ(text("toast"), rig->app().ui().tr("shooter.brecho.earn"));
  EXPECT_EQ(requests_to("/api/shop/buy"), 0);
}

TEST_F(Brecho, EachRefusalIsToldInWordsOfItsOwnAndCostsNothing) {
  enter(500);
  press({"wardrobe", "tab.dances", "dance.floss", "buy"});
  std::set<std::string> told;
  for (const platform::Reply& reply :
       {error_reply(409, "too_few_coins"), error_reply(409, "already_owned"), error_reply(409, "wrong_price"),
        error_reply(404, "no_such_item"), error_reply(503, "busy"), error_reply(429, "too_many_requests"),
        error_reply(418, "unheard_of"), platform::Reply{platform::NetworkFault::unreachable}}) {
    server().on("POST /api/shop/buy", [reply](const PretendRequest&) { return reply; });
    press({"yes"});
    rig->expect_screen("shooter.till");
    EXPECT_TRUE(told.emplace(*seen("wardrobe", "problem").text()).second) << reply.body;
  }
  EXPECT_FALSE(told.contains(""));
  EXPECT_EQ(seen("patron", "coins"), Json(500));
  EXPECT_EQ(look()["dance"], Json("moonwalk"));
}

TEST_F(Brecho, APurchaseWhoseReplyIsLostIsFoundInTheBackpack) {
  enter(900);
  server().on("POST /api/shop/buy", [this](const PretendRequest&) {
    server().me.set("items", Json::parse(R"(["chef"])").value());
    return platform::Reply{platform::NetworkFault::unreachable};
  });
  press({"wardrobe", "skin.chef", "buy", "yes"});
  rig->expect_screen("shooter.wardrobe");
  EXPECT_EQ(look()["skin"], Json("chef"));
}

TEST_F(Brecho, ANewAccountTakesTheGuestsLookAndTheGuestsComesBackAfterwards) {
  open(monitor);
  rig->sign_in();
  open_pretend_brecho(server());
  open_shooter(*rig, save);
  rig->wait(0.5);
  EXPECT_EQ(server().me["look"]["skin"], Json("wizard"));
  EXPECT_FALSE(rig->area_of("name"));
  press({"skin.next"});
  EXPECT_EQ(server().me["look"]["skin"], Json("club"));
  rig->account().sign_out();
  rig->wait(0.2);
  EXPECT_EQ(look()["skin"], Json("wizard"));
  EXPECT_TRUE(rig->area_of("name"));
}

TEST_F(Brecho, TheLookIsWornOfflineAndAChangeMadeThereIsSentLater) {
  Attire worn = look_of("pirate", {"tutu"});
  worn.dance = "robot";
  enter(0, {"pirate", "tutu", "robot", "crown"}, worn);
  server().cable.unplugged = true;
  press({"wardrobe", "tab.backpack", "piece.crown"});
  worn.pieces = look_of("", {"tutu", "crown"}).pieces;
  reopen();
  press({"play"});
  EXPECT_EQ(match("look"), look_to_json(worn));
  EXPECT_NE(server().me["look"], look_to_json(worn));
  server().cable.unplugged = false;
  rig->hide(21);
  rig->wait(0.3);
  EXPECT_EQ(server().me["look"], look_to_json(worn));
}

TEST_F(Brecho, AChangeMadeOfflineOutlivesNewsOfTheAccountHeardInAnotherGame) {
  enter(0, {"crown"});
  server().cable.unplugged = true;
  press({"wardrobe", "tab.backpack", "piece.crown"});
  rig->go_to("mines");
  rig->account().refresh();
  server().cable.unplugged = false;
  rig->wait(1);
  ASSERT_TRUE(rig->account().fresh());
  reopen();
  rig->wait(0.5);
  EXPECT_EQ(server().me["look"]["pieces"]["head"].text(), "crown");
}

TEST_F(Brecho, ALookThatTheServerRefusesIsTakenOffWithAWord) {
  enter(0, {"crown"});
  press({"wardrobe", "tab.backpack"});
  server().me.set("items", Json::array());
  press({"piece.crown"});
  EXPECT_EQ(look(), look_to_json({}));
  EXPECT_NE(text("toast"), "");
  EXPECT_EQ(requests_to("/api/me/skin"), 1);
}

TEST_F(Brecho, ARoomIsGivenTheWholeLookAndOnlyItsOwnServersToken) {
  enter(0, {"chef", "tutu", "crown"}, look_of("chef", {"tutu"}));
  server().vouches = true;
  press({"online", "create", "skin.next"});
  code = room_code_of(*rig);
  const Profile shown = lobby().members[0].profile;
  EXPECT_EQ(shown.name, "Dona Benta");
  EXPECT_TRUE(shown.signed_in);
  EXPECT_EQ(shown.look(), look_of("classic", {"tutu"}));

  server().passes.clear();
  code = server().open_room(settings);
  reopen({.server = "https://elsewhere.example", .room = code});
  EXPECT_EQ(online("state"), Json("connected"));
  EXPECT_EQ(server().passes, std::set<std::string>{""});
  EXPECT_EQ(look()["skin"], Json("wizard"));
  EXPECT_TRUE(rig->account().server_came_by_link());
}

TEST_F(Brecho, SigningInOrOutInARoomTakesEffectOnceNoMatchIsRunning) {
  open(monitor);
  open_shooter(*rig, save);
  server().vouches = true;
  server().me = pretend_account("Dona Benta", 0);
  press({"online", "create"});
  code = room_code_of(*rig);
  invite("Ana");
  const auto owners = [this] {
    return std::ranges::count_if(lobby().members, [](const auto& each) { return each.profile.signed_in; });
  };
  press({"start"});
  rig->wait(4);
  rig->account().sign_in(Json::object({{"token", pretend_token}, {"nick", "Dona Benta"}}));
  rig->wait(2);
  EXPECT_EQ(owners(), 0);
  rig->expect_screen("shooter.match");
  rig->hide(61);
  rig->wait(5);
  EXPECT_EQ(owners(), 1);
  rig->account().sign_out();
  rig->wait(2);
  EXPECT_EQ(owners(), 0);
  EXPECT_EQ(online("state"), Json("connected"));
  EXPECT_EQ(online("members").items().size(), 2U);
}

TEST_F(Brecho, ARoomsNodeIsDialledUnlessItIsNoAddressOrLessPrivate) {
  EXPECT_EQ(dialled_for("https://fair.example", "https://b.fair.example"), "wss://b.fair.example");
  EXPECT_EQ(dialled_for("http://fair.example", "http://fair.example:81"), "ws://fair.example:81");
  for (const char* node : {"http://b.fair.example", "ws://b.fair.example", "not an address", ""})
    EXPECT_EQ(dialled_for("https://fair.example", node), "wss://fair.example") << node;
}

TEST_F(Brecho, TheRankingFollowsItsModeAndOrderAndSaysWhenItCannot) {
  enter(0);
  open_pretend_brecho(server(), 150);
  press({"ranking", "tab.bomb", "by.wins"});
  EXPECT_EQ(server().requests.back().path, "/api/rank?mode=bomb&by=wins");
  EXPECT_EQ(seen("ranking", "rows").items().size(), 100U);
  server().cable.unplugged = true;
  press({"by.kills"});
  EXPECT_NE(seen("ranking", "problem"), Json(""));
  server().cable.unplugged = false;
  open_pretend_brecho(server(), 0);
  server().dawdles = true;
  press({"retry"});
  EXPECT_EQ(seen("ranking", "loading"), Json(true));
  server().dawdles = false;
  rig->wait(0.2);
  EXPECT_EQ(seen("ranking", "problem"), Json(""));
  EXPECT_EQ(seen("ranking", "rows"), Json::array());
}

TEST_F(Brecho, TheResultWaitsForWhatThisMatchPaidAndNamesTheCapAndTheChallenges) {
  enter(100);
  play_a_match([this] {
    EXPECT_EQ(match("payout")["state"], Json("counting"));
    pay_for_match(server(), 80);
  });
  EXPECT_EQ(match("payout")["text"], Json("+80 Docoins • the most for a match"));
  EXPECT_EQ(match("payout")["advanced"].items().size(), 3U);
  EXPECT_EQ(seen("patron", "coins"), Json(180));
}

TEST_F(Brecho, AResultThatIsNeverWrittenIsAskedForOnlyAFewTimes) {
  enter(100);
  play_a_match([this] { rig->wait(20); });
  EXPECT_EQ(match("payout")["state"], Json("unpaid"));
  EXPECT_EQ(requests_to("/api/me/ledger"), 7);
}

TEST_F(Brecho, EveryWareAndWhatTheSowSaysOfItFitInEveryLanguage) {
  for (const ui::Catalogue& catalogue : ui::catalogues()) {
    for (const Vec2 size : {Vec2{360, 640}, Vec2{1280, 720}}) {
      if (!full_sweep() && (catalogue.language != "es" || size.x < size.y)) continue;
      open({.size = size, .languages = {std::string(catalogue.language)}});
      rig->store("settings", ui::Settings{.large_text = true}.to_json());
      sign_in_with(*rig, 250, {}, {});
      open_shooter(*rig, save);
      press({"wardrobe"});
      for (const Item& item : shop_items()) {
        constexpr std::string_view tables[] = {"skin", "piece", "dance"};
        const std::string table(tables[std::to_underlying(item.kind)]);
        const std::string card = table + "." + std::string(item.id);
        if (!rig->area_of(card)) press({"tab." + table + "s"});
        rig->scroll_to(card);
        rig->click(rig->area_of(card).value().centre());
        EXPECT_EQ(rig->app().ui().clipped_texts(), Texts{}) << catalogue.language << " " << card;
      }
    }
  }
}

}  // namespace
}  // namespace qm::lab
