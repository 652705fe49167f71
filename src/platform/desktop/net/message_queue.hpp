#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>

#include "platform/network.hpp"

namespace qm::platform {

// Carries messages from one thread to another, up to `max_queued_bytes`.
class MessageQueue {
 public:
  // False if there is no room.
  bool push(std::string message) {
    const std::scoped_lock lock(mutex_);
    if (bytes_ + cost_of(message) > max_queued_bytes) return false;
    bytes_ += cost_of(message);
    messages_.push_back(std::move(message));
    return true;
  }

  std::optional<std::string> pop() {
    const std::scoped_lock lock(mutex_);
    if (messages_.empty()) return std::nullopt;
    std::string message = std::move(messages_.front());
    messages_.pop_front();
    bytes_ -= cost_of(message);
    return message;
  }

  bool empty() const {
    const std::scoped_lock lock(mutex_);
    return messages_.empty();
  }

 private:
  static std::size_t cost_of(const std::string& message) { return message.size() + queued_message_toll; }

  mutable std::mutex mutex_;
  std::deque<std::string> messages_;
  std::size_t bytes_ = 0;
};

}  // namespace qm::platform
