#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

// Threads for what may block, which neither the rooms' threads nor the listener's ever do.
namespace qm::server {

// So many threads, behind a queue of limited length.
class Workers {
 public:
  // It is run exactly once: with false, and perhaps on the caller's thread, if it is to give up at once.
  using Job = std::function<void(bool go_ahead)>;
  // A client waits ten seconds in all.
  static constexpr double seconds_in_queue = 7;

  struct Plan {
    int threads = 1;
    std::size_t most_waiting = 0;
    // They take only the processor time that the rooms leave.
    bool humble = false;
  };

  explicit Workers(Plan plan);
  ~Workers() { stop(); }

  void submit(Job job);
  // Turns down what waits and all that comes later, and waits for what has begun.
  void stop();

 private:
  void work();

  Plan plan_;
  std::mutex mutex_;
  std::condition_variable news_;
  std::deque<std::pair<Job, double>> waiting_;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

// Does one thing at an interval, on a thread of its own, and once more as it is destroyed.
class Chore {
 public:
  Chore(double seconds, std::function<void()> task);
  ~Chore();

  // From any thread.
  void hurry();

 private:
  std::mutex mutex_;
  std::condition_variable news_;
  bool hurried_ = false;
  bool stopping_ = false;
  std::jthread thread_;
};

}  // namespace qm::server
