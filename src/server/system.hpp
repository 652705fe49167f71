#pragma once

#include <cstdint>
#include <string>
#include <utility>

// What the server asks of the operating system, apart from sockets.
namespace qm::server {

// Seconds on the steady clock.
double steady_seconds();
std::int64_t unix_seconds_now();
std::int64_t unix_milliseconds_now();
std::string host_name();

// From the system's secure generator.
std::uint64_t secure_number();
std::string secure_token();

// Raises the soft limit on open files as far towards this as is allowed, and returns the limit.
std::uint64_t allow_open_files(std::uint64_t wanted);

double process_cpu_seconds();
std::int64_t resident_bytes();

// Owns an open file or socket.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  ~Descriptor();

  int number() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

}  // namespace qm::server
