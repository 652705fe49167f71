#include "server/workers.hpp"

#include <sys/resource.h>

#include "server/system.hpp"

namespace qm::server {

Workers::Workers(Plan plan) : plan_(plan) {
  while (std::ssize(threads_) < plan.threads) threads_.emplace_back([this] { work(); });
}

void Workers::submit(Job job) {
  std::unique_lock lock(mutex_);
  if (stopping_ || waiting_.size() >= plan_.most_waiting) {
    lock.unlock();
    return job(false);
  }
  waiting_.emplace_back(std::move(job), steady_seconds() + seconds_in_queue);
  lock.unlock();
  news_.notify_one();
}

void Workers::stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  news_.notify_all();
  threads_.clear();
}

void Workers::work() {
  constexpr int niceness = 10;
  // On Linux this is the calling thread's alone.
  if (plan_.humble) setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
  for (;;) {
    std::unique_lock lock(mutex_);
    news_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const auto [job, deadline] = std::move(waiting_.front());
    waiting_.pop_front();
    const bool go_ahead = !stopping_ && steady_seconds() < deadline;
    lock.unlock();
    job(go_ahead);
  }
}

Chore::Chore(double seconds, std::function<void()> task)
    : thread_([this, seconds, task = std::move(task)] {
        for (bool last = false; !last; task()) {
          std::unique_lock lock(mutex_);
          news_.wait_for(lock, std::chrono::duration<double>(seconds),
                         [this] { return hurried_ || stopping_; });
          hurried_ = false;
          last = stopping_;
        }
      }) {}

Chore::~Chore() {
  const std::scoped_lock lock(mutex_);
  stopping_ = true;
  news_.notify_one();
}

void Chore::hurry() {
  const std::scoped_lock lock(mutex_);
  hurried_ = true;
  news_.notify_one();
}

}  // namespace qm::server
