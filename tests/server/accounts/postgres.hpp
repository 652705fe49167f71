#pragma once

#include <string>

#include "support/scratch_folder.hpp"

namespace qm::server {

// A real PostgreSQL on loopback, for as long as this lasts.
class TestPostgres {
 public:
  // Started at its first use.
  static TestPostgres& shared();
  TestPostgres();
  ~TestPostgres();

  // The address of a new, empty one.
  std::string make_database();
  // As a power cut would.
  void crash();
  void start();

 private:
  ScratchFolder folder_;
  int port_;
  std::string url_;
  int databases_ = 0;
};

}  // namespace qm::server
