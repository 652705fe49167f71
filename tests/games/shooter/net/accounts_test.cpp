#include "games/shooter/net/party.hpp"
#include "games/shooter/rules/referees/levers.hpp"

namespace qm::shooter {
namespace {

// A room whose enquiries the test answers, when it likes.
class Vouching : public Party {
 protected:
  Vouching() {
    room.emplace(
        RoomOptions{.settings = {.bots = 0, .minutes = 1},
                    .venues = &venues(),
                    .on_enquiry = [this](Enquiry enquiry) { enquiries.push_back(std::move(enquiry)); },
                    .on_stints = [this](int, const Mode&,
                                        auto stints) { batches.emplace_back(stints.begin(), stints.end()); }},
        now());
  }

  void answer(const std::optional<Credentials>& credentials) {
    room->vouch(enquiries.back().number, credentials, now());
    run(2);
  }
  Rogue& arrive(const Credentials& credentials, const char* name = "") {
    Rogue& rogue = intrude(Hello{.profile = {name}});
    answer(credentials);
    return rogue;
  }
  const Profile& shown(Seat seat) const { return room->lobby().members[seat].profile; }
  void begin(Rogue& host) {
    host.send(Order{});
    run(Room::countdown_ticks + 2);
  }
  void fell(Seat target, Seat actor) {
    Levers levers(const_cast<Match&>(*room->match()));  // NOLINT(*-const-cast)
    levers.inflict({.news = {.actor = actor, .target = target}, .damage = 1e5f, .certain = true});
    levers.spawn(target);
    run(1);
  }

  const Credentials zeze{7, "Zezé"};
  std::vector<Enquiry> enquiries;
  std::vector<std::vector<Stint>> batches;
};

TEST_F(Vouching, NobodySeesANameBeforeItIsVouchedForAndNothingSaidMeanwhileIsLost) {
  Rogue& rogue = intrude(Hello{.profile = {" Dona Maricotinha"}, .pass = "secret"});
  rogue.send(Ping{4});
  run(10);
  EXPECT_EQ(room->lobby().people(), 0);
  EXPECT_EQ(enquiries.at(0).pass, "secret");
  EXPECT_EQ(enquiries.at(0).name, "Dona Maricotinha");
  answer(Credentials{.name_taken = true});
  EXPECT_EQ(shown(0).name, "Dona Mari (conv)");
  EXPECT_EQ(rogue.last<Pong>().value().number, 4);
}

TEST_F(Vouching, TheNameThatIsCheckedIsTheOneThatWouldBeShown) {
  for (const char* typed : {"", "Do\u200Bcão", " Docão "}) {
    Rogue& rogue = arrive({.name_taken = true}, typed);
    EXPECT_EQ(enquiries.back().name, "Docão");
    EXPECT_EQ(shown(0).name, "Docão (conv)");
    rogue.send(Goodbye{});
    run(2);
  }
}

TEST_F(Vouching, ChangingNameQuicklyNeverShowsATakenOneUnmarked) {
  Rogue& rogue = arrive({}, "Free");
  for (const char* name : {"Also free", "Other", "Zezé"}) rogue.send(Profile{name});
  run(2);
  EXPECT_EQ(enquiries.size(), 2);
  answer(Credentials{});
  EXPECT_EQ(shown(0).name, "Also free");
  EXPECT_EQ(enquiries.back().name, "Zezé");
  answer(Credentials{.name_taken = true});
  EXPECT_EQ(shown(0).name, "Zezé (conv)");
}

TEST_F(Vouching, WithNoAnswerTheyPlayAsAGuestAndAreAskedAboutAgain) {
  intrude(Hello{.profile = {"Someone"}, .pass = "secret"});
  run(ticks(Room::seconds_for_vouching));
  EXPECT_EQ(shown(0).name, "Someone");
  for (const std::optional<Credentials>& credentials : {std::optional<Credentials>(), std::optional(zeze)}) {
    EXPECT_FALSE(shown(0).signed_in);
    const std::size_t asked = enquiries.size();
    run(ticks(Room::seconds_between_enquiries) + 1);
    ASSERT_EQ(enquiries.size(), asked + 1);
    answer(credentials);
  }
  EXPECT_EQ(shown(0).name, "Zezé");
  EXPECT_TRUE(shown(0).signed_in);
}

TEST_F(Vouching, AnAccountHasOneSeat) {
  Rogue& first = arrive(zeze);
  Rogue& second = arrive(zeze);
  EXPECT_EQ(room->lobby().people(), 1);
  EXPECT_EQ(first.last<Refusal>(), Refusal::replaced);
  EXPECT_EQ(second.seat(), 0);
  // Or a device that is no longer signed in could take the seat back.
  EXPECT_NE(second.last<Welcome>().value().token, first.last<Welcome>().value().token);
}

TEST_F(Vouching, SomeoneWhoSignsInAndComesBackToTheirSeatIsRecognised) {
  const std::string token = arrive({}, "Guest").last<Welcome>().value().token;
  intrude(Hello{.token = token, .pass = "new"});
  EXPECT_EQ(enquiries.back().pass, "new");
  answer(zeze);
  EXPECT_EQ(shown(0).name, "Zezé");
}

TEST_F(Vouching, AnAccountLeftOnAnOldSeatInAnOutageIsTheirsOnceThatHasGone) {
  Rogue& old = arrive(zeze);
  intrude(Hello{.profile = {"Zezé"}, .pass = "secret"});
  answer({});
  run(ticks(Room::seconds_between_enquiries));
  answer(zeze);
  EXPECT_FALSE(shown(1).signed_in);
  old.send(Goodbye{});
  run(ticks(Room::seconds_between_enquiries));
  answer(zeze);
  EXPECT_TRUE(shown(1).signed_in);
}

TEST_F(Vouching, AMatchStaysOneAccountsWhateverBecomesOfItsToken) {
  for (const Credentials& later : {Credentials{}, Credentials{8, "Lalá"}}) {
    Rogue& host = arrive(zeze);
    begin(host);
    fell(0, 0);
    host.send(Profile{"Another"});
    run(2);
    answer(later);
    host.send(Order{Order::Kind::stop});
    run(ticks(Room::seconds_between_enquiries));
    EXPECT_EQ(std::exchange(batches, {}).at(0).at(0).account, zeze.account);
    answer(later);
    EXPECT_EQ(shown(0).signed_in, later.account != 0);
    host.send(Goodbye{});
    run(2);
  }
}

TEST_F(Vouching, ALeaverIsReportedAtOnceAndTheRestInOneBatchAtTheEnd) {
  Rogue& host = arrive(zeze);
  Rogue& leaver = arrive({8, "Lalá"});
  arrive({9, "Lili"});
  arrive({});
  begin(host);
  fell(3, 1);
  leaver.send(Goodbye{});
  run(2);
  ASSERT_EQ(batches.size(), 1);
  EXPECT_EQ(batches[0].at(0).account, 8);
  EXPECT_EQ(batches[0].at(0).deeds[Deed::person_kills], 1);
  EXPECT_EQ(batches[0].at(0).deeds[Deed::matches], 0);

  for (int kill = 0; kill < 20; ++kill) fell(2, 0);
  ASSERT_FALSE(room->playing());
  host.send(Goodbye{});
  run(2);
  room->close();
  ASSERT_EQ(batches.size(), 2);
  ASSERT_EQ(batches[1].size(), 2);
  EXPECT_EQ(batches[1][0].deeds[Deed::wins], 1);
  EXPECT_EQ(batches[1][1].deeds[Deed::deaths], 20);
  EXPECT_EQ(batches[1][1].deeds[Deed::matches], 1);
}

TEST_F(Vouching, AMatchThatIsCutShortCountsItsKillsAndTrainingCountsNothing) {
  Rogue& host = arrive(zeze);
  arrive({});
  for (const char* mode : {"training", "deathmatch", "domination"}) {
    host.send(RoomSettings{.mode = mode, .bots = 0});
    begin(host);
    fell(1, 0);
    mode == std::string("domination") ? room->close() : host.send(Order{Order::Kind::stop});
    run(2);
  }
  ASSERT_EQ(batches.size(), 2);
  for (const auto& batch : batches) {
    EXPECT_EQ(batch.at(0).deeds[Deed::kills], 1);
    EXPECT_EQ(batch.at(0).deeds[Deed::matches], 0);
  }
}

}  // namespace
}  // namespace qm::shooter
