#include "server/log.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <future>

#include "server/http.hpp"

namespace qm::server {
namespace {

// Nothing is read from the log's pipe until `use` has returned.
std::vector<Json> lines_after(Level least, const std::function<void(Log&)>& use) {
  int ends[2];
  EXPECT_EQ(pipe(ends), 0);
  const Descriptor reading(ends[0]);
  std::future<std::string> written;
  {
    const Descriptor writing(ends[1]);
    Log log(least, writing.number());
    use(log);
    written = std::async(std::launch::async, [&reading] {
      std::string text;
      char piece[4096];
      for (ssize_t size = 0; (size = read(reading.number(), piece, sizeof piece)) > 0;)
        text.append(piece, size);
      return text;
    });
  }
  const std::string text = written.get();
  std::vector<Json> lines;
  for (const std::string_view line : split(text, '\n'))
    if (!line.empty()) lines.push_back(Json::parse(line).value());
  return lines;
}

std::int64_t accounted_for(const std::vector<Json>& lines) {
  std::int64_t count = 0;
  for (const Json& line : lines) count += line["count"].integer().value_or(1);
  return count;
}

TEST(Log, WritesALineOfJsonForWhatIsGraveEnough) {
  const std::vector<Json> lines = lines_after(Level::info, [](Log& log) {
    log.write(Level::debug, "unseen");
    log.write(Level::warn, "seen", {{"why", "a \"b\"\nc"}, {"empty", ""}, {"number", 0}});
  });
  ASSERT_EQ(lines.size(), 1U);
  EXPECT_EQ(lines[0], Json::object({{"time", lines[0]["time"]},
                                    {"level", "warn"},
                                    {"event", "seen"},
                                    {"why", "a \"b\"\nc"},
                                    {"number", 0}}));
  EXPECT_EQ(lines[0]["time"].text().value().size(), std::string("2030-01-01T00:00:00.000Z").size());
}

TEST(Log, AFloodIsCountedAndHidesNoError) {
  constexpr int flood = 50'000;
  const std::vector<Json> lines = lines_after(Level::info, [](Log& log) {
    for (int i = 0; i < flood; ++i) log.write(Level::warn, "again");
    log.write(Level::error, "fault");
  });
  EXPECT_LT(lines.size(), flood / 10U);
  EXPECT_EQ(accounted_for(lines), flood + 1);
  EXPECT_EQ(lines.back()["event"].text(), "fault");
}

TEST(Log, AReaderThatHasStoppedHoldsUpNobodyAndCostsLittle) {
  const std::string large(10'000, 'x');
  const std::vector<Json> lines = lines_after(Level::info, [&](Log& log) {
    for (int i = 0; i < 500; ++i) log.write(Level::info, large);
  });
  EXPECT_LT(lines.size() * large.size(), 4 * Log::most_waiting_bytes);
  EXPECT_EQ(accounted_for(lines), 500);
}

}  // namespace
}  // namespace qm::server
