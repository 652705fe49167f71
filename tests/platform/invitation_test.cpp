#include "platform/invitation.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include "core/room_code.hpp"

#include "platform/address.hpp"
#include "platform/platform.hpp"

namespace qm::platform {
namespace {

std::string read(std::string_view text) {
  const auto destination = parse_invitation(text);
  return destination ? destination->room + " " + destination->server : "none";
}

TEST(Invitation, IsACodeInEitherCaseOrInCapitalsAmongWords) {
  for (const char* text : {"BCDF", "bcdf", " \tBcDf\r\n", "“bcdf”", "\u00A0BCDF", "Join room BCDF, pals!"})
    EXPECT_EQ(read(text), "BCDF ") << text;
}

TEST(Invitation, IsALinkThatNamesItsServer) {
  const std::pair<const char*, const char*> links[] = {
      {"https://fair.test/?sala=bcdf", "https://fair.test"},
      {"HTTPS://Fair.Test:443?room=BCDF#top", "https://fair.test"},
      {"http://192.168.0.5:8124/?lang=es&sala=BCDF&hz=10", "http://192.168.0.5:8124"},
      {"http://[::1]:8124/?sala=BCDF", "http://[::1]:8124"},
      {"https://fair.test/games/pigs/index.html?sala=%42CDF", "https://fair.test/games/pigs"},
      {"https://fair.test/pigs/?sala=&room=BCDF", "https://fair.test/pigs"},
      {"https://page.test/?sala=BCDF&server=wss%3A%2F%2Frooms.test%2Fa", "wss://rooms.test/a"},
      {"https://page.test/?server=http://rooms.test:81&sala=BCDF", "http://rooms.test:81"},
      {"https://page.test/?sala=BCDF&server=javascript:1", "https://page.test"},
      {"fair.test/?sala=BCDF", "https://fair.test"},
      {"10.0.0.2:8124/?sala=BCDF", "http://10.0.0.2:8124"},
      {"VEM! Sala GHJK? Não: https://fair.test/?sala=BCDF.\nAté já", "https://fair.test"},
      {"see https://news.test/?a=1 and (https://fair.test/?sala=BCDF)", "https://fair.test"},
      {"<https://fair.test/?sala=BCDF|join>", "https://fair.test"},
      {"[join](https://fair.test/?sala=BCDF)", "https://fair.test"},
      {"link:https://fair.test/?sala=BCDF»", "https://fair.test"},
  };
  for (const auto& [text, server] : links) EXPECT_EQ(read(text), std::string("BCDF ") + server) << text;
}

TEST(Invitation, IsNothingElse) {
  for (const char* text :
       {"", "BCD", "BCDFG", "BC1F", "ÇÇ", "come play with me", "BCDF or GHJK", "https://fair.test/",
        "https://fair.test/?sala=BCDFG", "https://fair.test/#?sala=BCDF", "ftp://fair.test/?sala=BCDF",
        "https://a@fair.test/?sala=BCDF", "https://fair.test:99999/?sala=BCDF",
        "https://fair.test/?xsala=BCDF"})
    EXPECT_EQ(read(text), "none") << text;
  EXPECT_EQ(read("BCDF" + std::string(max_invitation_bytes, ' ')), "none");
}

RC_GTEST_PROP(Invitation, WhateverIsPastedGivesACodeAndAServerOrNothing, ()) {
  const auto pieces = *rc::gen::container<std::vector<std::string>>(
      rc::gen::oneOf(rc::gen::element<std::string>("http://", "a.b", "[", "]", "::1", ":", "/", "?sala=bcdf",
                                                   "&server=", "%", " "),
                     rc::gen::resize(3, rc::gen::arbitrary<std::string>())));
  std::string text;
  for (const std::string& piece : pieces) text += piece;
  if (const auto destination = parse_invitation(text)) {
    RC_ASSERT(as_room_code(destination->room) == destination->room);
    RC_ASSERT(destination->server.empty() || is_server_address(destination->server));
  }
}

TEST(Address, OfAPathHasTheRightSchemeAndTheServersPrefix) {
  for (const char* server : {"http://a.test:81/x", "ws://A.test:81/x/", "http://a.test:81/x//?q=1#f"}) {
    EXPECT_EQ(http_address(server, "/api"), "http://a.test:81/x/api");
    EXPECT_EQ(socket_address(server, "ws/BCDF"), "ws://a.test:81/x/ws/BCDF");
  }
  for (const char* server : {"https://[::1]", "wss://[::1]:443/"}) {
    EXPECT_EQ(http_address(server, ""), "https://[::1]");
    EXPECT_EQ(socket_address(server, "/ws"), "wss://[::1]/ws");
  }
}

TEST(Address, IsRefusedIfItCouldMisleadOrSplitARequest) {
  for (const char* text : {"", "http://", "http:/a", "http://:80", "http://a:", "http://a:0", "http://a:-1",
                           "http://[::1", "http://[a]", "http://[::1]x", "http://good.test@bad.test",
                           "http://good.test\\.bad.test", "http://a/ b", "http://a/\r\nX:1", "file:///a"}) {
    EXPECT_FALSE(parse_address(text)) << text;
    EXPECT_EQ(http_address(text, "/api"), "") << text;
  }
  EXPECT_FALSE(parse_address("http://a/" + std::string(max_address_bytes, 'a')));
}

TEST(Address, KnowsLoopback) {
  for (const char* text : {"http://LocalHost", "ws://a.localhost:1", "http://127.9.0.1", "http://[::1]:8124"})
    EXPECT_TRUE(parse_address(text)->loopback()) << text;
  for (const char* text : {"http://127.test", "http://localhost.test", "http://192.168.0.1", "http://[::11]"})
    EXPECT_FALSE(parse_address(text)->loopback()) << text;
}

RC_GTEST_PROP(Address, CarriesAnyBytesThatWerePercentEncoded, (const std::string& bytes)) {
  RC_ASSERT(parse_address("https://a/?a=1&text=" + percent_encoded(bytes))->parameter("text") == bytes);
}

}  // namespace
}  // namespace qm::platform
