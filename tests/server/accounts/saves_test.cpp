#include <future>

#include "account_server.hpp"

namespace qm::server {
namespace {

class CloudSaves : public AccountServer {
 protected:
  CloudSaves() { start(); }

  static Json save(const std::string& mark, int version = 2, const std::string& format = "quermesse.farm") {
    return Json::object({{"format", format}, {"version", version}, {"data", Json::object({{"mark", mark}})}});
  }
  Answer put(int revision, const Json& file, bool keep = false) const {
    return ask(ana, "PUT", "/api/saves/farm",
               Json::object({{"revision", revision}, {"save", file}, {"keep", keep}}).dump());
  }
  std::string stored(const std::string& path = "/api/saves/farm") const {
    return ask(ana, "GET", path).json()["save"].dump();
  }

  User ana = add_user("Ana");
};

TEST_P(CloudSaves, ASaveComesBackAsItWentAndOnlyToItsOwner) {
  EXPECT_EQ(ask(ana, "GET", "/api/saves/farm").refusal(), "404 no_save");
  const Json odd = save(std::string("'); DROP TABLE saves; -- \"é\" {} ") + '\0');
  EXPECT_EQ(put(0, odd).json()["revision"].integer(), 1);
  EXPECT_EQ(stored(), odd.dump());
  const Json listed = ask(ana, "GET", "/api/saves").json()["saves"];
  EXPECT_EQ(listed["farm"].dump(),
            Json::object({{"revision", 1}, {"at", midsummer}, {"kept", false}}).dump());
  EXPECT_EQ(listed["mines"]["revision"].integer(), 0);
  EXPECT_EQ(ask(add_user("Bia"), "GET", "/api/saves/farm").refusal(), "404 no_save");
  for (const char* path : {"/api/saves", "/api/saves/farm", "/api/saves/farm/kept"})
    EXPECT_EQ(ask("GET", path).refusal(), "401 not_signed_in");
}

TEST_P(CloudSaves, OfDevicesThatSaveAtOnceOneWins) {
  for (const int revision : {0, 1}) {
    std::vector<std::future<Answer>> answers;
    answers.reserve(8);
    for (int device = 0; device < 8; ++device)
      answers.push_back(
          std::async(std::launch::async, [=, this] { return put(revision, save(std::to_string(device))); }));
    std::vector<int> winners;
    for (int device = 0; device < 8; ++device) {
      const Answer answer = answers[device].get();
      if (answer.status == 200) winners.push_back(device);
      EXPECT_TRUE(answer.status == 200 || answer.refusal() == "409 save_changed") << answer.body;
    }
    ASSERT_EQ(winners.size(), 1U);
    EXPECT_EQ(stored(), save(std::to_string(winners[0])).dump());
  }
}

TEST_P(CloudSaves, TheCopyThatLostIsKept) {
  put(0, save("first"), true);
  EXPECT_EQ(ask(ana, "GET", "/api/saves/farm/kept").refusal(), "404 no_save");
  put(1, save("second"), true);
  put(2, save("third"));
  EXPECT_EQ(stored("/api/saves/farm/kept"), save("first").dump());
  EXPECT_EQ(put(1, save("stale"), true).refusal(), "409 save_changed");
  put(3, save("fourth"), true);
  EXPECT_EQ(stored("/api/saves/farm/kept"), save("third").dump());
  EXPECT_EQ(ask(ana, "PUT", "/api/saves/farm/kept", Json::object({{"save", save("loser")}}).dump()).status,
            200);
  EXPECT_EQ(stored("/api/saves/farm/kept"), save("loser").dump());
  EXPECT_EQ(stored(), save("fourth").dump());
  EXPECT_EQ(ask(ana, "GET", "/api/saves").json()["saves"]["farm"]["kept"].boolean(), true);
}

TEST_P(CloudSaves, WhatIsRefusedChangesNothing) {
  put(0, save("good"));
  EXPECT_EQ(put(1, save("old", 1)).refusal(), "409 save_newer");
  EXPECT_EQ(put(1, save("other", 2, "quermesse.mines")).refusal(), "400 bad_save");
  EXPECT_EQ(put(1, save("none", 0)).refusal(), "400 bad_save");
  EXPECT_EQ(put(1, "text").refusal(), "400 bad_save");
  EXPECT_EQ(put(1, save(std::string(768 << 10, 'x'))).refusal(), "413 save_too_large");
  for (const char* body : {"", "[]", "{", R"({"revision":"1"})"})
    EXPECT_EQ(ask(ana, "PUT", "/api/saves/farm", body).refusal(), "400 bad_request");
  for (const char* path : {"/api/saves/settings", "/api/saves/FARM/kept"})
    EXPECT_EQ(ask(ana, "PUT", path, "{}").refusal(), "404 no_such_game");
  EXPECT_EQ(stored(), save("good").dump());
}

TEST_P(CloudSaves, TheLargestFitsTheGamesLimitAndGoesWithTheAccount) {
  const Json largest = save(std::string((768 << 10) - save("").dump().size(), 'x'));
  ASSERT_EQ(put(0, largest).status, 200);
  const Answer answer = ask(ana, "GET", "/api/saves/farm");
  EXPECT_LT(answer.body.size(), 1U << 20);
  EXPECT_TRUE(answer.json()["save"] == largest);
  EXPECT_EQ(ask(ana, "DELETE", "/api/me").status, 200);
  EXPECT_EQ(sql->value("SELECT COUNT(*) FROM saves").integer(), 0);
}

ON_BOTH_DATABASES(CloudSaves);

}  // namespace
}  // namespace qm::server
