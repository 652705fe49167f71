// The lab's WebAssembly half. The native lab checks the command line and hands over to it for --wasm.
#include <string_view>

#include "lab/portable/checks.hpp"

int main(int argc, char** argv) {
  using namespace qm::lab;
  const std::string_view verb = argc > 1 ? argv[1] : "";
  if (verb == "verify" && argc == 3) return exit_code(verify_replay(argv[2]));
  if (verb == "time" && argc == 4) return exit_code(time_replay(argv[2], argv[3]));
  if (verb == "golden" && argc == 2) return exit_code(print_golden_hashes());
  return exit_code(qm::failure("usage: node quermesse-lab.cjs verify FILE | time FILE NAME | golden"));
}
