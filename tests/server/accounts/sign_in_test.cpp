#include "account_server.hpp"
#include "server/accounts/attempts.hpp"

namespace qm::server {
namespace {

class SignIn : public AccountServer {
 protected:
  static std::string body(const std::string& nick, const std::string& secret = password) {
    return Json::object({{"nick", nick}, {"password", secret}}).dump();
  }
  static User user_in(const Answer& answer) {
    return {.token = std::string(answer.json()["token"].text().value())};
  }
  Answer log_in(const std::string& nick, const std::string& secret = password,
                const std::string& address = "127.0.0.1") const {
    return Wire(from(address)).ask("POST", "/api/auth/login", body(nick, secret));
  }
  int status_of(const User& user) const { return ask(user, "GET", "/api/me").status; }
};

TEST_P(SignIn, ANewAccountHas500DocoinsAndOnlyHashesAreKept) {
  start();
  const User user = user_in(ask("POST", "/api/auth/register", body("Mathéus")));
  const Json me = ask(user, "GET", "/api/me").json();
  EXPECT_EQ(me["nick"].text(), "Mathéus");
  EXPECT_EQ(me["coins"].integer(), 500);
  EXPECT_EQ(me["items"], Json::array());
  EXPECT_TRUE(
      sql->value("SELECT password_hash FROM accounts").text().starts_with("$argon2id$v=19$m=65536,t=2"));
  EXPECT_EQ(sql->value("SELECT token_hash FROM sessions").text(), digest(user.token));
  EXPECT_EQ(status_of({.token = digest(user.token)}), 401);

  EXPECT_EQ(ask("POST", "/api/auth/register", body("MATHEUS")).refusal(), "409 nick_taken");
  // The password too, as another keyboard would spell it.
  const User again = user_in(log_in("matheus", "pa\u0303o de queijo"));
  EXPECT_EQ(ask(again, "POST", "/api/auth/logout").status, 200);
  EXPECT_EQ(status_of(again), 401);
  EXPECT_EQ(status_of(user), 200);
}

TEST_P(SignIn, BadInputIsRefusedClearlyAndMakesNoAccount) {
  start();
  const auto refusal = [&](const std::string& text) {
    return ask("POST", "/api/auth/register", text).refusal();
  };
  for (const char* nick : {"Zé", "<script>", "x' OR '1'='1", "\"; DROP TABLE--"})
    EXPECT_EQ(refusal(body(nick)), "400 bad_nick");
  EXPECT_EQ(refusal(body("Zezé", "ããããããã")), "400 bad_password");
  EXPECT_EQ(refusal(body("Zezé", std::string(129, 'x'))), "400 bad_password");
  for (const char* text : {"", "{", "[]", R"({"nick":5,"password":"12345678"})"})
    EXPECT_EQ(refusal(text), "400 bad_request");
  EXPECT_EQ(refusal(body("Zezé", std::string(5000, 'x'))), "413 body_too_large");
  EXPECT_EQ(log_in(std::string("a\0' OR 1=1", 10)).refusal(), "401 wrong_credentials");
  EXPECT_EQ(sql->value("SELECT COUNT(*) FROM accounts").integer(), 0);
  EXPECT_EQ(ask("GET", "/api/me").refusal(), "401 not_signed_in");
}

TEST_P(SignIn, OfThoseWhoAskForOneNicknameAtOnceOneGetsIt) {
  options.password_threads = 3;
  start();
  std::vector<std::future<int>> tries;
  for (const char* nick : {"Zezé", "zeze", "ZEZE"})
    tries.push_back(std::async(std::launch::async,
                               [=, this] { return ask("POST", "/api/auth/register", body(nick)).status; }));
  std::multiset<int> statuses;
  for (auto& each : tries) statuses.insert(each.get());
  EXPECT_EQ(statuses, (std::multiset{200, 409, 409}));
}

TEST_P(SignIn, AWrongNicknameAndAWrongPasswordGetOneAnswer) {
  add_user("Zezé");
  start();
  const Answer wrong = log_in("Zezé", "not the one");
  EXPECT_EQ(wrong.refusal(), "401 wrong_credentials");
  EXPECT_EQ(log_in("Nobody").body, wrong.body);
  EXPECT_EQ(log_in("Nobody").status, wrong.status);
}

TEST_P(SignIn, AGuesserIsShutOutForAWhileAndTheOwnerIsNot) {
  const User user = add_user("Zezé");
  start();
  EXPECT_EQ(log_in("Zezé").status, 200);
  for (int i = 0; i < Limits::wrong_passwords_per_nick_and_address; ++i)
    ASSERT_EQ(log_in(i % 2 == 0 ? "Zezé" : "ZEZE", "not the one").status, 401);
  now += 60;
  for (int i = 0; i < Limits::wrong_passwords_per_nick; ++i)
    ASSERT_EQ(log_in("Zezé").refusal(), "429 too_many_attempts");
  EXPECT_EQ(log_in("Zezé").json()["seconds"].integer(), 840);
  EXPECT_EQ(log_in("Zezé", password, "127.0.0.2").status, 200);
  EXPECT_EQ(status_of(user), 200);
  now += 840;
  EXPECT_EQ(log_in("Zezé").status, 200);
}

TEST_P(SignIn, AnAddressHasSoManyGuessesAndSignUps) {
  options.limits.wrong_passwords_per_address = 2;
  options.limits.sign_ups_per_address = 1;
  start();
  EXPECT_EQ(log_in("one").status, 401);
  EXPECT_EQ(log_in("two").status, 401);
  EXPECT_EQ(log_in("three").status, 429);
  EXPECT_EQ(ask("POST", "/api/auth/register", body("one")).status, 200);
  EXPECT_EQ(ask("POST", "/api/auth/register", body("two")).refusal(), "429 too_many_attempts");
}

TEST_P(SignIn, AttemptsMadeAtOnceOnSeveralNodesAreAllCounted) {
  const Attempts counters[] = {{"a door", 10, 60}};
  std::atomic<int> let_through = 0;
  {
    std::vector<std::jthread> nodes(4);
    for (std::jthread& node : nodes) {
      node = std::jthread([&] {
        const auto own = connect_to(options.database_place());
        for (int i = 0; i < 10; ++i) let_through += take_attempt(*own, counters, now) == 0;
      });
    }
  }
  EXPECT_EQ(let_through, 10);
}

TEST_P(SignIn, ATokenLastsThirtyDaysFromItsLastUse) {
  const User user = add_user("Zezé");
  start();
  for (int i = 0; i < 3; ++i) {
    now += 29 * day;
    EXPECT_EQ(status_of(user), 200);
  }
  now += 30 * day;
  EXPECT_EQ(ask(user, "GET", "/api/me").refusal(), "401 not_signed_in");
  forget_expired(*sql, now);
  EXPECT_EQ(sql->value("SELECT COUNT(*) FROM sessions").integer(), 0);
}

TEST_P(SignIn, OneSessionTooManyEndsTheOldest) {
  const User first = add_user("Zezé");
  const Holder holder = holder_of(*sql, first.account).value();
  for (int i = 1; i < most_sessions; ++i) open_session(*sql, holder, ++now);
  EXPECT_EQ(account_of_token(*sql, first.token, now), first.account);
  open_session(*sql, holder, ++now);
  EXPECT_EQ(account_of_token(*sql, first.token, now), 0);
}

TEST_P(SignIn, ANewPasswordEndsTheOtherSessions) {
  const User user = add_user("Zezé");
  const Holder before = holder_of(*sql, user.account).value();
  const User other{.token = open_session(*sql, before, now).value()};
  start();
  const auto change = [&](const char* old_one, const char* new_one) {
    return ask(user, "PUT", "/api/me/password",
               Json::object({{"password", old_one}, {"new_password", new_one}}).dump());
  };
  EXPECT_EQ(change("not the one", "a new secret").refusal(), "403 wrong_password");
  EXPECT_EQ(change(password, "short").refusal(), "400 bad_password");
  EXPECT_EQ(status_of(other), 200);
  EXPECT_EQ(change(password, "a new secret").status, 200);
  EXPECT_EQ(status_of(user), 200);
  EXPECT_EQ(status_of(other), 401);
  EXPECT_EQ(log_in("Zezé").status, 401);
  EXPECT_EQ(log_in("Zezé", "a new secret").status, 200);
  // A sign-in that had checked the old password by then.
  EXPECT_FALSE(open_session(*sql, before, now));
}

TEST_P(SignIn, DeletingLeavesNothingAndFreesTheNickname) {
  const User user = add_user("Zezé");
  start();
  ask(user, "POST", "/api/shop/buy", R"({"item":"crown"})");
  EXPECT_EQ(ask(user, "DELETE", "/api/me", R"({"password":"not the one"})").refusal(), "403 wrong_password");
  EXPECT_EQ(ask(user, "DELETE", "/api/me").status, 200);
  EXPECT_EQ(status_of(user), 401);
  for (const std::string table : {"accounts", "sessions", "ledger", "items"})
    EXPECT_EQ(sql->value("SELECT COUNT(*) FROM " + table).integer(), 0) << table;
  EXPECT_EQ(ask(add_user("zeze"), "GET", "/api/me").json()["coins"].integer(), 500);
}

TEST_P(SignIn, APageElsewhereMayReadTheAnswers) {
  options.allowed_origins = {"https://pages.example"};
  start();
  const Answer answer = Wire(with("Origin: https://pages.example")).ask("GET", "/api/challenges");
  EXPECT_TRUE(answer.head.contains("Access-Control-Allow-Origin: https://pages.example"));
  EXPECT_EQ(Wire(with("Origin: https://other.example")).ask("POST", "/api/auth/login").status, 403);
}

ON_BOTH_DATABASES(SignIn);

TEST(Schema, EveryTableThatNamesAnAccountLosesItsRowsWithIt) {
  const ScratchFolder folder;
  const auto sql = connect_to(folder.path + "/db");
  migrate(*sql);
  const std::string naming =
      "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = "
      "'account'";
  EXPECT_GE(sql->all(naming).size(), 5);
  for (const Row& row : sql->all(naming + " AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name) k "
                                          "WHERE k.\"from\" = 'account' AND k.on_delete = 'CASCADE')"))
    ADD_FAILURE() << row[0].text();
}

}  // namespace
}  // namespace qm::server
