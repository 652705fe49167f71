#pragma once

#include <string>

#include "support/scratch_folder.hpp"

namespace qm::server {

// A real PostgreSQL on loopback, started at its first use and stopped when the tests end.
class TestPostgres {
 public:
  static TestPostgres& shared();
  ~TestPostgres();

  // The address of a new, empty one.
  std::string make_database();
  // As a power cut would.
  void crash();
  void start();

 private:
  TestPostgres();

  ScratchFolder folder_;
  int port_;
  std::string url_;
  int databases_ = 0;
};

}  // namespace qm::server
