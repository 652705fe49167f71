#include "fair/fair.hpp"

int main(int argc, char** argv) { return qm::platform::run(argc, argv, qm::fair::program()); }
