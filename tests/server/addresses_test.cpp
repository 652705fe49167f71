#include "server/addresses.hpp"

#include <gtest/gtest.h>

#include "server/origins.hpp"

namespace qm::server {
namespace {

std::string base(const Options& options, Fields headers,
                 std::vector<std::string> on_network = {"192.168.1.7"}) {
  return base_url({.headers = std::move(headers)}, options,
                  urls_of(options, 81, std::move(on_network)).front());
}

TEST(Invitations, UseThePublicAddressThenTheNetworksThenTheRequests) {
  const Fields asked{{"host", "LocalHost:81"}, {"x-forwarded-proto", "https"}};
  EXPECT_EQ(base({.host = "0.0.0.0", .public_url = "https://fair.example/q/"}, asked),
            "https://fair.example/q");
  EXPECT_EQ(base({.host = "0.0.0.0"}, asked), "http://192.168.1.7:81");
  EXPECT_EQ(base({.host = "::"}, asked), "http://192.168.1.7:81");
  EXPECT_EQ(base({.host = "0.0.0.0"}, asked, {}), "http://127.0.0.1:81");
  EXPECT_EQ(base({}, asked), "http://localhost:81");
  EXPECT_EQ(base({.trust_proxy = true}, asked), "https://localhost:81");
  EXPECT_EQ(base({}, {{"host", "[::1]:81"}}), "http://[::1]:81");
}

TEST(Invitations, NeverCarryAHostThatIsNotOne) {
  for (const std::string& host :
       std::vector<std::string>{"", "a/b", "a@b", "a b", "a, b", "<a>", "a:b", "a:", ":81", "[a", "a?",
                                "a:1234567", std::string(254, 'a')})
    EXPECT_EQ(base({}, {{"host", host}}), "http://127.0.0.1:81") << host;
}

TEST(Origins, AreTheServersOwnLoopbackAndThoseNamed) {
  Options options{.public_url = "https://Fair.example:443/q/", .allowed_origins = {"https://games.example/"}};
  const auto allowed = [&](const char* origin) {
    return is_origin_allowed({.headers = {{"host", "192.168.1.7:81"}, {"origin", origin}}}, options);
  };
  EXPECT_TRUE(is_origin_allowed({}, options));
  for (const char* origin : {"http://192.168.1.7:81", "https://fair.example", "https://games.example",
                             "http://localhost:3000", "http://127.0.0.9", "https://[::1]:5"})
    EXPECT_TRUE(allowed(origin)) << origin;
  for (const char* origin :
       {"", "null", "http://192.168.1.7:82", "http://fair.example", "https://fair.example.net",
        "http://localhost.example", "http://127.0.0.1.example", "http://localhost@a.example",
        "http://localhost, http://a.example", "file://localhost"})
    EXPECT_FALSE(allowed(origin)) << origin;
  options.allowed_origins = {"*"};
  EXPECT_TRUE(allowed("null"));
}

TEST(Clients, AreCountedByAddressOrBySixtyFourBits) {
  for (const char* same : {"192.0.2.1", "192.0.2.1:4711", "::ffff:192.0.2.1"})
    EXPECT_EQ(counted_address(same), "192.0.2.1") << same;
  for (const char* same :
       {"2001:db8:0:7::1", "2001:DB8:0:7:a:b:c:d", "[2001:db8:0:7::2]:4711", "2001:db8:0:7::3%eth0"})
    EXPECT_EQ(counted_address(same), "2001:db8:0:7::/64") << same;
  for (const char* none : {"", "unknown", "192.0.2", "[", "[]", ":"})
    EXPECT_FALSE(counted_address(none)) << none;
}

TEST(Allowances, ForgetOnlyTheAddressesThatHaveBeenQuietLongest) {
  Allowances allowances({.requests_per_second = 1});
  while (allowances.of("greedy").take_request(1)) {
  }
  for (std::size_t i = 0; i < 2 * Allowances::most_addresses; ++i) {
    ASSERT_TRUE(allowances.of(std::to_string(i)).take_request(1));
    if (i % 1000 == 0) {
      ASSERT_FALSE(allowances.of("greedy").take_request(1));
    }
  }
  EXPECT_EQ(allowances.size(), Allowances::most_addresses);
}

}  // namespace
}  // namespace qm::server
