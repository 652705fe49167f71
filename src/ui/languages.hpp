#pragma once

#include <string>
#include <vector>

#include "ui/catalogue.hpp"

namespace qm::ui {

class Toasts;
class Ui;

// What the fair is called in the language at this place in `catalogues()`, fetched or not.
std::string_view fair_name_in(std::size_t place);

// Changes the language, which a browser must first download. The old one stays until then.
class Languages {
 public:
  Languages(Ui& ui, Toasts& toasts) : ui_(ui), toasts_(toasts) {}

  void choose(const Catalogue& catalogue) { coming_ = &catalogue; }
  // Null unless one has been chosen and is not yet in use.
  const Catalogue* coming() const { return coming_; }
  // Between frames, since all that has been painted is painted anew. True when the language has changed.
  bool attend();

 private:
  const Catalogue& unpack(const Catalogue& listed, std::string pack);

  Ui& ui_;
  Toasts& toasts_;
  const Catalogue* coming_ = nullptr;
  std::string_view in_use_;
  // The downloaded one, whose messages point into its pack.
  std::string pack_;
  std::vector<Message> messages_;
  Catalogue unpacked_{};
};

}  // namespace qm::ui
