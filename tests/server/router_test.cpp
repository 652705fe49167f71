#include "server/router.hpp"

#include <gtest/gtest.h>

namespace qm::server {
namespace {

Response ask(const char* method, const char* path) {
  const auto echo = [](const Request& request) { return Response{.headers = request.parameters}; };
  const Route routes[] = {
      {"GET", "/rooms/{code}", echo}, {"DELETE", "/rooms/{code}", echo}, {"GET", "/files/*", echo}};
  return dispatch(routes, {.method = method, .path = path});
}

TEST(Router, PassesOnWhatNamesMatched) {
  EXPECT_EQ(ask("GET", "/rooms/MILHO").headers, (Fields{{"code", "MILHO"}}));
  EXPECT_EQ(ask("HEAD", "/files/a/b").status, 200);
}

TEST(Router, TellsAWrongAddressFromAWrongMethod) {
  for (const auto* path : {"/", "/rooms", "/rooms/", "/rooms/A/B", "/rooms /A"})
    EXPECT_EQ(ask("GET", path).status, 404) << path;
  EXPECT_EQ(ask("PUT", "/files/a").status, 404);
  EXPECT_EQ(ask("PUT", "/rooms/A").status, 405);
  EXPECT_EQ(ask("PUT", "/rooms/A").headers["Allow"], "DELETE, GET, HEAD");
}

TEST(Target, IsDecodedOnceAndSplitFromItsQuery) {
  const Request request = parse_target("/vov%C3%B4/%2541?a=%20").value();
  EXPECT_EQ(request.path, "/vovô/%41");
  EXPECT_EQ(request.query, "a=%20");
  EXPECT_EQ(parse_target("http://fair.example/health").value().path, "/health");
  for (const auto* bad : {"", "*", "a", "/%", "/%4", "/%4g", "/%-1", "/%00", "/%0A"})
    EXPECT_FALSE(parse_target(bad)) << bad;
}

}  // namespace
}  // namespace qm::server
