#include "server/workers.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>

namespace qm::server {
namespace {

TEST(Workers, WhatDoesNotFitInTheQueueIsTurnedDownAtOnce) {
  std::latch busy(2);
  std::latch release(1);
  std::latch finished(3);
  std::atomic<int> done = 0;
  int turned_down = 0;
  Workers workers({.threads = 2, .most_waiting = 3});
  for (int i = 0; i < 2; ++i) {
    workers.submit([&](bool) {
      busy.count_down();
      release.wait();
    });
  }
  busy.wait();
  const auto job = [&](bool go_ahead) {
    if (!go_ahead) return void(++turned_down);
    ++done;
    finished.count_down();
  };
  for (int i = 0; i < 10; ++i) workers.submit(job);
  EXPECT_EQ(turned_down, 7);
  EXPECT_EQ(done, 0);
  release.count_down();
  finished.wait();
  workers.stop();
  workers.submit(job);
  EXPECT_EQ(turned_down, 8);
}

TEST(Chore, RunsWhenHurriedAndOnceMoreAtTheEnd) {
  std::atomic<int> runs = 0;
  {
    Chore chore(3600, [&runs] {
      ++runs;
      runs.notify_all();
    });
    chore.hurry();
    runs.wait(0);
  }
  EXPECT_EQ(runs, 2);
}

}  // namespace
}  // namespace qm::server
