#pragma once

#include <functional>
#include <future>
#include <string>
#include <vector>

namespace qm::platform {

// Gives a host's addresses as numbers, best first, and may take as long as it likes.
using Resolver = std::function<std::vector<std::string>(const std::string& host)>;

std::vector<std::string> ask_the_system(const std::string& host);

// The system's lookup cannot be interrupted, so each runs on a thread that nothing waits for. While too
// many are stuck, the answer is none.
std::future<std::vector<std::string>> look_up(const Resolver& resolver, const std::string& host);

}  // namespace qm::platform
